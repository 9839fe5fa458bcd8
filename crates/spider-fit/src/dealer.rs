//! Chooses where each practice game starts.

use std::collections::VecDeque;

use spider_core::{Position, Rules, SplitMix64, Suits, Variant};

use crate::lessons::Trial;

/// Fitting uses only deals from here up, which leaves the lower numbers fresh for measuring.
const FIRST_SEED: u32 = 1 << 31;
/// Most games are soon decided, so this percentage replays a close position instead.
const REMATCHES: u64 = 65;
const REMATCHES_PER_GAME: usize = 2;
const MOST_WAITING: usize = 2_000;

pub struct Dealer {
    suits: Suits,
    random: SplitMix64,
    close: VecDeque<Position>,
}

impl Dealer {
    pub fn new(suits: Suits, seed: u64) -> Self {
        Self { suits, random: SplitMix64::new(seed), close: VecDeque::new() }
    }

    /// The trial, and whether it is a whole game of strict Spider.
    pub fn next_trial(&mut self) -> (Trial, bool) {
        let rematch = if self.random.next_u64() % 100 < REMATCHES { self.close.pop_front() } else { None };
        let position = match &rematch {
            Some(position) => self.reshuffled(position),
            None => Position::deal(self.choose_rules(), self.random.next_u64() as u32 | FIRST_SEED),
        };
        let is_plain = rematch.is_none() && position.rules() == Rules { suits: self.suits, ..Rules::default() };
        (Trial { position, moves: 0, close: Vec::new(), random: SplitMix64::new(self.random.next_u64()) }, is_plain)
    }

    pub fn offer_rematches(&mut self, mut close: Vec<Position>) {
        self.random.shuffle(&mut close);
        self.close.extend(close.into_iter().take(REMATCHES_PER_GAME));
        self.close.drain(..self.close.len().saturating_sub(MOST_WAITING));
    }

    /// Mostly strict Spider, with enough of the other games for one network to play them all.
    fn choose_rules(&mut self) -> Rules {
        let mut games = Variant::ALL.iter().copied().filter(|&variant| !variant.is_guessed());
        let variant = games.nth((self.random.next_u64() % 40) as usize).unwrap_or(Variant::Spider);
        Rules { variant, suits: self.suits, relaxed: self.random.next_u64().is_multiple_of(8) }
    }

    /// The same to look at, with the unseen cards in another order.
    fn reshuffled(&mut self, position: &Position) -> Position {
        let mut text = position.to_text();
        let downs = text.columns.iter_mut().flat_map(|column| &mut column.down);
        let places: Vec<&mut String> = downs.chain(&mut text.stock).collect();
        let mut cards: Vec<String> = places.iter().map(|card| card.to_string()).collect();
        self.random.shuffle(&mut cards);
        places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
        Position::from_text(&text).expect("the cards are the same")
    }
}
