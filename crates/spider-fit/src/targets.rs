//! What the network should have answered in a game, by TD(λ).

use spider_solver::fitting::{Network, Question, WIDTH, dot};

use crate::self_play::Record;

/// What each move takes off the reward, so that won games are finished briskly.
const MOVE_DISCOUNT: f32 = 0.0001;
/// How much a plan's target rests on what really followed, rather than on the network's opinion of the next plan.
const LAMBDA: f32 = 0.6;

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn answer(network: &Network, question: &Question) -> f32 {
    let mut sum = [0.0; WIDTH];
    network.add_features(&mut sum, &question.features);
    chance(dot(&network.hidden(&sum), &network.rows[question.output_row]))
}

/// Targets are worked out afresh at each study: stored ones would lag, and news would crawl back to the opening.
pub fn targets<'a>(network: &Network, record: &'a Record, found: &mut Vec<(&'a Question, f32)>) {
    let Some(last) = record.turns.last() else { return };
    let mut target = if record.won { 1.0 } else { last.consolation };
    for turn in record.turns.iter().rev() {
        let value = |reply: &Option<Question>| reply.as_ref().map_or(turn.consolation, |reply| answer(network, reply));
        target = (target + turn.imagined.iter().map(value).sum::<f32>()) / (1 + turn.imagined.len()) as f32;
        found.extend(turn.endings.iter().map(|ending| (ending, target)));

        target = LAMBDA * target + (1.0 - LAMBDA) * answer(network, &turn.endings[0]);
        target *= 1.0 - MOVE_DISCOUNT * turn.moves as f32;
        found.push((&turn.waypoint, target));
    }
}
