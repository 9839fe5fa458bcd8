//! Sets a puzzle, marks a try at it, and gives hints towards its goal.

use spider_core::{Game, Move, Position};
use spider_protocol::Answer;
use spider_solver::coach::{Goal, MOST_TABLES, Scope, Sliced, reach, solve};
use spider_solver::{Sight, Verdict};

use crate::advice::advice;
use crate::description::{About, Fault, to_json};

/// A card that the player has turned may open up more than the puzzle had.
const TABLES: usize = 2 * MOST_TABLES;
const NODES_FOR_A_WIN: u64 = 300_000;

/// The game's line is the solution.
pub fn set(game: Game) -> Sliced<Answer> {
    Sliced::new(async move {
        let code = Game::from_position(game.start().clone()).to_code();
        Answer::Exercise { code, answer: advice(game.start(), game.line(), &[]) }
    })
}

/// Whether the goal can be reached with the cards in sight, and the shortest way found.
async fn way_to(position: &Position, goal: Goal) -> Verdict {
    let found = reach(Sight::of(position), goal, Scope::ShortestWay, TABLES).await;
    match found.way {
        Some(way) => Verdict::Winnable(way),
        None if found.is_complete => Verdict::Unwinnable,
        None if goal == Goal::Win => solve(position, NODES_FOR_A_WIN).await,
        None => Verdict::Unknown,
    }
}

/// Any way to the goal passes, but for a deal.
pub fn mark(mut game: Game, goal: Goal) -> Sliced<Answer> {
    Sliced::new(async move {
        let verdict = |moves: usize, fault: Option<&'static str>| Answer::Mark {
            moves: moves as u32,
            cost: 1.0,
            fault: fault.map(|kind| to_json(&Fault { kind, about: About::default() })),
        };
        for moves in 1..=game.cursor() {
            game.seek(moves);
            if game.line()[moves - 1] == Move::Deal {
                return verdict(moves, Some("dealtInPuzzle"));
            } else if goal.is_reached_in(&game) {
                return verdict(moves, None);
            }
        }
        match way_to(game.position(), goal).await {
            Verdict::Unwinnable => verdict(game.cursor(), Some("outOfReach")),
            _ => Answer::NoMarkYet,
        }
    })
}

/// One move, so that the rest is still the player's to find.
pub fn hints(game: Game, goal: Goal) -> Sliced<Answer> {
    Sliced::new(async move {
        if goal.is_reached_in(&game) || game.line()[..game.cursor()].contains(&Move::Deal) {
            return Answer::Hints(Vec::new());
        }
        Answer::Hints(match way_to(game.position(), goal).await {
            Verdict::Winnable(way) => vec![advice(game.position(), &way[..1], &[])],
            _ => Vec::new(),
        })
    })
}
