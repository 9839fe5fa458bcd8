//! What the table is being used for. Only a game is saved, counted or timed.

mod exercise;
mod playback;
mod review;
mod task;

use serde::Serialize;
use spider_core::Game;
use spider_protocol::Description;
use tsify::Tsify;

pub use self::exercise::{Exercise, ExerciseView, Verdict};
pub use self::playback::Playback;
pub use self::review::Review;
pub use self::task::Task;

pub enum Activity {
    Game(Steering),
    /// Another copy of a game is on the table, and nothing done there changes a save.
    Review(Box<Review>),
    /// "Show me": the solver plays the player's game.
    Solution(Playback),
    /// The player's game waits untouched beneath it.
    Exercise(Box<Exercise>),
}

/// How a game is being moved along.
pub enum Steering {
    ByHand,
    /// The timeline is open. All the going back in one visit counts as one undo.
    Timeline {
        has_gone_back: bool,
    },
    /// Finish, or a hint's plan, is being played.
    Automatic(Playback),
}

/// The activity, as the page needs it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Mode {
    Playing,
    Browsing,
    Finishing,
    Reviewing {
        /// The line under review, for a link.
        code: String,
        is_won: bool,
        is_peeking: bool,
        #[tsify(type = "Json<Report> | null")]
        report: Option<Description>,
        #[tsify(type = "Json<Chart> | null")]
        chart: Option<Description>,
    },
    Showing {
        left: u32,
        speed: f32,
        is_running: bool,
        /// It is another game, which changes nothing. Otherwise the solver is playing the player's own.
        is_watching: bool,
    },
    Exercising {
        exercise: ExerciseView,
    },
}

impl Activity {
    pub const PLAYING: Self = Self::Game(Steering::ByHand);

    /// Whether the player's own game is what lies on the table.
    pub fn shows_own_game(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Solution(_))
    }

    /// The moves that are being played for the player, if any are.
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Game(Steering::Automatic(playback)) | Self::Solution(playback) => Some(playback),
            Self::Exercise(exercise) => exercise.playback(),
            Self::Review(review) => review.playback(),
            _ => None,
        }
    }

    /// `game` is the player's own.
    pub fn mode(&self, game: &Game) -> Mode {
        match self {
            Self::Game(Steering::ByHand) => Mode::Playing,
            Self::Game(Steering::Timeline { .. }) => Mode::Browsing,
            Self::Game(Steering::Automatic(_)) => Mode::Finishing,
            Self::Review(review) => review.mode(),
            Self::Solution(playback) => playback.mode(game, false),
            Self::Exercise(exercise) => Mode::Exercising { exercise: exercise.view() },
        }
    }
}
