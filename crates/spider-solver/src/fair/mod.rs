//! The fair player: hints from what a player can see. docs/hints.md tells how it works.

mod board;
mod budgets;
mod chance;
pub mod coach;
mod disorder;
mod endgame;
mod features;
mod fitted;
#[cfg(feature = "fitting")]
pub mod fitting;
mod judge;
mod log_odds;
mod lookahead;
mod network;
mod outlook;
mod piles;
mod plan;
mod planner;
mod reason;
#[cfg(test)]
mod rules_tests;
mod search;
mod sight;
mod stages;
#[cfg(test)]
mod strength_tests;
#[cfg(any(test, feature = "fitting"))]
mod weight_file;

use spider_core::Move;

use budgets::budget;
#[cfg(feature = "fetched-weights")]
pub use fitted::supply_weights;
use network::Network;
use plan::Plan;
use planner::Thinking;
pub use planner::{BestPlan, best_plan};
pub use reason::{Goal, Reason};
pub use sight::Sight;
use stages::{Stage, first_stage};

const MAX_HINTS: usize = 5;
/// How far back to look for the start of the present stage, and how many searches to spend on confirming it.
const MAX_STEPS_RECALLED: usize = 32;
const MAX_CONFIRMATIONS: usize = 2;

/// A move, and why to play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    pub play: Move,
    pub reason: Reason,
}

/// The best move, then up to four others that begin real plans. None means that there is no useful move.
///
/// `earlier` holds the positions passed through since the last turned card, deal or finished run, oldest first. No
/// hint leads back to one, and they let a reason count the steps already taken. It may be left empty: following the
/// first hint never repeats a position either way, and plays the same moves.
///
/// The same arguments give the same hints on every run and platform.
pub fn hints(sight: &Sight, earlier: &[Sight]) -> Vec<Hint> {
    let hint = |(place, plan): (usize, &Plan)| {
        let resumed = if place == 0 { resumed_reason(sight, earlier, &plan.moves) } else { None };
        Hint { play: plan.moves[0], reason: resumed.unwrap_or_else(|| reason(&first_stage(sight, &plan.moves), 0)) }
    };
    Thinking::new(sight, earlier).into_plans().iter().take(MAX_HINTS).enumerate().map(hint).collect()
}

/// Each move of a whole plan, with its reason.
pub fn explained(sight: &Sight, plan: &[Move]) -> Vec<Hint> {
    let (mut sight, mut found) = (sight.clone(), Vec::new());
    while found.len() < plan.len() {
        let rest = &plan[found.len()..];
        let stage = first_stage(&sight, rest);
        for (taken, &play) in rest[..stage.moves].iter().enumerate() {
            found.push(Hint { play, reason: reason(&stage, taken) });
            sight = sight.shifted(play).revealed(false, std::iter::empty());
        }
    }
    found
}

fn reason(stage: &Stage, steps_taken: usize) -> Reason {
    let byte = |count: usize| count.try_into().unwrap_or(u8::MAX);
    Reason { goal: stage.goal, step: byte(steps_taken + 1), steps: byte(stage.moves) }
}

/// The reason for `plan`'s first move, if it goes on with a stage that the player began by following hints.
fn resumed_reason(sight: &Sight, earlier: &[Sight], plan: &[Move]) -> Option<Reason> {
    let earlier = earlier.strip_suffix(std::slice::from_ref(sight)).unwrap_or(earlier);
    let mut line = plan.to_vec();
    let mut later = sight;
    for old in earlier.iter().rev().take(MAX_STEPS_RECALLED) {
        let Some(play) = old.shift_to(later) else { break };
        line.insert(0, play);
        later = old;
    }
    let past = &earlier[earlier.len() + plan.len() - line.len()..];

    let (mut start, mut confirmations) = (0, 0);
    while start < past.len() && confirmations < MAX_CONFIRMATIONS {
        let stage = first_stage(&past[start], &line[start..]);
        let taken = &line[start..past.len()];
        if stage.moves <= taken.len() {
            start += stage.moves;
        } else if begins_a_good_plan(&past[start], taken) {
            return Some(reason(&stage, taken.len()));
        } else {
            // The player's own moves are no steps of ours.
            confirmations += 1;
            start += 1;
        }
    }
    None
}

fn begins_a_good_plan(sight: &Sight, moves: &[Move]) -> bool {
    let suits = sight.rules.suits;
    let plans = search::find_plans(Network::fitted(suits), sight, &[], budget(suits));
    plans.iter().any(|plan| plan.shortlisted && plan.moves.starts_with(moves))
}
