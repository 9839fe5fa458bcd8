//! What happened since the last frame, for sounds, announcements and events. Columns count from 1.

use serde::Serialize;
use tsify::Tsify;

use crate::host::StorageProblem;

/// Why the player's move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Why {
    FaceDown,
    NotARun,
    NoPlace,
    WrongRank,
    EmptyColumn,
    StockEmpty,
    TooFewCards,
    NothingThere,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Notice {
    /// Another game is on the table: newly dealt if `fresh`, else resumed or under review.
    Started {
        fresh: bool,
        can_take_back: bool,
    },
    /// Comes before the notices of what the move did.
    Played {
        text: String,
    },
    Shifted {
        card: String,
        count: u8,
        column: u8,
    },
    Dealt {
        cards: Vec<String>,
    },
    Turned {
        card: String,
        column: u8,
    },
    Finished {
        suit: String,
    },
    Undone {
        count: u32,
    },
    Won,
    Stuck,
    Selected {
        card: String,
        count: u8,
    },
    Deselected,
    /// `column` is 0 for the stock. `index` is the first of the cards that cannot move.
    Refused {
        why: Why,
        column: u8,
        index: u8,
    },
    AskBeforeDeal,
    Storage {
        problem: StorageProblem,
    },
    BadOption {
        name: &'static str,
        message: String,
    },
}
