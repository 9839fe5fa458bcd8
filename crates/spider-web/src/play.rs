//! A game with what the player did around it, and its text as a save.

use spider_core::digits::{checksum, read, write};
use spider_core::{CodeError, Game, Rules, Status};

#[derive(Clone, Debug)]
pub struct Play {
    pub game: Game,
    /// Names the game in statistics: seconds since 1970, then ten random bits. Restarts and copies keep it.
    pub id: u64,
    /// Names the save.
    pub slot: u64,
    pub saved_at: u64,
    pub millis: u64,
    pub undos: u32,
    pub hints: u32,
    /// A move has been made, even if it was taken back.
    pub begun: bool,
    /// The solver has won this deal.
    pub proven: bool,
    /// The player had help that sees hidden cards.
    pub assisted: bool,
    pub restarted: bool,
}

pub const ID_DIGITS: u32 = 7;
pub const ID_RANDOM_BITS: u32 = 10;

pub fn pack_flags(flags: &[bool]) -> u64 {
    flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u64::from(flag))
}

pub fn unpack_flags(bits: u64) -> [bool; 4] {
    [bits & 1 != 0, bits & 2 != 0, bits & 4 != 0, bits & 8 != 0]
}

impl Play {
    pub fn new(game: Game, id: u64, slot: u64) -> Self {
        Self {
            begun: !game.line().is_empty(),
            game,
            id,
            slot,
            saved_at: 0,
            millis: 0,
            undos: 0,
            hints: 0,
            proven: false,
            assisted: false,
            restarted: false,
        }
    }

    pub fn rules(&self) -> Rules {
        self.game.start().rules()
    }

    pub fn is_won(&self) -> bool {
        self.game.position().status() == Status::Won
    }

    pub fn is_in_progress(&self) -> bool {
        self.begun && !self.is_won()
    }

    /// Whether `other` is this game at this point or an earlier one.
    pub fn includes(&self, other: &Self) -> bool {
        self.id == other.id && self.game.line().starts_with(other.game.line())
    }

    pub fn to_text(&self) -> String {
        let mut text = String::new();
        write(&mut text, self.id, ID_DIGITS);
        write(&mut text, self.saved_at, 7);
        write(&mut text, self.millis, 6);
        write(&mut text, self.undos.into(), 3);
        write(&mut text, self.hints.into(), 3);
        write(&mut text, pack_flags(&[self.begun, self.proven, self.assisted, self.restarted]), 1);
        let check = checksum(text.as_bytes(), 2);
        write(&mut text, check, 2);
        text.push('.');
        text + &self.game.to_code()
    }

    pub fn from_text(text: &str, slot: u64) -> Result<Self, CodeError> {
        let (header, code) = text.split_once(['.']).ok_or(CodeError::Damaged)?;
        let game = Game::from_code(code)?;
        let read_header = || {
            let digits = &mut header.as_bytes();
            let mut play = Self::new(game, read(digits, ID_DIGITS)?, slot);
            play.saved_at = read(digits, 7)?;
            play.millis = read(digits, 6)?;
            play.undos = read(digits, 3)? as u32;
            play.hints = read(digits, 3)? as u32;
            [play.begun, play.proven, play.assisted, play.restarted] = unpack_flags(read(digits, 1)?);
            let check = checksum(&header.as_bytes()[..header.len() - digits.len()], 2);
            (read(digits, 2)? == check && digits.is_empty()).then_some(play)
        };
        read_header().ok_or(CodeError::Damaged)
    }
}
