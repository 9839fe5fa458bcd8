//! The numbers that steer the beam, as fitted by `examples/tune.rs`.

use spider_core::SplitMix64;

/// Declares the terms along with a list of them.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// Something that a position pays for, or a setting of the beam.
        #[derive(Clone, Copy, Debug)]
        pub enum Term { $($(#[$doc])* $name,)* }

        pub const TERMS: &[Term] = &[$(Term::$name,)*];
    };
}

terms! {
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
    /// A card on a face-down one that is a rank higher.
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
    /// Each rank of a card that is off suit, above seven, in quarters.
    OffSuitRank,
    /// Each rank of a card that does not fit, above seven, in quarters.
    BreakRank,
    /// Extra for a card on a lower one of its own suit.
    BlocksSuit,
    /// Extra for a column with any break.
    FirstBreak,
    /// Each rank, aces aside, that ends no column.
    MissingRank,
    /// Each move made, when choosing where to deal from.
    MoveAtDeal,
    /// Each empty column that has to be filled for a deal.
    Filling,
    /// Times the square root of the layer's earlier positions whose columns end in the same ranks.
    Sameness,
    /// How much of the next deal's cost counts already, in 256ths.
    Foresight,
    /// Positions that open the next stage, in 32nds of the width.
    Openers,
    /// Layers without progress that end a stage, in 16ths.
    Patience,
}

/// Each term with five rows in the stock, with one, and with none.
#[derive(Clone)]
pub struct Weights(pub [[i32; 3]; TERMS.len()]);

impl Weights {
    pub fn get(&self, term: Term, rows_left: u8) -> i32 {
        let [early, late, last] = self.0[term as usize];
        if rows_left == 0 { last } else { late + (early - late) * (i32::from(rows_left) - 1) / 4 }
    }

    pub fn scaled(mut self, term: Term, percent: u32) -> Self {
        self.0[term as usize] = self.0[term as usize].map(|weight| weight * percent as i32 / 100);
        self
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
    [15, 18, 6],     // Move
    [-9, 23, 0],     // Card
    [177, 216, 191], // OffSuit
    [136, 174, 121], // OnHigher
    [163, 127, 105], // OnLower
    [-14, -3, -22],  // GapDown
    [2, -13, -3],    // GapUp
    [49, 14, 49],    // KingOnCard
    [13, 27, 31],    // OnAce
    [52, 58, 87],    // OnHidden
    [100, 152, 141], // FitsHidden
    [105, 44, 157],  // KingOnFloor
    [103, 86, 50],   // OnFloor
    [-9, 3, 5],      // FloorGap
    [25, 34, 35],    // Breaks
    [12, 28, 23],    // Misplaced
    [49, 15, 48],    // NoSpace
    [68, 54, 19],    // OneSpace
    [11, -1, -33],   // OffSuitRank
    [-6, 20, 14],    // BreakRank
    [-20, -5, 1],    // BlocksSuit
    [-9, -23, -32],  // FirstBreak
    [31, 31, 22],    // MissingRank
    [10, 9, 2],      // MoveAtDeal
    [-3, 7, 0],      // Filling
    [105, 114, 111], // Sameness
    [129, 91, 10],   // Foresight
    [71, 62, 17],    // Openers
    [240, 152, 554], // Patience
]);

/// For winning in few moves.
pub const SHORT: Weights = Weights([
    [134, 124, 99],  // Move
    [-23, 3, -4],    // Card
    [306, 296, 250], // OffSuit
    [213, 243, 225], // OnHigher
    [307, 260, 165], // OnLower
    [11, 41, -14],   // GapDown
    [1, -9, -8],     // GapUp
    [31, -12, 35],   // KingOnCard
    [15, 23, 46],    // OnAce
    [14, 55, 90],    // OnHidden
    [145, 87, 137],  // FitsHidden
    [100, 41, 192],  // KingOnFloor
    [123, 102, 71],  // OnFloor
    [-21, 5, 6],     // FloorGap
    [20, 36, 36],    // Breaks
    [28, 74, 35],    // Misplaced
    [69, 30, 87],    // NoSpace
    [62, 63, 4],     // OneSpace
    [-10, -20, -35], // OffSuitRank
    [-15, 4, 9],     // BreakRank
    [-47, -6, 19],   // BlocksSuit
    [-34, -34, -29], // FirstBreak
    [20, -1, -5],    // MissingRank
    [108, 165, 116], // MoveAtDeal
    [3, 17, -1],     // Filling
    [73, 74, 90],    // Sameness
    [184, 124, 28],  // Foresight
    [79, 42, 30],    // Openers
    [118, 84, 237],  // Patience
]);
