//! A second opinion on a plan: guess the cards that it brings to light, and see how well each guess can be played.

use spider_core::{Card, Move, SplitMix64};

use super::judge::{SCORE_UNITS, Score};
use super::network::Network;
use super::search::{Budget, best_value};
use super::sight::Sight;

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
    sight: &'a Sight,
    reply: Budget,
    /// Every plan meets the same guesses, so that luck does not choose between them. They follow from the unseen
    /// cards alone, and so stay the same while a plan is played.
    rows: Vec<Guess>,
    cards: Vec<Guess>,
}

impl<'a> Lookahead<'a> {
    pub fn new(network: &'a Network, sight: &'a Sight, effort: Effort) -> Self {
        let unseen = sight.unseen();
        let reply = Budget { usual: effort.reply, utmost: 4 * effort.reply };
        let rows = guess_rows(&unseen, sight.columns.len(), effort.rows_guessed);
        Self { network, sight, reply, rows, cards: guess_cards(&unseen) }
    }

    /// The mean value of the best plan that can follow `moves`.
    pub fn value(&self, moves: &[Move]) -> Score {
        let deal = moves.last() == Some(&Move::Deal);
        let mut end = moves.iter().fold(self.sight.clone(), |sight, &play| sight.shifted(play));
        // The order of the columns must not matter. So a short last row falls on columns that may not be the real ones.
        end.columns.sort_unstable();

        let reply = |next: &Sight| best_value(self.network, next, self.reply).unwrap_or(DEAD_END);
        let certain = end.revealed(false, std::iter::empty());
        if !deal && certain.hidden() == end.hidden() {
            return reply(&certain);
        }
        let (mut odds_for, mut odds_against) = (0.0, 0.0);
        for Guess { cards, weight } in if deal { &self.rows } else { &self.cards } {
            let odds = exp(f64::from(reply(&end.revealed(deal, cards.iter().copied()))) / f64::from(SCORE_UNITS));
            odds_for += *weight as f64 * odds / (1.0 + odds);
            odds_against += *weight as f64 / (1.0 + odds);
        }
        (ln(odds_for / odds_against) * f64::from(SCORE_UNITS)) as Score
    }
}

fn guess_rows(unseen: &[Card], columns: usize, rows: usize) -> Vec<Guess> {
    let mut random = SplitMix64::new(unseen.len() as u64);
    let mut deck = unseen.to_vec();
    let guess = |_| {
        random.shuffle(&mut deck);
        // Twice a row, in case it finishes runs and cards turn.
        Guess { cards: deck.iter().copied().take(2 * columns).collect(), weight: 1 }
    };
    (0..rows).map(guess).collect()
}

/// Each unseen face, or an even spread of them if there are too many.
fn guess_cards(unseen: &[Card]) -> Vec<Guess> {
    let faces: Vec<&[Card]> = unseen.chunk_by(PartialEq::eq).collect();
    let count = faces.len().min(CARDS_GUESSED);
    let guess = |index: usize| {
        let group = &faces[index * faces.len() / count..(index + 1) * faces.len() / count];
        let card = group[(index + unseen.len()) % group.len()][0];
        // A move that finishes a run can turn a second card.
        let second = unseen.iter().copied().cycle().skip(7 * index).take(unseen.len()).find(|&other| other != card);
        Guess { cards: vec![card, second.unwrap_or(card)], weight: group.iter().map(|copies| copies.len()).sum() }
    };
    (0..count).map(guess).collect()
}

// The standard library's `exp` and `ln` may differ between platforms; products and square roots may not.
const HALVINGS: u32 = 20;
const PARTS: f64 = (1 << HALVINGS) as f64;

fn exp(power: f64) -> f64 {
    (0..HALVINGS).fold(1.0 + power.clamp(-30.0, 30.0) / PARTS, |root, _| root * root)
}

fn ln(value: f64) -> f64 {
    ((0..HALVINGS).fold(value, |value, _| value.sqrt()) - 1.0) * PARTS
}
