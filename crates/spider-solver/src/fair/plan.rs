//! Moves that end in a turned card, a finished run or a deal.

use spider_core::Move;

use super::judge::Score;

/// What a unit of toll takes off a plan's score.
pub const TOLL_COST: Score = 7;
/// The value of a won game: above any estimate.
pub const WIN: Score = 1 << 22;

#[derive(Clone)]
pub struct Plan {
    pub moves: Vec<Move>,
    /// At least 1 for each move.
    pub toll: i32,
    /// The estimate of where it leads.
    pub value: Score,
    /// Whether it was among the best few at the time that it was found.
    pub shortlisted: bool,
    /// The keys of the boards on the way, and of the last one.
    pub route: Vec<u64>,
    pub end: u64,
}

impl Plan {
    pub fn score(&self) -> Score {
        self.value - TOLL_COST * self.toll
    }

    pub fn wins(&self) -> bool {
        self.value == WIN
    }
}
