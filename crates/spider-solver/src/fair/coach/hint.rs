//! Hints as whole plans.

use spider_core::Move;

use super::gains::{Gain, Payoff, gains};
use super::outcome::Outcome;
use super::sliced::{Sliced, pause};
use crate::fair::chance::chance;
use crate::fair::plan::Plan;
use crate::fair::planner::Thinking;
use crate::fair::sight::Sight;

const MOST_HINTS: usize = 5;

/// A plan, what it is for, and how likely it is to lead to a win.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The first move of the plan.
    pub play: Move,
    /// The moves up to the next turned card, finished run or deal. With every card in sight they may go on to the win.
    pub plan: Vec<Move>,
    pub payoff: Payoff,
    /// The chance, from 0 to 1, of winning by playing this plan and then following hints.
    pub chance: f32,
    moves_to_progress: usize,
}

impl Hint {
    fn of(sight: &Sight, plan: &Plan) -> Self {
        Self {
            play: plan.moves[0],
            plan: plan.moves.clone(),
            payoff: Payoff::new(gains(sight, &plan.moves)),
            chance: chance(sight, plan.value),
            moves_to_progress: Outcome::of(sight, &plan.moves).moves,
        }
    }

    /// The plan as far as its first turned card, finished run or deal.
    pub fn until_progress(&self) -> &[Move] {
        &self.plan[..self.moves_to_progress]
    }
}

/// The best plan, then up to four others that begin differently. None means that there is no useful move.
///
/// `earlier` holds the positions passed through since the last turned card, deal or finished run, oldest first. No
/// hint leads back to one. It may be left empty: following the first hint never repeats a position either way, and
/// plays the same moves.
///
/// The same arguments give the same hints on every run and platform.
pub fn hints(sight: &Sight, earlier: &[Sight]) -> Vec<Hint> {
    hints_in_slices(sight.clone(), earlier.to_vec()).finish()
}

/// [`hints`], for a caller that must stay responsive.
pub fn hints_in_slices(sight: Sight, earlier: Vec<Sight>) -> Sliced<Vec<Hint>> {
    Sliced::new(async move {
        let mut given: Vec<Hint> = Vec::new();
        for plan in plans(&sight, &earlier).await {
            let hint = Hint::of(&sight, &plan);
            // As a second choice, passing up a card has nothing to be said for it. Nor has another way to the same gains.
            let passes_up =
                matches!(hint.payoff.gains(), [Gain::DealRatherThanTurn { .. } | Gain::DealRatherThanFinish]);
            if given.is_empty() || !passes_up && given.iter().all(|better| better.payoff != hint.payoff) {
                given.push(hint);
            }
            if given.len() == MOST_HINTS {
                break;
            }
        }
        given
    })
}

/// The best first.
pub(super) async fn plans(sight: &Sight, earlier: &[Sight]) -> Vec<Plan> {
    let mut thinking = Thinking::new(sight, earlier);
    while !thinking.step() {
        pause().await;
    }
    thinking.into_plans()
}
