//! Chooses between the plans that the search finds.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use spider_core::Move;

use super::endgame::winning_plan;
use super::judge::Score;
use super::lookahead::{Effort, Lookahead};
use super::network::Network;
use super::plan::Plan;
use super::search::{Budget, find_plans, key_of};
use super::sight::Sight;

/// The most that looking ahead may add to a plan's value. Plans that trail by more need no look.
const LOOKAHEAD_MARGIN: Score = 2_000;
/// How far to trust the second opinion on a turned card, in percent.
const TRUST_FOR_TURN: Score = 90;

/// Plans with different first moves, best first. None passes through `earlier`.
pub fn plans(network: &Network, sight: &Sight, earlier: &[Sight], budget: Budget, effort: Effort) -> Vec<Plan> {
    let visited: Vec<u64> = earlier.iter().filter(|old| old.stock == sight.stock).map(key_of).collect();
    let goes_back = |plan: &Plan| plan.route.iter().any(|key| visited.contains(key));

    // The past is consulted only when it is in the way, so that it does not change the moves of one who follows hints.
    let mut plans = ranked_plans(network, sight, &[], budget, effort);
    if plans.first().is_some_and(goes_back) {
        plans = ranked_plans(network, sight, &visited, budget, effort);
    }

    let mut distinct: Vec<Plan> = Vec::new();
    for plan in plans.into_iter().filter(|plan| !goes_back(plan)) {
        // A longer way to the same place is no real alternative.
        let repeats = |better: &Plan| {
            better.moves[0] == plan.moves[0] || better.end == plan.end && better.moves.len() < plan.moves.len()
        };
        if !distinct.iter().any(repeats) {
            distinct.push(plan);
        }
    }
    distinct
}

/// The search's plans, or else the endgame's. The search keeps a plan once it has one, so the two never take turns.
pub fn candidates(network: &Network, sight: &Sight, avoid: &[u64], budget: Budget) -> Vec<Plan> {
    let plans = find_plans(network, sight, avoid, budget);
    if plans.is_empty() { winning_plan(sight, avoid).into_iter().collect() } else { plans }
}

fn ranked_plans(network: &Network, sight: &Sight, avoid: &[u64], budget: Budget, effort: Effort) -> Vec<Plan> {
    let mut plans = candidates(network, sight, avoid, budget);
    plans.sort_by_key(|plan| Reverse((plan.score(), plan.end)));
    if let Some(best) = best_on_looking_ahead(network, sight, &plans, effort) {
        plans[..=best].rotate_right(1);
    }
    plans
}

/// `plans` come best first, by the network's estimate.
fn best_on_looking_ahead(network: &Network, sight: &Sight, plans: &[Plan], effort: Effort) -> Option<usize> {
    let shortlist = || plans.iter().enumerate().filter(|(_, plan)| plan.shortlisted);
    let (first, leader) = shortlist().next()?;
    if leader.wins() || shortlist().all(|(_, plan)| (plan.end, plan.value) == (leader.end, leader.value)) {
        return Some(first);
    }

    let lookahead = Lookahead::new(network, sight, effort);
    let mut best: Option<(Score, usize)> = None;
    let mut looked = BTreeMap::new();
    for (index, plan) in shortlist() {
        if best.is_some_and(|(score, _)| plan.score() + LOOKAHEAD_MARGIN <= score) {
            break;
        }
        let second_opinion = *looked.entry(plan.end).or_insert_with(|| lookahead.value(&plan.moves));
        let score = reconsidered(plan, second_opinion, effort);
        if best.is_none_or(|(best, _)| score > best) {
            best = Some((score, index));
        }
    }
    best.map(|(_, index)| index)
}

/// A plan's score, given a second opinion of its value.
pub fn reconsidered(plan: &Plan, second_opinion: Score, effort: Effort) -> Score {
    let trust = if plan.moves.last() == Some(&Move::Deal) { effort.trust_for_deal } else { TRUST_FOR_TURN };
    plan.score() + ((second_opinion - plan.value) * trust / 100).min(LOOKAHEAD_MARGIN)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use spider_core::{Position, Rules, Suits, Variant};

    use super::*;

    /// A small budget cuts most searches short, which is when a plan could be lost between one move and the next.
    #[test]
    fn planning_afresh_after_every_move_never_repeats_a_position() {
        for (seed, &variant) in (0..24).zip(Variant::ALL.iter().cycle()) {
            let suits = Suits::ALL[seed as usize / 6 % 3];
            let budget = Budget { usual: 3 + seed as usize, utmost: 200 };
            let effort = Effort { rows_guessed: 4, reply: 4, trust_for_deal: 60 };
            let mut position = Position::deal(Rules { variant, suits, relaxed: seed >= 18 }, seed);
            let mut seen = HashSet::new();
            while let Some(plan) = plans(Network::fitted(suits), &Sight::of(&position), &[], budget, effort).first() {
                assert!(seen.insert(position.clone()), "seed {seed}");
                position.play(plan.moves[0]).unwrap();
            }
        }
    }
}
