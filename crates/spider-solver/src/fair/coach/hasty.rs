//! The fair player with a short search, who now and then takes any plan that it has found.

use spider_core::{Move, Position, SplitMix64, Suits};

use crate::fair::network::Network;
use crate::fair::search::{Budget, find_plans};
use crate::fair::sight::Sight;

const BUDGET: Budget = Budget { usual: 10, utmost: 200 };

pub fn hasty_plan(sight: &Sight, random: &mut SplitMix64) -> Option<Vec<Move>> {
    let suits = sight.rules.suits;
    let slips_in_ten = match suits {
        Suits::One => 7,
        Suits::Two => 3,
        Suits::Four => 1,
    };
    let plans = find_plans(Network::fitted(suits), sight, &[], BUDGET);
    let chosen = match random.next_u64() % 10 < slips_in_ten {
        true => plans.get((random.next_u64() % plans.len().max(1) as u64) as usize),
        false => plans.iter().max_by_key(|plan| plan.score()),
    };
    chosen.map(|plan| plan.moves.clone())
}

pub fn play_out(position: &mut Position, random: &mut SplitMix64) {
    while let Some(plan) = hasty_plan(&Sight::of(position), random) {
        if plan.iter().any(|&play| position.play(play).is_err()) {
            return;
        }
    }
}
