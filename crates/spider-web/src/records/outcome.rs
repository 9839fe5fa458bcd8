//! Who did better on one deal.

use serde::Serialize;
use spider_core::{Game, Status};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub is_won: bool,
    pub moves: u32,
}

/// From the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Contest {
    Ahead,
    Level,
    Behind,
}

impl Outcome {
    pub fn of(game: &Game) -> Self {
        Self { is_won: game.position().status() == Status::Won, moves: game.scored_moves() as u32 }
    }

    /// A win beats a loss, and a shorter win a longer one. Two losses are level.
    pub fn against(self, other: Self) -> Contest {
        let length = |outcome: Self| if outcome.is_won { outcome.moves } else { u32::MAX };
        match length(self).cmp(&length(other)) {
            std::cmp::Ordering::Less => Contest::Ahead,
            std::cmp::Ordering::Equal => Contest::Level,
            std::cmp::Ordering::Greater => Contest::Behind,
        }
    }
}
