//! From the network's estimate to the chance that following hints wins.
//!
//! The network learnt from a hastier player, so it expects too little, and the more so the more of the game is left.

use spider_core::Suits;

use super::judge::{SCORE_UNITS, Score};
use super::log_odds::logistic;
use super::sight::Sight;

/// In a column of any deal.
const MOST_HIDDEN: usize = 6;
/// With so many face-down cards beyond that, no more than even odds are claimed.
const UNFAMILIAR_AT_EVEN_ODDS: f32 = 12.0;

/// A line through the log odds, bent at even odds, and fitted by logistic regression.
struct Correction {
    /// Below even odds, and above.
    slopes: [f32; 2],
    /// With no deal left, one, and more.
    offsets: [f32; 3],
}

/// From 0 to 1. `value` is that of a plan found from `sight`.
pub fn chance(sight: &Sight, value: Score) -> f32 {
    let Correction { slopes, offsets } = match sight.rules.suits {
        Suits::One => Correction { slopes: [1.14, 1.14], offsets: [-0.03, 0.77, 0.43] },
        Suits::Two => Correction { slopes: [0.92, 1.17], offsets: [0.05, 0.44, 0.60] },
        Suits::Four => Correction { slopes: [1.25, 1.00], offsets: [0.39, 1.04, 1.40] },
    };
    let slope = slopes[usize::from(value > 0)];
    let estimate = logistic((slope * value as f32 + offsets[sight.deals_left().min(2)] * SCORE_UNITS) as Score);
    (estimate as f32).min(most_believable(sight))
}

/// The network has met no column with more face-down cards than a deal leaves, and thinks little of them.
fn most_believable(sight: &Sight) -> f32 {
    let unfamiliar: usize = sight.columns.iter().map(|column| column.hidden.saturating_sub(MOST_HIDDEN)).sum();
    let doubt = unfamiliar as f32 / UNFAMILIAR_AT_EVEN_ODDS;
    1.0 / (1.0 + doubt * doubt)
}

#[cfg(test)]
mod tests {
    use spider_core::{Position, Rules};

    use super::super::plan::WIN;
    use super::*;

    #[test]
    fn chances_rise_with_the_value_from_none_to_certainty() {
        for suits in Suits::ALL {
            let sight = Sight::of(&Position::deal(Rules { suits, ..Rules::default() }, 1));
            let chances = [-WIN, -20_000, 0, 20_000, WIN].map(|value| chance(&sight, value));
            assert!(chances.is_sorted_by(|low, high| low < high), "{chances:?}");
            assert!(chances[0] < 1e-6 && chances[4] == 1.0, "{chances:?}");
        }
    }
}
