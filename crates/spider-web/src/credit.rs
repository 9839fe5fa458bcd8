//! Whose win it is: the one rule behind the win card, sharing, statistics, the daily calendar and events.

use serde::Serialize;
use spider_core::record::{Author, Facts, Record};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Credit {
    /// No undo, restart, hint or hidden card.
    Unaided,
    /// The player's own, with undos or hints.
    Own,
    /// Something came from hidden cards. It is a win, but sets no record and is no part of a streak.
    Helped,
    /// Some of its moves came in a link. It is not the player's result at all.
    Borrowed,
}

/// One piece of help, as it is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aid {
    Hint,
    /// Something that came from hidden cards.
    Peek,
}

impl Aid {
    pub fn note_in(self, facts: &mut Facts) {
        match self {
            Self::Hint => facts.hints = facts.hints.saturating_add(1),
            Self::Peek => facts.assisted = true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// Undo or restart was used.
    pub undone: bool,
    pub hinted: bool,
    pub assisted: bool,
}

impl Help {
    pub fn of(record: &Record) -> Self {
        let facts = record.facts;
        Self { undone: facts.undos > 0 || facts.restarted, hinted: facts.hints > 0, assisted: record.is_assisted() }
    }

    pub fn credit(self) -> Credit {
        match self {
            Self { assisted: true, .. } => Credit::Helped,
            Self { undone: false, hinted: false, .. } => Credit::Unaided,
            _ => Credit::Own,
        }
    }
}

impl Credit {
    /// For the line on the table.
    pub fn of(record: &Record) -> Self {
        if record.has_moves_by(Author::Friend) { Self::Borrowed } else { Help::of(record).credit() }
    }

    /// Whether a win makes streaks and records.
    pub fn is_own(self) -> bool {
        matches!(self, Self::Unaided | Self::Own)
    }
}
