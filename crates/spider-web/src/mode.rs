//! What the table is being used for.

use serde::Serialize;
use spider_core::record::Record;
use tsify::Tsify;

use crate::assistance::{Playback, Review};
use crate::store::key_of;

#[derive(Default)]
pub enum Mode {
    #[default]
    Playing,
    /// The timeline is open. All the going back in one visit counts as one undo.
    Browsing { has_gone_back: bool },
    /// Another copy of a game is on the table, and nothing done there changes a save.
    Reviewing(Box<Review>),
    /// "Show me".
    Showing(Playback),
    /// Finish, or a hint's plan, is being played.
    Finishing(Playback),
}

/// The mode, as far as the page needs it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[tsify(rename = "Mode")]
pub enum Shown {
    Playing,
    Browsing,
    /// `code` is the line under review, for a link. `key` names its save, unless it came in one.
    Reviewing {
        code: String,
        key: Option<String>,
        is_peeking: bool,
    },
    Showing {
        left: u32,
        speed: f32,
        is_running: bool,
    },
    Finishing,
}

impl Mode {
    pub fn is_review(&self) -> bool {
        matches!(self, Self::Reviewing(_))
    }

    pub fn is_playback(&self) -> bool {
        matches!(self, Self::Showing(_) | Self::Finishing(_))
    }

    pub fn shown(&self, record: &Record) -> Shown {
        match self {
            Self::Playing => Shown::Playing,
            Self::Browsing { .. } => Shown::Browsing,
            Self::Reviewing(review) => Shown::Reviewing {
                code: review.code(),
                key: (!review.is_shared).then(|| key_of(&review.record)),
                is_peeking: review.is_peeking,
            },
            Self::Showing(playback) => Shown::Showing {
                left: playback.left(record.game()),
                speed: playback.speed(),
                is_running: playback.is_running,
            },
            Self::Finishing(_) => Shown::Finishing,
        }
    }
}
