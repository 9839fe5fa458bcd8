//! What makes a position valid.

use thiserror::Error;

use crate::card::{Card, Suit};
use crate::position::{Column, Position};
use crate::rules::Rules;
use crate::typed::TextError;

/// What makes a position invalid. Columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    #[error(transparent)]
    Unreadable(#[from] TextError),
    #[error("{found} columns, the game has {expected}")]
    Columns { found: usize, expected: usize },
    #[error("a stock of {found} cards, but the game {}", stock_rule(*.start, *.row))]
    Stock { found: usize, start: usize, row: usize },
    #[error("column {} has face-down cards with no face-up card on them", .column + 1)]
    Uncovered { column: usize },
    #[error("{} {card}, the deck has {}", in_words(*.found, "no"), in_words(*.expected, "none"))]
    Copies { card: Card, found: usize, expected: usize },
    #[error("column {} has a face-down or unknown card among its face-up ones", .column + 1)]
    DownOnUp { column: usize },
    #[error("{unknown} cards are given as ?, but {missing} are missing from the deck")]
    Unaccounted { unknown: usize, missing: usize },
    /// A typed position has no line for the stock.
    #[error("{found} cards are left over for the stock, but the game {}", stock_rule(*.start, *.row))]
    LeftOver { found: usize, start: usize, row: usize },
    #[error("this needs every card, and the position has {count} unknown, given as ? or left out")]
    Unknown { count: usize },
}

fn in_words(count: usize, zero: &str) -> String {
    let words = [zero, "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

fn stock_rule(start: usize, row: usize) -> String {
    if start == 0 {
        "has no stock".into()
    } else {
        format!("starts with {start} and deals {} at a time", row.min(start))
    }
}

/// All that does not depend on which card is which.
pub(crate) fn check_layout(rules: Rules, columns: &[Column], stock: usize) -> Result<(), PositionError> {
    let (row, start) = (rules.variant.columns(), rules.variant.stock());
    if columns.len() != row {
        return Err(PositionError::Columns { found: columns.len(), expected: row });
    }
    if let Some(column) = columns.iter().position(|column| column.hidden > 0 && column.hidden >= column.len()) {
        return Err(PositionError::Uncovered { column });
    }
    if stock > 0 && start.checked_sub(stock).is_none_or(|dealt| dealt % row != 0) {
        return Err(PositionError::Stock { found: stock, start, row });
    }
    Ok(())
}

/// The copies of each face that a position has, beside those of the deck.
pub(crate) struct Census {
    found: [usize; 64],
    expected: [usize; 64],
}

impl Census {
    pub fn new(rules: Rules, completed: &[Suit]) -> Self {
        let mut census = Self { found: [0; 64], expected: [0; 64] };
        rules.deck().for_each(|card| census.expected[card.index()] += 1);
        for &suit in completed {
            Card::all_of(suit).for_each(|card| census.add(card));
        }
        census
    }

    pub fn add(&mut self, card: Card) {
        self.found[card.index()] += 1;
    }

    fn faces(&self) -> impl Iterator<Item = (Card, usize, usize)> {
        (0..64).filter_map(|face| Some((Card::from_index(face as u64)?, self.found[face], self.expected[face])))
    }

    pub fn missing(&self) -> Vec<Card> {
        self.faces().flat_map(|(card, found, expected)| (found..expected).map(move |_| card)).collect()
    }

    /// Fails at the first face whose copies, found and expected, are wrong.
    pub fn check(&self, is_wrong: fn(&usize, &usize) -> bool) -> Result<(), PositionError> {
        let wrong = self.faces().find(|(_, found, expected)| is_wrong(found, expected));
        wrong.map_or(Ok(()), |(card, found, expected)| Err(PositionError::Copies { card, found, expected }))
    }
}

impl Position {
    pub(crate) fn checked(rules: Rules, columns: Vec<Column>, stock: Vec<Card>, completed: Vec<Suit>) -> Option<Self> {
        check_layout(rules, &columns, stock.len()).ok()?;
        let mut census = Census::new(rules, &completed);
        for pile in columns.iter().map(Column::cards).chain([&stock[..]]) {
            pile.iter().for_each(|&card| census.add(card));
        }
        (census.found == census.expected).then(|| Self::settled(rules, columns, stock, completed))
    }
}
