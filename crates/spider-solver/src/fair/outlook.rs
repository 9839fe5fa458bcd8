//! A quick guess at what a board can still yield.
//!
//! A gap that was filled to turn a card is not lost if it can be had back. This plays every easy move greedily, on
//! ranks alone, and counts what comes of it.

use super::board::{Board, MAX_COLUMNS, Table, members};
use super::piles::{EMPTY, Pile, PileId};

#[derive(Default)]
pub struct Outlook {
    pub gaps: usize,
    pub turns: usize,
    /// Sequences moved off a face-up card that they did not fit.
    pub mended: usize,
    /// A bit for each rank that then ends a column, and for each that a column's last sequence could go on.
    pub open_ranks: u16,
    pub wanted_ranks: u16,
    /// The wanted ranks that would let a whole column move in one go.
    pub freeing_ranks: u16,
}

/// The last sequence of a column.
#[derive(Clone, Copy, Default)]
struct Tail {
    /// The rank that it can go on.
    wants: usize,
    end_rank: usize,
    pieces: u32,
    below: PileId,
    /// High cards go first, so that they are not weighed down, and then those that bare the most. The pile's key
    /// breaks ties, since the order of the columns must not.
    urgency: u64,
}

impl Tail {
    fn of(pile: &Pile) -> Self {
        let wants = pile.rank() + pile.sequence;
        let urgency = u64::from(wants) << 56 | u64::from(!(pile.len - pile.sequence)) << 48 | pile.key >> 16;
        let (end_rank, pieces) = (pile.rank().into(), pile.pieces.into());
        Self { wants: wants.into(), end_rank, pieces, below: pile.below_sequence, urgency }
    }
}

impl Outlook {
    pub fn of(table: &Table, board: &Board) -> Self {
        let mut outlook = Self::default();
        let mut tails = [Tail::default(); MAX_COLUMNS];
        // Sets of columns, by rank.
        let (mut ending_in, mut wanting) = ([0u16; 15], [0u16; 15]);
        for (column, pile) in table.piles_of(board).enumerate() {
            let tail = Tail::of(pile);
            tails[column] = tail;
            ending_in[tail.end_rank] |= 1 << column;
            wanting[tail.wants] |= 1 << column;
            outlook.gaps += usize::from(pile.len == 0);
        }

        let mut to_try = (1..14).fold(0, |set, rank| set | (wanting[rank] * u16::from(ending_in[rank] != 0)));
        let mut too_heavy = 0;
        while let Some(from) = members(to_try).max_by_key(|&column| tails[column].urgency) {
            to_try ^= 1 << from;
            let tail = tails[from];
            let Some(to) = members(ending_in[tail.wants]).min_by_key(|&column| tails[column].urgency) else { continue };
            if tail.pieces > 1 << outlook.gaps {
                too_heavy |= 1 << from;
                continue;
            }

            let left = &table.piles[tail.below];
            let bared = Tail::of(left);
            ending_in[tail.wants] ^= 1 << to;
            ending_in[tail.end_rank] ^= 1 << to | 1 << from;
            ending_in[bared.end_rank] |= 1 << from;
            wanting[tail.wants] ^= 1 << from;
            wanting[bared.wants] |= 1 << from;
            tails[to].end_rank = tail.end_rank;
            tails[to].pieces += tail.pieces;
            tails[from] = bared;
            too_heavy &= !(1 << from);
            if left.top.is_some() {
                outlook.mended += 1;
                to_try |= 1 << from | wanting[bared.end_rank];
            } else if left.hidden > 0 {
                outlook.turns += 1;
            } else {
                outlook.gaps += 1;
                to_try |= std::mem::take(&mut too_heavy);
            }
        }
        for tail in tails {
            outlook.open_ranks |= 1 << tail.end_rank & !1;
            outlook.wanted_ranks |= 1 << tail.wants & !1;
            outlook.freeing_ranks |= u16::from((tail.below == EMPTY) & (tail.pieces == 1)) << tail.wants;
        }
        outlook
    }
}
