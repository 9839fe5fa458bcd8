//! Recognises positions in which some card can never move, and so are lost.
//!
//! It needs Scorpion's moves: a card lands only on its *parent*, the next higher card of its suit, or in a gap.
//!
//! Before a win, each card that is not a king on the floor or face up on its parent must move, or as a king leave with its
//! run. This finds every card of which that might ever be true, by a game that allows all that the real one does: a card
//! that has once been bare stays bare, and a gap that has once been made is never filled. Each rule below is a condition
//! of a card's first move, so by induction on the moves a card that is not found here never moves.
//!
//! - A face-down card must have been bare.
//! - A card needs a gap that it may fill, or a bare parent. If that parent lies in the pile that the card carries, then
//!   one of the cards between them, or the parent itself, must have moved.
//! - A king may also leave, if each lower rank of its suit is on a parent or can move.
//! - A card that moves or leaves bares what it lay on, or makes a gap. The stock's cards are bare from the start.

use spider_core::Card;

use super::board::{Board, COLUMNS};
use crate::search::board::{FLOOR, HIDDEN, follows, rank};

/// A set of cells, with a bit for each index.
type Cells = u64;

fn members(mut set: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// What is wrong with a position that may yet be won.
pub struct Faults {
    /// Cards that are not kings, nor face up on their parents. Each needs a move, unless it is still to be dealt.
    pub misplaced: u32,
    pub hidden: u32,
    pub kings_on_cards: u32,
}

/// `None` if the position is certainly lost.
pub fn faults(board: &Board) -> Option<Faults> {
    let cells = board.cells();
    let (mut of_face, mut floors, mut hidden, mut joined) = ([0 as Cells; 64], 0, 0, 0);
    for (index, &cell) in cells.iter().enumerate() {
        of_face[usize::from(cell & !HIDDEN & 63)] |= 1 << index;
        floors |= Cells::from(cell == FLOOR) << index;
        hidden |= Cells::from(cell & HIDDEN != 0) << index;
        joined |= Cells::from(index > 0 && follows(cell, cells[index - 1]) && cell & HIDDEN == 0) << index;
    }
    let all: Cells = (1 << cells.len()) - 1;
    let stock = all & !((2 << board.floor(COLUMNS)) - 1);
    let kings = (0..4).fold(0, |kings, suit| kings | of_face[16 * suit + usize::from(Card::KING)]);
    joined &= !stock;
    let must_move = all & !floors & !joined & !(kings & floors << 1 & !hidden & !stock);

    let parents = |index: usize| of_face[usize::from(cells[index] & !HIDDEN & 63) + 1];
    // The cells after `index`, as far as the first of `stops`.
    let carried =
        |index: usize, stops: Cells| ((stops >> (index + 1)).wrapping_sub(1) & !(stops >> (index + 1))) << (index + 1);
    let ends = (floors | stock) >> 1 | stock;
    let (mut bare, mut movers) = (ends, 0 as Cells);
    loop {
        let (before, has_gap) = (movers, bare & floors & !stock & !(1 << board.floor(COLUMNS)) != 0);
        for index in members(all & !floors & !movers & (bare | !hidden)) {
            let is_king = rank(cells[index]) == Card::KING;
            let is_in_run = |below: u8| of_face[usize::from((cells[index] & !HIDDEN) - below)] & (joined | movers) != 0;
            if has_gap && (is_king || board.any_card_fills_gap)
                || parents(index) & bare & !carried(index, floors | stock | movers) != 0
                || is_king && (1..Card::KING).all(is_in_run)
            {
                movers |= 1 << index;
                bare |= 1 << (index - 1);
            }
        }
        if must_move & !movers == 0 {
            break;
        } else if movers == before {
            return None;
        }
    }
    Some(Faults {
        misplaced: (must_move & !kings & !stock).count_ones(),
        hidden: hidden.count_ones(),
        kings_on_cards: (must_move & kings).count_ones(),
    })
}
