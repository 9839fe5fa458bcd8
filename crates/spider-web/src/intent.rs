//! Everything that can be asked of a session: by the player, a script, the browser or the solver.

use spider_core::Variant;
use spider_protocol::Answer;
use strum::{VariantArray, VariantNames};
use tsify::Tsify;
use wasm_bindgen::JsValue;

use crate::clock::Visibility;
use crate::hand::Key;
use crate::layout::Boxes;
use crate::options::Options;
use crate::plain::{Plain, field};
use crate::settings::Setting;
use crate::store::StorageProblem;

/// An intent that needs no argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames, Tsify)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Command {
    New,
    Restart,
    /// At the start of a game that has just replaced another, it brings that one back.
    Undo,
    /// Only ever a move.
    UndoMove,
    Redo,
    Deal,
    CancelPress,
    /// Accepts the frame's offer.
    TakeBack,
    DeclineOffer,
    /// Lights up the rank that the keyboard is on.
    Find,
    Timeline,
    Bookmark,
    /// Shows the next move of the plan that is being followed, or else the next best plan.
    Hint,
    /// The best move of whatever position is on the table when it comes.
    BestHint,
    DropHint,
    /// Acts out the plan that is showing, and puts the cards back.
    Preview,
    StopPreview,
    PlayPlan,
    Finish,
    Check,
    /// Without asking the player whether it may peek.
    CheckNow,
    CheckLonger,
    Rescue,
    ShowHere,
    ShowStart,
    Review,
    /// The two views of a review.
    ReviewAllCards,
    ReviewFairly,
    /// The player agrees to be shown what comes from hidden cards.
    Peek,
    StopLooking,
    /// The transport of a solution or a review.
    Back,
    Step,
    PlayPause,
    Speed,
    KeyMove,
    PlayOn,
    /// The controls of an exercise.
    TryAgain,
    ShowAnswer,
    NextExercise,
    /// Back to plain play, from any other activity.
    Leave,
    CloseEnding,
    /// The frame's `tick` is over.
    Tick,
    /// Saves, and takes in what has been stored meanwhile.
    Sync,
    /// The journal has brought back something that storage lacked when the page opened.
    Restored,
}

/// Declares the enum together with its reader.
macro_rules! intents {
    ($($(#[$about:meta])* $kind:ident { $($(#[$note:meta])* $name:ident: $type:ty),* $(,)? },)+) => {
        /// Columns count from 1, and points are in CSS pixels from the element's top left.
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
    /// `repeated` says that the system counts it as a double click.
    TapStock { repeated: bool },
    /// A tap has ended, on any part of the element. This point and the next are the window's.
    Tapped { x: f32, y: f32 },
    /// A press is beginning, and what lay under the last tap is no longer there.
    PressAfterChange { x: f32, y: f32 },
    Do { command: Command },
    Key { key: Key },
    /// Without an index it means the column's run.
    Activate { column: u8, #[tsify(optional)] index: Option<u8> },
    Play { text: String },
    GoTo { cursor: u32 },
    /// Shows so many moves of the plan that is showing, until the next intent.
    PreviewAt { moves: u32 },
    /// Lines count from 0, in the order that the timeline lists them.
    TakeLine { line: u32 },
    NewGame { deal: Options },
    /// Gives the refusal that `NewGame` would, and changes nothing.
    CheckDeal { deal: Options },
    /// Starts a game from the code of a position. `shuffled` says that some of its cards were not known.
    Load { code: String, shuffled: bool },
    Resume { key: String },
    ReviewSaved { key: String },
    ReviewLink { code: String },
    Watch { code: String },
    /// Begins the lesson, practice or a puzzle. The records module lists the tasks.
    Exercise { tasks: Vec<String> },
    Set { #[tsify(type = "SettingName")] setting: Setting, value: String },
    /// The element's attributes ask for another deal.
    Open { #[tsify(type = "readonly GameName[]")] games: Vec<Variant>, deal: Options },
    /// They ask for this from now on, but the game stays.
    Asked { deal: Options },
    /// Leaves a game that the owner does not offer, unless the deal names it.
    KeepTo { #[tsify(type = "readonly GameName[]")] games: Vec<Variant>, deal: Options },
    /// The controls that the owner shows.
    Controls { #[tsify(type = "readonly string[]")] shown: Vec<String> },
    Resize { #[tsify(type = "number[]")] boxes: Boxes },
    See { visibility: Visibility },
    /// Storage has been changed by another tab, or by the records module, which may have met a problem there.
    Stored { #[tsify(optional, type = "StorageProblem | null")] problem: Option<StorageProblem> },
    /// `key` is the file's latest unfinished game.
    Imported { #[tsify(type = "string | null")] key: Option<String> },
    /// The past game that the frame wants, if the records module has found one.
    Assess { #[tsify(optional)] code: Option<String> },
    /// The solver's answer to the ask with this id.
    Answer { id: u32, #[tsify(type = "Uint8Array")] answer: Answer },
}

impl Intent {
    /// Whether it is someone taking the cards into their own hands, which ends a playback.
    pub(crate) fn takes_over(&self) -> bool {
        use Command::{Back, DeclineOffer, PlayPause, Restored, Speed, Step, Sync, Tick};
        match self {
            Self::Do { command: Back | Step | PlayPause | Speed | Tick | Sync | Restored | DeclineOffer } => false,
            Self::Do { .. } => true,
            Self::See { visibility } => *visibility == Visibility::Covered,
            Self::Press { .. } | Self::TapStock { .. } | Self::Key { .. } | Self::Activate { .. } => true,
            Self::Play { .. } | Self::GoTo { .. } | Self::TakeLine { .. } => true,
            _ => false,
        }
    }

    /// Whether all results so far must be written first: it may lead to another, or they are to be read, or the page may be closing.
    pub(crate) fn needs_results(&self) -> bool {
        self.takes_over() || matches!(self, Self::Do { command: Command::Sync } | Self::See { .. })
    }

    /// Whether it shows that the player is there.
    pub(crate) fn is_input(&self) -> bool {
        use Command::{Restored, Sync, Tick};
        let is_the_pages = matches!(self, Self::Do { command: Tick | Sync | Restored } | Self::Stored { .. });
        !is_the_pages && !matches!(self, Self::Assess { .. } | Self::Answer { .. })
    }

    /// Whether a preview may go on. All else is about the real table.
    pub(crate) fn spares_preview(&self) -> bool {
        match self {
            Self::Do { command } => matches!(command, Command::Tick | Command::Sync),
            Self::Stored { .. } | Self::See { .. } => true,
            Self::Drag { .. } | Self::Dwell { .. } | Self::Release { .. } | Self::Resize { .. } => true,
            Self::Tapped { .. } | Self::PressAfterChange { .. } | Self::Controls { .. } | Self::Assess { .. } => true,
            Self::Answer { answer, .. } => !matches!(answer, Answer::Hints(_) | Answer::Verdict { .. }),
            _ => false,
        }
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Do { command }
    }
}
