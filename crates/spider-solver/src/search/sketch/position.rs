//! One sketch, which stands for many positions.

use spider_core::{Card, SplitMix64};

use super::cards::{Cards, Id, Set, only};
use crate::search::board::{Board, MAX_COLUMNS};

/// How many ladders end in each rank.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ends(u64);

impl Ends {
    pub fn has(self, rank: u8) -> bool {
        self.0 >> (4 * rank) & 15 != 0
    }

    pub fn add(&mut self, rank: u8) {
        self.0 += 1 << (4 * rank);
    }

    pub fn remove(&mut self, rank: u8) {
        self.0 -= 1 << (4 * rank);
    }
}

/// The first card of a ladder. Unless it is on the floor, it lies where it began or was dealt.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Head(u8);

impl Head {
    pub const NONE: Self = Self(0);
    const ON_FLOOR: u8 = 0x80;

    pub fn new(card: Id, is_on_floor: bool) -> Self {
        Self(card | if is_on_floor { Self::ON_FLOOR } else { 0 })
    }

    pub fn card(self) -> Id {
        self.0 & !Self::ON_FLOOR
    }

    pub fn is_on_floor(self) -> bool {
        self.0 & Self::ON_FLOOR != 0
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column {
    /// Of the last ladder.
    pub head: Head,
    /// Of the ladder beneath, while a dealt card covers it.
    pub covered: Head,
}

impl Column {
    pub const EMPTY: Self = Self { head: Head::NONE, covered: Head::NONE };
}

/// What a sketch knows for certain.
#[derive(Clone, Copy, PartialEq)]
pub struct Outline {
    pub columns: [Column; MAX_COLUMNS],
    /// The cards in the last ladders, and how those end.
    pub exposed: Set,
    pub ends: Ends,
    /// The same for the ladders that the deal fell on.
    pub covered: Set,
    pub covered_ends: Ends,
    pub has_stock: bool,
    /// Rises with each ladder uncovered, run finished and deal, and never falls.
    pub progress: u8,
}

impl Outline {
    pub fn is_won(&self) -> bool {
        self.exposed == 0 && !self.has_stock
    }

    /// By insertion, since a move leaves all but two in order.
    pub fn sort_columns(&mut self, count: usize) {
        for mut place in 1..count {
            while place > 0 && self.columns[place] < self.columns[place - 1] {
                self.columns.swap(place, place - 1);
                place -= 1;
            }
        }
    }

    pub fn hash(&self) -> u64 {
        let pack =
            |word: u128, column: &Column| word << 16 | u128::from(column.head.0) << 8 | u128::from(column.covered.0);
        let [left, right] = [&self.columns[..5], &self.columns[5..]].map(|half| half.iter().fold(0, pack));
        let halves = [left, right, self.exposed, self.covered].map(|set| [set as u64, (set >> 64) as u64]);
        halves.as_flattened().iter().fold(0, |hash, word| SplitMix64::new(hash ^ word).next_u64())
    }
}

#[derive(Clone, Copy)]
pub struct Sketch {
    pub outline: Outline,
    /// The cards that may have moved.
    pub loose: Set,
}

impl Sketch {
    pub fn new(board: &Board, cards: &Cards) -> Self {
        let outline = Outline {
            columns: [Column::EMPTY; MAX_COLUMNS],
            exposed: 0,
            ends: Ends::default(),
            covered: 0,
            covered_ends: Ends::default(),
            has_stock: board.rows_left() > 0,
            progress: 0,
        };
        let mut sketch = Self { outline, loose: 0 };
        for column in (0..board.columns()).filter(|&column| !board.cards(column).is_empty()) {
            sketch.expose(column, board.end(column) as Id, cards);
        }
        sketch
    }

    /// Makes the ladder that began by ending in `end` the last of its column.
    pub fn expose(&mut self, column: usize, end: Id, cards: &Cards) {
        let mut head = end;
        while cards.fitted & only(head) != 0 {
            head -= 1;
        }
        let outline = &mut self.outline;
        outline.columns[column].head = Head::new(head, cards.rank(head - 1) == 0);
        outline.exposed |= only(end + 1) - only(head);
        outline.ends.add(cards.rank(end));
        outline.progress += 1;
    }

    /// The cards that lie on the next rank, in the exposed and the covered ladders.
    pub fn rungs(&self) -> Set {
        let Outline { columns, exposed, covered, .. } = &self.outline;
        columns
            .iter()
            .fold(exposed | covered, |rungs, column| rungs & !only(column.head.card()) & !only(column.covered.card()))
    }

    /// The cards that may carry nothing or a loose card. The rest carry what they began with.
    pub fn open(&self, cards: &Cards) -> Set {
        (!cards.fitted | self.loose) >> 1
    }

    /// Those of `bases` that may carry, in suit, one of `rungs`, which are a rank lower.
    pub fn carriers(&self, bases: Set, rungs: Set, cards: &Cards) -> Set {
        bases & ((rungs & cards.suited) >> 1 | self.open(cards) & cards.in_suits_of(rungs & self.loose))
    }

    /// Makes every move from one fitting card to another, and gives the cards that may be picked up.
    ///
    /// Whether a card can move depends only on lower ranks, so one pass from the aces up finds all.
    pub fn loosen(&mut self, cards: &Cards) -> Set {
        let (rungs, ends) = (self.rungs(), self.outline.ends);
        let (mut movable, mut lower) = (0, 0);
        for rank in Card::ACE..=Card::KING {
            let mut here = self.outline.exposed & cards.of_rank(rank);
            if !cards.mixed_runs_move {
                let bare = if ends.has(rank) { here & self.open(cards) } else { 0 };
                here = bare | self.carriers(here, lower, cards);
            }
            movable |= here;
            lower = here & rungs;
            if ends.has(rank + 1) {
                self.loose |= lower;
            }
        }
        movable
    }
}
