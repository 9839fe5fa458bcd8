//! A position of a game with Spider's moves, cheap to copy.
//!
//! Only runs move, so the first of `count` cards that move together is `count - 1` ranks above the last.

use spider_core::{Card, Move, Position, Variant};

pub const MAX_COLUMNS: usize = Variant::MOST_COLUMNS;
/// Room for every card, and a floor under each column.
pub const CELLS: usize = 104 + MAX_COLUMNS;
pub const RUN: usize = 13;

/// A card as `suit << 4 | rank`, with [`HIDDEN`] set while it is face down; or the [`FLOOR`].
pub type Cell = u8;
pub const FLOOR: Cell = 0;
pub const HIDDEN: Cell = 0x40;

pub fn rank(cell: Cell) -> u8 {
    cell & 15
}

/// Whether `base` is face up and one rank above `card`.
pub fn fits(card: Cell, base: Cell) -> bool {
    rank(card) + 1 == base & (HIDDEN | 15)
}

/// Whether `card` fits on `base` in suit.
pub fn follows(card: Cell, base: Cell) -> bool {
    card + 1 == base
}

pub fn cell(card: &Card) -> Cell {
    (card.suit() as u8) << 4 | card.rank()
}

pub fn shift(from: usize, to: usize, count: usize) -> Move {
    Move::Shift { from: from as u8, to: to as u8, count: count as u8 }
}

/// The moves that cost a point: all but deals.
pub fn scored(line: &[Move]) -> u32 {
    line.iter().filter(|&&play| play != Move::Deal).count() as u32
}

/// Writes the columns end to end, each after its floor, and where each floor is.
pub fn lay_out(position: &Position, cells: &mut [Cell], floors: &mut [u8]) {
    for (index, column) in position.columns().iter().enumerate() {
        let first = usize::from(floors[index]) + 1;
        for (depth, card) in column.cards().iter().enumerate() {
            cells[first + depth] = cell(card) | if depth < column.down().len() { HIDDEN } else { 0 };
        }
        floors[index + 1] = (first + column.len()) as u8;
    }
}

/// What stays the same throughout a search.
pub struct Setup {
    stock: Vec<Cell>,
    pub relaxed: bool,
    pub mixed_runs_move: bool,
    pub start: Board,
}

impl Setup {
    pub fn new(position: &Position) -> Self {
        assert!(position.rules().variant.has_spiders_moves(), "this board and its shortcuts would be unsound");
        let columns = position.columns();
        let mut start = Board {
            cells: [FLOOR; CELLS],
            floors: [0; MAX_COLUMNS + 1],
            columns: columns.len() as u8,
            dealt: 0,
            rows_left: position.stock().len().div_ceil(columns.len()) as u8,
        };
        lay_out(position, &mut start.cells, &mut start.floors);
        let rules = position.rules();
        Self {
            stock: position.stock().iter().map(cell).collect(),
            relaxed: rules.deals_over_gaps(),
            mixed_runs_move: rules.variant.mixed_runs_move(),
            start,
        }
    }

    /// The cards that the next deal puts on `board`, from the left.
    pub fn next_row(&self, board: &Board) -> &[Cell] {
        let rest = &self.stock[board.dealt.into()..];
        &rest[..rest.len().min(board.columns())]
    }

    /// The board that a legal line leads to.
    pub fn after(&self, line: &[Move]) -> Board {
        line.iter().fold(self.start, |board, &play| board.after(play, self))
    }
}

/// The columns end to end, each from its floor to its free end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    /// Unused cells hold [`FLOOR`], so that equal positions are equal bytes.
    cells: [Cell; CELLS],
    /// Where each column starts, and after them where the last one ends.
    floors: [u8; MAX_COLUMNS + 1],
    columns: u8,
    dealt: u8,
    rows_left: u8,
}

