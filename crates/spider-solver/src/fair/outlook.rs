//! A quick guess at what a board can still yield.
//!
//! A gap that was filled to turn a card is not lost if it can be had back. This plays every easy move greedily, on
//! ranks alone, and counts what comes of it.

use super::board::{Board, MAX_COLUMNS, Table};
use super::piles::Pile;

#[derive(Default)]
pub struct Outlook {
    pub gaps: usize,
    pub turns: usize,
    /// Sequences moved off a face-up card that they did not fit.
    pub mended: usize,
    /// A bit for each rank that then ends a column, and for each that starts a column's last sequence.
    pub open_ranks: u16,
    pub waiting_ranks: u16,
}

/// The last sequence of a column.
#[derive(Clone, Copy, Default)]
struct Tail {
    head_rank: u8,
    end_rank: u8,
    pieces: u8,
    below: u32,
}

impl Tail {
    fn of(pile: &Pile) -> Self {
        let head_rank = (pile.rank() + pile.sequence).saturating_sub(1);
        Self { head_rank, end_rank: pile.rank(), pieces: pile.pieces, below: pile.below_sequence }
    }
}

impl Outlook {
    pub fn of(table: &Table, board: &Board) -> Self {
        let mut outlook = Self::default();
        let mut tails = [Tail::default(); MAX_COLUMNS];
        let mut columns_ending_in = [0u16; 15];

        // High cards go first, so that they are not weighed down. The columns' order must not matter.
        let mut urgencies = [0; MAX_COLUMNS];
        for (column, pile) in table.piles_of(board).enumerate() {
            let tail = Tail::of(pile);
            let beneath = table.piles[tail.below].len;
            urgencies[column] =
                u64::from(tail.head_rank) << 56 | u64::from(!beneath) << 48 | pile.key >> 20 << 4 | column as u64;
        }
        for (pile, urgency) in table.piles_of(board).zip(urgencies) {
            let place = urgencies.iter().filter(|&&other| other > urgency).count();
            tails[place] = Tail::of(pile);
            columns_ending_in[usize::from(pile.rank())] |= 1 << place;
            outlook.gaps += usize::from(pile.len == 0);
        }

        let mut moved = true;
        while std::mem::take(&mut moved) {
            for from in 0..MAX_COLUMNS {
                let tail = tails[from];
                let targets = columns_ending_in[usize::from(tail.head_rank + 1)];
                if targets == 0 || tail.pieces == 0 || u32::from(tail.pieces) > 1 << outlook.gaps {
                    continue;
                }
                let to = targets.ilog2() as usize;
                let left = &table.piles[tail.below];
                columns_ending_in[usize::from(tail.head_rank + 1)] ^= 1 << to;
                columns_ending_in[usize::from(tail.end_rank)] ^= 1 << to | 1 << from;
                columns_ending_in[usize::from(left.rank())] |= 1 << from;
                tails[to].end_rank = tail.end_rank;
                tails[to].pieces += tail.pieces;
                tails[from] = Tail::of(left);
                outlook.gaps += usize::from(left.len == 0);
                outlook.turns += usize::from(left.is_turning());
                outlook.mended += usize::from(left.top.is_some());
                moved = true;
            }
        }
        for tail in tails {
            outlook.open_ranks |= 1 << tail.end_rank & !1;
            outlook.waiting_ranks |= 1 << tail.head_rank & !1;
        }
        outlook
    }
}
