//! From the network's estimate to the chance that following hints wins.

use super::judge::Score;
use super::log_odds::logistic;
use super::sight::Sight;

/// From 0 to 1. `value` is that of a plan found from `sight`.
pub fn chance(_sight: &Sight, value: Score) -> f32 {
    logistic(value) as f32
}
