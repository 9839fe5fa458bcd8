//! A position from elsewhere, in which a face-down card or one of the stock may be unknown.

use crate::card::{Card, Suit};
use crate::deal::SplitMix64;
use crate::position::{Column, Position};
use crate::position_text::PositionText;
use crate::rules::Rules;
use crate::typed::{TextError, trim};
use crate::validity::{Census, PositionError, check_layout};

pub(crate) const UNKNOWN: &str = "?";

/// Cards from the buried end, or from the first to be dealt. `None` is one that is not known.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pile {
    pub cards: Vec<Option<Card>>,
    pub hidden: usize,
}

/// A valid position with `?` for the unseen cards that are not known.
///
/// ```
/// use spider_core::{PartlyKnown, Position, Rules};
///
/// let typed = Position::deal(Rules::default(), 1).to_typed();
/// let stuck = PartlyKnown::from_typed(&typed, Rules::default())?;
/// assert_eq!(stuck.unknown(), 94);
/// assert_eq!(stuck.filled(7).to_typed(), typed);
/// # Ok::<(), spider_core::TypedError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PartlyKnown {
    rules: Rules,
    columns: Vec<Pile>,
    stock: Vec<Option<Card>>,
    completed: Vec<Suit>,
    missing: Vec<Card>,
}

pub(crate) fn read_unseen(text: &str) -> Result<Option<Card>, TextError> {
    if matches!(trim(text), UNKNOWN | "？") { Ok(None) } else { text.parse().map(Some) }
}

fn read_pile(words: &[String]) -> Result<Vec<Option<Card>>, TextError> {
    words.iter().map(|word| read_unseen(word)).collect()
}

fn laid_out(columns: &[Pile], mut fill: impl FnMut(&Option<Card>) -> Option<Card>) -> Vec<Column> {
    let column = |pile: &Pile| Column { cards: pile.cards.iter().filter_map(&mut fill).collect(), hidden: pile.hidden };
    columns.iter().map(column).collect()
}

impl From<&Position> for PartlyKnown {
    fn from(position: &Position) -> Self {
        let known = |cards: &[Card]| cards.iter().copied().map(Some).collect();
        let pile = |column: &Column| Pile { cards: known(column.cards()), hidden: column.down().len() };
        Self {
            rules: position.rules(),
            columns: position.columns().iter().map(pile).collect(),
            stock: known(position.stock()),
            completed: position.completed().to_vec(),
            missing: Vec::new(),
        }
    }
}

impl PartlyKnown {
    pub fn from_text(text: &PositionText) -> Result<Self, PositionError> {
        let suits = text.suits.to_string().parse()?;
        let rules = Rules { variant: text.game.parse()?, suits, relaxed: text.relaxed };
        let mut columns = Vec::new();
        for column in &text.columns {
            let cards = [read_pile(&column.down)?, read_pile(&column.up)?].concat();
            columns.push(Pile { cards, hidden: column.down.len() });
        }
        let completed = text.completed.iter().map(|suit| suit.parse()).collect::<Result<_, _>>()?;
        Self::checked(rules, columns, Some(read_pile(&text.stock)?), completed)
    }

    /// With no `stock`, the cards that are left over are an unknown one.
    pub(crate) fn checked(
        rules: Rules,
        columns: Vec<Pile>,
        stock: Option<Vec<Option<Card>>>,
        completed: Vec<Suit>,
    ) -> Result<Self, PositionError> {
        if let Some(column) = columns.iter().position(|pile| pile.cards[pile.hidden..].contains(&None)) {
            return Err(PositionError::DownOnUp { column });
        }
        let outline = laid_out(&columns, |_| Card::new(Card::ACE, Suit::Spades));
        check_layout(rules, &outline, stock.as_ref().map_or(0, Vec::len))?;

        let places = || columns.iter().flat_map(|pile| &pile.cards).chain(stock.iter().flatten());
        let mut census = Census::new(rules, &completed);
        places().flatten().for_each(|&card| census.add(card));
        // A mistyped card shows as one too many and one too few; the surplus is the one to look for.
        census.check(usize::gt)?;
        let (missing, unknown) = (census.missing(), places().filter(|card| card.is_none()).count());
        let left_over =
            missing.len().saturating_sub(unknown) * usize::from(stock.is_none() && !rules.variant.is_open());
        if let Err(PositionError::Stock { found, start, row }) = check_layout(rules, &outline, left_over) {
            return Err(PositionError::LeftOver { found, start, row });
        }
        match unknown + left_over {
            0 => census.check(usize::lt)?,
            all if all != missing.len() => return Err(PositionError::Unaccounted { unknown, missing: missing.len() }),
            _ => {}
        }
        Ok(Self { rules, columns, stock: stock.unwrap_or_else(|| vec![None; left_over]), completed, missing })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many cards are not known.
    pub fn unknown(&self) -> usize {
        self.missing.len()
    }

    /// The position, if every card is known.
    pub fn known(&self) -> Result<Position, PositionError> {
        if self.missing.is_empty() { Ok(self.filled(0)) } else { Err(PositionError::Unknown { count: self.unknown() }) }
    }

    /// With the missing cards shuffled into the unknown places.
    pub fn filled(&self, seed: u32) -> Position {
        self.rotated(seed, 0)
    }

    /// The same, with each of those cards so many places on. Over [`Self::unknown`] steps, each is once in each place.
    #[doc(hidden)]
    pub fn rotated(&self, seed: u32, steps: usize) -> Position {
        let mut missing = self.missing.clone();
        SplitMix64::new(seed.into()).shuffle(&mut missing);
        missing.rotate_left(steps % self.unknown().max(1));
        let mut fill = |card: &Option<Card>| card.or_else(|| missing.pop());
        let columns = laid_out(&self.columns, &mut fill);
        Position::settled(self.rules, columns, self.stock.iter().filter_map(fill).collect(), self.completed.clone())
    }

    /// A position that play has reached from a [filled](Self::filled) one, with `?` for each made-up card again. `None`
    /// if one of those has come to light.
    pub fn masked(&self, reached: &Position) -> Option<PositionText> {
        let mut text = reached.to_text();
        let (dealt, stock) = self.stock.split_at_checked(self.stock.len().checked_sub(text.stock.len())?)?;
        let downs = self.columns.iter().zip(&mut text.columns).map(|(pile, now)| (&pile.cards[..], &mut now.down));
        for (cards, words) in downs.chain([(stock, &mut text.stock)]) {
            for (place, _) in cards.iter().enumerate().filter(|(_, card)| card.is_none()) {
                *words.get_mut(place)? = UNKNOWN.into();
            }
        }
        (!dealt.contains(&None)).then_some(text)
    }
}
