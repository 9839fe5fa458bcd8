//! Chooses what each attempt tries.

use spider_core::{Move, SplitMix64};

use super::beam::Plan;
use super::board::scored;
use super::weights::{SHORT, WINNING};

const FIRST_WIDTH: u32 = 24;
/// The widest beam that leaves room for the proof beside it.
const MAX_WINNING_WIDTH: u32 = 6_000;
const FIRST_SHORTENING_WIDTH: u32 = 100;
const MAX_SHORTENING_WIDTH: u32 = 16_000;
/// Attempts at full width that may find nothing shorter before the search ends.
const MAX_MISSES: u32 = 6;

pub struct Schedule {
    random: SplitMix64,
    attempts: u32,
    width: u32,
    misses: u32,
}

impl Schedule {
    pub fn new() -> Self {
        Self { random: SplitMix64::new(0), attempts: 0, width: FIRST_WIDTH, misses: 0 }
    }

    /// The next attempt at a first win.
    pub fn seek(&mut self) -> Plan {
        let plan = Plan {
            weights: WINNING.jittered(if self.attempts == 0 { 0 } else { 30 }, &mut self.random),
            width: self.width,
            thorough: self.attempts % 4 == 3,
            moves_to_beat: u32::MAX,
        };
        self.attempts += 1;
        self.width = MAX_WINNING_WIDTH.min(self.width * 3 / 2);
        plan
    }

    pub fn note_win(&mut self, is_first: bool) {
        self.misses = 0;
        if is_first {
            self.width = FIRST_SHORTENING_WIDTH;
        }
    }

    /// The next attempt to beat `best`, and how many of its moves to keep; `None` when it is time to stop.
    /// A beam that was never full gains nothing from more width.
    pub fn shorten(&mut self, best: &[Move], was_full: bool) -> Option<(usize, Plan)> {
        let is_widest = self.width == MAX_SHORTENING_WIDTH || !was_full;
        self.misses += u32::from(is_widest);
        if self.misses > MAX_MISSES {
            return None;
        }
        let plan = Plan {
            weights: SHORT.jittered(if is_widest { 20 } else { 0 }, &mut self.random),
            width: self.width,
            thorough: !was_full,
            moves_to_beat: scored(best),
        };
        self.width = MAX_SHORTENING_WIDTH.min(self.width * 2);
        Some((0, plan))
    }
}
