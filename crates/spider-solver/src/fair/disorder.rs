//! How far a board looks from a win, when no card is unseen. The network would rate all easy wins alike.

use spider_core::Card;

use super::board::{Board, Table};
use super::judge::Score;
use super::piles::{Pile, Piles};

/// For each run, since it takes at least a move; and more if it does not fit what it lies on.
const RUN: Score = 100;
const MISFIT: Score = 100;
/// For a column that is not empty.
const OCCUPIED: Score = 60;
/// For a run that lies on a lower card, which it keeps from a home.
const BURYING: Score = 30;

pub fn of_board(table: &Table, board: &Board) -> Score {
    table.piles_of(board).map(|pile| of_pile(&table.piles, pile)).sum()
}

fn of_pile<'a>(piles: &'a Piles, mut pile: &'a Pile) -> Score {
    let mut disorder = 0;
    while pile.top.is_some() {
        let (below, head_rank) = (&piles[pile.below_run], pile.rank() + pile.run - 1);
        disorder += RUN
            + match below.rank() {
                0 if head_rank == Card::KING => 0,
                0 => OCCUPIED,
                base if base == head_rank + 1 => 0,
                base if base > head_rank => MISFIT,
                _ => MISFIT + BURYING,
            };
        pile = below;
    }
    disorder
}
