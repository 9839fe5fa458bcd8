//! The facts about a board that the network is told. None depends on which suit or which column is which.
//!
//! Any change here calls for new weights.

use spider_core::Card;

use super::board::{Board, Table, members};
use super::outlook::Outlook;
use super::piles::{Pile, PileId, Piles, face_bit};
use super::sight::Sight;

/// The number of a fact that holds. One that holds twice is given twice.
pub type Feature = u16;

/// More than [`of_board`] can give.
pub const MOST_OF_BOARD: usize = 128;

/// A block of features with `N` indices. The last value of an index stands for "that or more".
struct Family<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Family<N> {
    const fn end(&self) -> usize {
        let (mut size, mut index) = (1, 0);
        while index < N {
            size *= self.sizes[index];
            index += 1;
        }
        self.start + size
    }

    const fn then<const M: usize>(&self, sizes: [usize; M]) -> Family<M> {
        Family { start: self.end(), sizes }
    }

    fn at(&self, indices: [usize; N]) -> Feature {
        let offset =
            indices.iter().zip(self.sizes).fold(0, |offset, (&index, size)| offset * size + index.min(size - 1));
        (self.start + offset) as Feature
    }
}

/// Lays the families out one after another, and lists them for the weights' header.
macro_rules! families {
    ($($name:ident: $sizes:expr,)*) => {
        families!(Family { start: 0, sizes: [0] } => $($name: $sizes,)*);
        #[cfg(any(test, feature = "fitting"))]
        pub const FAMILIES: &[(&str, &[usize])] = &[$((stringify!($name), &$sizes)),*];
    };
    ($before:expr => $name:ident: $sizes:expr, $($rest:tt)*) => {
        const $name: Family<{ $sizes.len() }> = $before.then($sizes);
        families!($name => $($rest)*);
    };
    ($last:expr =>) => {
        pub const FEATURES: usize = $last.end();
    };
}

families! {
    // Of the whole game.
    GAME: [3],
    RELAXED_BY_DEALS: [3],
    RANK_SURPLUS: [7],
    // Of one column.
    TURNING: [5],
    END_RANK: [13],
    HIDDEN_BY_SEQUENCES: [6, 4],
    HIDDEN_BY_RUNS: [6, 5],
    HIDDEN_UNDER_KING: [5],
    PIECES_BY_FOOTING: [4, 3],
    // Of one run.
    HEAD_BY_FOOTING: [13, 4, 2],
    LENGTH: [12, 2],
    LENGTH_FROM_KING: [12],
    DEPTH_BY_FOOTING: [6, 4],
    BLOCKED_RANK: [13, 2],
    MISFIT: [7],
    // Of how the columns bear on each other.
    DEALS_BY_GAPS: [6, 4],
    RUNS_LEFT: [9],
    CARDS_TO_SPARE: [6],
    HIDDEN: [12],
    HOME_BY_FOOTING: [2, 4],
    SUIT_LINKS: [13, 3],
    SUIT_NEAR: [10, 2],
    GAPS_BY_TURNS: [5, 4],
    DEALS_BY_LATER_GAPS: [6, 3],
    MENDED: [5],
    OPEN_RANKS: [9],
    HOMES_FOR_BURIED: [6],
    CHANCE_TO_FIT: [8, 2],
    CHANCE_TO_RECEIVE: [8],
    CHANCE_TO_FREE: [8],
    FREEING_BURIED: [4],
    JOINS_BY_GAPS: [8, 3],
    CHANCE_TO_JOIN: [10],
    // Of what the other columns offer to one.
    HOMELESS_BY_HIDDEN: [4, 4, 2],
    SPARE_BY_HIDDEN: [3, 4],
    HOST_BY_FOOTING: [4, 4, 3],
}

/// What a run lies on.
#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Felt,
    FaceDown,
    Misfit,
    NextRank,
}

impl Footing {
    fn of(head_rank: u8, below: &Pile) -> Self {
        match below.top {
            Some(base) if base.rank() == head_rank + 1 => Self::NextRank,
            Some(_) => Self::Misfit,
            None if below.hidden > 0 => Self::FaceDown,
            None => Self::Felt,
        }
    }
}

/// How many cards of each rank are still face down or in the stock.
pub struct Unseen {
    /// For each set of the ranks from ace to 6, and of those from 7 to king.
    low: [u8; 128],
    high: [u8; 128],
    total: usize,
    copies: [[u8; 4]; 14],
    /// The ranks of which more are face up than of the next higher, so that some can have no home.
    spare_ranks: u16,
}

