//! Recognises lost endgames without trying every way to shuffle their cards.
//!
//! It needs Spider's moves: cards that move together descend by one, and land on the next rank or in any gap.
//!
//! With no stock and no empty column, a win must start by emptying a column or finishing a run. Until then every
//! move lands on a card one rank higher, so no break in rank is ever made, and:
//!
//! - a move from one fitting card to another leaves the ranks that end the columns as they were;
//! - a move off a break uses up one such rank and uncovers another.
//!
//! So the free ranks depend only on how many breaks each column has lost. That much smaller game is searched here,
//! allowing all that the real one might. If it cannot empty a column or finish a run, neither can the real one.

use spider_core::Card;

use super::board::{Board, Cell, FLOOR, HIDDEN, MAX_COLUMNS, Setup, fits, follows, rank};

/// An endgame with more ways to go than this is given the benefit of the doubt.
const MAX_STATES: usize = 64;
/// The ranks that have a card on them in a finished run.
const TWO_TO_KING: u16 = (1 << (Card::KING + 1)) - (1 << 2);

/// Whether the position is certainly lost. `false` says nothing.
pub fn is_deadlocked(board: &Board, setup: &Setup) -> bool {
    if board.rows_left() > 0 || (0..board.columns()).any(|column| board.top(column) == FLOOR) {
        return false;
    }
    let mut start = Digging::default();
    for column in 0..board.columns() {
        start.uncover(column, board.end(column), board, setup);
    }
    !start.may_escape(board, setup, &mut Vec::with_capacity(MAX_STATES))
}

/// How far each column has been dug. A ladder is a stretch of cards with no break in rank.
#[derive(Clone, Copy, Default)]
struct Digging {
    /// The cell that starts each column's last ladder.
    heads: [u8; MAX_COLUMNS],
    /// The ranks that must have been free before that ladder can move: one for each change of suit in it.
    needs: [u16; MAX_COLUMNS],
    /// How many columns end in each rank.
    free: [u8; 16],
    ever_free: u16,
    /// By suit, the ranks in the ladders reached so far, and those of them that had their child on them.
    reached: [u16; 4],
    joined: [u16; 4],
}

fn bit(cell: Cell) -> u16 {
    1 << rank(cell)
}

fn suit(cell: Cell) -> usize {
    usize::from((cell & !HIDDEN) >> 4)
}

impl Digging {
    fn uncover(&mut self, column: usize, end: usize, board: &Board, setup: &Setup) {
        let cells = board.cells();
        let (mut head, mut card) = (end, cells[end] & !HIDDEN);
        self.free[usize::from(rank(card))] += 1;
        self.ever_free |= bit(card);
        self.needs[column] = 0;
        loop {
            self.reached[suit(card)] |= bit(card);
            let base = cells[head - 1];
            if !fits(card, base) {
                break;
            }
            if follows(card, base) {
                self.joined[suit(base)] |= bit(base);
            } else if !setup.mixed_runs_move {
                self.needs[column] |= bit(base);
            }
            (head, card) = (head - 1, base);
        }
        self.heads[column] = head as u8;
    }

    /// Each card of a run either has its child on it already, or must be free at some time to take it.
    fn may_finish_run(&self) -> bool {
        self.reached.iter().zip(self.joined).any(|(&reached, joined)| {
            reached & 1 << Card::ACE != 0 && (joined | reached & self.ever_free) & TWO_TO_KING == TWO_TO_KING
        })
    }

    fn may_escape(&self, board: &Board, setup: &Setup, seen: &mut Vec<[u8; MAX_COLUMNS]>) -> bool {
        if seen.contains(&self.heads) {
            return false;
        }
        if seen.len() == MAX_STATES || self.may_finish_run() {
            return true;
        }
        seen.push(self.heads);
        (0..board.columns()).any(|column| {
            let head = usize::from(self.heads[column]);
            let parent = usize::from(rank(board.cells()[head]) + 1);
            if self.free[parent] == 0 || self.needs[column] & !self.ever_free != 0 {
                return false;
            }
            if board.cells()[head - 1] == FLOOR {
                return true;
            }
            let mut next = *self;
            next.free[parent] -= 1;
            next.uncover(column, head - 1, board, setup);
            next.may_escape(board, setup, seen)
        })
    }
}
