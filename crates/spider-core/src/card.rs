use std::fmt::{self, Write};
use std::str::FromStr;

use crate::typed::{TextError, trim};

const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

impl Suit {
    /// In the order that games take them: one suit is spades, two adds hearts.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    fn from_char(c: char) -> Option<Self> {
        match c.to_ascii_uppercase() {
            'S' | '♠' | '♤' => Some(Self::Spades),
            'H' | '♥' | '♡' => Some(Self::Hearts),
            'D' | '♦' | '♢' => Some(Self::Diamonds),
            'C' | '♣' | '♧' => Some(Self::Clubs),
            _ => None,
        }
    }
}

/// Splits off the suit that ends `text`. Phones add a variation selector to suit glyphs.
fn split_suit(text: &str) -> Option<(&str, Suit)> {
    let mut chars = trim(text).trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
    let suit = Suit::from_char(chars.next_back()?)?;
    Some((trim(chars.as_str()), suit))
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b"SHDC"[*self as usize]))
    }
}

impl FromStr for Suit {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        match split_suit(text) {
            Some(("", suit)) => Ok(suit),
            _ => Err(TextError::new(text, "a suit: use S, H, D or C")),
        }
    }
}

/// A rank and a suit in one byte. As text: `TH`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    pub const ACE: u8 = 1;
    pub const KING: u8 = 13;

    /// `None` unless `rank` is from 1 (ace) to 13 (king).
    pub const fn new(rank: u8, suit: Suit) -> Option<Self> {
        if matches!(rank, Self::ACE..=Self::KING) { Some(Self((suit as u8) << 4 | rank)) } else { None }
    }

    pub const fn rank(self) -> u8 {
        self.0 & 15
    }

    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 >> 4 & 3) as usize]
    }

    /// Whether this card may be placed on `base`, in any suit.
    pub const fn fits_on(self, base: Self) -> bool {
        self.rank() + 1 == base.rank()
    }

    /// Whether this card continues a same-suit run from `base`.
    pub const fn follows(self, base: Self) -> bool {
        self.0 + 1 == base.0
    }

    /// Ace to king.
    pub fn all_of(suit: Suit) -> impl DoubleEndedIterator<Item = Self> {
        (Self::ACE..=Self::KING).filter_map(move |rank| Self::new(rank, suit))
    }

    /// A number below 64 that tells the faces apart.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn from_index(index: u64) -> Option<Self> {
        Self::new((index & 15) as u8, *Suit::ALL.get((index >> 4) as usize)?)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(RANK_LETTERS[usize::from(self.rank() - 1)]))?;
        self.suit().fmt(f)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        split_suit(text)
            .and_then(|(rank, suit)| {
                let letter = match rank.as_bytes() {
                    b"10" => b'T',
                    [letter] => letter.to_ascii_uppercase(),
                    _ => return None,
                };
                Self::new(RANK_LETTERS.iter().position(|&known| known == letter)? as u8 + 1, suit)
            })
            .ok_or_else(|| TextError::new(text, "a card: use a rank and a suit, such as 7H or TS"))
    }
}
