//! Saved games, each under a key of its own, so that starting one never overwrites another.

use spider_core::record::Record;
use spider_core::{CodeError, digits};

use super::ledger::{FOR_GOOD, Topic};
use super::{StorageProblem, Store, numbered};
use crate::host::Area;

pub const GAMES: &str = "record:";
pub const ID_DIGITS: u32 = 7;
pub const ID_RANDOM_BITS: u32 = 10;
const DEAL_DIGITS: u32 = 3;

/// `deal` is the rules and the cards, as they stand in a game's code.
pub fn key_for(id: u64, deal: &str) -> String {
    key_from_numbers(id, digits::checksum(deal.as_bytes(), DEAL_DIGITS))
}

/// `deal` is the checksum of the rules and the cards.
pub fn key_from_numbers(id: u64, deal: u64) -> String {
    // Only a clock that is decades ahead gives a larger id.
    numbered(&numbered("", id.min((1 << (6 * ID_DIGITS)) - 1), ID_DIGITS), deal, DEAL_DIGITS)
}

/// A game's deletions and its returns by import are counted together.
pub fn is_gone_after(deletions: u64) -> bool {
    deletions % 2 == 1
}

/// Names a game on every tab and device.
pub fn key_of(record: &Record) -> String {
    let mut deal = String::new();
    Record::write_deal(record.game(), &mut deal);
    key_for(record.facts.id, &deal)
}

fn full(key: &str) -> String {
    [GAMES, key].concat()
}

impl Store {
    /// Gives a record an id that no saved game of its deal has had.
    pub fn name(&self, record: &mut Record) {
        let random = u64::from(self.host.random() >> (32 - ID_RANDOM_BITS));
        record.facts.id = (self.host.now() / 1000) << ID_RANDOM_BITS | random;
        let is_taken = |key: &str| {
            self.host.get(Area::Local, &full(key)).is_some() || self.is_waiting(&full(key)) || self.is_deleted(key)
        };
        while is_taken(&key_of(record)) {
            record.facts.id += 1;
        }
    }

    pub fn code(&self, key: &str) -> Option<String> {
        self.read(&full(key)).filter(|_| !self.is_deleted(key))
    }

    pub fn load(&self, key: &str) -> Option<Record> {
        self.parse(&full(key), &self.code(key)?)
    }

    /// For a code that holds all that `code` has just given. A game that has been deleted stays so.
    pub fn save(&self, key: &str, code: &str) {
        if !self.is_deleted(key) {
            self.replace(&full(key), code);
        }
    }

    pub fn add_game(&self, record: &Record) {
        let key = key_of(record);
        self.save(&key, &self.merged(&full(&key), self.code(&key), &record.to_code()));
    }

    /// The head of the facts that count a game's deletions and its returns by import.
    pub fn deletions_head(key: &str) -> [u64; 4] {
        let key = &mut key.as_bytes();
        let [id, deal] = [ID_DIGITS, DEAL_DIGITS].map(|width| digits::read(key, width).unwrap_or(0));
        [Topic::Deletion as u64, FOR_GOOD, deal, id]
    }

    pub fn deletions(&self, key: &str) -> u64 {
        self.facts(&Self::deletions_head(key)).iter().filter_map(|count| count.first().copied()).max().unwrap_or(0)
    }

    pub fn is_deleted(&self, key: &str) -> bool {
        is_gone_after(self.deletions(key))
    }

    pub(super) fn merged_games(&self, key: &str, old: String, new: &str) -> String {
        if old == new {
            return old;
        }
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
    pub fn sound<T>(&self, key: &str, read: Result<T, CodeError>) -> Option<T> {
        match read {
            Ok(save) => return Some(save),
            Err(CodeError::Newer) => self.problem.set(Some(StorageProblem::Newer)),
            Err(_) => _ = self.set_aside(key),
        }
        None
    }
}
