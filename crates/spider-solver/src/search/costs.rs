//! How bad a column is. Everything about a column is a sum over its links, each link a card and what it lies on,
//! so a move's effect is a few additions.

use std::ops::{Add, Sub};

use spider_core::{Card, SplitMix64};

use super::board::{Cell, FLOOR, HIDDEN, fits, follows, rank};
use super::weights::{Term, Weights};

/// Keeps a whole deck's links within the 16 bits that [`Links`] has for them.
const MAX_LINK_COST: i32 = 630;

/// Four sums in one word. From the low end: cost (16 bits), breaks (8), misplaced cards (8), hash (32).
#[derive(Clone, Copy, Default)]
pub struct Links(u64);

impl Links {
    fn cost(self) -> i32 {
        (self.0 as u16).into()
    }

    /// Cards that do not lie on a face-up card one rank higher, the first card aside.
    fn breaks(self) -> u8 {
        (self.0 >> 16) as u8
    }

    /// Cards other than kings that are not in suit on their parent. Each must move at least once.
    pub fn misplaced(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// A hash to be summed over columns. With equal salts the order of the columns does not matter.
    pub fn key(self, salt: u64) -> u64 {
        let spread = (self.0 >> 32 ^ salt).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        spread ^ spread >> 29
    }
}

impl Add for Links {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Links {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

/// The weights of one stage, as tables.
pub struct Costs {
    links: Box<[Links; 128 * 64]>,
    breaks: [i32; 256],
    misplaced: [i32; 256],
    /// By the number of empty columns.
    pub crowding: [i32; 16],
    /// This and the next four are plain weights: see [`Term`].
    pub per_move: i32,
    pub foresight: i32,
    pub missing_rank: i32,
    pub per_move_at_deal: i32,
    pub filling: i32,
    /// By the number of earlier positions that are alike.
    pub sameness: [i32; 256],
}

impl Costs {
    pub fn new(weights: &Weights, rows_left: u8) -> Self {
        let weight = |term| weights.get(term, rows_left);
        let square_roots = |term| std::array::from_fn(|count| weight(term) * ((count as i32) << 12).isqrt() / 64);
        let mut breaks: [i32; 256] = square_roots(Term::Breaks);
        breaks[1..].iter_mut().for_each(|cost| *cost += weight(Term::FirstBreak));
        let mut crowding = [0; 16];
        crowding[1] = weight(Term::OneSpace);
        crowding[0] = crowding[1] + weight(Term::NoSpace);

        let mut links = Box::new([Links::default(); 128 * 64]);
        let mut random = SplitMix64::new(0);
        let faces = || (0..HIDDEN).filter(|&cell| (Card::ACE..=Card::KING).contains(&rank(cell)));
        for base in faces().flat_map(|face| [face, face | HIDDEN]).chain([FLOOR]) {
            for card in faces() {
                let cost = (weight(Term::Card) + link_cost(card, base, weight)).clamp(0, MAX_LINK_COST) as u64;
                let is_break = u64::from(base != FLOOR && !fits(card, base));
                let is_misplaced = u64::from(rank(card) != Card::KING && !follows(card, base));
                links[index(card, base)] = Links(random.next_u64() << 32 | is_misplaced << 24 | is_break << 16 | cost);
            }
        }
        Self {
            links,
            breaks,
            misplaced: square_roots(Term::Misplaced),
            crowding,
            per_move: weight(Term::Move),
            sameness: square_roots(Term::Sameness),
            missing_rank: weight(Term::MissingRank),
            per_move_at_deal: weight(Term::MoveAtDeal),
            filling: weight(Term::Filling),
            foresight: weight(Term::Foresight),
        }
    }

    /// Nothing when `card` is a floor.
    pub fn link(&self, card: Cell, base: Cell) -> Links {
        self.links[index(card, base)]
    }

    pub fn column(&self, links: Links) -> i32 {
        links.cost() + self.breaks[usize::from(links.breaks())] + self.misplaced[usize::from(links.misplaced())]
    }
}

fn index(card: Cell, base: Cell) -> usize {
    usize::from(base & 127) << 6 | usize::from(card & 63)
}

fn link_cost(card: Cell, base: Cell, weight: impl Fn(Term) -> i32) -> i32 {
    let extra = |applies: bool, term| if applies { weight(term) } else { 0 };
    let is_king = rank(card) == Card::KING;
    let rise = i32::from(rank(card)) - i32::from(rank(base));
    if base == FLOOR {
        let gap = i32::from(Card::KING - rank(card));
        return if is_king {
            weight(Term::KingOnFloor)
        } else {
            weight(Term::OnFloor) + gap * weight(Term::FloorGap) / 4
        };
    }
    let height = i32::from(rank(card)) - 7;
    let order = match rise {
        -1 if follows(card, base) => 0,
        -1 if fits(card, base) => weight(Term::OffSuit) + height * weight(Term::OffSuitRank) / 4,
        -1 => weight(Term::FitsHidden),
        ..-1 => weight(Term::OnHigher) - rise * weight(Term::GapDown) / 4,
        0.. => weight(Term::OnLower) + rise * weight(Term::GapUp) / 4,
    };
    order
        + extra(!fits(card, base), Term::BreakRank) * height / 4
        + extra(rise > 0 && (card ^ base) & !HIDDEN < 16, Term::BlocksSuit)
        + extra(is_king, Term::KingOnCard)
        + extra(rank(base) == Card::ACE, Term::OnAce)
        + extra(base & HIDDEN != 0, Term::OnHidden)
}
