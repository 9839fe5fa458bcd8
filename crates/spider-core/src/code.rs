//! A game as one URL-safe word: what all versions share, and the reader of version 1. docs/formats.md gives the layout.

use thiserror::Error;

use crate::card::{Card, Suit};
use crate::digits::{checksum, read, write};
use crate::game::Game;
use crate::moves::Move;
use crate::position::{Column, Position};
use crate::record::{self, Author, Facts, Record};
use crate::rules::Rules;
use crate::typed::trim;

const VERSION_1: u8 = b'1';
const CHECK_DIGITS: u32 = 4;
pub(crate) const NUMBERED: u64 = 0;
pub(crate) const LOADED: u64 = 1;

/// Why a game's code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum CodeError {
    #[error("the game's code is damaged or cut short")]
    Damaged,
    #[error("the game's code comes from a newer release")]
    Newer,
    #[error("the game's code is longer than 2,000,000 characters")]
    TooLong,
}

impl Game {
    /// The line and the cursor as one URL-safe word, in the current version of the code.
    pub fn to_code(&self) -> String {
        Record::new(self.clone(), Author::Player, Facts::default()).to_code()
    }

    /// Every move is replayed through the rules. Of a code with several lines it gives the one on the table.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        match unseal(code)? {
            (VERSION_1, mut rest) => {
                // With a sound checksum, rules that we do not know belong to a game added later.
                let rules = Rules::from_index(read(&mut rest, 1).ok_or(CodeError::Damaged)?).ok_or(CodeError::Newer)?;
                read_version_1(rules, rest).ok_or(CodeError::Damaged)
            }
            (record::VERSION, _) => Ok(Record::from_code(code)?.game().clone()),
            _ => Err(CodeError::Newer),
        }
    }
}

/// Every version ends in the same checksum, so that a newer code can be told from a damaged one.
pub(crate) fn seal(mut code: String) -> String {
    let check = checksum(code.as_bytes(), CHECK_DIGITS);
    write(&mut code, check, CHECK_DIGITS);
    code
}

/// The version, and the digits between it and the checksum.
pub(crate) fn unseal(code: &str) -> Result<(u8, &[u8]), CodeError> {
    let code = trim(code).as_bytes();
    if code.len() > 2_000_000 {
        return Err(CodeError::TooLong);
    }
    let (body, mut check) = code.split_at(code.len().saturating_sub(CHECK_DIGITS as usize));
    let is_sound = read(&mut check, CHECK_DIGITS) == Some(checksum(body, CHECK_DIGITS));
    body.split_first().filter(|_| is_sound).map(|(&version, rest)| (version, rest)).ok_or(CodeError::Damaged)
}

fn read_version_1(rules: Rules, mut text: &[u8]) -> Option<Game> {
    let text = &mut text;
    let mut game = match read(text, 1)? {
        NUMBERED => Game::deal(rules, read(text, 6)?.try_into().ok()?),
        LOADED => Game::from_position(read_position(rules, text)?),
        _ => return None,
    };
    let cursor = read(text, 4)? as usize;
    while !text.is_empty() {
        let play = match read(text, 2)? {
            0 => Move::Deal,
            n => Move::Shift { from: (n >> 8) as u8, to: (n >> 4 & 15) as u8, count: (n & 15) as u8 },
        };
        game.play(play).ok()?;
    }
    game.seek(cursor);
    (game.cursor() == cursor).then_some(game)
}

/// No card has the index 0, so it ends a pile.
fn write_pile(code: &mut String, cards: &[Card]) {
    cards.iter().for_each(|card| write(code, card.index() as u64, 1));
    write(code, 0, 1);
}

fn read_pile(text: &mut &[u8]) -> Option<Vec<Card>> {
    let mut cards = Vec::new();
    loop {
        match read(text, 1)? {
            0 => return Some(cards),
            index => cards.push(Card::from_index(index)?),
        }
    }
}

pub(crate) fn write_position(code: &mut String, position: &Position) {
    for column in position.columns() {
        write(code, column.hidden as u64, 2);
        write_pile(code, column.cards());
    }
    write_pile(code, position.stock());
    write(code, position.completed().len() as u64, 1);
    position.completed().iter().for_each(|&suit| write(code, suit as u64, 1));
}

pub(crate) fn read_position(rules: Rules, text: &mut &[u8]) -> Option<Position> {
    let mut columns = Vec::new();
    for _ in 0..rules.variant.columns() {
        columns.push(Column { hidden: read(text, 2)? as usize, cards: read_pile(text)? });
    }
    let stock = read_pile(text)?;
    let mut completed = Vec::new();
    for _ in 0..read(text, 1)? {
        completed.push(*Suit::ALL.get(read(text, 1)? as usize)?);
    }
    Position::checked(rules, columns, stock, completed)
}
