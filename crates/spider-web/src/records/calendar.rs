//! The daily deals that a player has tried and won. Days count from 1970.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::Serialize;
use spider_core::Suits;
use tsify::Tsify;

use super::Records;
use spider_core::daily::{Dailies, FIRST_DAY};

/// The days of a month that earn bronze and silver. Gold takes them all.
const BRONZE_DAYS: usize = 10;
const SILVER_DAYS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Metal {
    Bronze,
    Silver,
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Medal {
    /// The month's first day.
    pub month: u32,
    pub metal: Metal,
    /// The day whose win earned it, as long as no more of that month have been won since.
    pub earned_by: Option<u32>,
}

/// A day counts at any suit count, and is in one list at most.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Calendar {
    pub won: Vec<u32>,
    /// Won only with help from hidden cards.
    pub helped: Vec<u32>,
    pub tried: Vec<u32>,
    /// Days in a row won, up to today or, while today is still open, yesterday.
    pub streak: u32,
    /// The oldest first.
    pub medals: Vec<Medal>,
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

/// `won` has the stamp of each day's first win.
fn medal(month: Range<u32>, won: &BTreeMap<u32, u64>) -> Option<Medal> {
    let wins = won.range(month.clone());
    let count = wins.clone().count();
    let metals = [(month.len(), Metal::Gold), (SILVER_DAYS, Metal::Silver), (BRONZE_DAYS, Metal::Bronze)];
    let (needed, metal) = metals.into_iter().find(|&(needed, _)| count >= needed)?;
    let latest = wins.max_by_key(|&(_, stamp)| stamp).map(|(&day, _)| day);
    Some(Medal { month: month.start, metal, earned_by: latest.filter(|_| count == needed) })
}

impl Records {
    pub fn calendar(&self, today: u32) -> Calendar {
        let dailies = Suits::ALL.map(Dailies::new);
        let (mut won, mut helped, mut tried) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
        for played in self.pages().iter().flat_map(|page| page.iter()).filter(|played| played.is_counted) {
            let game = played.game;
            let Some(day) = dailies[game.rules.suits as usize].day(game.rules, game.seed, game.started() as u32) else {
                continue;
            };
            match played.won {
                Some(win) if win.is_own_win() => {
                    let first = won.entry(day).or_insert(win.stamp);
                    *first = win.stamp.min(*first);
                }
                Some(_) => _ = helped.insert(day),
                None => _ = tried.insert(day),
            }
        }
        let earlier = (0..today).rev().take_while(|day| won.contains_key(day)).count() as u32;
        Calendar {
            streak: earlier + u32::from(won.contains_key(&today)),
            medals: months(today).filter_map(|month| medal(month, &won)).collect(),
            tried: tried.into_iter().filter(|day| !won.contains_key(day) && !helped.contains(day)).collect(),
            helped: helped.into_iter().filter(|day| !won.contains_key(day)).collect(),
            won: won.into_keys().collect(),
        }
    }
}
