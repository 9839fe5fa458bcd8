//! Places in the tableau, and the sizes of its piles.

use spider_core::{Card, Position};

/// Both count from 0. An empty column has the index 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub column: u8,
    pub index: u8,
}

pub fn length_of(position: &Position, column: u8) -> u8 {
    position.columns().get(usize::from(column)).map_or(0, |column| column.len() as u8)
}

/// A last short row counts as one.
pub fn deals_left(position: &Position) -> u32 {
    position.stock().len().div_ceil(position.columns().len()) as u32
}

impl Spot {
    /// The first of a column's last `count` cards.
    pub fn from_end(position: &Position, column: u8, count: u8) -> Self {
        Self { column, index: length_of(position, column) - count }
    }

    /// The first card of the run that can be picked up from a column.
    pub fn head_of_run(position: &Position, column: u8) -> Self {
        Self::from_end(position, column, position.movable(column.into()) as u8)
    }

    /// `None` for a card that is face down.
    pub fn face(self, position: &Position) -> Option<Card> {
        let column = position.columns().get(usize::from(self.column))?;
        column.up().get(usize::from(self.index).checked_sub(column.down().len())?).copied()
    }
}
