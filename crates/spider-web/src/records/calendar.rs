//! The daily deals that a player has tried and won. Days count from 1970.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::Serialize;
use spider_core::Suits;
use tsify::Tsify;

use super::Records;
use spider_core::daily::{Dailies, FIRST_DAY};

/// For one suit count. A day is in one list at most.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Calendar {
    pub won: Vec<u32>,
    /// Won only with help from hidden cards.
    pub helped: Vec<u32>,
    pub tried: Vec<u32>,
    /// Days in a row won, up to today or, while today is still open, yesterday.
    pub streak: u32,
    /// The first day of each month whose days have all been won.
    pub months: Vec<u32>,
}

/// Each month from January 2026 to the one that holds `today`.
fn months(today: u32) -> impl Iterator<Item = Range<u32>> {
    let length = |month: u32| match (month % 12, 2026 + month / 12) {
        (1, year) => 28 + u32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        (3 | 5 | 8 | 10, _) => 30,
        _ => 31,
    };
    let next = move |first: &mut u32, month| Some(std::mem::replace(first, *first + length(month))..*first);
    (0..).scan(FIRST_DAY, next).take_while(move |days| days.start <= today)
}

impl Records {
    pub fn calendar(&self, suits: Suits, today: u32) -> Calendar {
        let (dailies, [mut won, mut helped, mut tried]) = (Dailies::new(suits), [const { BTreeSet::new() }; 3]);
        for played in self.pages().iter().flat_map(|page| page.iter()) {
            let days = match played.won {
                _ if !played.is_counted || played.game.rules.suits != suits => continue,
                Some(win) if win.is_own_win() => &mut won,
                Some(_) => &mut helped,
                None => &mut tried,
            };
            days.extend(dailies.day(played.game.rules, played.game.seed, played.game.started() as u32));
        }
        let earlier = (0..today).rev().take_while(|day| won.contains(day)).count() as u32;
        Calendar {
            streak: earlier + u32::from(won.contains(&today)),
            months: months(today)
                .filter(|days| days.clone().all(|day| won.contains(&day)))
                .map(|days| days.start)
                .collect(),
            tried: tried.into_iter().filter(|day| !won.contains(day) && !helped.contains(day)).collect(),
            helped: helped.into_iter().filter(|day| !won.contains(day)).collect(),
            won: won.into_iter().collect(),
        }
    }
}
