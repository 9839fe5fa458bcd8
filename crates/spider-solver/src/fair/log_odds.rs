//! Between scores and chances, with the same bits on every platform.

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
        (ln(self.odds_for / self.odds_against) * f64::from(SCORE_UNITS)) as Score
    }
}

fn odds(score: Score) -> f64 {
    exp(f64::from(score) / f64::from(SCORE_UNITS))
}

// The standard library's `exp` and `ln` may differ between platforms; products and square roots may not.
const HALVINGS: u32 = 20;
const PARTS: f64 = (1 << HALVINGS) as f64;

fn exp(power: f64) -> f64 {
    (0..HALVINGS).fold(1.0 + power.clamp(-30.0, 30.0) / PARTS, |root, _| root * root)
}

fn ln(value: f64) -> f64 {
    ((0..HALVINGS).fold(value, |value, _| value.sqrt()) - 1.0) * PARTS
}
