//! A whole game by the fair player. `spider autoplay` and the page's computer are both this.

use spider_core::Position;

use super::hint::{Hint, hints_in_slices};
use super::sliced::Sliced;
use crate::Sight;

/// Plays the best plan again and again, until the game is won or no useful move is left. `note` hears of each plan.
pub fn autoplay(mut position: Position, mut note: impl FnMut(&Hint) + 'static) -> Sliced<Vec<Hint>> {
    Sliced::new(async move {
        let mut played = Vec::new();
        while let Some(hint) = hints_in_slices(Sight::of(&position), Vec::new()).await.into_iter().next() {
            hint.plan.iter().for_each(|&play| position.play(play).expect("a plan's moves are legal"));
            note(&hint);
            played.push(hint);
        }
        played
    })
}
