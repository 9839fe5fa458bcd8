//! What happened since the last frame, for sounds, announcements and events. Columns count from 1.

use serde::Serialize;
use spider_core::CodeError;
use spider_protocol::Finding;
use tsify::Tsify;

use crate::store::StorageProblem;

/// Why the player's move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Why {
    FaceDown,
    NotARun,
    /// The same, where cards of mixed suits may move together.
    NotARunMixed,
    /// A sequence of mixed suits fits, but single moves cannot get it there.
    NoRoom,
    /// It could go only from the foot of one column to that of another.
    NoPlace,
    WrongRank,
    EmptyColumn,
    StockEmpty,
    TooFewCards,
    NothingThere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LinkProblem {
    Damaged,
    Newer,
    TooLong,
}

impl From<CodeError> for LinkProblem {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Newer => Self::Newer,
            CodeError::TooLong => Self::TooLong,
            _ => Self::Damaged,
        }
    }
}

/// The argument that was wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Blame {
    Game,
    Suits,
    Seed,
    Relaxed,
    Difficulty,
    Daily,
    Defaults,
    Move,
}

/// Where a plan comes from, and its place in that answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", content = "place", rename_all = "camelCase")]
pub enum Source {
    Hint(u32),
    Mistake(u32),
    KeyMove,
}

/// Why an intent changed nothing. The message is for a programmer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Refusal {
    pub blame: Blame,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Notice {
    /// Another game is on the table: newly dealt if `fresh`, else resumed, followed from another tab, under review or
    /// set as an exercise.
    Started {
        fresh: bool,
    },
    /// Comes before the notices of what the move did.
    Played {
        text: String,
        moves: u32,
        score: u32,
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
    /// The last run has left. `line` is there only the once that this makes the player's result.
    Won {
        line: Option<String>,
    },
    /// The game is lost, in the way that the frame's `ending` says.
    Lost,
    Selected {
        card: String,
        count: u8,
    },
    Deselected,
    /// The keyboard asked where a rank is: the columns with it face up, and those that would take it now.
    Found {
        card: String,
        columns: Vec<u8>,
        targets: Vec<u8>,
    },
    /// `column` is 0 for the stock. `index` is the first of the cards that cannot move.
    Refused {
        why: Why,
        column: u8,
        index: u8,
    },
    /// The press that is beginning is the second of a double tap, and must not reach what the first has put there.
    StrayTap,
    AskBeforeDeal,
    AskBeforePeek,
    /// The table points at a plan's next move, with `step` of them played.
    Pointed {
        source: Source,
        step: u32,
    },
    HintDropped,
    NoHint {
        is_won: bool,
    },
    /// `can_rescue` says that there may be a way back.
    Checked {
        finding: Finding,
        can_rescue: bool,
        can_look_longer: bool,
    },
    Rescued {
        count: u32,
    },
    NotRescued {
        was_never_winnable: bool,
    },
    Storage {
        problem: StorageProblem,
    },
    Bookmarked {
        is_set: bool,
    },
    /// The page asked for today's daily deal, but an earlier day's was still being played.
    DailyWaits,
    NothingToPractise,
    /// The position that has been loaded had unknown cards, and the missing ones lie there at random.
    UnknownShuffled,
    /// The game on the table has been deleted in another tab, and a new one dealt.
    Deleted,
    BadOption {
        refusal: Refusal,
    },
    BadLink {
        problem: LinkProblem,
    },
}
