//! Takes the detours out of a winning line.

use spider_core::Move;

use super::board::{Board, Setup};

/// How many moves apart the two halves of a detour may be.
const REACH: usize = 40;

/// Looks for two moves that one move, or none, can replace.
pub struct Tidy {
    pub line: Vec<Move>,
    /// The board before each move, and after the last.
    boards: Vec<Board>,
    /// The moves before this one are still to be looked at.
    pending: usize,
    has_changed: bool,
}

impl Tidy {
    pub fn new(line: Vec<Move>, setup: &Setup) -> Self {
        let mut tidy = Self { pending: line.len(), line, boards: vec![setup.start], has_changed: false };
        tidy.replay_from(0, setup);
        tidy
    }

    pub fn is_done(&self) -> bool {
        self.pending == 0
    }

    /// Looks at one move, and says how many nodes that was worth.
    pub fn step(&mut self, setup: &Setup) -> u64 {
        self.pending -= 1;
        let first = self.pending;
        let last = self.line.len().min(first + REACH);
        if let Some((second, shortcut)) = (first + 1..last).find_map(|second| self.shortcut(first, second, setup)) {
            self.line.splice(first..=second, shortcut);
            self.replay_from(first, setup);
            self.has_changed = true;
        }
        // Removing one detour can bring another to light.
        if self.pending == 0 && std::mem::take(&mut self.has_changed) {
            self.pending = self.line.len();
        }
        4
    }

    fn shortcut(&self, first: usize, second: usize, setup: &Setup) -> Option<(usize, Vec<Move>)> {
        let (Move::Shift { from, to: via, count: early }, Move::Shift { from: source, to, count: late }) =
            (self.line[first], self.line[second])
        else {
            return None;
        };
        let via_length = |index: usize| self.boards[index].cards(via.into()).len();
        if source != via || via_length(first) + usize::from(late) != via_length(second) {
            return None;
        }
        // Cards that were built on the run while it waited must follow it to where it waits instead.
        let between = |waits_on: u8| {
            let swap = move |column| if column == via { waits_on } else { column };
            self.line[first + 1..second].iter().map(move |&play| match play {
                Move::Shift { from, to, count } => Move::Shift { from: swap(from), to: swap(to), count },
                Move::Deal => Move::Deal,
            })
        };
        let direct = |count| (from != to).then_some(Move::Shift { from, to, count });
        let ways: [Vec<Move>; 2] =
            [between(from).chain(direct(late)).collect(), direct(early).into_iter().chain(between(to)).collect()];
        let arrives = |way: &Vec<Move>| {
            let step = |board: Board, &play| board.allows(play, setup).then(|| board.after(play, setup));
            way.iter().try_fold(self.boards[first], step) == Some(self.boards[second + 1])
        };
        ways.into_iter().find(arrives).map(|way| (second, way))
    }

    fn replay_from(&mut self, first: usize, setup: &Setup) {
        self.boards.truncate(first + 1);
        for (index, &play) in self.line.iter().enumerate().skip(first) {
            self.boards.push(self.boards[index].after(play, setup));
        }
    }
}
