//! The fair player with a short search, who now and then takes any plan that it has found.

use spider_core::{Move, Position, SplitMix64, Suits};

use super::sliced::Sliced;
use crate::fair::guessing;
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

fn next_plan(position: &Position, random: &mut SplitMix64) -> Option<Vec<Move>> {
    if !position.rules().variant.is_guessed() {
        return hasty_plan(&Sight::of(position), random);
    }
    let (position, mut random) = (position.clone(), SplitMix64::new(random.next_u64()));
    Sliced::new(async move { guessing::hasty_plan(&position, &mut random).await }).finish()
}

pub fn play_out(position: &mut Position, random: &mut SplitMix64) {
    while let Some(plan) = next_plan(position, random) {
        if plan.iter().any(|&play| position.play(play).is_err()) {
            return;
        }
    }
}
