//! Hints as whole plans.

use spider_core::Move;

use super::gains::{Gain, gains};
use super::outcome::Outcome;
use super::sliced::{Sliced, pause};
use crate::fair::chance::chance;
use crate::fair::plan::Plan;
use crate::fair::planner::Thinking;
use crate::fair::sight::Sight;

const MOST_PLANS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// With every card in sight, they may go on to the win.
    pub moves: Vec<Move>,
    /// How many of them lead to the next turned card, finished run or deal.
    pub stretch: usize,
    pub gains: Vec<Gain>,
    /// Of winning by following hints, from 0 to 1.
    pub chance: f32,
}

impl Advice {
    pub(super) fn of(sight: &Sight, plan: &Plan) -> Self {
        let (stretch, chance) = (Outcome::of(sight, &plan.moves).moves, chance(sight, plan.value));
        Self { moves: plan.moves.clone(), stretch, gains: gains(sight, &plan.moves), chance }
    }
}

pub(super) async fn plans(sight: &Sight, earlier: &[Sight]) -> Vec<Plan> {
    let mut thinking = Thinking::new(sight, earlier);
    while !thinking.step() {
        pause().await;
    }
    thinking.into_plans()
}

/// The best plan, then others that begin differently. `earlier` is as for [`hints`](crate::hints).
pub fn advise(sight: Sight, earlier: Vec<Sight>) -> Sliced<Vec<Advice>> {
    Sliced::new(async move {
        let plans = plans(&sight, &earlier).await;
        let mut given: Vec<Advice> = Vec::new();
        for advice in plans.iter().map(|plan| Advice::of(&sight, plan)) {
            // As a second choice, passing up a card has nothing to be said for it. Nor has another way to the same gains.
            let passes_up = matches!(advice.gains[..], [Gain::DealRatherThanTurn { .. } | Gain::DealRatherThanFinish]);
            let is_news = !passes_up && given.iter().all(|better| better.gains != advice.gains);
            if given.is_empty() || is_news && given.len() < MOST_PLANS {
                given.push(advice);
            }
        }
        given
    })
}
