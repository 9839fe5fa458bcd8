//! A game judged by what its player could see.

use spider_core::record::{Author, Facts, Record};
use spider_core::{Game, Move, Position};

use super::guessed_verdict;
use super::outcome::Outcome;
use super::sliced::Sliced;
use super::verdict::{Mistake, mistake, share, stake};
use super::worth::{best_chance, chance_at};
use crate::fair::guessing::is_for_good;
use crate::fair::sight::Sight;
use crate::fair::sorting::sort_by;

/// How much of the accuracy comes from the game as a whole, so that one great blunder is not lost in the mean.
const WEIGHT_OF_WHOLE: f32 = 0.25;
const IN_DOUBT: f32 = 0.8;

/// The moves up to a turned card, a finished run, a deal, a change of player or the end of the line.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// How many moves are on the table before it, and after.
    pub from: usize,
    pub to: usize,
    /// Of winning, with the best play from its start.
    pub chance: f32,
    /// Only the moves of the one whose game it is are judged.
    pub is_judged: bool,
    pub mistake: Option<Mistake>,
}

impl Stretch {
    fn cost(&self) -> f32 {
        self.mistake.as_ref().map_or(0.0, |mistake| mistake.cost)
    }
}

/// The moves up to a turned card, a finished run or a deal, if they come to one. An open game has little of those, so
/// there any move that cannot be moved back ends a stretch.
fn first_stretch<'a>(start: &Position, moves: &'a [Move]) -> &'a [Move] {
    let moves = &moves[..Outcome::of(&Sight::of(start), moves).moves];
    let mut position = start.clone();
    let is_last = |&play: &Move| is_for_good(&position, play) || position.play(play).is_err();
    moves.iter().position(is_last).filter(|_| start.rules().variant.is_open()).map_or(moves, |last| &moves[..=last])
}

/// It judges the game from the first move to the last, and then fills in the chance of every position. It never changes
/// what it has said.
pub struct Review {
    game: Game,
    /// For each move, whether it is judged.
    own_moves: Vec<bool>,
    /// When all are judged, the last has no moves, and gives the chance at the end.
    stretches: Vec<Stretch>,
    chances: Vec<Option<f32>>,
    work: Work,
}

enum Work {
    /// It gives the chances of the stretch's first positions too.
    Stretch(Sliced<(Stretch, Vec<f32>)>),
    Chance(usize, Sliced<f32>),
    Done,
}

impl Review {
    /// Of the game's whole line, wherever its cursor is.
    pub fn new(game: &Game) -> Self {
        Self::of_record(&Record::new(game.clone(), Author::Player, Facts::default()))
    }

    /// The computer's moves are not judged. Nor are a friend's, unless the whole line is theirs.
    pub fn of_record(record: &Record) -> Self {
        let is_friends = record.is_all_friends();
        let is_own = |author| is_friends || matches!(author, Author::Player | Author::SameGesture);
        let mut review = Self {
            game: record.game().clone(),
            own_moves: record.authors().map(is_own).collect(),
            stretches: Vec::new(),
            chances: vec![None; record.path().len() + 1],
            work: Work::Done,
        };
        review.work = review.stretch_from(0);
        review
    }

    /// Works for a few milliseconds. Gives whether it has learnt something.
    pub fn step(&mut self) -> bool {
        match &mut self.work {
            Work::Stretch(work) => {
                let Some((stretch, chances)) = work.step() else { return false };
                self.chances[stretch.from..].iter_mut().zip(chances).for_each(|(place, chance)| *place = Some(chance));
                self.work = if stretch.to > stretch.from { self.stretch_from(stretch.to) } else { self.next_chance() };
                self.stretches.push(stretch);
            }
            Work::Chance(place, work) => {
                let Some(chance) = work.step() else { return false };
                self.chances[*place] = Some(chance);
                self.work = self.next_chance();
            }
            Work::Done => return false,
        }
        true
    }

