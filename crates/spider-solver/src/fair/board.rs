//! The table as the planner pictures it, and the moves that it considers.

use spider_core::{Card, Move, Rules};

use super::piles::{EMPTY, Pile, PileId, Piles};
use super::sight::Sight;

/// Of the games that the network advises.
pub const MAX_COLUMNS: usize = 10;

/// The columns in a set that has a bit for each.
pub fn members(mut set: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(column)
    })
}

#[derive(Clone, Copy)]
pub struct Board {
    piles: [PileId; MAX_COLUMNS],
    width: u8,
    pub finished: u8,
    /// Whether the move that led here turned a card or finished a run. Either cannot be taken back, and ends a plan.
    pub advanced: bool,
}

impl Board {
    pub fn columns(&self) -> &[PileId] {
        &self.piles[..self.width.into()]
    }

    pub fn gap(&self) -> Option<u8> {
        self.columns().iter().position(|&pile| pile == EMPTY).map(|column| column as u8)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Shift {
    pub from: u8,
    pub to: u8,
    pub count: u8,
}

/// A table in a search for a shortest way, with the step and the move that led to it.
pub struct Step {
    pub board: Board,
    pub depth: usize,
    pub from: Option<(usize, Shift)>,
}

impl From<Shift> for Move {
    fn from(Shift { from, to, count }: Shift) -> Self {
        Self::Shift { from, to, count }
    }
}

/// When a move may break up a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Splits {
    /// Only to make a longer one. Other splits are many, and seldom help.
    Lengthening,
    Any,
}

/// What all the boards of one search share.
pub struct Table {
    pub rules: Rules,
    pub deals_left: usize,
    pub piles: Piles,
}

impl Table {
    pub fn new(sight: &Sight) -> Self {
        assert!(!sight.is_guessed(), "this board has Spider's moves and at most ten columns");
        let most_hidden = sight.columns.iter().map(|column| column.hidden).max().unwrap_or(0);
        Self { rules: sight.rules, deals_left: sight.deals_left(), piles: Piles::new(sight.rules, most_hidden) }
    }

    /// `sight` must have no more face-down cards in a column than the one that this table was made for.
    pub fn board(&mut self, sight: &Sight) -> Board {
        let mut piles = [EMPTY; MAX_COLUMNS];
        for (pile, column) in piles.iter_mut().zip(&sight.columns) {
            *pile = self.piles.of(column);
        }
        Board { piles, width: sight.columns.len() as u8, finished: sight.finished.len() as u8, advanced: false }
    }

    pub fn piles_of<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = &'a Pile> {
        board.columns().iter().map(|&pile| &self.piles[pile])
    }

    /// Boards that differ only in the order of their columns share a key.
    pub fn key(&self, board: &Board) -> u64 {
        self.piles_of(board).fold(0, |sum, pile| sum.wrapping_add(pile.key))
    }

    pub fn is_won(&self, board: &Board) -> bool {
        usize::from(board.finished) == self.rules.variant.runs()
    }

    /// Whether too few cards are left ever to fill the columns for a deal.
    pub fn is_trapped(&self, board: &Board) -> bool {
        let cards = || self.piles_of(board).map(|pile| pile.len).sum::<u8>();
        !self.rules.relaxed && self.deals_left > 0 && cards() < board.width
    }

    /// How many cards continue a run.
    pub fn links(&self, board: &Board) -> i32 {
        self.piles_of(board).map(|pile| i32::from(pile.links)).sum()
    }

    /// Whether a move takes cards from one card that they fit to another, without joining their suit.
    pub fn is_sideways(&self, board: &Board, Shift { from, to, count }: Shift) -> bool {
        let [source, target] = [from, to].map(|column| &self.piles[board.piles[usize::from(column)]]);
        let suits = source.top.zip(target.top).map(|(end, base)| (end.suit(), base.suit()));
        count < source.sequence && suits.is_some_and(|(end, base)| end != base || count > source.run)
    }

    pub fn after(&mut self, board: &Board, Shift { from, to, count }: Shift) -> Board {
        let (from, to) = (usize::from(from), usize::from(to));
        let mut next = *board;
        (next.piles[from], next.piles[to]) = self.piles.shift(board.piles[from], board.piles[to], count);
        for column in [from, to] {
            while self.piles[next.piles[column]].run == Card::KING {
                next.piles[column] = self.piles[next.piles[column]].below_run;
                next.finished += 1;
            }
        }
        next.advanced = next.finished > board.finished || self.piles[next.piles[from]].is_turning();
        next
    }

    /// Lists the moves onto cards, then those into a gap.
    pub fn list_shifts(&self, board: &Board, splits: Splits, shifts: &mut Vec<Shift>) {
        let mut columns_ending_in = [0u16; 15];
        for (column, pile) in self.piles_of(board).enumerate() {
            columns_ending_in[usize::from(pile.rank())] |= 1 << column;
        }
        for (from, source) in (0..).zip(self.piles_of(board)) {
            for (count, head) in self.movable_heads(source) {
                for to in members(columns_ending_in[usize::from(head.rank() + 1)]) {
                    let target = &self.piles[board.piles[to]];
                    let in_suit = head.top.zip(target.top).is_some_and(|(card, base)| card.follows(base));
                    if head.run == 1 || splits == Splits::Any || in_suit && target.run >= head.run {
                        shifts.push(Shift { from, to: to as u8, count });
                    }
                }
            }
        }
        self.list_fills(board, splits, shifts);
    }

    /// Lists the moves into the first gap that leave no new one.
    pub fn list_fills(&self, board: &Board, splits: Splits, shifts: &mut Vec<Shift>) {
        let Some(to) = board.gap() else { return };
        for (from, source) in (0..).zip(self.piles_of(board)) {
            for (count, head) in self.movable_heads(source) {
                if count < source.len && (head.run == 1 || splits == Splits::Any) {
                    shifts.push(Shift { from, to, count });
                }
            }
        }
    }

    /// For each number of cards that can be picked up, the pile that ends in the first of them.
    fn movable_heads<'a>(&'a self, pile: &'a Pile) -> impl Iterator<Item = (u8, &'a Pile)> {
        (1..=pile.movable).zip(std::iter::successors(Some(pile), |pile| Some(&self.piles[pile.below])))
    }
}
