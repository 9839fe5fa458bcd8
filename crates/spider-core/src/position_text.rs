//! Positions in their JSON shape, and what makes one valid.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::card::{Card, Suit};
use crate::position::{Column, Position};
use crate::rules::Rules;
use crate::typed::TextError;

/// A position as it is written in JSON, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a position: an object with game, suits, columns, stock and completed")]
pub struct PositionText {
    pub game: String,
    pub suits: u32,
    #[serde(default)]
    pub relaxed: bool,
    pub columns: Vec<ColumnText>,
    #[serde(default)]
    pub stock: Vec<String>,
    #[serde(default)]
    pub completed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a column: an object with down and up")]
pub struct ColumnText {
    #[serde(default)]
    pub down: Vec<String>,
    #[serde(default)]
    pub up: Vec<String>,
}

/// What makes a position invalid.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    #[error(transparent)]
    Unreadable(#[from] TextError),
    #[error("{found} columns, the game has {expected}")]
    Columns { found: usize, expected: usize },
    #[error("a stock of {found} cards, but the game starts with {start} and deals {row} at a time")]
    Stock { found: usize, start: usize, row: usize },
    #[error("column {} has face-down cards with no face-up card on them", .column + 1)]
    Uncovered { column: usize },
    #[error("{} {card}, the deck has {}", in_words(*.found, "no"), in_words(*.expected, "none"))]
    Copies { card: Card, found: usize, expected: usize },
}

fn in_words(count: usize, zero: &str) -> String {
    let words = [zero, "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

fn read_all<T: FromStr<Err = TextError>>(texts: &[String]) -> Result<Vec<T>, TextError> {
    let mut values = Vec::new();
    for text in texts {
        values.push(text.parse()?);
    }
    Ok(values)
}

fn write_all<T: ToString>(values: &[T]) -> Vec<String> {
    values.iter().map(T::to_string).collect()
}

impl Position {
    /// Checks a position, and takes off any finished run at a column's end.
    pub fn from_text(text: &PositionText) -> Result<Self, PositionError> {
        let suits = text.suits.to_string().parse()?;
        let rules = Rules { variant: text.game.parse()?, suits, relaxed: text.relaxed };
        let mut columns = Vec::new();
        for column in &text.columns {
            let mut cards = read_all(&column.down)?;
            cards.extend_from_slice(&read_all(&column.up)?);
            columns.push(Column { cards, hidden: column.down.len() });
        }
        Self::checked(rules, columns, read_all(&text.stock)?, read_all(&text.completed)?)
    }

    pub fn to_text(&self) -> PositionText {
        let column = |column: &Column| ColumnText { down: write_all(column.down()), up: write_all(column.up()) };
        PositionText {
            game: self.rules().variant.name().into(),
            suits: self.rules().suits.count() as u32,
            relaxed: self.rules().relaxed,
            columns: self.columns().iter().map(column).collect(),
            stock: write_all(self.stock()),
            completed: write_all(self.completed()),
        }
    }

    pub(crate) fn checked(
        rules: Rules,
        columns: Vec<Column>,
        stock: Vec<Card>,
        completed: Vec<Suit>,
    ) -> Result<Self, PositionError> {
        let (row, start) = (rules.variant.columns(), rules.variant.stock());
        if columns.len() != row {
            return Err(PositionError::Columns { found: columns.len(), expected: row });
        }
        if !stock.is_empty() && start.checked_sub(stock.len()).is_none_or(|dealt| dealt % row != 0) {
            return Err(PositionError::Stock { found: stock.len(), start, row });
        }
        if let Some(column) = columns.iter().position(|column| column.hidden > 0 && column.hidden >= column.len()) {
            return Err(PositionError::Uncovered { column });
        }

        let (mut found, mut expected) = ([0; 64], [0; 64]);
        rules.deck().for_each(|card| expected[card.index()] += 1);
        for pile in columns.iter().map(Column::cards).chain([&stock[..]]) {
            pile.iter().for_each(|card| found[card.index()] += 1);
        }
        for &suit in &completed {
            Card::all_of(suit).for_each(|card| found[card.index()] += 1);
        }
        // A mistyped card shows as one too many and one too few; the surplus is the one to look for.
        let surplus = (0..64).find(|&face| found[face] > expected[face]);
        let wrong = surplus.or_else(|| (0..64).find(|&face| found[face] < expected[face]));
        match wrong.and_then(|face| Card::from_index(face as u64)) {
            Some(card) => {
                Err(PositionError::Copies { card, found: found[card.index()], expected: expected[card.index()] })
            }
            None => Ok(Self::settled(rules, columns, stock, completed)),
        }
    }
}