    /// Whether the mistakes and the accuracy are known.
    pub fn is_judged(&self) -> bool {
        !matches!(self.work, Work::Stretch(_))
    }

    pub fn is_done(&self) -> bool {
        matches!(self.work, Work::Done)
    }

    pub fn finish(mut self) -> Self {
        while !self.is_done() {
            self.step();
        }
        self
    }

    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// For each position, the chance that a hint gives there, once it is known.
    pub fn chances(&self) -> &[Option<f32>] {
        &self.chances
    }

    /// The position of the costliest mistake. With none, the one after the start where the chance was lowest, or if that
    /// was never in doubt, the start of the longest stretch.
    pub fn highlight(&self) -> usize {
        let in_play = || self.stretches.iter().filter(|stretch| stretch.from > 0 && stretch.to > stretch.from);
        let lowest = in_play()
            .filter(|stretch| stretch.chance < IN_DOUBT)
            .min_by(|one, other| one.chance.total_cmp(&other.chance));
        let hardest = lowest.or_else(|| in_play().max_by_key(|stretch| stretch.to - stretch.from));
        self.mistakes().first().map(|mistake| mistake.step).or(hardest.map(|stretch| stretch.from)).unwrap_or(0)
    }

    /// The costliest first.
    pub fn mistakes(&self) -> Vec<&Mistake> {
        let mut mistakes: Vec<&Mistake> = self.stretches.iter().flat_map(|stretch| &stretch.mistake).collect();
        sort_by(&mut mistakes, |one, other| other.cost.total_cmp(&one.cost));
        mistakes
    }

    /// What the cards turned and dealt added to the chance, in all.
    pub fn luck(&self) -> f32 {
        self.stretches.windows(2).map(|pair| pair[1].chance - (pair[0].chance - pair[0].cost())).sum()
    }

    /// What decisions took from it.
    pub fn given_up(&self) -> f32 {
        self.stretches.iter().map(Stretch::cost).sum()
    }

    /// From 0 to 100.
    pub fn accuracy(&self) -> u8 {
        let (mut marks, mut stakes, mut kept_in_all) = (0.0, 0.0, 1.0);
        for stretch in self.stretches.iter().filter(|stretch| stretch.is_judged) {
            let kept = 1.0 - share(stretch.cost(), stretch.chance);
            marks += stake(stretch.chance) * (kept * kept) * (kept * kept);
            stakes += stake(stretch.chance);
            kept_in_all *= kept;
        }
        let mean = if stakes > 0.0 { marks / stakes } else { 1.0 };
        (100.0 * (mean + WEIGHT_OF_WHOLE * (kept_in_all - mean))).round() as u8
    }

    fn stretch_from(&mut self, from: usize) -> Work {
        self.game.seek(from);
        let (start, rest) = (Sight::of(self.game.position()), &self.game.line()[from..]);
        let by_one_player = self.own_moves[from..].chunk_by(PartialEq::eq).next().unwrap_or_default();
        let moves = first_stretch(self.game.position(), &rest[..by_one_player.len()]).to_vec();
        let (to, is_judged) = (from + moves.len(), by_one_player.first() == Some(&true));
        Work::Stretch(Sliced::new(async move {
            let mut chances = vec![best_chance(&start).await];
            let found = match (is_judged, start.is_guessed()) {
                (false, _) => None,
                (true, false) => mistake(&start, &moves, &mut chances).await,
                (true, true) => guessed_verdict::mistake(&start, &moves, &mut chances).await,
            };
            let mistake = found.map(|found| Mistake { step: from + found.step, ..found });
            (Stretch { from, to, chance: chances[0], is_judged, mistake }, chances)
        }))
    }

    fn next_chance(&mut self) -> Work {
        let Some(place) = self.chances.iter().position(Option::is_none) else { return Work::Done };
        self.game.seek(place);
        Work::Chance(place, chance_at(Sight::of(self.game.position())))
    }
}
