//! The cards of the position being sketched, each known by its place in it.

use crate::search::board::{Cell, FLOOR, HIDDEN, Setup, fits, follows, rank};

/// A card's index among the board's cells, with the stock after them. So `id + 1` is what lay on it, and 0 is no card.
pub type Id = u8;
/// A bit for each [`Id`].
pub type Set = u128;

pub fn only(card: Id) -> Set {
    1 << card
}

pub fn members(mut set: Set) -> impl Iterator<Item = Id> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as Id)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub struct Cards {
    faces: Vec<Cell>,
    of_rank: [Set; 14],
    of_suit: [Set; 4],
    /// The cards that began on a face-up card of the next rank, and those of them that began on their own suit.
    pub fitted: Set,
    pub suited: Set,
    /// The next deal.
    pub row: std::ops::Range<Id>,
    pub columns: usize,
    pub relaxed: bool,
    pub mixed_runs_move: bool,
}

impl Cards {
    pub fn new(setup: &Setup) -> Self {
        let table = setup.start.cells();
        let faces: Vec<Cell> = table.iter().chain(setup.next_row(&setup.start)).map(|cell| cell & !HIDDEN).collect();
        let (mut of_rank, mut of_suit, mut fitted, mut suited) = ([0; 14], [0; 4], 0, 0);
        for (id, &face) in (0..).zip(&faces).filter(|&(_, &face)| face != FLOOR) {
            of_rank[usize::from(rank(face))] |= only(id);
            of_suit[usize::from(face >> 4)] |= only(id);
            if usize::from(id) < table.len() {
                let base = table[usize::from(id - 1)];
                fitted |= Set::from(fits(face, base)) << id;
                suited |= Set::from(follows(face, base)) << id;
            }
        }
        let (row, columns) = (table.len() as Id..faces.len() as Id, setup.start.columns());
        let Setup { relaxed, mixed_runs_move, .. } = *setup;
        Self { faces, of_rank, of_suit, fitted, suited, row, columns, relaxed, mixed_runs_move }
    }

    pub fn face(&self, card: Id) -> Cell {
        self.faces[usize::from(card)]
    }

    /// 0 for a floor.
    pub fn rank(&self, card: Id) -> u8 {
        rank(self.face(card))
    }

    pub fn of_rank(&self, rank: u8) -> Set {
        self.of_rank[usize::from(rank)]
    }

    /// Every card that shares a suit with one of these.
    pub fn in_suits_of(&self, cards: Set) -> Set {
        self.of_suit.iter().filter(|&suit| suit & cards != 0).fold(0, |all, suit| all | suit)
    }
}