impl Board {
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    pub fn rows_left(&self) -> u8 {
        self.rows_left
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.floor(self.columns())]
    }

    /// The index of a column's floor in [`Self::cells`].
    pub fn floor(&self, column: usize) -> usize {
        self.floors[column].into()
    }

    /// The index of a column's last card, or of its floor if it is empty.
    pub fn end(&self, column: usize) -> usize {
        self.floor(column + 1) - 1
    }

    pub fn top(&self, column: usize) -> Cell {
        self.cells[self.end(column)]
    }

    pub fn cards(&self, column: usize) -> &[Cell] {
        &self.cells[self.floor(column) + 1..self.floor(column + 1)]
    }

    pub fn is_won(&self) -> bool {
        self.rows_left == 0 && self.cells().len() == self.columns()
    }

    /// Whether the stock can never be dealt, for want of a card in every column.
    pub fn has_too_few_cards(&self, setup: &Setup) -> bool {
        !setup.relaxed && self.rows_left > 0 && self.cells().len() < 2 * self.columns()
    }

    pub fn suited_run(&self, column: usize) -> usize {
        self.tail(column, follows)
    }

    #[inline]
    pub fn movable(&self, column: usize, setup: &Setup) -> usize {
        if setup.mixed_runs_move { self.tail(column, fits) } else { self.suited_run(column) }
    }

    fn tail(&self, column: usize, linked: impl Fn(Cell, Cell) -> bool) -> usize {
        let end = self.end(column);
        if self.cells[end] == FLOOR {
            return 0;
        }
        let mut head = end;
        while linked(self.cells[head], self.cells[head - 1]) {
            head -= 1;
        }
        end - head + 1
    }

    pub fn allows(&self, play: Move, setup: &Setup) -> bool {
        let Move::Shift { from, to, count } = play else {
            return self.rows_left > 0
                && (setup.relaxed || (0..self.columns()).all(|column| self.top(column) != FLOOR));
        };
        let base = self.top(to.into());
        from != to
            && usize::from(count) <= self.movable(from.into(), setup)
            && (base == FLOOR || fits(self.top(from.into()) + count - 1, base))
    }

    /// The board after a legal move.
    pub fn after(&self, play: Move, setup: &Setup) -> Self {
        let mut next = *self;
        match play {
            Move::Shift { from, to, count } => {
                next.shift(self, from.into(), to.into(), count);
                next.settle(from.into());
                next.settle(to.into());
            }
            Move::Deal => {
                next.deal(self, setup.next_row(self));
                (0..self.columns()).for_each(|column| next.settle(column));
            }
        }
        next
    }

    fn shift(&mut self, before: &Self, from: usize, to: usize, count: u8) {
        let (source, target, length) = (before.floor(from + 1), before.floor(to + 1), usize::from(count));
        let head = source - length;
        let run = &before.cells[head..source];
        if from < to {
            self.cells[head..target - length].copy_from_slice(&before.cells[source..target]);
            self.cells[target - length..target].copy_from_slice(run);
            self.floors[from + 1..=to].iter_mut().for_each(|floor| *floor -= count);
        } else {
            self.cells[target..target + length].copy_from_slice(run);
            self.cells[target + length..source].copy_from_slice(&before.cells[target..head]);
            self.floors[to + 1..=from].iter_mut().for_each(|floor| *floor += count);
        }
    }

    fn deal(&mut self, before: &Self, row: &[Cell]) {
        for column in 0..self.columns() {
            let old = &before.cells[before.floor(column)..before.floor(column + 1)];
            let floor = self.floor(column);
            let mut end = floor + old.len();
            self.cells[floor..end].copy_from_slice(old);
            if let Some(&card) = row.get(column) {
                self.cells[end] = card;
                end += 1;
            }
            self.floors[column + 1] = end as u8;
        }
        self.dealt += row.len() as u8;
        self.rows_left -= 1;
    }

    /// Turns the last card and takes off finished runs.
    fn settle(&mut self, column: usize) {
        loop {
            let end = self.end(column);
            self.cells[end] &= !HIDDEN;
            if rank(self.cells[end]) != Card::ACE || self.suited_run(column) < RUN {
                return;
            }
            self.cells.copy_within(end + 1.., end + 1 - RUN);
            self.cells[CELLS - RUN..].fill(FLOOR);
            self.floors[column + 1..=self.columns.into()].iter_mut().for_each(|floor| *floor -= RUN as u8);
        }
    }
}
