//! Columns as shared stacks, so that a move copies no cards and each column is summed up only once.

use spider_core::{Card, Rules, SplitMix64};

use super::sight::SeenColumn;

pub type PileId = u32;

pub const EMPTY: PileId = 0;

/// One bit for each suit and rank: 16 bits to a suit, with the ace at bit 1.
pub const fn face_bit(card: Card) -> u64 {
    1 << (card.suit() as u8 * 16 + card.rank())
}

/// A column's face-down count and face-up cards. A *run* descends in one suit, and a *sequence* in any suits.
#[derive(Clone, Copy, Default)]
pub struct Pile {
    /// The same for the same cards, whichever column holds them and however they came there.
    pub key: u64,
    /// `None` for an empty column, and for one whose last card is about to turn.
    pub top: Option<Card>,
    pub hidden: u8,
    /// Face down and face up.
    pub len: u8,
    /// The lengths of the run and of the sequence that end the pile.
    pub run: u8,
    pub sequence: u8,
    /// How many cards move together, and how many such pieces make up the last sequence.
    pub movable: u8,
    pub pieces: u8,
    /// How many face-up cards continue a run.
    pub links: u8,
    /// The pile that is left without the last card, run or sequence.
    pub below: PileId,
    pub below_run: PileId,
    pub below_sequence: PileId,
    /// The face-up cards, those that continue a run, and those in the last sequence.
    pub faces: u64,
    pub linked_faces: u64,
    pub near_faces: u64,
    /// A bit for each rank that starts a sequence, and so has yet to find a home.
    pub loose_ranks: u16,
    first_child: Option<PileId>,
    next_sibling: Option<PileId>,
}

impl Pile {
    /// The rank of the last card, or 0 when none shows.
    pub fn rank(&self) -> u8 {
        self.top.map_or(0, Card::rank)
    }

    pub fn is_turning(&self) -> bool {
        self.top.is_none() && self.hidden > 0
    }
}

/// Every pile met in one search, as a tree in which a child has one more card than its parent.
pub struct Piles {
    rules: Rules,
    piles: Vec<Pile>,
}

impl Piles {
    /// The first piles are face-down cards alone, and their ids are their sizes.
    pub fn new(rules: Rules, most_hidden: usize) -> Self {
        let face_down = |hidden: u8| Pile { key: scramble(hidden.into()), hidden, len: hidden, ..Pile::default() };
        let mut piles = Vec::with_capacity(512);
        piles.extend((0..=most_hidden as u8).map(face_down));
        Self { rules, piles }
    }

    pub fn of(&mut self, column: &SeenColumn) -> PileId {
        column.up.iter().fold(column.hidden as PileId, |pile, &card| self.with_card(pile, card))
    }

    /// Moves the last `count` cards of `source` onto `target`, and gives what each becomes.
    pub fn shift(&mut self, source: PileId, target: PileId, count: u8) -> (PileId, PileId) {
        match self[source].top {
            Some(card) if count > 0 => {
                let (left, grown) = self.shift(self[source].below, target, count - 1);
                (left, self.with_card(grown, card))
            }
            _ => (source, target),
        }
    }

    fn with_card(&mut self, below: PileId, card: Card) -> PileId {
        let mut children = std::iter::successors(self[below].first_child, |&child| self[child].next_sibling);
        children.find(|&child| self[child].top == Some(card)).unwrap_or_else(|| self.add(below, card))
    }

    fn add(&mut self, below: PileId, card: Card) -> PileId {
        let base = self[below];
        let in_run = base.top.is_some_and(|top| card.follows(top));
        let in_sequence = base.top.is_some_and(|top| card.fits_on(top));
        let in_piece = base.top.is_some_and(|top| self.rules.variant.lifts_with(card, top));
        let face = face_bit(card);
        let id = self.piles.len() as PileId;
        self.piles.push(Pile {
            key: scramble(base.key ^ face),
            top: Some(card),
            hidden: base.hidden,
            len: base.len + 1,
            run: if in_run { base.run + 1 } else { 1 },
            sequence: if in_sequence { base.sequence + 1 } else { 1 },
            movable: if in_piece { base.movable + 1 } else { 1 },
            pieces: if in_sequence { base.pieces + u8::from(!in_piece) } else { 1 },
            links: base.links + u8::from(in_run),
            below,
            below_run: if in_run { base.below_run } else { below },
            below_sequence: if in_sequence { base.below_sequence } else { below },
            faces: base.faces | face,
            linked_faces: base.linked_faces | if in_run { face } else { 0 },
            near_faces: face | if in_sequence { base.near_faces } else { 0 },
            loose_ranks: base.loose_ranks | u16::from(!in_sequence) << card.rank(),
            first_child: None,
            next_sibling: base.first_child,
        });
        self.piles[below as usize].first_child = Some(id);
        id
    }
}

impl std::ops::Index<PileId> for Piles {
    type Output = Pile;

    fn index(&self, id: PileId) -> &Pile {
        &self.piles[id as usize]
    }
}

fn scramble(bits: u64) -> u64 {
    SplitMix64::new(bits).next_u64()
}
