//! Visits every position that can be reached, breadth first.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use spider_core::{Move, SplitMix64};

use super::board::{Board, FLOOR, Setup, fits, shift};
use super::deadlock::is_deadlocked;
use super::proof::Outcome;
use super::trail::{Mark, Trail};

/// With [`SHARDS`], bounds the memory at about 50 MB.
const MAX_POSITIONS: u32 = 1_700_000;
/// Many small sets grow in short steps, where one large set would stall a slice.
const SHARDS: usize = 256;

pub struct Exhaustive {
    seen: Vec<HashSet<u128, BuildHasherDefault<AlreadyHashed>>>,
    /// Every position found, in order: the queue as well as the way back.
    trail: Trail,
    next: Mark,
    /// The boards on the way to the position last visited. Neighbours in the queue share most of them.
    path: Vec<(Mark, Board)>,
}

impl Exhaustive {
    pub fn new(setup: &Setup) -> Self {
        Self {
            seen: vec![HashSet::default(); SHARDS],
            trail: Trail::default(),
            next: Mark::START,
            path: vec![(Mark::START, setup.start)],
        }
    }

    /// Visits one position, and says how many nodes that was worth.
    pub fn step(&mut self, setup: &Setup) -> (u64, Outcome) {
        let line = self.next;
        let board = self.board_at(line, setup);
        if board.is_won() {
            return (1, Outcome::Won(self.trail.line(line)));
        }
        let mut tried = 0;
        if !board.has_too_few_cards(setup) && !is_deadlocked(&board, setup) {
            each_move(&board, setup, |play| {
                tried += 1;
                let print = fingerprint(&board.after(play, setup));
                if self.seen[(print >> 64) as usize % SHARDS].insert(print) {
                    self.trail.extend(line, play);
                }
            });
        }
        self.next = line.next();
        let outcome = if !self.trail.contains(self.next) {
            Outcome::Lost
        } else if self.trail.steps() > MAX_POSITIONS {
            Outcome::GaveUp
        } else {
            Outcome::Open
        };
        (1 + tried / 3, outcome)
    }

    fn board_at(&mut self, line: Mark, setup: &Setup) -> Board {
        let mut missing = Vec::new();
        let mut mark = line;
        let known = loop {
            if let Some(depth) = self.path.iter().rposition(|&(known, _)| known == mark) {
                break depth;
            }
            let Some((before, play)) = self.trail.last(mark) else { break 0 };
            missing.push((mark, play));
            mark = before;
        };
        self.path.truncate(known + 1);
        let mut board = self.path[known].1;
        for (mark, play) in missing.into_iter().rev() {
            board = board.after(play, setup);
            self.path.push((mark, board));
        }
        board
    }
}

/// Every legal move.
pub fn each_move(board: &Board, setup: &Setup, mut report: impl FnMut(Move)) {
    for from in 0..board.columns() {
        for count in 1..=board.movable(from, setup) {
            let head = board.top(from) + count as u8 - 1;
            let targets = (0..board.columns()).filter(|&to| board.top(to) == FLOOR || fits(head, board.top(to)));
            targets.for_each(|to| report(shift(from, to, count)));
        }
    }
    if board.allows(Move::Deal, setup) {
        report(Move::Deal);
    }
}

/// 128 bits that stand for a position. Once the stock is gone, the order of the columns makes no difference.
fn fingerprint(board: &Board) -> u128 {
    let mix = |value: u64| SplitMix64::new(value).next_u64();
    let rows_left = u64::from(board.rows_left());
    (0..board.columns()).fold(0, |sum: u128, column| {
        let place = if rows_left > 0 { rows_left << 8 | column as u64 } else { 0 };
        let (mut high, mut low) = (mix(place), mix(!place));
        for cards in board.cards(column).chunks(8) {
            let word = cards.iter().fold(0, |word, &cell| word << 8 | u64::from(cell));
            (high, low) = (mix(high ^ word), mix(low.wrapping_add(word)));
        }
        sum.wrapping_add(u128::from(high) << 64 | u128::from(low))
    })
}

#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().map_or(0, |&first| u64::from_le_bytes(first));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
