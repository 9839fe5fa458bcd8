//! Prices one stretch of a game: the moves between two things that cannot be taken back.

use spider_core::Move;

use super::faults::{Fault, fault};
use super::gains::{Gain, gains};
use super::hint::plans;
use super::outcome::Outcome;
use super::sliced::pause;
use super::worth::{Worth, best_found, proven, search, worth, worth_after};
use crate::Verdict;
use crate::fair::lookahead::{Effort, Lookahead};
use crate::fair::network::Network;
use crate::fair::search::{Budget, key_of};
use crate::fair::sight::Sight;

/// A smaller share of the chance is within the error of the estimates.
const LEAST_SHARE: f32 = 0.03;
/// Shares are taken of at least this chance, so that nothing is made of small change in a lost game.
const LEAST_STAKE: f32 = 0.08;
/// A mistake is put at the last position that had lost no more than this much of its cost.
const LOST_EARLIER: f32 = 0.25;
/// A longer line is hard to learn from, so a shorter one is shown if it falls short by no more than this much of the cost.
const EASY_LENGTH: usize = 8;
const SHORT_LINE_MAY_LOSE: f32 = 0.3;
const SHORT_SEARCH: Budget = Budget { usual: 400, utmost: 400 };
const SHORT_LINES_TRIED: usize = 3;
const SECOND_LOOK: Effort = Effort { rows_guessed: 32, reply: 20, trust_for_deal: 100 };

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// How many moves are on the table.
    pub step: usize,
    pub played: Vec<Move>,
    pub better: Vec<Move>,
    /// The chance of winning that was given up.
    pub cost: f32,
    pub fault: Fault,
    /// Of the better line.
    pub gains: Vec<Gain>,
}

/// The part of a chance that a cost comes to.
pub fn share(cost: f32, chance: f32) -> f32 {
    (cost / chance.max(LEAST_STAKE)).clamp(0.0, 1.0)
}

/// How much a decision counts for, from 0 to 1.
pub fn stake(chance: f32) -> f32 {
    (chance / LEAST_STAKE).min(1.0)
}

/// `best` is the chance at the start. The step counts from there.
pub async fn mistake(start: &Sight, moves: &[Move], best: f32) -> Option<Mistake> {
    let (line, played) = completed(start, moves).await;
    let shortfall = best - played.chance(start);
    if share(shortfall, best) < LEAST_SHARE {
        return None;
    }
    let step = last_position_above(start, moves, best - LOST_EARLIER * shortfall).await;
    let (sight, line) = (&Outcome::of(start, &moves[..step]).table, &line[step..]);
    let (better, could) = better_line(sight).await?;
    if is_same_end(sight, &better, line) {
        return None;
    }
    let could = second_look(sight, &better, could).await;
    let cost = (could - second_look(sight, line, played).await).min(best);
    if share(cost, best) < LEAST_SHARE {
        return None;
    }
    // From further on a search may see more, but whoever followed the hint is not to blame for that.
    if step > 0 && plans(start, &[]).await.first().is_some_and(|hint| hint.moves.starts_with(moves)) {
        return None;
    }
    let better = simpler(sight, better, could - SHORT_LINE_MAY_LOSE * cost).await;
    let is_lost = played == Worth::Lost;
    let (fault, mut gains) = (fault(sight, &moves[step..], &better, is_lost), gains(sight, &better));
    // What the fault has said need not be said again.
    if matches!((fault, &gains[..]), (Fault::MissedBuild(run), [_, Gain::Build(built)]) if run == *built) {
        gains.pop();
    }
    let better = better[..Outcome::of(sight, &better).moves].to_vec();
    Some(Mistake { step, played: moves[step..].to_vec(), better, cost, fault, gains })
}

/// A game may stop in mid-stretch. It is then given the best way on.
async fn completed(start: &Sight, moves: &[Move]) -> (Vec<Move>, Worth) {
    let outcome = Outcome::of(start, moves);
    if outcome.is_for_good() {
        return (moves.to_vec(), worth_after(start, moves).await);
    }
    let rest = best_found(&outcome.table).await.map(|plan| plan.moves).unwrap_or_default();
    ([moves, &rest].concat(), worth(&outcome.table).await)
}

/// What can still be reached only shrinks along a line, so this bisects.
async fn last_position_above(start: &Sight, moves: &[Move], bar: f32) -> usize {
    let (mut above, mut below) = (0, moves.len());
    while below - above > 1 {
        let middle = above.midpoint(below);
        let sight = Outcome::of(start, &moves[..middle]).table;
        if worth(&sight).await.chance(&sight) >= bar { above = middle } else { below = middle }
    }
    above
}

async fn better_line(sight: &Sight) -> Option<(Vec<Move>, Worth)> {
    if let Some(Verdict::Winnable(moves)) = proven(sight).await {
        return Some((moves, Worth::Won));
    }
    let plan = plans(sight, &[]).await.into_iter().next()?;
    let worth = worth_after(sight, &plan.moves[..Outcome::of(sight, &plan.moves).moves]).await;
    Some((plan.moves, worth))
}

/// A much shorter line that keeps the chance up to `bar`, or else this one.
async fn simpler(sight: &Sight, line: Vec<Move>, bar: f32) -> Vec<Move> {
    let length = Outcome::of(sight, &line).moves;
    if length <= EASY_LENGTH || sight.stock + sight.hidden() == 0 {
        return line;
    }
    let mut plans = search(sight, SHORT_SEARCH).await;
    plans.retain(|plan| 3 * plan.moves.len() < 2 * length && Worth::of_plan(plan).chance(sight) >= bar);
    plans.sort_by_key(|plan| (plan.moves.len(), -plan.value));
    for plan in plans.into_iter().take(SHORT_LINES_TRIED) {
        if second_look(sight, &plan.moves, Worth::of_plan(&plan)).await >= bar {
            return plan.moves;
        }
    }
    line
}

fn is_same_end(sight: &Sight, one: &[Move], other: &[Move]) -> bool {
    let end = |moves| {
        let outcome = Outcome::of(sight, moves);
        (key_of(&outcome.table), outcome.deals)
    };
    end(one) == end(other)
}

/// The chance after a line, weighing the estimate against the best replies to guesses that every line shares.
async fn second_look(sight: &Sight, moves: &[Move], worth: Worth) -> f32 {
    let Worth::Estimated(estimate) = worth else { return worth.chance(sight) };
    let lookahead = Lookahead::new(Network::fitted(sight.rules.suits), sight, SECOND_LOOK);
    pause().await;
    let looked = Worth::Estimated(lookahead.value(&moves[..Outcome::of(sight, moves).moves]));
    (Worth::Estimated(estimate).chance(sight) + 2.0 * looked.chance(sight)) / 3.0
}
