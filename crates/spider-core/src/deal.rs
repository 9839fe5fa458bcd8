//! Numbered deals. Nothing here may change: a seed keeps its cards in every release.

use crate::card::Card;
use crate::position::{Column, Position};
use crate::rules::Rules;

/// The generator behind numbered deals. It gives the same numbers on every platform and in every release.
#[derive(Clone, Debug)]
pub struct SplitMix64(u64);

impl SplitMix64 {
    pub const fn new(state: u64) -> Self {
        Self(state)
    }

    pub const fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, (self.next_u64() % (last as u64 + 1)) as usize);
        }
    }
}

impl Position {
    /// The numbered deal `seed`.
    pub fn deal(rules: Rules, seed: u32) -> Self {
        let mut deck: Vec<Card> = rules.deck().collect();
        SplitMix64::new(seed.into()).shuffle(&mut deck);

        let shape = rules.variant.shape();
        let stock = deck.split_off(deck.len() - rules.variant.stock());
        let empty = |column| Column { cards: Vec::new(), hidden: shape.face_down(column) };
        let mut columns: Vec<Column> = (0..rules.variant.columns()).map(empty).collect();
        let round_the_table = (0..columns.len()).cycle();
        let mut cards = deck.into_iter();
        for column in round_the_table {
            if columns[column].len() < shape.column_sizes[column].into() {
                columns[column].cards.extend(cards.next());
            }
            if cards.len() == 0 {
                break;
            }
        }
        Self::settled(rules, columns, stock, Vec::new())
    }
}
