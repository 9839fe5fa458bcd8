//! A second opinion on a plan: guess the cards that it brings to light, and see how well each guess can be played.

use spider_core::{Card, Move, SplitMix64};

use super::judge::Score;
use super::log_odds::MeanChance;
use super::network::Network;
use super::search::{Budget, best_value};
use super::sight::Sight;
use super::sorting::sort_by;

/// With more unseen faces than this, one of each rank is guessed.
const CARDS_GUESSED: usize = 13;

/// The worth of a guess that leaves no plan, as log odds.
const DEAD_END: Score = -40_000;

/// How hard to look.
#[derive(Clone, Copy)]
pub struct Effort {
    pub rows_guessed: usize,
    /// Boards expanded after each guess.
    pub reply: usize,
    /// How far to trust the second opinion on a deal, in percent. More rows earn more.
    pub trust_for_deal: Score,
}

/// Cards in the order that they come to light, and how much the guess counts for.
struct Guess {
    cards: Vec<Card>,
    weight: usize,
}

pub struct Lookahead<'a> {
    network: &'a Network,
    sight: Sight,
    reply: Budget,
    /// Every plan meets the same guesses, so that luck does not choose between them. They follow from the unseen
    /// cards alone, and so stay the same while a plan is played.
    rows: Vec<Guess>,
    cards: Vec<Guess>,
}

impl<'a> Lookahead<'a> {
    pub fn new(network: &'a Network, sight: &Sight, effort: Effort) -> Self {
        let unseen = sight.unseen();
        let reply = Budget { usual: effort.reply, utmost: 4 * effort.reply };
        let rows = guess_rows(&unseen, sight.columns.len(), effort.rows_guessed);
        Self { network, sight: sight.clone(), reply, rows, cards: guess_cards(&unseen) }
    }

    /// The value of the best plan that a short search finds.
    fn reply(&self, sight: &Sight) -> Score {
        best_value(self.network, sight, self.reply).unwrap_or(DEAD_END)
    }

    /// The mean value of the best plan that can follow `moves`.
    pub fn value(&self, moves: &[Move]) -> Score {
        let mut look = self.begin(moves);
        loop {
            if let Some(value) = self.step(&mut look) {
                return value;
            }
        }
    }

    pub fn begin(&self, moves: &[Move]) -> Look {
        let mut end = moves.iter().fold(self.sight.clone(), |sight, &play| sight.shifted(play));
        // The order of the columns must not matter. So a short last row falls on columns that may not be the real ones.
        sort_by(&mut end.columns, Ord::cmp);
        Look { end, deal: moves.last() == Some(&Move::Deal), guessed: 0, mean: MeanChance::default() }
    }

    /// Plays one more guess, and gives the value after the last.
    pub fn step(&self, look: &mut Look) -> Option<Score> {
        if !look.deal && look.guessed == 0 {
            let certain = look.end.revealed(false, std::iter::empty());
            if certain.hidden() == look.end.hidden() {
                return Some(self.reply(&certain));
            }
        }
        let guesses = if look.deal { &self.rows } else { &self.cards };
        let Guess { cards, weight } = &guesses[look.guessed];
        look.mean.add(self.reply(&look.end.revealed(look.deal, cards.iter().copied())), *weight);
        look.guessed += 1;
        (look.guessed == guesses.len()).then(|| look.mean.score())
    }
}

/// A look at one plan, as far as it has got.
pub struct Look {
    end: Sight,
    deal: bool,
    guessed: usize,
    mean: MeanChance,
}

/// Rows are dealt from the same shuffle while it lasts, so that each card comes up about as often as it should.
fn guess_rows(unseen: &[Card], columns: usize, rows: usize) -> Vec<Guess> {
    let mut random = SplitMix64::new(unseen.len() as u64);
    let (mut deck, mut left) = (unseen.to_vec(), 0);
    let guess = |_| {
        if left < columns {
            random.shuffle(&mut deck);
            left = deck.len();
        }
        let row = columns.min(left);
        // Twice a row, in case it finishes runs and cards turn.
        let cards = deck.iter().copied().take(2 * columns).collect();
        deck.rotate_left(row);
        left -= row;
        Guess { cards, weight: 1 }
    };
    (0..rows).map(guess).collect()
}

/// One card of each unseen rank, or each face if there are few.
fn guess_cards(unseen: &[Card]) -> Vec<Guess> {
    let has_few_faces = unseen.chunk_by(PartialEq::eq).count() <= CARDS_GUESSED;
    let alike = |left: &Card, right: &Card| if has_few_faces { left == right } else { left.rank() == right.rank() };
    let (mut random, mut start) = (SplitMix64::new(unseen.len() as u64), 0);
    let guess = |group: &[Card]| {
        let place = start + (random.next_u64() % group.len() as u64) as usize;
        start += group.len();
        // A move that finishes a run can turn a second card.
        Guess { cards: vec![unseen[place], unseen[(place + unseen.len() / 2) % unseen.len()]], weight: group.len() }
    };
    unseen.chunk_by(alike).map(guess).collect()
}
