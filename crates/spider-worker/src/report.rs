//! The coach's review, as an answer.

use spider_core::Game;
use spider_protocol::{Judgement, Mistake, Report};
use spider_solver::coach::Review;

use crate::advice::{advice, describe_plan};
use crate::description::{self, DescribedMove, Loss, to_json};
use crate::remarks::describe_fault;

const MISTAKES_SHOWN: usize = 3;

pub fn report(review: &Review, game: &mut Game) -> Report {
    let all = review.mistakes();
    let (mut mistakes, mut described) = (Vec::new(), Vec::new());
    for found in all.iter().take(if review.is_done() { MISTAKES_SHOWN } else { 0 }) {
        game.seek(found.step);
        let (step, cost, position) = (found.step as u32, found.cost, game.position());
        mistakes.push(Mistake { step, cost, better: advice(position, &found.better, &found.gains) });
        described.push(description::Mistake {
            step,
            moves: game.scored_moves() as u32,
            cost,
            fault: describe_fault(found.fault),
            played: DescribedMove::line(position, &found.played),
            better: describe_plan(position, &found.better, &found.gains),
        });
    }
    let (accuracy, luck, given_up) = (review.accuracy(), review.luck(), review.given_up());
    let description = to_json(&description::Report {
        chances: review.chances(),
        turns: review.stretches().iter().skip(1).map(|stretch| stretch.from as u32).collect(),
        losses: all.iter().map(|found| Loss { step: found.step as u32, cost: found.cost }).collect(),
        judgement: review.is_done().then_some(description::Judgement { accuracy, luck, given_up, mistakes: described }),
    });
    Report { judgement: review.is_done().then_some(Judgement { accuracy, mistakes }), description }
}
