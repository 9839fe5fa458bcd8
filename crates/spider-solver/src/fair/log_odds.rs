//! Between scores and chances, with the same bits on every platform.
//!
//! The standard library calls the system's `exp` and `ln`, which differ in their last digit. `libm` is the same code everywhere.

use super::judge::{SCORE_UNITS, Score};

pub fn logistic(score: Score) -> f64 {
    let odds = odds(score);
    odds / (1.0 + odds)
}

/// A weighted mean of chances. Both sides are summed, so that a chance near 1 keeps its digits.
#[derive(Clone, Copy, Default)]
pub struct MeanChance {
    odds_for: f64,
    odds_against: f64,
}

impl MeanChance {
    pub fn add(&mut self, score: Score, weight: usize) {
        let odds = odds(score);
        self.odds_for += weight as f64 * odds / (1.0 + odds);
        self.odds_against += weight as f64 / (1.0 + odds);
    }

    pub fn score(&self) -> Score {
        (libm::log(self.odds_for / self.odds_against) * f64::from(SCORE_UNITS)) as Score
    }
}

fn odds(score: Score) -> f64 {
    // The limit keeps a certain win or loss finite.
    libm::exp((f64::from(score) / f64::from(SCORE_UNITS)).clamp(-30.0, 30.0))
}
