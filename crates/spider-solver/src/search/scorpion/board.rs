//! A position of Scorpion or Wasp, in which a bit of one word can stand for each card and each floor.

use spider_core::{Card, Move, Position, SplitMix64};

use crate::search::board::{Cell, FLOOR, HIDDEN, RUN, cell, follows, lay_out, rank, shift};

pub const COLUMNS: usize = 7;
const CELLS: usize = 64;

/// The columns end to end, each from its floor to its free end. The stock follows the last, after a floor of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Unused cells hold [`FLOOR`].
    cells: [Cell; CELLS],
    /// Where each column starts, and then the stock.
    floors: [u8; COLUMNS + 1],
    stock: u8,
    /// The one rule in which the two games differ.
    pub any_card_fills_gap: bool,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let variant = position.rules().variant;
        let [ace, two] = [1, 2].map(|rank| Card::new(rank, spider_core::Suit::ALL[usize::from(rank)]).expect("a rank"));
        assert!(
            variant.any_card_moves() && !variant.lands_on(ace, two) && position.rules().deals_over_gaps(),
            "this board and its shortcuts would be unsound"
        );
        let (stock, any_card_fills_gap) = (position.stock().len() as u8, variant.fills_gap(ace));
        let mut board = Self { cells: [FLOOR; CELLS], floors: [0; COLUMNS + 1], stock, any_card_fills_gap };
        lay_out(position, &mut board.cells, &mut board.floors);
        let first = board.floor(COLUMNS) + 1;
        board.cells[first..].iter_mut().zip(position.stock()).for_each(|(place, card)| *place = cell(card));
        board
    }

    /// The stock's too.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..=self.floor(COLUMNS) + usize::from(self.stock)]
    }

    pub fn floor(&self, column: usize) -> usize {
        self.floors[column].into()
    }

    /// The index of a column's last card, or of its floor if it is empty.
    pub fn end(&self, column: usize) -> usize {
        self.floor(column + 1) - 1
    }

    pub fn has_stock(&self) -> bool {
        self.stock > 0
    }

    pub fn is_won(&self) -> bool {
        self.cells().len() == COLUMNS + 1
    }

    /// Whether it matters which column this is. The deal tells the first few apart.
    fn is_dealt_to(&self, column: usize) -> bool {
        column < self.stock.into()
    }

    /// Reports each legal shift with the index of its first card, but for those that differ from another, or from no
    /// move at all, only in the order of columns that are alike.
    pub fn each_shift(&self, mut report: impl FnMut(Move, usize)) {
        let (mut wanting, mut gaps, mut has_plain_gap) = ([0u8; CELLS], 0u8, false);
        for to in 0..COLUMNS {
            match self.cells[self.end(to)] {
                FLOOR if self.is_dealt_to(to) || !std::mem::replace(&mut has_plain_gap, true) => gaps |= 1 << to,
                FLOOR => {}
                base => wanting[usize::from(base - 1)] |= 1 << to,
            }
        }
        let dealt_to = (1u8 << self.stock) - 1;
        for from in 0..COLUMNS {
            let (floor, end) = (self.floor(from), self.end(from));
            for head in (floor + 1..=end).rev().take_while(|&head| self.cells[head] & HIDDEN == 0) {
                let card = self.cells[head];
                let mut targets = wanting[usize::from(card)] & !(1 << from);
                if self.any_card_fills_gap || rank(card) == Card::KING {
                    targets |= if head > floor + 1 || self.is_dealt_to(from) { gaps } else { gaps & dealt_to };
                }
                while targets != 0 {
                    report(shift(from, targets.trailing_zeros() as usize, end + 1 - head), head);
                    targets &= targets - 1;
                }
            }
        }
    }

    /// The board after a legal move.
    pub fn after(&self, play: Move) -> Self {
        let mut next = *self;
        match play {
            Move::Shift { from, to, count } => {
                next.carry(from.into(), self.end(from.into()) + 1, to.into(), count);
                next.settle(from.into());
                next.settle(to.into());
            }
            Move::Deal => {
                for column in 0..self.stock.into() {
                    next.carry(COLUMNS, next.floor(COLUMNS) + 2, column, 1);
                }
                next.stock = 0;
                (0..self.stock.into()).for_each(|column| next.settle(column));
            }
        }
        next
    }

    /// Takes the `count` cells before `source`, which are in pile `from`, to the end of column `to`.
    fn carry(&mut self, from: usize, source: usize, to: usize, count: u8) {
        let (target, length) = (self.floor(to + 1), usize::from(count));
        if from < to {
            self.cells[source - length..target].rotate_left(length);
            self.floors[from + 1..=to].iter_mut().for_each(|floor| *floor -= count);
        } else {
            self.cells[target..source].rotate_right(length);
            self.floors[to + 1..=from].iter_mut().for_each(|floor| *floor += count);
        }
    }

    /// Turns the last card and takes off finished runs.
    fn settle(&mut self, column: usize) {
        loop {
            let end = self.end(column);
            self.cells[end] &= !HIDDEN;
            let is_joined = |depth| follows(self.cells[end - depth], self.cells[end - depth - 1]);
            if rank(self.cells[end]) != Card::ACE || !(0..RUN - 1).all(is_joined) {
                return;
            }
            self.cells.copy_within(end + 1.., end + 1 - RUN);
            self.cells[CELLS - RUN..].fill(FLOOR);
            self.floors[column + 1..].iter_mut().for_each(|floor| *floor -= RUN as u8);
        }
    }

    /// Boards that differ only in the order of columns that are alike share a key.
    pub fn key(&self) -> u64 {
        let mix = |value: u64| SplitMix64::new(value).next_u64();
        (0..COLUMNS).fold(0, |sum: u64, column| {
            let place = if self.is_dealt_to(column) { column as u64 + 1 } else { 0 };
            let words = self.cells[self.floor(column) + 1..self.floor(column + 1)].chunks(8);
            let words = words.map(|cards| cards.iter().fold(0, |word, &cell| word << 8 | u64::from(cell)));
            sum.wrapping_add(words.fold(mix(place), |hash, word| mix(hash ^ word)))
        })
    }
}
