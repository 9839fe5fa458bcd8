//! How much of each card shows in a column.

use spider_core::Column;

/// Strip heights in pixels, from the most generous down.
#[derive(Clone, Copy, Debug)]
pub struct Strips {
    pub wide: f32,
    /// Easy to read, and to hit with a finger.
    pub roomy: f32,
    pub back_wide: f32,
    pub back_thin: f32,
}

/// A column's strips: one height for all its backs, and one for all its faces.
#[derive(Clone, Copy, Debug)]
pub struct Fan {
    pub back: f32,
    pub face: f32,
}

/// Below this a strip is hard to hit.
const THINNEST_USABLE: f32 = 17.5;
/// A cropped last card still shows this many strips' worth.
const LAST_CARD: f32 = 1.35;
/// The most of a crowded column that its backs may take.
const BACKS_SHARE: f32 = 0.04;

impl Strips {
    /// Backs give way first, then faces down to a roomy strip, then the last card, and only then the faces again.
    pub fn fan(&self, column: &Column, height: f32, card_height: f32) -> Fan {
        let (backs, faces) = (column.down().len() as f32, column.up().len().saturating_sub(1) as f32);
        let room = height - card_height;
        let back = ((room - faces * self.wide) / backs).max(self.back_thin).min(self.back_wide);
        let face = ((room - backs * back) / faces).max(self.roomy).min(self.wide);
        if backs * back + (faces + LAST_CARD) * face <= height {
            return Fan { back, face };
        }
        let spare = height - (faces + LAST_CARD) * face;
        let back = back.min(spare.max(height * BACKS_SHARE) / backs);
        Fan { back, face: face.min((height - backs * back) / (faces + LAST_CARD)) }
    }
}

impl Fan {
    pub fn is_too_thin(self) -> bool {
        self.face < THINNEST_USABLE
    }
}
