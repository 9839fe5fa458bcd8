//! Chooses what each attempt tries.

use spider_core::{Move, SplitMix64, Variant};

use super::beam::Plan;
use super::board::scored;
use super::weights::{SHORT, Term, WINNING};

const FIRST_WIDTH: u32 = 32;
/// With no deal to prepare for, most games fall to a few narrow attempts, so the proof waits for those.
const FIRST_OPEN_WIDTH: u32 = 8;
const OPEN_HEAD_START: u32 = 3;
/// The widest beam that leaves room for the proof beside it.
const MAX_SEEKING_WIDTH: u32 = 6_000;
const FIRST_SHORTENING_WIDTH: u32 = 128;
const MAX_SHORTENING_WIDTH: u32 = 12_500;
/// Attempts in a row that may find nothing shorter, with no more to gain from width, before the search ends.
const MAX_MISSES: u32 = 4;

pub struct Schedule {
    random: SplitMix64,
    attempts: u32,
    head_start: u32,
    width: u32,
    misses: u32,
    /// The length that the last attempt set out to beat, if it searched from the start.
    last_target: Option<u32>,
}

impl Schedule {
    pub fn new(variant: Variant) -> Self {
        let (width, head_start) =
            if variant.is_open() { (FIRST_OPEN_WIDTH, OPEN_HEAD_START) } else { (FIRST_WIDTH, 0) };
        Self { random: SplitMix64::new(0), attempts: 0, head_start, width, misses: 0, last_target: None }
    }

    pub fn may_prove(&self) -> bool {
        self.attempts >= self.head_start
    }

    /// The next attempt at a first win, from a start with `rows_left` in the stock.
    pub fn seek(&mut self, rows_left: u8) -> Plan {
        let weights = match self.attempts {
            // Easy positions get a short line at once.
            0 => SHORT,
            1 => WINNING,
            later => {
                let weights = WINNING
                    .jittered(20 + 3 * later.min(15), &mut self.random)
                    .scaled(Term::Patience, 100 + 20 * later.min(15));
                // With one deal left to set up, a win that is still missing looks unlike the favourites.
                if rows_left == 1 { weights.scaled(Term::Sameness, 300).scaled(Term::Patience, 50) } else { weights }
            }
        };
        let plan = Plan {
            weights,
            width: self.width,
            thorough: self.attempts >= 3 && self.attempts % 2 == 1,
            moves_to_beat: u32::MAX,
        };
        self.attempts = self.attempts.wrapping_add(1);
        self.width = MAX_SEEKING_WIDTH.min(self.width * 3 / 2);
        plan
    }

    pub fn note_win(&mut self, is_first: bool) {
        self.misses = 0;
        if is_first {
            self.width = FIRST_SHORTENING_WIDTH;
        }
    }

    /// The next attempt to beat `best`, and how many of its moves to keep; `None` when it is time to stop.
    /// `was_full` says whether the last attempt ran out of width.
    pub fn shorten(&mut self, best: &[Move], was_full: bool) -> Option<(usize, Plan)> {
        let target = scored(best);
        let last_target = self.last_target.take();
        let had_room = last_target.is_some() && !was_full;
        let is_widest = had_room || self.width == MAX_SHORTENING_WIDTH;
        self.misses += u32::from(is_widest);
        if self.misses > MAX_MISSES {
            return None;
        }
        // A wider beam can afford to be meaner with moves and still find a way through.
        let thrift = (100 + 12 * (self.width / 64).ilog2()).min(150);
        let weights = SHORT.scaled(Term::Move, thrift).scaled(Term::MoveAtDeal, thrift);
        let weights = weights.jittered(if self.misses > 1 { 10 } else { 0 }, &mut self.random);
        let plan = Plan { weights, width: self.width, thorough: had_room, moves_to_beat: target };

        // A hard deal may have one narrow way through, which a fresh search does not find again.
        if last_target == Some(target) && !had_room {
            let percent = 20 + (self.random.next_u64() % 40) as usize;
            return Some((best.len() * percent / 100, plan));
        }
        self.last_target = Some(target);
        self.width = MAX_SHORTENING_WIDTH.min(self.width * 5 / 2);
        Some((0, plan))
    }
}
