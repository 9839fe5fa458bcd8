//! Prices one stretch of a game: the moves between two things that cannot be taken back.

use spider_core::Move;

use super::faults::{Fault, fault};
use super::gains::{Gain, gains};
use super::hint::best_plan;
use super::outcome::{Outcome, tables};
use super::sliced::pause;
use super::worth::{Worth, best_chance, best_found, proven, search, worth, worth_after};
use crate::Verdict;
use crate::fair::lookahead::{Effort, Lookahead};
use crate::fair::network::Network;
use crate::fair::search::{Budget, key_of};
use crate::fair::sight::Sight;
use crate::fair::sorting::sort_by_key;

/// A smaller share of the chance is within the error of the estimates.
const LEAST_SHARE: f32 = 0.03;
/// Shares are taken of at least this chance, so that nothing is made of small change in a lost game.
const LEAST_STAKE: f32 = 0.08;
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
    /// The fault, the cost and the ending are those of all these moves together.
    pub played: Vec<Move>,
    pub better: Vec<Move>,
    /// The chance of winning before it, and how much of that was given up.
    pub chance: f32,
    pub cost: f32,
    pub fault: Fault,
    /// Of the better line.
    pub gains: Vec<Gain>,
    /// Where the moves that were played lead, and the better ones.
    pub endings: [Tally; 2],
}

impl Mistake {
    /// All but where it was made and what it cost. `is_lost` says that the moves played leave no chance at all.
    pub(super) fn between(sight: &Sight, played: &[Move], better: &[Move], is_lost: bool) -> Self {
        let (fault, mut gains) = (fault(sight, played, better, is_lost), gains(sight, better));
        // What the fault has said need not be said again.
        if matches!((fault, &gains[..]), (Fault::MissedBuild(run), [_, Gain::Build(built)]) if run == *built) {
            gains.pop();
        }
        let better = better[..Outcome::of(sight, better).moves].to_vec();
        let endings = [played, &better].map(|moves| Tally::after(sight, moves));
        Self { step: 0, played: played.to_vec(), better, chance: 0.0, cost: 0.0, fault, gains, endings }
    }
}

/// A table in figures, before any card turns or is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub gaps: usize,
    /// Cards that lie on the next of their suit, in finished runs too.
    pub links: usize,
}

impl Tally {
    fn after(sight: &Sight, moves: &[Move]) -> Self {
        let table = Outcome::of(sight, moves).table;
        Self { gaps: table.gaps(), links: table.links() }
    }
}

/// The part of a chance that a cost comes to.
pub fn share(cost: f32, chance: f32) -> f32 {
    (cost / chance.max(LEAST_STAKE)).clamp(0.0, 1.0)
}

/// How much a decision counts for, from 0 to 1.
pub fn stake(chance: f32) -> f32 {
    (chance / LEAST_STAKE).min(1.0)
}

/// Adds the chance of each table that `moves` pass through, to that of the first. Gives the place of the costliest move.
pub async fn costliest(tables: &[Sight], chances: &mut Vec<f32>, last: f32) -> usize {
    for table in &tables[1..tables.len() - 1] {
        chances.push(best_chance(table).await);
    }
    steepest_fall(&[chances, &[last][..]].concat())
}

/// `chances` holds the chance at the start, and gains those after it that are worked out. The step counts from there.
pub async fn mistake(start: &Sight, moves: &[Move], chances: &mut Vec<f32>) -> Option<Mistake> {
    let best = chances[0];
    let (line, played) = completed(start, moves).await;
    if share(best - played.chance(start), best) < LEAST_SHARE {
        return None;
    }
    let tables = tables(start, moves);
    let step = costliest(&tables, chances, played.chance(start)).await;
    let (sight, chance, line) = (&tables[step], chances[step], &line[step..]);
    let (better, could) = better_line(sight).await?;
    if is_same_end(sight, &better, line) {
        return None;
    }
    // What follows a move that loses the game has no bearing on it.
    let is_lost = played == Worth::Lost && chances.get(step + 1).is_none_or(|&next| next == 0.0);
    let blamed = if is_lost { &moves[step..=step] } else { &moves[step..] };
    let could = second_look(sight, &better, could).await;
    let cost = if is_lost { chance } else { (could - second_look(sight, line, played).await).min(chance).min(best) };
    if share(cost, best) < LEAST_SHARE {
        return None;
    }
    // From further on a search may see more, but whoever followed the hint is not to blame for that.
    if step > 0 && best_plan(start).await.is_some_and(|hint| hint.starts_with(moves)) {
        return None;
    }
    let better = simpler(sight, better, could - SHORT_LINE_MAY_LOSE * cost).await;
    Some(Mistake { step, chance, cost, ..Mistake::between(sight, blamed, &better, is_lost) })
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

/// The place of the move that gives up the most. A fall that is made good later is the search's own oversight.
fn steepest_fall(chances: &[f32]) -> usize {
    let best_from = |place: usize| chances[place..].iter().copied().fold(0.0, f32::max);
    let fall = |place: &usize| best_from(*place) - best_from(place + 1);
    (0..chances.len() - 1).max_by(|one, other| fall(one).total_cmp(&fall(other))).unwrap_or(0)
}

async fn better_line(sight: &Sight) -> Option<(Vec<Move>, Worth)> {
    if let Some(Verdict::Winnable(moves)) = proven(sight).await {
        return Some((moves, Worth::Won));
    }
    let plan = best_plan(sight).await?;
    let worth = worth_after(sight, &plan[..Outcome::of(sight, &plan).moves]).await;
    Some((plan, worth))
}

/// A much shorter line that keeps the chance up to `bar`, or else this one.
async fn simpler(sight: &Sight, line: Vec<Move>, bar: f32) -> Vec<Move> {
    let length = Outcome::of(sight, &line).moves;
    if length <= EASY_LENGTH || sight.stock + sight.hidden() == 0 {
        return line;
    }
    let mut plans = search(sight, SHORT_SEARCH).await;
    plans.retain(|plan| 3 * plan.moves.len() < 2 * length && Worth::of_plan(plan).chance(sight) >= bar);
    sort_by_key(&mut plans, |plan| (plan.moves.len(), -plan.value));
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
