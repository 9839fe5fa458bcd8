//! All that the ledger says of each game. A page is read again only when its text has changed.

use std::collections::BTreeMap;
use std::rc::Rc;

use spider_core::digits::read_number;
use spider_core::record::rules_from_numbers;

use super::Records;
use super::outcome::{Contest, Outcome};
use crate::store::ledger::{PAGES, Topic, page};
use crate::store::results::OVER;
use crate::store::reviews::{COMPARED, PRACTISED, REVIEWED};
use crate::store::{GameId, GameResult, parts};

#[derive(Default)]
pub struct Played {
    pub game: GameId,
    /// It is not only reviewed, as one from an earlier release may be.
    pub is_counted: bool,
    /// The first of each.
    pub won: Option<GameResult>,
    pub given_up: Option<GameResult>,
    pub was_over: bool,
    /// The stamp and the accuracy of its first review.
    pub review: Option<(u64, u8)>,
    /// Those still to be practised: the digest of the moves before each, and its cost.
    pub mistakes: Vec<([u64; 2], u64)>,
    /// How the computer did on the same deal.
    pub computer: Option<Outcome>,
}

impl Played {
    /// How it counts in a rate.
    pub fn result(&self) -> Option<&GameResult> {
        self.won.as_ref().or(self.given_up.as_ref())
    }

    pub fn is_open(&self) -> bool {
        self.is_counted && self.result().is_none()
    }

    /// The player's result beside the computer's. A win with help is no contest.
    pub fn against_computer(&self) -> Option<Contest> {
        let result = self.result().filter(|result| !result.won || result.is_own_win())?;
        Some(Outcome { is_won: result.won, moves: result.moves }.against(self.computer?))
    }

    /// What it did to streaks. A game that had been won elsewhere was not given up.
    pub fn endings(&self) -> impl Iterator<Item = &GameResult> {
        let loss = self.given_up.as_ref().filter(|loss| self.won.is_none_or(|win| loss.stamp < win.stamp));
        loss.into_iter().chain(&self.won)
    }

    fn add_result(&mut self, event: &[u64]) {
        self.is_counted = true;
        self.was_over |= event.first() == Some(&OVER);
        if let Some(result) = GameResult::from_numbers(self.game, event) {
            let first = if result.won { &mut self.won } else { &mut self.given_up };
            if first.is_none_or(|first| result.stamp < first.stamp) {
                *first = Some(result);
            }
        }
    }

    /// A page has a game's reviews before what was practised.
    fn add_review(&mut self, event: &[u64]) {
        match *event {
            [REVIEWED, _, _, stamp, accuracy @ 0..=100, ref mistakes @ ..] => {
                if self.review.is_none_or(|(first, _)| stamp < first) {
                    self.review = Some((stamp, accuracy as u8));
                }
                for &[length, sum, cost] in mistakes.as_chunks().0 {
                    if self.mistakes.iter().all(|&(known, _)| known != [length, sum]) {
                        self.mistakes.push(([length, sum], cost));
                    }
                }
            }
            [COMPARED, won, moves, ..] => self.computer = Some(Outcome { is_won: won == 1, moves: moves as u32 }),
            [PRACTISED, length, sum, ..] => self.mistakes.retain(|&(line, _)| line != [length, sum]),
            _ => {}
        }
    }
}

/// Gives each fact of this era about a game that is known here, without its head.
fn for_each_event(text: &str, era: u64, take: &mut dyn FnMut(GameId, &[u64])) {
    let mut numbers = Vec::new();
    for fact in parts(text) {
        let digits = &mut fact.as_bytes();
        numbers.clear();
        numbers.extend(std::iter::from_fn(|| read_number(digits)));
        if let [_, its_era, seed, game, options, id, ref event @ ..] = numbers[..]
            && its_era == era
            && let (Ok(seed), Ok(rules)) = (seed.try_into(), rules_from_numbers(game, options))
        {
            take(GameId { seed, rules, id }, event);
        }
    }
}

fn read_page([results, reviews]: &[String; 2], era: u64) -> Rc<[Played]> {
    let mut games: Vec<Played> = Vec::new();
    for_each_event(results, era, &mut |game, event| {
        if games.last().is_none_or(|last| last.game != game) {
            games.push(Played { game, ..Played::default() });
        }
        games.last_mut().into_iter().for_each(|played| played.add_result(event));
    });
    if !reviews.is_empty() {
        let name = |game: GameId| (game.id, game.seed);
        let mut places = BTreeMap::new();
        places.extend(games.iter().map(|played| name(played.game)).zip(0..));
        for_each_event(reviews, era, &mut |game, event| {
            let place = *places.entry(name(game)).or_insert(games.len());
            if place == games.len() {
                games.push(Played { game, ..Played::default() });
            }
            games[place].add_review(event);
        });
    }
    games.into()
}

struct Page {
    number: u64,
    era: u64,
    /// Its results and its reviews.
    texts: [String; 2],
    games: Rc<[Played]>,
}

#[derive(Default)]
pub struct History(Vec<Page>);

impl Records {
    /// The games whose seeds share a page with this one.
    pub(super) fn page_of(&self, seed: u32) -> Rc<[Played]> {
        self.read_page(u64::from(seed) % PAGES, self.store.era())
    }

    pub(super) fn pages(&self) -> Vec<Rc<[Played]>> {
        let era = self.store.era();
        (0..PAGES).map(|number| self.read_page(number, era)).collect()
    }

    /// Reads some of the ledger, so that Statistics need not. Gives whether there is more to read.
    pub fn read_ahead(&self) -> bool {
        const GAMES_AT_A_TIME: usize = 1000;
        let (era, mut games) = (self.store.era(), 0);
        (0..PAGES).filter(|number| self.history.borrow().0.iter().all(|page| page.number != *number)).any(|number| {
            games += self.read_page(number, era).len();
            games > GAMES_AT_A_TIME
        })
    }

    fn read_page(&self, number: u64, era: u64) -> Rc<[Played]> {
        let text = |topic: Topic| self.store.read(&page(topic as u64, number)).unwrap_or_default();
        let (texts, pages) = ([Topic::Result, Topic::Review].map(text), &mut self.history.borrow_mut().0);
        if let Some(known) =
            pages.iter().find(|known| (known.number, known.era) == (number, era) && known.texts == texts)
        {
            return known.games.clone();
        }
        let games = read_page(&texts, era);
        pages.retain(|known| known.number != number);
        pages.push(Page { number, era, texts, games: games.clone() });
        games
    }
}
