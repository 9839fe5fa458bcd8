//! Scores a board, and each of its moves without making them.

use spider_core::{Card, Move};

use super::board::{Board, CELLS, Cell, FLOOR, HIDDEN, MAX_COLUMNS, RUN, Setup, follows, rank, shift};
use super::costs::{Costs, Links};

/// A column, real or as a move would leave it.
#[derive(Clone, Copy, Default)]
struct Pile {
    links: Links,
    top: Cell,
}

/// A move and the score of the board that it leads to. Lower is better.
pub struct Child {
    pub play: Move,
    pub score: i32,
    pub key: u64,
    /// The ranks that end the columns. Moves that can be taken back leave them as they are.
    pub tops: u64,
}

pub struct Survey<'a> {
    board: &'a Board,
    setup: &'a Setup,
    costs: &'a Costs,
    /// The sum of the links up to each cell.
    sums: [Links; CELLS],
    /// The next deal, with [`FLOOR`] where it brings no card.
    row: [Cell; MAX_COLUMNS],
    piles: [Pile; MAX_COLUMNS],
    /// A bit for each column, by the rank of its last card. Rank 0 has the empty ones.
    ending_in: [u16; 16],
}

fn bits(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// Counts a card by rank, in four bits for each.
fn tally(card: Cell) -> u64 {
    1 << (4 * rank(card))
}

/// How many ranks in a sum of tallies can take a card.
fn variety(tallies: u64) -> i32 {
    const ONES: u64 = 0x1111_1111_1111_1111;
    let pairs = tallies | tallies >> 2;
    let present = (pairs | pairs >> 1) >> 8 & ONES;
    (present.wrapping_mul(ONES) >> 60) as i32
}

impl<'a> Survey<'a> {
    #[inline(always)]
    pub fn new(board: &'a Board, setup: &'a Setup, costs: &'a Costs) -> Self {
        let mut survey = Self {
            board,
            setup,
            costs,
            sums: [Links::default(); CELLS],
            row: [FLOOR; MAX_COLUMNS],
            piles: [Pile::default(); MAX_COLUMNS],
            ending_in: [0; 16],
        };
        let (mut total, mut base) = (Links::default(), FLOOR);
        for (sum, &cell) in survey.sums.iter_mut().zip(board.cells()) {
            total = total + costs.link(cell, base);
            (*sum, base) = (total, cell);
        }
        let row = setup.next_row(board);
        survey.row[..row.len()].copy_from_slice(row);
        for column in 0..board.columns() {
            survey.piles[column] = survey.without(column, 0);
            survey.ending_in[usize::from(rank(board.top(column)))] |= 1 << column;
        }
        survey
    }

    /// No win from here takes fewer moves.
    pub fn moves_needed(&self) -> u32 {
        self.piles.iter().map(|pile| u32::from(pile.links.misplaced())).sum()
    }

    pub fn spaces(&self) -> usize {
        self.ending_in[0].count_ones() as usize
    }

    pub fn key(&self) -> u64 {
        self.columns().fold(0, |key, column| key.wrapping_add(self.pile_key(column, self.piles[column])))
    }

    /// The score just after the next deal.
    pub fn score_dealt(&self) -> i32 {
        self.columns().map(|column| self.cost_dealt(column, self.piles[column])).sum()
    }

    /// Reports the moves worth trying that score below `cutoff`.
    #[inline(always)]
    pub fn children(&self, cutoff: i32, thorough: bool, mut report: impl FnMut(Child)) {
        let mut costs = [0; MAX_COLUMNS];
        self.columns().for_each(|column| costs[column] = self.cost(column, self.piles[column]));
        let (total, key) = (costs.iter().sum::<i32>(), self.key());
        let tops: u64 = self.columns().map(|column| tally(self.piles[column].top)).sum();

        for from in self.columns() {
            for count in 1..=self.board.movable(from, self.setup) {
                let targets = self.targets(from, count, thorough);
                if targets == 0 {
                    continue;
                }
                let source = self.without(from, count);
                let rest = total - costs[from] + self.cost(from, source);
                let other_tops = tops + tally(source.top) - tally(self.piles[from].top);
                for to in bits(targets) {
                    let target = self.settled(to, from, count);
                    let tops = other_tops + tally(target.top) - tally(self.piles[to].top);
                    let score = rest - costs[to] + self.cost(to, target) + self.cost_of_tops(tops);
                    if score < cutoff {
                        let change = self.key_change(from, source).wrapping_add(self.key_change(to, target));
                        report(Child { play: shift(from, to, count), score, key: key.wrapping_add(change), tops });
                    }
                }
            }
        }
    }

    /// The columns where the last `count` cards of `from` are worth putting: if `thorough`, wherever they may go.
    #[inline(always)]
    fn targets(&self, from: usize, count: usize, thorough: bool) -> u16 {
        let head = self.piles[from].top + count as u8 - 1;
        let beneath = self.board.cells()[self.board.end(from) - count];
        let (fitting, empty) = (self.ending_in[usize::from(rank(head + 1))], self.ending_in[0]);
        if thorough {
            fitting | empty
        } else if follows(head, beneath) {
            // A suited run is split only to make a longer one.
            let lengthens = |&to: &usize| {
                follows(head, self.piles[to].top) && count + self.board.suited_run(to) > self.board.suited_run(from)
            };
            bits(fitting).filter(lengthens).fold(0, |set, to| set | 1 << to)
        } else if beneath == FLOOR {
            fitting
        } else {
            fitting | empty & empty.wrapping_neg()
        }
    }

    /// The move into an empty column that does best after the next deal, and its effect on [`Self::score_dealt`].
    pub fn best_filler(&self) -> Option<(Move, i32)> {
        if self.ending_in[0] == 0 {
            return None;
        }
        let mut best = None;
        for from in self.columns() {
            let before = self.cost_dealt(from, self.piles[from]);
            let spare = self.board.cards(from).len().saturating_sub(1);
            for count in 1..=self.board.movable(from, self.setup).min(spare) {
                let lifted = self.cost_dealt(from, self.without(from, count)) - before;
                for to in bits(self.ending_in[0]) {
                    let change =
                        lifted + self.cost_dealt(to, self.with(to, from, count)) - self.cost_dealt(to, self.piles[to]);
                    if best.is_none_or(|(_, least)| change < least) {
                        best = Some((shift(from, to, count), change));
                    }
                }
            }
        }
        best
    }

    fn columns(&self) -> std::ops::Range<usize> {
        0..self.board.columns().min(MAX_COLUMNS)
    }

    #[inline(always)]
    fn without(&self, column: usize, count: usize) -> Pile {
        let end = self.board.end(column) - count;
        Pile { links: self.sums[end] - self.sums[self.board.floor(column)], top: self.board.cells()[end] & !HIDDEN }
    }

    /// Column `to` with the last `count` cards of `from` on it.
    #[inline(always)]
    fn with(&self, to: usize, from: usize, count: usize) -> Pile {
        let (pile, end) = (self.piles[to], self.board.end(from));
        let head = end + 1 - count;
        let landing = self.costs.link(self.board.cells()[head], pile.top);
        Pile { links: pile.links + landing + (self.sums[end] - self.sums[head]), top: self.piles[from].top }
    }

    /// As [`Self::with`], less the run that the move may finish.
    #[inline(always)]
    fn settled(&self, to: usize, from: usize, count: usize) -> Pile {
        let top = self.piles[from].top;
        let finishes = rank(top) == Card::ACE
            && follows(top + count as u8 - 1, self.piles[to].top)
            && count + self.board.suited_run(to) == RUN
            && count <= self.board.suited_run(from);
        if finishes { self.without(to, RUN - count) } else { self.with(to, from, count) }
    }

    fn cost_of_tops(&self, tops: u64) -> i32 {
        self.costs.crowding[tops as usize & 15] - variety(tops) * self.costs.missing_rank
    }

    fn cost(&self, column: usize, pile: Pile) -> i32 {
        let now = self.costs.column(pile.links);
        now + (((self.cost_dealt(column, pile) - now) * self.costs.foresight) >> 8)
    }

    fn cost_dealt(&self, column: usize, pile: Pile) -> i32 {
        self.costs.column(pile.links + self.costs.link(self.row[column], pile.top))
    }

    fn pile_key(&self, column: usize, pile: Pile) -> u64 {
        pile.links.key(if self.board.rows_left() > 0 { column as u64 * 0x2545_f491 } else { 0 })
    }

    fn key_change(&self, column: usize, pile: Pile) -> u64 {
        self.pile_key(column, pile).wrapping_sub(self.pile_key(column, self.piles[column]))
    }
}