impl Unseen {
    pub fn of(sight: &Sight) -> Self {
        let mut by_rank = sight.rank_counts().map(|seen| sight.rules.variant.runs() - sight.finished.len() - seen);
        by_rank[0] = 0;
        let sums = |counts: &[usize]| {
            let mut sums = [0; 128];
            for set in 1..sums.len() {
                sums[set] = sums[set & (set - 1)] + counts[set.trailing_zeros() as usize] as u8;
            }
            sums
        };
        let copies = sight.unseen_copies();
        let is_spare = |rank: &usize| by_rank.get(rank + 1).is_none_or(|&hosts| hosts > by_rank[*rank]);
        let spare_ranks = (1..14).filter(is_spare).fold(0, |set, rank| set | 1 << rank);
        Self { low: sums(&by_rank), high: sums(&by_rank[7..]), total: by_rank.iter().sum(), copies, spare_ranks }
    }

    fn with_ranks(&self, ranks: u16) -> usize {
        usize::from(self.low[usize::from(ranks % 128)] + self.high[usize::from(ranks / 128 % 128)])
    }

    /// The chance, in twentieths, that the next card seen has one of these ranks.
    fn twentieths(&self, ranks: u16) -> usize {
        self.with_ranks(ranks) * 20 / self.total.max(1)
    }

    /// The same for these faces.
    fn twentieths_of_faces(&self, mut faces: u64) -> usize {
        let mut cards = 0;
        while faces != 0 {
            let bit = faces.trailing_zeros() as usize;
            cards += usize::from(self.copies[bit % 16][bit / 16]);
            faces &= faces - 1;
        }
        cards * 20 / self.total.max(1)
    }
}

/// The facts that no rearrangement changes.
pub fn of_game(sight: &Sight, mut tell: impl FnMut(Feature)) {
    let variant = sight.rules.variant;
    tell(GAME.at([if variant.mixed_runs_move() { 2 } else { usize::from(variant.runs() < 8) }]));
    if sight.rules.relaxed && sight.stock > 0 {
        tell(RELAXED_BY_DEALS.at([sight.deals_left() - 1]));
    }
    for pair in sight.rank_counts()[1..].windows(2) {
        tell(RANK_SURPLUS.at([(pair[0] + 3).saturating_sub(pair[1])]));
    }
}

pub fn of_pile(piles: &Piles, id: PileId, mut tell: impl FnMut(Feature)) {
    let whole = &piles[id];
    let hidden = usize::from(whole.hidden);
    if whole.top.is_none() {
        if hidden > 0 {
            tell(TURNING.at([hidden - 1]));
        }
        return;
    }

    let (mut runs, mut sequences) = (0, 0);
    let mut pile = whole;
    while pile.top.is_some() {
        let (below, head_rank) = (&piles[pile.below_run], pile.rank() + pile.run - 1);
        let footing = Footing::of(head_rank, below);
        let (length, blocked) = (usize::from(pile.run - 1), usize::from(sequences > 0));
        tell(HEAD_BY_FOOTING.at([usize::from(head_rank - 1), footing as usize, blocked]));
        tell(LENGTH.at([length, blocked]));
        tell(DEPTH_BY_FOOTING.at([runs, footing as usize]));
        if head_rank == Card::KING {
            tell(LENGTH_FROM_KING.at([length]));
            if hidden > 0 {
                tell(HIDDEN_UNDER_KING.at([hidden - 1]));
            }
        }
        if footing == Footing::Misfit {
            tell(BLOCKED_RANK.at([usize::from(below.rank() - 1), sequences]));
            tell(MISFIT.at([usize::from((head_rank + 4).saturating_sub(below.rank()))]));
        }
        if footing != Footing::NextRank {
            if sequences == 0 {
                tell(PIECES_BY_FOOTING.at([usize::from(whole.pieces - 1), footing as usize]));
            }
            sequences += 1;
        }
        runs += 1;
        pile = below;
    }
    tell(END_RANK.at([usize::from(whole.rank() - 1)]));
    tell(HIDDEN_BY_SEQUENCES.at([hidden, sequences - 1]));
    tell(HIDDEN_BY_RUNS.at([hidden, runs - 1]));
}

/// Sums and unions over a board's columns.
#[derive(Default)]
struct Totals {
    cards: usize,
    hidden: usize,
    gaps: usize,
    end_faces: u64,
    end_ranks: u16,
    faces: u64,
    linked_faces: u64,
    near_faces: u64,
    /// The first and the last cards of the runs in the last sequences.
    run_heads: u64,
    run_ends: u64,
    loose_ranks: u16,
    /// The ranks that lie right under a last sequence.
    blocked_ranks: u16,
}

