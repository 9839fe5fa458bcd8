//! The fair player's advice on a game.

use spider_core::{Event, Game, Move, Position};
use spider_protocol::{Advice, Answer};
use spider_solver::Sight;
use spider_solver::coach::{Gain, Hint, Sliced, hints_in_slices, stages};

use crate::description::{self, DescribedMove, to_json};
use crate::remarks::{describe_gain, describe_stage};
use crate::search::text_of;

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

pub fn advice(start: &Position, plan: &[Move], gains: &[Gain]) -> Advice {
    Advice { moves: text_of(plan), description: to_json(&describe_plan(start, plan, gains)) }
}

pub fn describe_plan(start: &Position, plan: &[Move], gains: &[Gain]) -> description::Advice {
    let mut position = start.clone();
    let stops = (1..).zip(plan).filter(|&(count, &play)| {
        let runs = position.completed().len();
        count == plan.len() || position.play(play).is_err() || position.completed().len() > runs
    });
    let mut end = 0;
    let stages = stages(&Sight::of(start), plan).0.into_iter().map(|stage| {
        end += stage.moves.len() as u32;
        describe_stage(stage.aim, end)
    });
    description::Advice {
        stops: stops.map(|(count, _)| count as u32).collect(),
        moves: DescribedMove::line(start, plan),
        gains: gains.iter().copied().map(describe_gain).collect(),
        stages: stages.collect(),
        ..Default::default()
    }
}

fn advice_of(start: &Position, hint: &Hint) -> Advice {
    let plan = describe_plan(start, &hint.plan, hint.payoff.gains());
    let description = description::Advice { chance: Some(hint.chance), is_near_tie: hint.is_near_tie, ..plan };
    Advice { moves: text_of(&hint.plan), description: to_json(&description) }
}

pub fn hints(game: &Game) -> Sliced<Answer> {
    let (position, earlier) = (game.position().clone(), earlier_sights(game));
    Sliced::new(async move {
        let found = hints_in_slices(Sight::of(&position), earlier).await;
        Answer::Hints(found.iter().map(|hint| advice_of(&position, hint)).collect())
    })
}
