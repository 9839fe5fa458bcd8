use std::fmt;
use std::str::FromStr;

use crate::card::{Card, Suit};
use crate::typed::{TextError, trim, whole_number};

/// A game of the Spider family. Stored formats hold its place in this list, so new games go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    #[default]
    Spider,
    BlackWidow,
    Spiderette,
    WillOTheWisp,
    WillOTheWispClassic,
    Scarab,
    SimpleSimon,
    MrsMop,
    Scorpion,
    Wasp,
}

/// What a card takes along when it moves.
#[derive(Clone, Copy)]
enum Lifts {
    SuitedRun,
    MixedRun,
    AllOnIt,
}

/// All that tells one game from another.
pub(crate) struct Shape {
    name: &'static str,
    runs: usize,
    pub column_sizes: &'static [u8],
    /// In the first `covered_columns`, all but this many cards start face down.
    face_up: u8,
    covered_columns: usize,
    lifts: Lifts,
    lands_only_in_suit: bool,
    only_kings_fill_gaps: bool,
    deals_over_gaps: bool,
}

impl Shape {
    pub fn face_down(&self, column: usize) -> usize {
        if column < self.covered_columns { self.column_sizes[column].saturating_sub(self.face_up).into() } else { 0 }
    }
}

const SPIDER: Shape = Shape {
    name: "spider",
    runs: 8,
    column_sizes: &[6, 6, 6, 6, 5, 5, 5, 5, 5, 5],
    face_up: 1,
    covered_columns: 10,
    lifts: Lifts::SuitedRun,
    lands_only_in_suit: false,
    only_kings_fill_gaps: false,
    deals_over_gaps: false,
};
const FACE_UP: Shape = Shape { covered_columns: 0, ..SPIDER };
const WASP: Shape = Shape {
    name: "wasp",
    runs: 4,
    column_sizes: &[7; 7],
    face_up: 4,
    covered_columns: 4,
    lifts: Lifts::AllOnIt,
    lands_only_in_suit: true,
    only_kings_fill_gaps: false,
    deals_over_gaps: true,
};
const SHAPES: [Shape; Variant::ALL.len()] = [
    SPIDER,
    Shape { name: "black-widow", ..FACE_UP },
    Shape { name: "spiderette", runs: 4, column_sizes: &[1, 2, 3, 4, 5, 6, 7], ..SPIDER },
    Shape { name: "will-o-the-wisp", runs: 4, column_sizes: &[3; 7], face_up: 2, ..SPIDER },
    Shape { name: "will-o-the-wisp-classic", runs: 4, column_sizes: &[3; 7], ..SPIDER },
    Shape { name: "scarab", lifts: Lifts::MixedRun, ..SPIDER },
    Shape { name: "simple-simon", runs: 4, column_sizes: &[8, 8, 8, 7, 6, 5, 4, 3, 2, 1], ..FACE_UP },
    Shape { name: "mrs-mop", column_sizes: &[8; 13], ..FACE_UP },
    Shape { name: "scorpion", only_kings_fill_gaps: true, ..WASP },
    WASP,
];

impl Variant {
    pub const ALL: &[Self] = &[
        Self::Spider,
        Self::BlackWidow,
        Self::Spiderette,
        Self::WillOTheWisp,
        Self::WillOTheWispClassic,
        Self::Scarab,
        Self::SimpleSimon,
        Self::MrsMop,
        Self::Scorpion,
        Self::Wasp,
    ];

    /// No game has more columns.
    pub const MOST_COLUMNS: usize = 13;

