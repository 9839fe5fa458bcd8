//! Hints as whole plans.

use spider_core::Move;

use super::gains::{Gain, Payoff, gains};
use super::outcome::Outcome;
use super::sliced::{Sliced, pause};
use super::worth::{Worth, worth, worth_after};
use crate::fair::guessing::{Choice, choices};
use crate::fair::judge::Score;
use crate::fair::plan::Plan;
use crate::fair::planner::Thinking;
use crate::fair::sight::Sight;

const MOST_HINTS: usize = 5;
/// A plan is nearly as good as the best if it trails by less than this, and keeps this share of the best's chance.
const NEAR_TIE: f32 = 0.02;
const NEAR_TIE_SHARE: f32 = 0.9;

/// A plan, what it is for, and how likely it is to lead to a win.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The first move of the plan.
    pub play: Move,
    /// The moves up to the next turned card, finished run or deal. With every card in sight they may go on to the win.
    pub plan: Vec<Move>,
    pub payoff: Payoff,
    /// The chance, from 0 to 1, of winning by playing this plan and then following hints. It is no greater than that of
    /// the hint before.
    pub chance: f32,
    /// It is not the first hint, but the two are too close to call.
    pub is_near_tie: bool,
    moves_to_progress: usize,
}

impl Hint {
    fn of(sight: &Sight, plan: &[Move]) -> Self {
        Self {
            play: plan[0],
            plan: plan.to_vec(),
            payoff: Payoff::new(gains(sight, plan)),
            chance: 0.0,
            is_near_tie: false,
            moves_to_progress: Outcome::of(sight, plan).moves,
        }
    }

    /// The plan as far as its first turned card, finished run or deal.
    pub fn until_progress(&self) -> &[Move] {
        &self.plan[..self.moves_to_progress]
    }

    /// As a second choice, passing up a card has nothing to be said for it. Nor has another way to the same gains.
    fn adds_to(&self, given: &[Self]) -> bool {
        let passes_up = matches!(self.payoff.gains(), [Gain::DealRatherThanTurn { .. } | Gain::DealRatherThanFinish]);
        given.iter().all(|better| !passes_up && better.play != self.play && better.payoff != self.payoff)
    }
}

/// The best plan, then up to four others that begin differently. None means that there is no useful move.
///
/// `earlier` holds the positions passed through since the last turned card, deal or finished run, oldest first. No
/// hint leads back to one. It may be left empty: following the first hint never repeats a position either way, and
/// plays the same moves.
///
/// Scorpion, Wasp, Simple Simon and Mrs Mop take no account of `earlier`, since the only way to a win may lead back. Once
/// every card of those games is in sight, play each plan to its end: a hint asked for in mid-plan may take a move back.
///
/// The same arguments give the same hints on every run and platform.
pub fn hints(sight: &Sight, earlier: &[Sight]) -> Vec<Hint> {
    hints_in_slices(sight.clone(), earlier.to_vec()).finish()
}

/// [`hints`], for a caller that must stay responsive.
pub fn hints_in_slices(sight: Sight, earlier: Vec<Sight>) -> Sliced<Vec<Hint>> {
    Sliced::new(async move { first_hints(&sight, &earlier, MOST_HINTS).await })
}

/// The first has the position's own chance, which the meter and a review show too.
pub(super) async fn first_hints(sight: &Sight, earlier: &[Sight], count: usize) -> Vec<Hint> {
    if sight.is_guessed() {
        return guessed_hints(sight, count).await;
    }
    let thinking = thought_through(sight, earlier).await;
    let Some(value) = thinking.first_impression().or(sight.is_face_up().then_some(0)) else { return Vec::new() };
    let (mut given, mut best) = (Vec::<Hint>::new(), None);
    for plan in thinking.into_plans() {
        let mut hint = Hint::of(sight, &plan.moves);
        if hint.adds_to(&given) {
            let worth = match &best {
                None if sight.is_face_up() => worth(sight).await,
                Some(_) if sight.is_face_up() => worth_after(sight, hint.until_progress()).await,
                None => Worth::Estimated(value),
                Some(best) => Worth::Estimated(value - lead(best, &plan)),
            };
            hint.chance = worth.chance(sight).min(given.last().map_or(1.0, |better| better.chance));
            hint.is_near_tie = given.first().is_some_and(|first| is_near(hint.chance, first.chance));
            given.push(hint);
            best.get_or_insert(plan);
        }
        if given.len() == count {
            break;
        }
        pause().await;
    }
    given
}

async fn guessed_hints(sight: &Sight, count: usize) -> Vec<Hint> {
    let mut given: Vec<Hint> = Vec::new();
    for Choice { moves, chance } in choices(sight, count).await {
        let is_near_tie = given.first().is_some_and(|first| is_near(chance, first.chance));
        given.extend(Some(Hint { chance, is_near_tie, ..Hint::of(sight, &moves) }).filter(|hint| hint.adds_to(&given)));
    }
    given
}

fn is_near(chance: f32, best: f32) -> bool {
    best - chance < NEAR_TIE && chance >= NEAR_TIE_SHARE * best
}

/// Looking ahead counts only if both have had a look.
fn lead(best: &Plan, other: &Plan) -> Score {
    best.value - other.value + best.correction.zip(other.correction).map_or(0, |(best, other)| best - other)
}

async fn thought_through(sight: &Sight, earlier: &[Sight]) -> Thinking {
    let mut thinking = Thinking::new(sight, earlier);
    while !thinking.step() {
        pause().await;
    }
    thinking
}

/// The moves of the first hint.
pub(super) async fn best_plan(sight: &Sight) -> Option<Vec<Move>> {
    if sight.is_guessed() {
        return Some(choices(sight, 1).await.pop()?.moves);
    }
    Some(thought_through(sight, &[]).await.into_plans().next()?.moves)
}
