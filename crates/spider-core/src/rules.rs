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
}

/// All that tells one game from another.
pub(crate) struct Shape {
    name: &'static str,
    runs: usize,
    pub column_sizes: &'static [u8],
    /// How many cards at the end of each column start face up.
    pub face_up: u8,
    mixed_runs_move: bool,
}

const TEN_COLUMNS: &[u8] = &[6, 6, 6, 6, 5, 5, 5, 5, 5, 5];
const SPIDER: Shape = Shape { name: "spider", runs: 8, column_sizes: TEN_COLUMNS, face_up: 1, mixed_runs_move: false };
const SHAPES: [Shape; 6] = [
    SPIDER,
    Shape { name: "black-widow", face_up: 6, ..SPIDER },
    Shape { name: "spiderette", runs: 4, column_sizes: &[1, 2, 3, 4, 5, 6, 7], ..SPIDER },
    Shape { name: "will-o-the-wisp", runs: 4, column_sizes: &[3; 7], face_up: 2, ..SPIDER },
    Shape { name: "will-o-the-wisp-classic", runs: 4, column_sizes: &[3; 7], ..SPIDER },
    Shape { name: "scarab", mixed_runs_move: true, ..SPIDER },
];

impl Variant {
    pub const ALL: &[Self] = &[
        Self::Spider,
        Self::BlackWidow,
        Self::Spiderette,
        Self::WillOTheWisp,
        Self::WillOTheWispClassic,
        Self::Scarab,
    ];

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
        self.shape().mixed_runs_move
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
        const EXPECTED: &str =
            "a game: use spider, black-widow, spiderette, will-o-the-wisp, will-o-the-wisp-classic or scarab";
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
    /// Dealing is allowed while a column is empty.
    pub relaxed: bool,
}

impl Rules {
    /// Every card of the game, in the order that a numbered deal shuffles.
    pub fn deck(self) -> impl Iterator<Item = Card> {
        (0..self.variant.runs()).flat_map(move |block| Card::all_of(Suit::ALL[block % self.suits.count()]))
    }

    /// Whether `card` moves along with `base` when it lies on it.
    #[doc(hidden)]
    pub fn moves_with(self, card: Card, base: Card) -> bool {
        if self.variant.mixed_runs_move() { card.fits_on(base) } else { card.follows(base) }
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
