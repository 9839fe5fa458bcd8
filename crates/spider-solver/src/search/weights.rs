//! The numbers that steer the beam, as fitted by `examples/tune.rs`.

use spider_core::SplitMix64;

/// Something that a position pays for, or a setting of the beam.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    /// Each move made so far.
    Move,
    /// Each card on the table.
    Card,
    /// A card on one that is a rank higher, in another suit.
    OffSuit,
    /// A card on one that is at least two ranks higher.
    OnHigher,
    /// A card on one of its own rank or lower.
    OnLower,
    /// Each rank between a card and the higher one beneath it, in quarters.
    GapDown,
    /// Each rank between a card and the lower one beneath it, in quarters.
    GapUp,
    /// Extra for a king on any card.
    KingOnCard,
    /// Extra for any card on an ace.
    OnAce,
    /// Extra for any card on a face-down one.
    OnHidden,
    /// A face-down card's child in rank lies on it.
    FitsHidden,
    /// A column that starts with a king.
    KingOnFloor,
    /// A column that starts with another card.
    OnFloor,
    /// Each rank by which a column's first card is short of a king, in quarters.
    FloorGap,
    /// Times the square root of a column's breaks in rank.
    Breaks,
    /// Times the square root of a column's cards that must still move.
    Misplaced,
    /// Having no empty column.
    NoSpace,
    /// Having at most one.
    OneSpace,
    /// How much of the next deal's cost counts already, in 256ths.
    Foresight,
    /// Positions that open the next stage, in 32nds of the width.
    Openers,
    /// Layers without progress that end a stage, in 16ths.
    Patience,
}

pub const TERMS: usize = Term::Patience as usize + 1;

/// Each term with five rows in the stock, with one, and with none.
#[derive(Clone)]
pub struct Weights(pub [[i32; 3]; TERMS]);

impl Weights {
    pub fn get(&self, term: Term, rows_left: u8) -> i32 {
        let [early, late, last] = self.0[term as usize];
        if rows_left == 0 { last } else { late + (early - late) * (i32::from(rows_left) - 1) / 4 }
    }

    /// Changes each weight by up to `percent`, so that a new attempt makes different mistakes.
    pub fn jittered(&self, percent: u32, random: &mut SplitMix64) -> Self {
        Self(self.0.map(|term| {
            let factor = 100 - percent + (random.next_u64() % u64::from(2 * percent + 1)) as u32;
            term.map(|weight| weight * factor as i32 / 100)
        }))
    }
}

/// For winning at all.
pub const WINNING: Weights = Weights([
    [12, 12, 12],    // Move
    [10, 10, 10],    // Card
    [100, 100, 100], // OffSuit
    [160, 160, 160], // OnHigher
    [190, 190, 190], // OnLower
    [8, 8, 8],       // GapDown
    [8, 8, 8],       // GapUp
    [20, 20, 20],    // KingOnCard
    [10, 10, 10],    // OnAce
    [40, 40, 40],    // OnHidden
    [140, 140, 140], // FitsHidden
    [100, 100, 100], // KingOnFloor
    [160, 160, 160], // OnFloor
    [9, 9, 9],       // FloorGap
    [80, 80, 80],    // Breaks
    [30, 30, 30],    // Misplaced
    [40, 40, 40],    // NoSpace
    [20, 20, 20],    // OneSpace
    [60, 60, 0],     // Foresight
    [64, 64, 0],     // Openers
    [80, 80, 200],   // Patience
]);

/// For winning in few moves.
pub const SHORT: Weights = {
    let mut weights = WINNING;
    weights.0[0] = [50, 50, 50];
    weights
};
