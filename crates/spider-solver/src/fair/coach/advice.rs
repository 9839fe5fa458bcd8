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
        // As a second choice, passing up a card has nothing to be said for it.
        let is_worth_giving = |(place, advice): &(usize, Advice)| {
            *place == 0 || !matches!(advice.gains[..], [Gain::DealRatherThanTurn { .. } | Gain::DealRatherThanFinish])
        };
        let all = plans.iter().map(|plan| Advice::of(&sight, plan)).enumerate();
        all.filter(is_worth_giving).take(MOST_PLANS).map(|(_, advice)| advice).collect()
    })
}
