//! The search for games with Scorpion's moves: ever longer attempts, each with other weights.

mod attempt;
mod board;
mod tangle;
#[cfg(test)]
mod tests;

use spider_core::{Position, SplitMix64};

use self::attempt::{Attempt, MOST_BOARDS, Plan, Weights};
use self::board::Board;
use super::board::scored;
use super::findings::Findings;
use super::proof::Outcome;

const FIRST_BOARDS: usize = 500;
const SHORTENING_BOARDS: usize = 30_000;
/// Attempts in a row that may find nothing shorter before the search ends.
const MOST_MISSES: u32 = 6;

/// Fitted on seeds above 100,000. To deal early is best: it shows at once whether the stock's cards lie in the way.
const WINNING: Weights = Weights { per_move: 25, misplaced: 100, hidden: 40, king_on_card: 80, stock: 380, noise: 10 };

pub struct ScorpionSearch {
    start: Board,
    random: SplitMix64,
    attempts: u32,
    misses: u32,
    attempt: Option<Attempt>,
}

impl ScorpionSearch {
    pub fn new(position: &Position) -> Self {
        Self { start: Board::new(position), random: SplitMix64::new(0), attempts: 0, misses: 0, attempt: None }
    }

    /// Does a little work, and says how many nodes it was worth.
    pub fn step(&mut self, findings: &mut Findings) -> u64 {
        let Some(attempt) = &mut self.attempt else {
            let plan = self.next_plan(findings.win().map(scored));
            self.attempt = Some(Attempt::new(self.start, plan, SplitMix64::new(self.random.next_u64())));
            return 1;
        };
        let is_shorter = match attempt.step() {
            Outcome::Open => return 1,
            Outcome::Won(line) => findings.accept(line),
            Outcome::Lost if findings.win().is_none() => {
                findings.close();
                false
            }
            Outcome::Lost | Outcome::GaveUp => false,
        };
        self.misses = if is_shorter || findings.win().is_none() { 0 } else { self.misses + 1 };
        if self.misses == MOST_MISSES {
            findings.close();
        }
        self.attempt = None;
        1
    }

    fn next_plan(&mut self, best: Option<u32>) -> Plan {
        let earlier = self.attempts;
        self.attempts = earlier.saturating_add(1);
        let mut vary =
            |weight: i32| if earlier == 0 { weight } else { weight * (self.random.next_u64() % 200) as i32 / 100 };
        let weights = Weights {
            hidden: vary(WINNING.hidden),
            king_on_card: vary(WINNING.king_on_card),
            stock: vary(WINNING.stock),
            ..WINNING
        };
        match best {
            Some(moves_to_beat) => {
                let weights = Weights { per_move: 60 + 8 * self.misses as i32, ..weights };
                Plan { weights, boards: SHORTENING_BOARDS, moves_to_beat }
            }
            None => {
                let boards = (0..earlier.min(20)).fold(FIRST_BOARDS, |boards, _| MOST_BOARDS.min(3 * boards));
                Plan { weights, boards, moves_to_beat: u32::MAX }
            }
        }
    }
}
