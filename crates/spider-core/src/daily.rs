//! The daily deals, all of which the solver has won. Not a stable interface, but a date keeps its seed.

use crate::digits;
use crate::rules::{Rules, Suits, Variant};

/// A line for each suit count. It must never change: a date keeps its deal for good.
const DAILY: &str = include_str!("../data/daily.txt");
pub const FIRST_DAILY_SEED: u32 = 20_260_000;
/// The first of January 2026, in days since 1970.
pub const FIRST_DAY: u32 = 20_454;
/// After ten years the daily deals come round again.
pub const DAILY_DEALS: u32 = 3652;

/// The seeds in one line of a table: a bitmap over consecutive seeds, six to a digit.
pub fn seeds(table: &str, line: usize, first: u32) -> Vec<u32> {
    let mut bitmap = table.split(['\n']).nth(line).unwrap_or("").as_bytes();
    let mut seeds = Vec::new();
    let mut seed = first;
    while let Some(bits) = digits::read(&mut bitmap, 1) {
        seeds.extend((0..6).filter(|bit| bits >> bit & 1 == 1).map(|bit| seed + bit));
        seed += 6;
    }
    seeds
}

/// The daily deals of one suit count. Days count from 1970.
pub struct Dailies(Vec<u32>);

impl Dailies {
    pub fn new(suits: Suits) -> Self {
        Self(seeds(DAILY, suits as usize, FIRST_DAILY_SEED))
    }

    pub fn seed(&self, day: u32) -> u32 {
        self.0[(i64::from(day) - i64::from(FIRST_DAY)).rem_euclid(DAILY_DEALS.into()) as usize]
    }

    pub fn holds(&self, seed: u32) -> bool {
        self.0.contains(&seed)
    }

    /// The day whose deal this is, as `day` gives it. It is quick for most seeds that are nobody's.
    pub fn day_of(rules: Rules, seed: Option<u32>, seconds: u64) -> Option<u32> {
        let seed = seed.filter(|seed| (FIRST_DAILY_SEED..FIRST_DAILY_SEED + 2 * DAILY_DEALS).contains(seed))?;
        Self::new(rules.suits).day(rules, seed, seconds as u32)
    }

    /// The latest day with this deal that had begun anywhere on Earth by `seconds` after 1970.
    pub fn day(&self, rules: Rules, seed: u32, seconds: u32) -> Option<u32> {
        let is_daily_game = rules.variant == Variant::Spider && !rules.relaxed;
        let first = FIRST_DAY + self.0.binary_search(&seed).ok().filter(|_| is_daily_game)? as u32;
        let latest = seconds / 86_400 + 1;
        Some(latest - latest.checked_sub(first)? % DAILY_DEALS)
    }
}
