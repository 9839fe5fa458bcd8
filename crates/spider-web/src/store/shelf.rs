//! Saved games, each under a key of its own, so that starting one never overwrites another.

use spider_core::record::Record;
use spider_core::{CodeError, Game, digits};

use super::{GameResult, StorageProblem, Store, numbered};
use crate::host::Area;

pub const GAMES: &str = "record:";
pub const ID_DIGITS: u32 = 7;
pub const ID_RANDOM_BITS: u32 = 10;
/// With no more games than this, it is not we who have filled the storage, and none is given up.
const ALWAYS_KEPT: usize = 50;

/// The end of a game's key, by which its deal is found without reading every save.
fn deal_digest(game: &Game) -> String {
    let mut deal = String::new();
    Record::write_deal(game, &mut deal);
    numbered("", digits::checksum(deal.as_bytes(), 3), 3)
}

/// Names a game on every tab and device.
pub fn key_of(record: &Record) -> String {
    numbered("", record.facts.id, ID_DIGITS) + &deal_digest(record.game())
}

fn full(key: &str) -> String {
    [GAMES, key].concat()
}

impl Store {
    /// Gives a record an id that no saved game of its deal has.
    pub fn name(&self, record: &mut Record) {
        let random = u64::from(self.host.random() >> (32 - ID_RANDOM_BITS));
        record.facts.id = (self.host.now() / 1000) << ID_RANDOM_BITS | random;
        while self.host.get(Area::Local, &full(&key_of(record))).is_some() || self.code(&key_of(record)).is_some() {
            record.facts.id += 1;
        }
    }

    pub fn code(&self, key: &str) -> Option<String> {
        self.read(&full(key))
    }

    pub fn load(&self, key: &str) -> Option<Record> {
        self.parse(&full(key), &self.code(key)?)
    }

    /// For a code that holds all that `code` has just given.
    pub fn save(&self, key: &str, code: &str) {
        self.replace(&full(key), code);
    }

    pub fn add_game(&self, record: &Record) {
        self.add(&full(&key_of(record)), &record.to_code());
    }

    /// Its result stays, as the game was left.
    pub fn delete(&self, key: &str) {
        let record = self.load(key);
        self.remove(&full(key));
        if let Some(record) = record
            && let Some(last) = GameResult::of(&record)
            && self.has_result(last.seed, &|result| result.id == last.id)
        {
            self.add_result(&record);
        }
    }

    /// The unfinished game played last, of those that pass the test. `deal` narrows the search.
    pub fn latest_in_progress(&self, deal: Option<&Game>, test: &dyn Fn(&Record) -> bool) -> Option<Record> {
        let digest = deal.map(deal_digest).unwrap_or_default();
        let mut latest: Option<Record> = None;
        for key in self.keys(GAMES).iter().filter(|key| key.ends_with(&digest)) {
            let is_later =
                |record: &Record| latest.as_ref().is_none_or(|old| record.facts.changed_at > old.facts.changed_at);
            latest =
                self.load(key).filter(|record| record.is_in_progress() && test(record) && is_later(record)).or(latest);
        }
        latest
    }

    /// Deletes the least played games until all that is waiting has been stored. Gives how many.
    pub fn make_room(&self) -> u32 {
        let mut deleted = 0;
        while self.unsaved() == Some(StorageProblem::Full) {
            let (keys, recent) = (self.keys(GAMES), self.recent());
            let spare = keys.iter().filter(|key| keys.len() > ALWAYS_KEPT && !recent.games.contains(key));
            let size = |key: &&String| self.host.get(Area::Local, &full(key)).map_or(usize::MAX, |value| value.len());
            // What cannot be read may be a later release's.
            let Some(key) = spare.min_by_key(size).filter(|key| self.load(key).is_some()) else { break };
            self.delete(key);
            self.catch_up();
            deleted += 1;
        }
        deleted
    }

    pub(super) fn merged_games(&self, key: &str, old: String, new: &str) -> String {
        let Ok(arrival) = Record::from_code(new) else { return old };
        let Some(mut record) = self.parse(key, &old) else { return new.into() };
        if !record.merge(&arrival) {
            self.set_aside(key);
            record = arrival;
        }
        record.to_code()
    }

    fn parse(&self, key: &str, code: &str) -> Option<Record> {
        self.sound(key, Record::from_code(code))
    }

    /// Deals with a save that cannot be read.
    pub fn sound(&self, key: &str, read: Result<Record, CodeError>) -> Option<Record> {
        match read {
            Ok(record) => return Some(record),
            Err(CodeError::Newer) => self.problem.set(Some(StorageProblem::Newer)),
            Err(_) => _ = self.set_aside(key),
        }
        None
    }
}
