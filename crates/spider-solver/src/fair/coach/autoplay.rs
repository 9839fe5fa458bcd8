//! A whole game by the fair player. `spider autoplay` and the page's computer are both this.

use spider_core::Position;

use super::hint::{Hint, first_hints};
use super::sliced::Sliced;
use crate::Sight;

/// Plays the best plan again and again, until the game is won or no useful move is left. `note` hears of each plan.
pub fn autoplay(mut position: Position, mut note: impl FnMut(&Hint) + 'static) -> Sliced<Vec<Hint>> {
    Sliced::new(async move {
        let mut played = Vec::new();
        while let Some(hint) = first_hints(&Sight::of(&position), &[], 1).await.pop() {
            hint.plan.iter().for_each(|&play| position.play(play).expect("a plan's moves are legal"));
            note(&hint);
            played.push(hint);
        }
        played
    })
}
