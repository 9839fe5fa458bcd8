//! What an exercise asks for, where the rules alone can judge it.

use spider_core::{Event, Game};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Goal {
    MoveCard,
    TurnCard,
    MoveRun,
    Deal,
    FinishRun,
}

impl Goal {
    /// By any way.
    pub fn is_reached_in(self, game: &Game) -> bool {
        game.events().iter().any(|event| match event {
            Event::Shifted { count, .. } => self == Self::MoveCard || self == Self::MoveRun && *count > 1,
            Event::Turned { .. } => self == Self::TurnCard,
            Event::Dealt { .. } => self == Self::Deal,
            Event::Finished { .. } => self == Self::FinishRun,
            _ => false,
        })
    }

    pub fn letter(self) -> char {
        char::from(b'a' + self as u8)
    }

    pub fn from_letter(letter: u8) -> Option<Self> {
        Self::VARIANTS.get(usize::from(letter.wrapping_sub(b'a'))).copied()
    }
}
