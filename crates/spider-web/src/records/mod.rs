//! What is worked out from storage alone, and so need not be in the first download.

mod calendar;
mod carry_over;
mod challenge;
mod computer;
mod entry;
mod export;
mod forgetting;
mod history;
mod import;
mod ladder;
mod lesson;
mod older;
mod outcome;
mod positions;
mod puzzles;
mod restoring;
mod reviews;
mod sorting;
mod stats;
mod timeline;

use std::cell::RefCell;

use spider_core::Game;
use spider_core::record::{Author, Summary};

pub use self::calendar::{Calendar, Medal, Metal};
pub use self::challenge::ChallengeProblem;
pub use self::entry::{Entry, Shelved, Standing};
pub use self::export::ImportProblem;
use self::history::History;
pub use self::import::ImportSummary;
pub use self::ladder::Rung;
pub use self::lesson::lesson;
pub use self::older::Migration;
pub use self::outcome::Contest;
pub use self::positions::typed_table;
pub use self::puzzles::{PuzzleStanding, SetPuzzle, daily_puzzle};
pub use self::restoring::{Holder, Restored};
use self::sorting::sorted_by_greatest;
pub use self::stats::{Contests, Feats, Stats};
pub use self::timeline::{Landmark, OtherLine, Timeline};
use crate::host::{Area, Host};
use crate::store::{GAMES, GameId, Store};

pub struct Records {
    store: Store,
    history: RefCell<History>,
    /// The keys and values of earlier releases that have been merged in, and wait for the result to be safe.
    migrated: RefCell<Vec<older::Migrated>>,
    /// The latest first.
    computers_games: RefCell<Vec<Game>>,
}

impl Records {
    pub fn new(host: Box<dyn Host>) -> Self {
        Self {
            store: Store::new(host),
            history: RefCell::default(),
            migrated: RefCell::default(),
            computers_games: RefCell::default(),
        }
    }

    /// The keys that begin with `prefix`. Listing them is slow when there are thousands of games.
    fn keys(&self, prefix: &str) -> Vec<String> {
        let (host, is_ours) = (self.store.host(), |key: &String| key.starts_with(prefix));
        let unsaved = host.keys(Area::Unsaved).into_iter().filter(|key| host.get(Area::Local, key).is_none());
        host.keys(Area::Local).into_iter().chain(unsaved).filter(is_ours).collect()
    }

    /// The key and the summary of each game that has been begun, the latest played first.
    fn shelf(&self) -> Vec<(String, Summary)> {
        let (deleted, mut shelf) = (self.deleted_games(), Vec::new());
        for full in self.keys(GAMES).iter().filter(|full| !deleted.contains(&full[GAMES.len()..])) {
            let summary = self.store.read(full).and_then(|code| self.store.sound(full, Summary::from_code(&code)));
            shelf.extend(summary.filter(|game| game.is_begun).map(|game| (full[GAMES.len()..].to_string(), game)));
        }
        sorted_by_greatest(shelf, |(_, game)| game.changed_at)
    }

    /// The latest played first.
    pub fn games_in_progress(&self) -> Vec<Shelved> {
        let unfinished = self.shelf().into_iter().filter(|(_, game)| game.won_at.is_none());
        unfinished.map(|(key, game)| Shelved::new(key, game.rules, game.seed)).collect()
    }

    pub fn saved_game(&self, key: &str) -> Option<Entry> {
        self.store.load(key).map(|record| self.open_entry(&record))
    }

    /// The player's best earlier win of this game's deal.
    pub fn result_to_beat(&self, key: &str) -> Option<Entry> {
        let game = GameId::of(&self.store.load(key)?)?;
        let page = self.page_of(game.seed);
        let others =
            page.iter().filter(|other| other.game == GameId { id: other.game.id, ..game } && other.game != game);
        let best = others.filter_map(|other| other.won).min_by_key(|win| (win.moves, win.seconds))?;
        Some(Entry::of_result(&best))
    }

    /// The line on the table, with its marks, for a share link.
    pub fn link_code(&self, key: &str) -> Option<String> {
        Some(self.store.load(key)?.single_line(Author::Player).to_code())
    }
}
