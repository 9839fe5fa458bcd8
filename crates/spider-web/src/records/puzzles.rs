//! The player's puzzle rating, and which puzzle comes next. The ledger has a fact for each try.

use serde::Serialize;
use spider_core::SplitMix64;
use spider_puzzles::{LEVELS, Puzzle, level_of};
use tsify::Tsify;

use super::Records;
use super::sorting::sorted_by;
use crate::store::ledger::{PAGES, Topic, page, text_of};

const FIRST_RATING: f32 = 800.0;
/// The most that one puzzle moves a rating: at first, and once it has settled.
const STAKES: [f32; 2] = [80.0, 40.0];
const SETTLED_AFTER: usize = 10;
/// A lead of this much doubles the odds of success.
const DOUBLING: f32 = 120.0;
/// The next puzzle is picked a little below the rating, so that about two in three are solved.
const EASING: f32 = 100.0;
/// In points of rating: how far chance may sway the pick, and what counts against the goal of the puzzle before.
const WHIM: u64 = 80;
const SAME_GOAL: u64 = 100;
/// The day's puzzle is one of these first ones, so that it stays the same when the list grows.
const DAILY_FROM: usize = 1_000;
const DAILY_LEVELS: std::ops::RangeInclusive<usize> = 2..=3;
/// A prime, so that every puzzle has its day before any has two.
const DAILY_STRIDE: usize = 7_919;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct SetPuzzle {
    pub number: u32,
    pub level: u32,
    #[tsify(type = "'turn-card' | 'empty-column' | 'finish-run' | 'win'")]
    pub goal: String,
    /// For the intent `exercise`.
    pub task: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct PuzzleStanding {
    /// At the start, and after each rated puzzle.
    pub ratings: Vec<u32>,
    /// At each level, how many have been solved without help, at any try.
    pub solved: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Try {
    number: u32,
    difficulty: u32,
    stamp: u64,
    is_solved: bool,
}

fn rating_of(difficulty: u32) -> f32 {
    450.0 + 60.0 * difficulty as f32
}

/// Elo's system, with each puzzle as an opponent.
fn ratings(first_tries: &[Try]) -> Vec<u32> {
    let (mut rating, mut ratings) = (FIRST_RATING, vec![FIRST_RATING as u32]);
    for (played, attempt) in first_tries.iter().enumerate() {
        let expected = 1.0 / (1.0 + ((rating_of(attempt.difficulty) - rating) / DOUBLING).exp2());
        rating += STAKES[usize::from(played >= SETTLED_AFTER)] * (f32::from(attempt.is_solved) - expected);
        ratings.push(rating.round() as u32);
    }
    ratings
}

/// The earliest try at each puzzle.
fn first_of_each(tries: &[Try]) -> Vec<Try> {
    let mut seen = std::collections::BTreeSet::new();
    tries.iter().copied().filter(|attempt| seen.insert(attempt.number)).collect()
}

/// The number of the puzzle of this day, counted from 1970.
pub fn daily_puzzle(list: &str, day: u32) -> Option<u32> {
    let fit = Puzzle::all(list).take(DAILY_FROM).filter(|puzzle| DAILY_LEVELS.contains(&puzzle.level()));
    let numbers: Vec<u32> = fit.map(|puzzle| puzzle.number).collect();
    Some(numbers[(day as usize * DAILY_STRIDE).checked_rem(numbers.len())?])
}

impl Records {
    /// The earliest first.
    fn tries(&self) -> Vec<Try> {
        let head = [Topic::Puzzle as u64, self.store.era()];
        let facts = (0..PAGES).flat_map(|number| self.store.facts_on(&page(head[0], number), &head));
        let read = |fact: Vec<u64>| {
            let [number, difficulty @ 0..1_000, stamp, solved, ..] = fact[..] else { return None };
            Some(Try { number: number as u32, difficulty: difficulty as u32, stamp, is_solved: solved == 1 })
        };
        sorted_by(facts.filter_map(read).collect(), |attempt| attempt.stamp)
    }

    pub fn puzzle_standing(&self) -> PuzzleStanding {
        let tries = self.tries();
        let successes: Vec<Try> = tries.iter().copied().filter(|attempt| attempt.is_solved).collect();
        let mut solved = vec![0; LEVELS];
        first_of_each(&successes).iter().for_each(|attempt| solved[level_of(attempt.difficulty) - 1] += 1);
        PuzzleStanding { ratings: ratings(&first_of_each(&tries)), solved }
    }

    pub fn has_solved(&self, number: u32) -> bool {
        self.tries().iter().any(|attempt| attempt.number == number && attempt.is_solved)
    }

    pub fn puzzle(&self, list: &str, number: u32) -> Option<SetPuzzle> {
        let puzzle = Puzzle::all(list).find(|puzzle| puzzle.number == number)?;
        let tried = text_of(&[Topic::Puzzle as u64, self.store.era(), number.into(), puzzle.difficulty.into()]);
        Some(SetPuzzle {
            number,
            level: puzzle.level() as u32,
            goal: puzzle.goal.into(),
            task: [puzzle.code, puzzle.goal, &tried].join("!"),
        })
    }

    /// One that suits the rating, or any of a level. Those never tried come first, and never the one `before` again.
    pub fn next_puzzle(&self, list: &str, level: Option<usize>, before: Option<u32>) -> Option<u32> {
        let tries = first_of_each(&self.tries());
        let wanted = *ratings(&tries).last()? as f32 - EASING;
        let last_goal = Puzzle::all(list).find(|puzzle| Some(puzzle.number) == before).map(|puzzle| puzzle.goal);
        let mut random = SplitMix64::new(self.store.host().random().into());
        let misfit = |puzzle: &Puzzle| {
            let distance = if level.is_some() { 0 } else { (rating_of(puzzle.difficulty) - wanted).abs() as u64 };
            let is_tried = tries.iter().any(|attempt| attempt.number == puzzle.number);
            (is_tried, distance + random.next_u64() % WHIM + SAME_GOAL * u64::from(Some(puzzle.goal) == last_goal))
        };
        let is_offered =
            |puzzle: &Puzzle| Some(puzzle.number) != before && level.is_none_or(|level| puzzle.level() == level);
        Puzzle::all(list).filter(is_offered).min_by_key(misfit).map(|puzzle| puzzle.number)
    }
}