    pub(crate) const fn shape(self) -> &'static Shape {
        &SHAPES[self as usize]
    }

    pub const fn name(self) -> &'static str {
        self.shape().name
    }

    pub const fn columns(self) -> usize {
        self.shape().column_sizes.len()
    }

    /// How many runs from king to ace win the game.
    pub const fn runs(self) -> usize {
        self.shape().runs
    }

    /// Whether a descending run of mixed suits moves as a group.
    pub const fn mixed_runs_move(self) -> bool {
        !matches!(self.shape().lifts, Lifts::SuitedRun)
    }

    /// Whether any face-up card moves, with all that lies on it.
    pub const fn any_card_moves(self) -> bool {
        matches!(self.shape().lifts, Lifts::AllOnIt)
    }

    /// Whether `card` moves along with `base` when it lies on it.
    pub const fn lifts_with(self, card: Card, base: Card) -> bool {
        match self.shape().lifts {
            Lifts::SuitedRun => card.follows(base),
            Lifts::MixedRun => card.fits_on(base),
            Lifts::AllOnIt => true,
        }
    }

    /// Whether `card` may be put on `base`.
    pub const fn lands_on(self, card: Card, base: Card) -> bool {
        if self.shape().lands_only_in_suit { card.follows(base) } else { card.fits_on(base) }
    }

    /// Whether `card` may be put in an empty column.
    pub const fn fills_gap(self, card: Card) -> bool {
        !self.shape().only_kings_fill_gaps || card.rank() == Card::KING
    }

    /// Whether only runs move, onto the next rank in any suit or into any empty column. Shortcuts in searches rest on it.
    #[doc(hidden)]
    pub const fn has_spiders_moves(self) -> bool {
        !self.any_card_moves() && !self.shape().lands_only_in_suit && !self.shape().only_kings_fill_gaps
    }

    /// Whether every card is in sight from the start.
    pub fn is_open(self) -> bool {
        self.shape().covered_columns == 0 && self.stock() == 0
    }

    /// Whether hints come from solving guesses at the unseen cards, in place of the network.
    #[doc(hidden)]
    pub fn is_guessed(self) -> bool {
        self.is_open() || !self.has_spiders_moves()
    }

    /// Whether the option [`Rules::relaxed`] means anything.
    pub fn can_relax(self) -> bool {
        self.stock() > 0 && !self.shape().deals_over_gaps
    }

    /// The size of the stock before the first deal.
    pub fn stock(self) -> usize {
        self.runs() * 13 - self.shape().column_sizes.iter().map(|&size| usize::from(size)).sum::<usize>()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = TextError;

    /// Case, spaces and punctuation do not matter: `Will o' the Wisp` is `will-o-the-wisp`.
    fn from_str(text: &str) -> Result<Self, TextError> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase())
        }
        const EXPECTED: &str = "a game: use spider, black-widow, spiderette, will-o-the-wisp, will-o-the-wisp-classic, \
            scarab, simple-simon, mrs-mop, scorpion or wasp";
        let named = Self::ALL.iter().find(|variant| letters(variant.name()).eq(letters(text)));
        named.copied().ok_or_else(|| TextError::new(text, EXPECTED))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Suits {
    #[default]
    One,
    Two,
    Four,
}

impl Suits {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Four];

    pub const fn count(self) -> usize {
        1 << self as usize
    }
}

impl fmt::Display for Suits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count().fmt(f)
    }
}

impl FromStr for Suits {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        match whole_number(trim(text)) {
            Some(1) => Ok(Self::One),
            Some(2) => Ok(Self::Two),
            Some(4) => Ok(Self::Four),
            _ => Err(TextError::new(text, "a number of suits: use 1, 2 or 4")),
        }
    }
}

/// A game and its options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub variant: Variant,
    pub suits: Suits,
    /// Dealing is allowed while a column is empty. In a game that [cannot relax](Variant::can_relax) it reads as false.
    pub relaxed: bool,
}

impl Rules {
    /// Every card of the game, in the order that a numbered deal shuffles.
    pub fn deck(self) -> impl Iterator<Item = Card> {
        (0..self.variant.runs()).flat_map(move |block| Card::all_of(Suit::ALL[block % self.suits.count()]))
    }

    /// Whether the stock may be dealt while a column is empty.
    pub const fn deals_over_gaps(self) -> bool {
        self.relaxed || self.variant.shape().deals_over_gaps
    }

    /// Without an option that means nothing in the game. Every position's rules are so.
    #[doc(hidden)]
    pub fn normalized(self) -> Self {
        Self { relaxed: self.relaxed && self.variant.can_relax(), ..self }
    }

    /// Every set of rules, once.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..).map_while(Self::from_index).filter(|&rules| rules == rules.normalized())
    }

    /// The number that stands for these rules in stored formats.
    #[doc(hidden)]
    pub fn index(self) -> u64 {
        self.variant as u64 * 6 + self.suits as u64 * 2 + u64::from(self.relaxed)
    }

    #[doc(hidden)]
    pub fn from_index(index: u64) -> Option<Self> {
        let variant = *Variant::ALL.get(usize::try_from(index / 6).ok()?)?;
        Some(Self { variant, suits: Suits::ALL[(index % 6 / 2) as usize], relaxed: index % 2 == 1 })
    }
}
