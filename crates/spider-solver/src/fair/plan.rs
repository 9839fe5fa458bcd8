//! Moves that end in a turned card, a finished run or a deal.

use spider_core::Move;

use super::judge::Score;

/// What a unit of toll takes off a plan's score.
const TOLL_COST: Score = 7;
/// Above this, more value adds less and less to the chance, and so is worth ever fewer moves.
const PROMISING: Score = 16_000;
/// The most that value above that can add, but for a small part that always counts.
const MOST_ABOVE_PROMISING: i64 = 7_000;
/// The value of a won game: above any estimate.
pub const WIN: Score = 1 << 22;

/// It rises with the value, and falls with the toll.
pub fn score(value: Score, toll: i32) -> Score {
    let excess = i64::from((value - PROMISING).max(0));
    let counted = excess * MOST_ABOVE_PROMISING / (excess + MOST_ABOVE_PROMISING) + excess / 32;
    value.min(PROMISING) + counted as Score - TOLL_COST * toll
}

#[derive(Clone)]
pub struct Plan {
    pub moves: Vec<Move>,
    /// At least 1 for each move.
    pub toll: i32,
    /// The estimate of where it leads.
    pub value: Score,
    /// What looking ahead adds to that, if it has had a look.
    pub correction: Option<Score>,
    /// Whether it was among the best few at the time that it was found.
    pub shortlisted: bool,
    /// The keys of the boards on the way, and of the last one.
    pub route: Vec<u64>,
    pub end: u64,
}

impl Plan {
    pub fn score(&self) -> Score {
        self.score_with(0)
    }

    /// If its value were greater by this much.
    pub fn score_with(&self, correction: Score) -> Score {
        score(self.value + correction, self.toll)
    }

    pub fn wins(&self) -> bool {
        self.value == WIN
    }
}
