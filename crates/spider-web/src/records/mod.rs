//! What is worked out from storage alone, and so need not be in the first download.

mod calendar;
mod carry_over;
mod entry;

mod stats;
mod timeline;
mod transfer;
mod version_1;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use spider_core::record::{Author, Record};

pub use self::calendar::Calendar;
pub use self::entry::{Entry, Standing};

pub use self::stats::{Feats, Stats};
pub use self::timeline::{Landmark, Timeline};
pub use self::transfer::{ImportProblem, ImportSummary};
use crate::host::Host;
use crate::store::{GAMES, GameResult, RESULTS, REVIEWS, Store, parts};

/// By the id and the seed of their games.
type Results = BTreeMap<(u64, u32), GameResult>;

/// Gives whether it was news.
fn add_result(results: &mut Results, result: GameResult) -> bool {
    let is_news = results.get(&result.game()).is_none_or(|known| result.replaces(known));
    if is_news {
        results.insert(result.game(), result);
    }
    is_news
}

pub struct Records {
    store: Store,
}

impl Records {
    pub fn new(host: Box<dyn Host>) -> Self {
        Self { store: Store::new(host) }
    }

    /// The games that have been begun, the latest played first.
    fn shelf(&self) -> Vec<Record> {
        let loaded = self.store.keys(GAMES).into_iter().filter_map(|key| self.store.load(&key));
        let mut shelf: Vec<Record> = loaded.filter(Record::is_begun).collect();
        shelf.sort_by_key(|record| Reverse(record.facts.changed_at));
        shelf
    }

    /// Of both versions, from the buckets whose names end so.
    fn stored_results(&self, ending: &str) -> Results {
        let mut results = Results::new();
        for (prefix, read) in
            [(RESULTS, GameResult::from_text as fn(&str) -> _), (version_1::RESULTS, version_1::read_result)]
        {
            for bucket in self.store.keys(prefix).iter().filter(|bucket| bucket.ends_with(ending)) {
                let body = self.store.read(&[prefix, bucket].concat()).unwrap_or_default();
                parts(&body).flat_map(read).for_each(|result| _ = add_result(&mut results, result));
            }
        }
        results
    }

    /// A result is written at a game's first move and at its win, so a save knows better how far the game has got.
    fn results(&self, shelf: &[Record]) -> Results {
        let mut results = self.stored_results("");
        for saved in shelf.iter().filter_map(GameResult::of) {
            if let Some(result) = results.get_mut(&saved.game()) {
                // Version 1 did not store when a game was won, but its save did.
                let is_same_win = saved.won && saved.moves == result.moves;
                if !result.won {
                    *result = saved;
                } else if is_same_win && result.ended == result.started() + u64::from(result.seconds) {
                    result.ended = saved.ended;
                }
            }
        }
        results
    }

    /// The latest played first.
    pub fn games_in_progress(&self) -> Vec<Entry> {
        self.shelf().iter().filter(|record| record.is_in_progress()).map(Entry::of_save).collect()
    }

    pub fn delete_game(&self, key: &str) {
        self.store.delete(key);
        self.store.catch_up();
    }

    /// For every game. Saved games stay.
    pub fn reset_stats(&self) {
        for prefix in [RESULTS, version_1::RESULTS] {
            self.store.keys(prefix).iter().for_each(|bucket| self.store.remove(&[prefix, bucket].concat()));
        }
        self.store.remove(REVIEWS);
    }

    /// The player's best earlier win of this game's deal.
    pub fn result_to_beat(&self, key: &str) -> Option<Entry> {
        let game = GameResult::of(&self.store.load(key)?)?;
        let results = self.stored_results(&GameResult::bucket(game.seed)[RESULTS.len()..]).into_values();
        let wins =
            results.filter(|win| win.won && (win.rules, win.seed) == (game.rules, game.seed) && win.id != game.id);
        Some(Entry::of_result(&wins.min_by_key(|win| (win.moves, win.seconds))?, None, false))
    }

    /// The line on the table, with its marks, for a share link.
    pub fn link_code(&self, key: &str) -> Option<String> {
        Some(self.store.load(key)?.single_line(Author::Player).to_code())
    }
}
