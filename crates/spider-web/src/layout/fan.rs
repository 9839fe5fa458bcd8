//! How much of each card shows in a column.

use spider_core::Column;

/// Strip heights in pixels, from the most generous down.
#[derive(Clone, Copy, Debug)]
pub struct Strips {
    pub wide: f32,
    /// Easy to read, and to hit with a finger.
    pub roomy: f32,
    pub back_wide: f32,
    /// The insides of runs give way, where a column would be too thin to read.
    pub may_fold: bool,
}

/// A column's strips: one height for all its backs, and one for all its faces.
#[derive(Clone, Copy, Debug)]
pub struct Fan {
    /// 0 when the backs have shrunk to a count.
    pub back: f32,
    /// What all the backs take together.
    pub backs: f32,
    pub face: f32,
    is_folded: bool,
}

/// Below this a strip is hard to hit.
const THINNEST_USABLE: f32 = 17.5;
/// A cropped last card still shows this many strips' worth.
const LAST_CARD: f32 = 1.35;
/// Backs thinner than this cannot be counted by eye, so they become one band with their number on it.
const THINNEST_BACK: f32 = 6.0;
const COUNT_BAND: f32 = 12.0;
/// A folded card shows only its edge.
const FOLDED: f32 = 3.5;

/// Whether a card is neither the first nor the last of its run, so that its face goes without saying.
fn is_inside_run(column: &Column, index: usize) -> bool {
    let three = index.checked_sub(column.down().len() + 1).and_then(|first| column.up().get(first..first + 3));
    three.is_some_and(|cards| cards[1].follows(cards[0]) && cards[2].follows(cards[1]))
}

impl Strips {
    /// Backs give way first, then faces down to a roomy strip, then the last card, and only then the faces again.
    pub fn fan(&self, column: &Column, height: f32, card_height: f32) -> Fan {
        let (backs, faces) = (column.down().len() as f32, column.up().len().saturating_sub(1) as f32);
        let room = height - card_height;
        let back = ((room - faces * self.wide) / backs).min(self.back_wide);
        let back = if back >= THINNEST_BACK.min(self.back_wide) { back } else { 0.0 };
        let backs = (backs * back).max(backs.min(1.0) * COUNT_BAND.min(height / 20.0));
        let face = ((room - backs) / faces).max(self.roomy).min(self.wide);
        let fan = Fan { back, backs, face: face.min((height - backs) / (faces + LAST_CARD)), is_folded: false };
        if !self.may_fold || !fan.is_too_thin() {
            return fan;
        }
        let inside = (0..column.len()).filter(|&index| is_inside_run(column, index)).count() as f32;
        let face = (height - backs - inside * FOLDED) / (faces - inside + LAST_CARD);
        Fan { face: face.min(self.roomy), is_folded: true, ..fan }
    }
}

impl Fan {
    pub fn folds(self, column: &Column, index: usize) -> bool {
        self.is_folded && is_inside_run(column, index)
    }

    /// How much shows of a face-up card that another lies on.
    pub fn strip(self, column: &Column, index: usize) -> f32 {
        if self.folds(column, index) { FOLDED } else { self.face }
    }

    pub fn is_too_thin(self) -> bool {
        self.face < THINNEST_USABLE
    }
}
