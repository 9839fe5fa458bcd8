//! The daily deals that a player has tried and won. Days count from 1970.

use std::collections::BTreeSet;

use serde::Serialize;
use spider_core::Suits;
use tsify::Tsify;

use super::Records;
use crate::proven::Dailies;

/// For one suit count. A day is in one list at most.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Calendar {
    pub won: Vec<u32>,
    /// Won only with help from hidden cards.
    pub helped: Vec<u32>,
    pub tried: Vec<u32>,
    /// Days in a row won, up to today or, while today is still open, yesterday.
    pub streak: u32,
}

impl Records {
    pub fn calendar(&self, suits: Suits, today: u32) -> Calendar {
        let (dailies, [mut won, mut helped, mut tried]) = (Dailies::new(suits), [const { BTreeSet::new() }; 3]);
        for result in self.stored_results("").values().filter(|result| result.rules.suits == suits) {
            let days = match result.won {
                true if result.is_own_win() => &mut won,
                true => &mut helped,
                false => &mut tried,
            };
            days.extend(dailies.day(result.rules, result.seed, result.started() as u32));
        }
        let earlier = (0..today).rev().take_while(|day| won.contains(day)).count() as u32;
        Calendar {
            streak: earlier + u32::from(won.contains(&today)),
            tried: tried.into_iter().filter(|day| !won.contains(day) && !helped.contains(day)).collect(),
            helped: helped.into_iter().filter(|day| !won.contains(day)).collect(),
            won: won.into_iter().collect(),
        }
    }
}
