//! How much of each card shows in a column.

use spider_core::Column;

/// Strip heights in pixels, from the most generous down.
#[derive(Clone, Copy, Debug)]
pub struct Strips {
    pub wide: f32,
    /// Easy to hit with a finger.
    pub roomy: f32,
    /// Shows the whole rank.
    pub readable: f32,
    pub back_wide: f32,
    pub back_thin: f32,
}

/// Below this a strip is hard to hit, and a rank that fits it is hard to read.
pub const THINNEST_USABLE: f32 = 18.0;

const BACK: usize = 0;
const INSIDE_RUN: usize = 1;
const OTHER: usize = 2;

fn kind(column: &Column, index: usize) -> usize {
    let (cards, hidden) = (column.cards(), column.down().len());
    if index < hidden {
        BACK
    } else if index > hidden && cards[index].follows(cards[index - 1]) && cards[index + 1].follows(cards[index]) {
        INSIDE_RUN
    } else {
        OTHER
    }
}

impl Strips {
    /// The strip of every card but the last, together no taller than `room`.
    pub fn fan(&self, column: &Column, room: f32) -> Vec<f32> {
        let covered = 0..column.len().saturating_sub(1);
        let mut counts = [0.0; 3];
        covered.clone().for_each(|index| counts[kind(column, index)] += 1.0);

        let mut heights = [self.back_wide, self.wide, self.wide];
        let squeezes = [
            (BACK, self.back_thin),
            (INSIDE_RUN, self.roomy),
            (OTHER, self.roomy),
            (INSIDE_RUN, self.readable),
            (OTHER, self.readable),
            (INSIDE_RUN, self.back_thin * 2.0),
            (OTHER, self.back_thin * 2.0),
            (BACK, 0.0),
            (INSIDE_RUN, 0.0),
            (OTHER, 0.0),
        ];
        for (kind, least) in squeezes {
            let excess = (0..3).map(|kind| heights[kind] * counts[kind]).sum::<f32>() - room;
            if excess > 0.0 && counts[kind] > 0.0 {
                heights[kind] = (heights[kind] - excess / counts[kind]).max(least.min(heights[kind]));
            }
        }
        covered.map(|index| heights[kind(column, index)]).collect()
    }

    pub fn is_too_thin(&self, strip: f32) -> bool {
        strip < self.readable.min(THINNEST_USABLE) - 0.5
    }
}
