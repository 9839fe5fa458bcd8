//! Sets an exercise from a position of a game, and marks a try at it.

use spider_core::{Game, Position, SplitMix64};
use spider_protocol::Answer;
use spider_solver::coach::{Fault, Review, Sliced, hints_in_slices, is_for_good, pause};
use spider_solver::{Sight, Verdict};

use crate::advice::advice;
use crate::description::to_json;
use crate::remarks::describe_fault;
use crate::search::watch;

const SHUFFLES_TRIED: usize = 40;

/// The player may remember the real cards, and may yet go on with the real game, so they are the last resort.
pub fn set(position: Position, entropy: u32) -> Sliced<Answer> {
    Sliced::new(async move {
        let found = hints_in_slices(Sight::of(&position), Vec::new()).await;
        let Some(best) = found.first() else { return Answer::NoExercise };
        let mut random = SplitMix64::new(entropy.into());
        let shuffles = (0..SHUFFLES_TRIED).map(|_| position.with_unseen_shuffled(&mut random));
        for start in shuffles.chain([position.clone()]) {
            if !start.stock().is_empty() || watch(&start).await != Verdict::Unwinnable {
                let answer = advice(&start, best.until_progress(), best.payoff.gains());
                return Answer::Exercise { code: Game::from_position(start).to_code(), answer };
            }
        }
        Answer::NoExercise
    })
}

/// A try ends at the first turned card, finished run or deal, or as soon as it has lost the game. In an open game
/// it ends at any move that cannot be moved back.
pub fn mark(mut game: Game) -> Sliced<Answer> {
    let (played, start) = (game.cursor(), game.start().clone());
    Sliced::new(async move {
        let progress = (1..=played).find(|&moves| {
            game.seek(moves - 1);
            let ends_open_try = start.rules().variant.is_open() && is_for_good(game.position(), game.line()[moves - 1]);
            game.seek(moves);
            ends_open_try || has_progressed(&start, game.position())
        });
        let moves = progress.unwrap_or(played);
        let mut attempt = Game::from_position(start);
        game.line()[..moves].iter().for_each(|&play| _ = attempt.play(play));

        let mut review = Review::new(&attempt);
        while !review.step() {
            pause().await;
        }
        let mut mistake = review.mistakes().first().map(|mistake| (mistake.cost, mistake.fault));
        if progress.is_none() {
            mistake.take_if(|(_, fault)| !matches!(fault, Fault::Trapped | Fault::SpoiledWin | Fault::DeadEnd));
            if mistake.is_none() && !hints_in_slices(Sight::of(attempt.position()), Vec::new()).await.is_empty() {
                return Answer::NoMarkYet;
            }
            mistake = Some((1.0, mistake.map_or(Fault::DeadEnd, |(_, fault)| fault)));
        }
        Answer::Mark {
            moves: moves as u32,
            cost: mistake.map_or(0.0, |(cost, _)| cost),
            fault: mistake.map(|(_, fault)| to_json(&describe_fault(fault))),
        }
    })
}

fn has_progressed(start: &Position, now: &Position) -> bool {
    let hidden = |position: &Position| position.columns().iter().map(|column| column.down().len()).sum::<usize>();
    let state = |position: &Position| (hidden(position), position.stock().len(), position.completed().len());
    state(start) != state(now)
}
