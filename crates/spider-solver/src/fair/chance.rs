//! From the network's estimate to the chance that following hints wins.
//!
//! The network learnt from a hastier player, so it expects too little, and the more so the more of the game is left.

use spider_core::Suits;

use super::judge::{SCORE_UNITS, Score};
use super::log_odds::logistic;
use super::sight::Sight;

/// A line through the log odds, fitted by logistic regression.
struct Correction {
    slope: f32,
    /// With no deal left, one, and more.
    offsets: [f32; 3],
}

/// From 0 to 1. `value` is that of a plan found from `sight`.
pub fn chance(sight: &Sight, value: Score) -> f32 {
    let Correction { slope, offsets } = match sight.rules.suits {
        Suits::One => Correction { slope: 1.14, offsets: [-0.03, 0.77, 0.43] },
        Suits::Two => Correction { slope: 1.36, offsets: [0.53, 0.83, 0.69] },
        Suits::Four => Correction { slope: 1.20, offsets: [0.39, 0.81, 1.26] },
    };
    logistic((slope * value as f32 + offsets[sight.deals_left().min(2)] * SCORE_UNITS) as Score) as f32
}
