use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::position::Position;
use crate::typed::{TextError, trim, whole_number};

/// As text: `deal`, or `3-7:2` with columns from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Deal,
    /// Moves the last `count` cards of one column to another. Columns count from 0.
    Shift {
        from: u8,
        to: u8,
        count: u8,
    },
}

/// Why the rules do not allow a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("this game has no such column")]
    NoSuchColumn,
    #[error("cards must move to another column")]
    SameColumn,
    #[error("the column does not have that many face-up cards")]
    NotEnoughCards,
    #[error("those cards are not a run that moves together")]
    NotARun,
    #[error("a card goes only on a card one rank higher, or to an empty column")]
    WrongRank,
    #[error("in this game a card goes only on the next higher card of its own suit")]
    NotNextInSuit,
    #[error("in this game only a king goes to an empty column")]
    NotAKing,
    #[error("the stock is empty")]
    StockEmpty,
    /// `column` counts from 0.
    #[error("no deal while column {} is empty", .column + 1)]
    EmptyColumn { column: u8 },
}

/// Why text is not a move that can be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    #[error(transparent)]
    Unreadable(#[from] TextError),
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Deal => f.write_str("deal"),
            Self::Shift { from, to, count } => {
                write!(f, "{}-{}:{}", usize::from(from) + 1, usize::from(to) + 1, usize::from(count))
            }
        }
    }
}

fn unreadable(text: &str) -> TextError {
    TextError::new(text, "a move: use FROM-TO:COUNT, such as 3-7:2, or deal")
}

/// Reads `3-7`. Numbers too large for any game saturate, and the rules then refuse them.
fn read_columns(text: &str) -> Option<(u8, u8)> {
    let (from, to) = text.split_once(['-', '–'])?;
    Some((read_byte(from)?.wrapping_sub(1), read_byte(to)?.wrapping_sub(1)))
}

fn read_byte(text: &str) -> Option<u8> {
    Some(whole_number(trim(text))?.try_into().unwrap_or(u8::MAX))
}

impl FromStr for Move {
    type Err = TextError;

    /// Needs the count. [`Position::read_move`] can work it out.
    fn from_str(text: &str) -> Result<Self, TextError> {
        if trim(text).eq_ignore_ascii_case("deal") {
            return Ok(Self::Deal);
        }
        text.split_once([':'])
            .and_then(|(columns, count)| {
                let (from, to) = read_columns(columns)?;
                Some(Self::Shift { from, to, count: read_byte(count).filter(|&count| count > 0)? })
            })
            .ok_or_else(|| unreadable(text))
    }
}

impl Position {
    /// Reads a legal move. `3-7` means the most cards that can go from the one column to the other.
    pub fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let play = match read_columns(text) {
            Some((from, to)) => self.shift_between(from, to)?,
            None => text.parse()?,
        };
        self.check(play)?;
        Ok(play)
    }

    /// The move from one column to another that takes the most cards.
    pub fn shift_between(&self, from: u8, to: u8) -> Result<Move, Refusal> {
        let longest = self.movable(from.into()).max(1) as u8;
        let mut shifts = (1..=longest).rev().map(|count| Move::Shift { from, to, count });
        let play = shifts.find(|&play| self.check(play).is_ok()).unwrap_or(Move::Shift { from, to, count: 1 });
        self.check(play).map(|()| play)
    }
}
