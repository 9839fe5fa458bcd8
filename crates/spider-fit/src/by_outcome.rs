//! Learning from how games turn out, by TD(λ). It is quick, and can start from random weights.

use spider_core::{Move, Position, Status};
use spider_solver::Sight;
use spider_solver::fitting::{Budget, Example, Network, Weights, best_plan, imagine_deal};

use crate::learner::answer;
use crate::lessons::{Lesson, MOVE_DISCOUNT, Passed, Record, Trial, ending};

/// What a lost game can earn by getting far. It gives a direction before the first win, and in hopeless games.
const CONSOLATION: f32 = 0.3;
/// Most of the luck is in the deals, and a mean over several imagined rows takes much of it out.
const IMAGINED_ROWS: usize = 4;
/// How much a plan's target rests on what really followed, rather than on the network's opinion of the next plan.
const LAMBDA: f32 = 0.6;

/// A plan that was played.
struct Turn {
    moves: usize,
    ending: Example,
    passed: Passed,
    /// For a deal, where the next plan would have led after other rows, if there was a plan.
    imagined: Vec<Option<Example>>,
    /// The reward, had the game been lost here.
    consolation: f32,
}

struct Game {
    turns: Vec<Turn>,
    won: bool,
}

pub fn play(network: &Network, weights: &Weights, trial: &mut Trial, budget: Budget) -> Box<dyn Record> {
    let mut turns = Vec::new();
    loop {
        let sight = Sight::of(&trial.position);
        let Some(moves) = best_plan(network, &sight, budget) else { break };
        let mut imagined = Vec::new();
        if let [shifts @ .., Move::Deal] = moves.as_slice() {
            for _ in 0..IMAGINED_ROWS {
                let dealt = imagine_deal(&sight, shifts, &mut trial.random);
                imagined.push(best_plan(network, &dealt, budget).map(|reply| ending(&dealt, &reply)));
            }
        }
        let ending = ending(&sight, &moves);
        let passed = trial.play(&moves, answer(weights, &ending));
        let consolation = CONSOLATION * progress(&trial.position);
        turns.push(Turn { moves: moves.len(), ending, passed, imagined, consolation });
    }
    Box::new(Game { turns, won: trial.position.status() == Status::Won })
}

impl Record for Game {
    /// Targets are worked out afresh at each study: stored ones would lag, and news would crawl back to the opening.
    fn lessons(&self, weights: &Weights) -> Vec<Lesson<'_>> {
        let mut found = Vec::new();
        let mut target = if self.won { 1.0 } else { self.turns.last().map_or(0.0, |last| last.consolation) };
        for turn in self.turns.iter().rev() {
            let value =
                |reply: &Option<Example>| reply.as_ref().map_or(turn.consolation, |reply| answer(weights, reply));
            target = (target + turn.imagined.iter().map(value).sum::<f32>()) / (1 + turn.imagined.len()) as f32;
            found.extend(turn.passed.unfilled.iter().chain([&turn.ending]).map(|board| vec![(board, target)]));

            target = LAMBDA * target + (1.0 - LAMBDA) * answer(weights, &turn.ending);
            target *= 1.0 - MOVE_DISCOUNT * turn.moves as f32;
            found.push(vec![(&turn.passed.waypoint, target)]);
        }
        found
    }
}

/// From 0 to 1: the share of cards turned, times the share joined in suit.
fn progress(position: &Position) -> f32 {
    let (columns, cards) = (position.columns(), 13 * position.rules().variant.runs());
    let hidden: usize = columns.iter().map(|column| column.down().len()).sum();
    let joined = columns.iter().flat_map(|column| column.up().windows(2)).filter(|pair| pair[1].follows(pair[0]));
    let turned = 1.0 - hidden as f32 / (cards - position.rules().variant.stock()) as f32;
    turned * (joined.count() + 13 * position.completed().len()) as f32 / cards as f32
}
