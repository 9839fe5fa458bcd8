//! Everything that can be asked of a session: by the player, a script, the browser or the solver.

use spider_core::Variant;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use crate::assistance::Finding;
use crate::bridge::{Plain, field};
use crate::input::Key;
use crate::layout::Boxes;
use crate::named::named;
use crate::session::Options;
use crate::settings::Setting;
use crate::store::StorageProblem;

named! {
    /// An intent that needs no argument.
    pub enum Command {
        New = "new",
        Restart = "restart",
        /// At the start of a game that has just replaced another, it brings that one back.
        Undo = "undo",
        /// Only ever a move.
        UndoMove = "undo-move",
        Redo = "redo",
        Deal = "deal",
        /// Like `Deal`, but the second of a double tap does nothing.
        TapStock = "tap-stock",
        CancelPress = "cancel-press",
        /// Accepts the frame's offer.
        TakeBack = "take-back",
        DeclineOffer = "decline-offer",
        /// Lights up the rank that the keyboard is on.
        Find = "find",
        Timeline = "timeline",
        Bookmark = "bookmark",
        /// Shows the next move of the plan that is being followed, or else the next best plan.
        Hint = "hint",
        /// The best move of whatever position is on the table when it comes.
        BestHint = "best-hint",
        DropHint = "drop-hint",
        /// Acts out the plan that is showing, and puts the cards back.
        Preview = "preview",
        PlayPlan = "play-plan",
        Finish = "finish",
        Check = "check",
        /// Without asking the player whether it may peek.
        CheckNow = "check-now",
        CheckLonger = "check-longer",
        Rescue = "rescue",
        ShowHere = "show-here",
        ShowStart = "show-start",
        Review = "review",
        /// The two views of a review.
        ReviewAllCards = "review-all-cards",
        ReviewFairly = "review-fairly",
        /// The player agrees to be shown what comes from hidden cards.
        Peek = "peek",
        StopLooking = "stop-looking",
        /// The transport of a solution or a review.
        Back = "back",
        Step = "step",
        PlayPause = "play-pause",
        Speed = "speed",
        KeyMove = "key-move",
        PlayOn = "play-on",
        /// Back to plain play, from any other mode.
        Leave = "leave",
        CloseEnding = "close-ending",
        /// The frame's `tick` is over.
        Tick = "tick",
        /// Saves, and takes in what has been stored meanwhile.
        Sync = "sync",
    }
}

named! {
    pub enum Sight {
        Watched = "watched",
        /// Scrolled away, or in a hidden tab.
        Hidden = "hidden",
        /// Under a panel or a pause.
        Covered = "covered",
    }
}

/// Declares the enum and its reader, because serde's reader would add 14 KB to the first download.
macro_rules! intents {
    ($($(#[$about:meta])* $kind:ident { $($(#[$note:meta])* $name:ident: $type:ty),* $(,)? },)+) => {
        /// Columns count from 1.
        #[derive(Clone, Debug, Tsify)]
        #[serde(tag = "kind", rename_all = "camelCase")]
        pub enum Intent {
            $($(#[$about])* $kind { $($(#[$note])* $name: $type),* },)+
        }

        impl Plain for Intent {
            fn read(value: &JsValue) -> Option<Self> {
                let kind: String = field(value, "kind")?;
                $(if kind.eq_ignore_ascii_case(stringify!($kind)) {
                    return Some(Self::$kind { $($name: field(value, stringify!($name))?),* });
                })+
                None
            }
        }
    };
}

intents! {
    Drag { x: f32, y: f32 },
    Press { x: f32, y: f32 },
    /// The pointer has stayed at this point for a while, hovering or pressed.
    Dwell { x: f32, y: f32 },
    Release { x: f32, y: f32 },
    Do { command: Command },
    Key { key: Key },
    /// Without an index it means the column's run.
    Activate { column: u8, #[tsify(optional)] index: Option<u8> },
    Play { text: String },
    GoTo { cursor: u32 },
    /// Lines count from 0, in the order that the timeline lists them.
    TakeLine { line: u32 },
    NewGame { deal: Options },
    /// Gives the refusal that `NewGame` would, and changes nothing.
    CheckDeal { deal: Options },
    /// Starts a game from the code of a position.
    Load { code: String },
    Resume { key: String },
    ReviewSaved { key: String },
    ReviewLink { code: String },
    Set { #[tsify(type = "SettingName")] setting: Setting, value: String },

    /// The element's attributes ask for another deal.
    Open { #[tsify(type = "readonly GameName[]")] games: Vec<Variant>, deal: Options },
    /// They ask for this from now on, but the game stays.
    Asked { deal: Options },
    /// Leaves a game that the owner does not offer, unless the deal names it.
    KeepTo { #[tsify(type = "readonly GameName[]")] games: Vec<Variant>, deal: Options },
    Resize { #[tsify(type = "number[]")] boxes: Boxes },
    See { sight: Sight },
    /// Another tab has changed a value.
    Stored { key: String, #[tsify(type = "(string | null)[]")] values: Vec<Option<String>> },
    /// Saves of the first release have been taken in.
    Absorbed { #[tsify(type = "StorageProblem | null")] problem: Option<StorageProblem> },
    /// `key` is the file's latest unfinished game.
    Imported { #[tsify(type = "string | null")] key: Option<String> },

    /// The solver's answers, each to the ask with this id. Moves have spaces between them.
    Hints { id: u32, plans: Vec<String> },
    Lessons { id: u32, places: Vec<u32>, lines: Vec<String> },
    Chance { id: u32, percent: u8 },
    Verdict { id: u32, finding: Finding, moves: String },
    Chart {
        id: u32,
        #[tsify(type = "number | null")] winnable: Option<u32>,
        #[tsify(type = "number | null")] lost: Option<u32>,
        #[tsify(type = "string | null")] better: Option<String>,
    },
    Proven { id: u32, #[tsify(type = "number | null")] seed: Option<u32> },
}

impl Intent {
    /// Whether it is someone taking the game into their own hands, which ends a solution that is playing.
    pub(crate) fn takes_over(&self) -> bool {
        use Command::{Back, DeclineOffer, PlayPause, Speed, Step, Sync, Tick};
        match self {
            Self::Do { command } => !matches!(command, Back | Step | PlayPause | Speed | Tick | Sync | DeclineOffer),
            Self::See { sight } => *sight == Sight::Covered,
            Self::Press { .. } | Self::Key { .. } | Self::Activate { .. } | Self::Play { .. } => true,
            Self::GoTo { .. } | Self::TakeLine { .. } => true,
            _ => false,
        }
    }

    /// Whether a preview may go on. All else is about the real table.
    pub(crate) fn spares_preview(&self) -> bool {
        match self {
            Self::Do { command } => *command == Command::Tick,
            Self::Drag { .. } | Self::Dwell { .. } | Self::Release { .. } | Self::Resize { .. } => true,
            Self::Proven { .. } | Self::Chance { .. } | Self::Chart { .. } => true,
            _ => false,
        }
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Do { command }
    }
}
