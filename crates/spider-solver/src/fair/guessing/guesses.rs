//! Ways in which the unseen cards could lie, and how many of them the solver wins.

use spider_core::{Move, Position, Rules, Suits, Variant};

use crate::Verdict;
use crate::fair::coach::solve;
use crate::fair::sight::Sight;

/// At the least.
const GUESSES: u32 = 24;
const GUESSES_WHEN_MOSTLY_LOST: u32 = 128;
const UNSEEN_IN_A_DEAL: f32 = 15.0;
const NODES_FOR_A_GUESS: u64 = 300;
const NODES_WHEN_FACE_UP: u64 = 300_000;
/// What is said of a position in sight that the solver neither wins nor proves lost.
const CHANCE_WHEN_UNDECIDED: f32 = 0.2;

#[derive(Clone, Copy)]
pub enum Sample {
    First,
    /// More, and others, to check a plan that the first have chosen.
    Second,
}

/// The same until a card turns or the stock is dealt, so that moves are compared on the same cards.
pub struct Guesses {
    first: Position,
    /// Those that are proven lost are left out.
    positions: Vec<Position>,
    rules: Rules,
    count: u32,
    unseen: usize,
    nodes: u64,
    /// On the last guess that was tried.
    verdict: Verdict,
}

impl Guesses {
    pub fn new(sight: &Sight, sample: Sample) -> Self {
        // Most guesses at four-suit Scorpion are lost, and are seen to be at once.
        let is_mostly_lost = sight.rules.variant == Variant::Scorpion && sight.rules.suits == Suits::Four;
        let usual = if is_mostly_lost { GUESSES_WHEN_MOSTLY_LOST } else { GUESSES };
        let known = sight.partly_known().expect("a sight is of a valid position");
        // Each round puts every unseen card once in every place, so that no card that could turn is overlooked.
        let (round, rounds) = (known.unknown().max(1), usual.div_ceil(known.unknown().max(1) as u32));
        let seeds = match sample {
            _ if sight.is_face_up() => 0..1,
            Sample::First => 0..rounds,
            Sample::Second => rounds..5 * rounds,
        };
        let guesses = seeds.flat_map(|seed| (0..round).map(move |steps| (seed, steps)));
        let positions: Vec<Position> = guesses.map(|(seed, steps)| known.rotated(seed, steps)).collect();
        Self {
            first: known.filled(0),
            rules: sight.rules,
            count: positions.len() as u32,
            positions,
            unseen: known.unknown(),
            nodes: if sight.is_face_up() { NODES_WHEN_FACE_UP } else { NODES_FOR_A_GUESS },
            verdict: Verdict::Unknown,
        }
    }

    /// One of them, for what does not depend on the unseen cards.
    pub fn any(&self) -> &Position {
        &self.first
    }

    pub fn are_all_lost(&self) -> bool {
        self.positions.is_empty()
    }

    /// With every card in sight, that of the position, once it has been tried.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// Gives the chance of winning, and drops the guesses that are lost.
    pub async fn try_all(&mut self) -> f32 {
        let mut wins = 0;
        for position in std::mem::take(&mut self.positions) {
            self.verdict = solve(&position, self.nodes).await;
            wins += u32::from(matches!(self.verdict, Verdict::Winnable(_)));
            self.positions.extend((self.verdict != Verdict::Unwinnable).then_some(position));
        }
        match self.verdict {
            _ if self.unseen > 0 => self.chance(wins),
            Verdict::Winnable(_) => 1.0,
            Verdict::Unwinnable => 0.0,
            Verdict::Unknown => CHANCE_WHEN_UNDECIDED,
        }
    }

    /// The chance after some moves, before their new cards are seen.
    pub async fn chance_after(mut self, moves: &[Move]) -> f32 {
        self.positions = self.positions.iter().map(|position| after(position, moves)).collect();
        self.try_all().await
    }

    /// How many are won after some moves; `None` as soon as that cannot be more than `to_beat`.
    pub async fn wins_after(&self, moves: &[Move], to_beat: Option<u32>) -> Option<u32> {
        let mut most = self.positions.len() as u32;
        for position in &self.positions {
            if to_beat >= Some(most) {
                break;
            }
            most -= u32::from(!matches!(solve(&after(position, moves), self.nodes).await, Verdict::Winnable(_)));
        }
        (to_beat < Some(most)).then_some(most)
    }

    /// The solver knows each guess's cards before they turn, so a player wins less often than it does.
    pub fn chance(&self, wins: u32) -> f32 {
        // Fitted by greatest likelihood, on seeds from 110,001. In the other games no gap could be told.
        let (steepness, doubt) = match (self.rules.variant, self.rules.suits) {
            (Variant::Wasp, Suits::Four) => (1.2, 0.22),
            (Variant::Scorpion, Suits::Two) => (0.0, 0.2),
            _ => (0.0, 0.0),
        };
        let (share, unseen) = ((wins as f32 + 0.25) / (self.count as f32 + 0.5), self.unseen as f32 / UNSEEN_IN_A_DEAL);
        libm::powf(share, 1.0 + steepness * unseen) * (1.0 - doubt * unseen.min(1.0))
    }
}

pub fn after(position: &Position, moves: &[Move]) -> Position {
    let mut next = position.clone();
    moves.iter().for_each(|&play| next.play(play).expect("a plan's moves are legal"));
    next
}
