//! What both ways of learning share: examples about a plan, and what a game teaches.

use std::ops::Range;

use spider_core::{Move, Position, SplitMix64};
use spider_solver::Sight;
use spider_solver::fitting::{Example, Output, Weights};

/// What each move takes off the reward, so that won games are finished briskly.
pub const MOVE_DISCOUNT: f32 = 0.0001;
/// The chances of a win at which most is learnt.
const CLOSE: Range<f32> = 0.3..0.85;

/// Examples of rival plans, or one example alone, each with the chance of a win that it should get.
pub type Lesson<'a> = Vec<(&'a Example, f32)>;

pub trait Record: Send {
    fn lessons(&self, weights: &Weights) -> Vec<Lesson<'_>>;
}

/// A game as far as it has been played.
pub struct Trial {
    pub position: Position,
    pub moves: usize,
    /// Positions from which it could have gone either way.
    pub close: Vec<Position>,
    pub random: SplitMix64,
}

/// Boards on the way through a plan, which share its worth.
pub struct Passed {
    /// One picked at random, for the network to guide the search by.
    pub waypoint: Example,
    /// Before a deal, each from which only gaps were filled.
    pub unfilled: Vec<Example>,
}

impl Trial {
    /// Plays a plan that has this chance of winning.
    pub fn play(&mut self, moves: &[Move], chance: f32) -> Passed {
        let sight = Sight::of(&self.position);
        if CLOSE.contains(&chance) && !self.position.stock().is_empty() {
            self.close.push(self.position.clone());
        }
        let mut before_filling = 0;
        for (index, &play) in moves.iter().enumerate() {
            if let Move::Shift { to, .. } = play
                && (self.position.rules().relaxed || !self.position.columns()[usize::from(to)].is_empty())
            {
                before_filling = index + 1;
            }
            self.position.play(play).expect("plans are legal");
        }
        self.moves += moves.len();

        let after = |played: usize, output| Example::new(&sight, &moves[..played], output);
        let filling = if moves.last() == Some(&Move::Deal) { before_filling..moves.len() - 1 } else { 0..0 };
        Passed {
            waypoint: after((self.random.next_u64() % moves.len() as u64) as usize, Output::PlayOn),
            unfilled: filling.map(|played| after(played, Output::DealNow)).collect(),
        }
    }
}

/// Where a plan leads.
pub fn ending(sight: &Sight, moves: &[Move]) -> Example {
    Example::new(sight, moves, if moves.last() == Some(&Move::Deal) { Output::DealNow } else { Output::PlayOn })
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