impl Totals {
    fn of(table: &Table, board: &Board) -> Self {
        let mut totals = Self::default();
        for pile in table.piles_of(board) {
            totals.cards += usize::from(pile.len);
            totals.hidden += usize::from(pile.hidden);
            totals.gaps += usize::from(pile.len == 0);
            totals.end_faces |= pile.top.map_or(0, face_bit);
            totals.end_ranks |= 1 << pile.rank();
            totals.faces |= pile.faces;
            totals.linked_faces |= pile.linked_faces;
            totals.near_faces |= pile.near_faces;
            totals.run_heads |= pile.near_faces & !pile.linked_faces;
            totals.run_ends |= pile.near_faces & !(pile.linked_faces << 1);
            totals.loose_ranks |= pile.loose_ranks;
            totals.blocked_ranks |= 1 << table.piles[pile.below_sequence].rank();
        }
        totals
    }
}

pub fn of_board(table: &Table, unseen: &Unseen, board: &Board, mut tell: impl FnMut(Feature)) {
    let totals = Totals::of(table, board);
    tell(DEALS_BY_GAPS.at([table.deals_left, totals.gaps]));
    tell(RUNS_LEFT.at([table.rules.variant.runs() - usize::from(board.finished)]));
    tell(HIDDEN.at([(totals.hidden * 3).isqrt()]));
    if table.deals_left > 0 && !table.rules.relaxed {
        tell(CARDS_TO_SPARE.at([totals.cards.saturating_sub(board.columns().len()) / 4]));
    }

    // Sifting the columns first avoids a branch that cannot be predicted.
    let has_home = |pile: &Pile| totals.end_ranks >> (pile.rank() + pile.run) & u16::from(pile.run > 0);
    let homed = table.piles_of(board).enumerate().fold(0, |homed, (column, pile)| homed | has_home(pile) << column);
    for column in members(homed) {
        let pile = &table.piles[board.columns()[column]];
        let in_suit = totals.end_faces & pile.top.map_or(0, face_bit) << pile.run != 0;
        let footing = Footing::of(pile.rank() + pile.run - 1, &table.piles[pile.below_run]);
        tell(HOME_BY_FOOTING.at([in_suit.into(), footing as usize]));
    }

    for suit in 0..table.rules.suits.count() {
        let count = |faces: u64| ((faces >> (16 * suit)) as u16).count_ones() as usize;
        let missing = 13 - count(totals.faces);
        tell(SUIT_LINKS.at([count(totals.linked_faces), missing]));
        tell(SUIT_NEAR.at([13 - count(totals.near_faces), missing]));
    }

    let outlook = Outlook::of(table, board);
    tell(GAPS_BY_TURNS.at([outlook.gaps, outlook.turns]));
    tell(DEALS_BY_LATER_GAPS.at([table.deals_left, outlook.gaps]));
    tell(MENDED.at([outlook.mended]));
    tell(OPEN_RANKS.at([(outlook.open_ranks.count_ones() as usize).saturating_sub(1)]));
    tell(HOMES_FOR_BURIED.at([(outlook.open_ranks >> 1 & totals.loose_ranks).count_ones() as usize]));
    tell(CHANCE_TO_FIT.at([unseen.twentieths((outlook.open_ranks | totals.end_ranks) >> 1) / 2, outlook.gaps]));
    tell(CHANCE_TO_RECEIVE.at([unseen.twentieths(outlook.wanted_ranks) / 2]));
    tell(CHANCE_TO_FREE.at([unseen.twentieths(outlook.freeing_ranks)]));
    tell(FREEING_BURIED.at([(outlook.freeing_ranks & totals.blocked_ranks).count_ones() as usize]));
    tell(JOINS_BY_GAPS.at([(totals.run_heads << 1 & totals.run_ends).count_ones() as usize, outlook.gaps]));
    tell(CHANCE_TO_JOIN.at([unseen.twentieths_of_faces(totals.end_faces >> 1)]));

    let hosts = outlook.open_ranks | totals.end_ranks;
    for pile in table.piles_of(board).filter(|pile| pile.top.is_some()) {
        let hidden = usize::from(pile.hidden);
        let homeless = pile.loose_ranks & !(hosts >> 1);
        tell(HOMELESS_BY_HIDDEN.at([homeless.count_ones() as usize, hidden, outlook.gaps]));
        tell(SPARE_BY_HIDDEN.at([(pile.loose_ranks & unseen.spare_ranks).count_ones() as usize, hidden]));

        let head_rank = pile.rank() + pile.sequence - 1;
        let host = 2 << head_rank;
        // The place of the first set that has it, with no branch to mispredict.
        let sets = [hosts, totals.blocked_ranks, !(unseen.spare_ranks << 1)];
        let nearness = sets.iter().rev().fold(0, |place, ranks| (place + 1) * usize::from(ranks & host == 0));
        let footing = Footing::of(head_rank, &table.piles[pile.below_sequence]);
        tell(HOST_BY_FOOTING.at([nearness, unseen.with_ranks(host).div_ceil(2), footing as usize]));
    }
}
