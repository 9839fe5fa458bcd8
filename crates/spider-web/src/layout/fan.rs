//! How much of each card shows in a column.

use spider_core::Column;

/// Strip heights in pixels, from the most generous down.
#[derive(Clone, Copy, Debug)]
pub struct Strips {
    pub wide: f32,
    /// Easy to read, and to hit with a finger.
    pub roomy: f32,
    pub back_wide: f32,
}

/// A column's strips: one height for all its backs, and one for all its faces.
#[derive(Clone, Copy, Debug)]
pub struct Fan {
    /// 0 when the backs have shrunk to a count.
    pub back: f32,
    /// What all the backs take together.
    pub backs: f32,
    pub face: f32,
}

/// Below this a strip is hard to hit.
const THINNEST_USABLE: f32 = 17.5;
/// A cropped last card still shows this many strips' worth.
const LAST_CARD: f32 = 1.35;
/// Backs thinner than this cannot be counted by eye, so they become one band with their number on it.
const THINNEST_BACK: f32 = 6.0;
const COUNT_BAND: f32 = 12.0;

impl Strips {
    /// Backs give way first, then faces down to a roomy strip, then the last card, and only then the faces again.
    pub fn fan(&self, column: &Column, height: f32, card_height: f32) -> Fan {
        let (backs, faces) = (column.down().len() as f32, column.up().len().saturating_sub(1) as f32);
        let room = height - card_height;
        let back = ((room - faces * self.wide) / backs).min(self.back_wide);
        let back = if back >= THINNEST_BACK.min(self.back_wide) { back } else { 0.0 };
        let backs = (backs * back).max(backs.min(1.0) * COUNT_BAND.min(height / 20.0));
        let face = ((room - backs) / faces).max(self.roomy).min(self.wide);
        Fan { back, backs, face: face.min((height - backs) / (faces + LAST_CARD)) }
    }
}

impl Fan {
    pub fn is_too_thin(self) -> bool {
        self.face < THINNEST_USABLE
    }
}
