//! The fair player's advice on a game.

use spider_core::{Event, Game};
use spider_solver::{Goal, Hint, Sight, hints};

use crate::answer::{Advice, Described};

/// A player who has shuffled cards about for longer than this will not mind meeting a position again.
const MEMORY: usize = 500;

/// The positions passed through since anything happened that cannot be taken back by a move, oldest first.
fn earlier_sights(game: &Game) -> Vec<Sight> {
    let mut game = game.clone();
    let mut sights = Vec::new();
    while sights.len() < MEMORY && matches!(game.events().last(), Some(Event::Shifted { .. })) {
        game.undo();
        sights.push(Sight::of(game.position()));
    }
    sights.reverse();
    sights
}

pub fn advise(game: &Game) -> Vec<Advice> {
    let advice = |Hint { play, reason, .. }: Hint| {
        let (goal, subject) = match reason.goal {
            Goal::FinishRun(suit) => ("finishRun", suit.to_string()),
            Goal::TurnCard { column } => ("turnCard", (column + 1).to_string()),
            Goal::FreeColumn { column } => ("freeColumn", (column + 1).to_string()),
            Goal::JoinSuit(suit) => ("joinSuit", suit.to_string()),
            Goal::Uncover(card) => ("uncover", card.to_string()),
            Goal::FillGap => ("fillGap", String::new()),
            Goal::PrepareDeal => ("prepareDeal", String::new()),
            Goal::Deal => ("deal", String::new()),
            _ => ("putInOrder", String::new()),
        };
        Advice { play: Described::new(game.position(), play), goal, subject, step: reason.step, steps: reason.steps }
    };
    hints(&Sight::of(game.position()), &earlier_sights(game)).into_iter().map(advice).collect()
}
