//! The player's data in storage. docs/formats.md gives the keys and formats.
//!
//! Every value is `VERSION.BODY`. A write merges with what is stored now, and one that is refused waits in memory until
//! there is room. A value from a newer release is never touched, and a damaged one is moved to a key of its own before
//! anything takes its place.

mod practice;
mod recent;
mod results;
mod reviews;
mod settings;
mod shelf;

use std::cell::Cell;

use serde::Serialize;
use spider_core::digits;
use strum::{VariantArray, VariantNames};
use tsify::Tsify;

pub use self::practice::PastMistake;
pub use self::recent::RECENT;
pub use self::results::{GameResult, RESULTS};
pub use self::reviews::{KeptReview, REVIEWS, with_review};
pub use self::settings::{SETTING_PATTERN, SETTINGS, pairs};
pub use self::shelf::{GAMES, ID_DIGITS, key_of};
use crate::host::{Area, Host, Saving};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum StorageProblem {
    Blocked,
    Full,
    Damaged,
    Newer,
}

pub struct Store {
    host: Box<dyn Host>,
    /// The page's options, as a word that is empty when there are none.
    asked: String,
    /// The owner's settings, which lie under the player's.
    defaults: String,
    /// How often this page has changed what an export would hold.
    changes: Cell<u32>,
    /// The latest trouble with a value, until the session reports it.
    problem: Cell<Option<StorageProblem>>,
}

pub const VERSION_1_GAMES: &str = "game:";

pub fn is_version_1_save(key: &str) -> bool {
    key.starts_with(VERSION_1_GAMES)
}

/// The first release's keys keep its version. Settings are among them, and are shared with its tabs.
fn version_of(key: &str) -> &'static str {
    if [SETTINGS, VERSION_1_GAMES, "results:", "current"].iter().any(|old| key.starts_with(old)) { "1." } else { "2." }
}

pub fn with_version(key: &str, body: &str) -> String {
    [version_of(key), body].concat()
}

fn is_newer(key: &str, value: &str) -> bool {
    let number = value.bytes().take_while(u8::is_ascii_digit).count();
    let is_versioned = number > 0 && !value.starts_with('0') && value.as_bytes().get(number) == Some(&b'.');
    is_versioned && !value.starts_with(version_of(key))
}

pub fn numbered(prefix: &str, number: u64, width: u32) -> String {
    let mut text = String::from(prefix);
    digits::write(&mut text, number, width);
    text
}

/// The dot-separated parts of a body.
pub fn parts(body: &str) -> impl Iterator<Item = &str> {
    body.split(['.']).filter(|part| !part.is_empty())
}

pub fn push_part(body: &mut String, part: &str) {
    if !body.is_empty() {
        body.push('.');
    }
    body.push_str(part);
}

impl Store {
    pub fn new(host: Box<dyn Host>) -> Self {
        Self { host, asked: String::new(), defaults: String::new(), changes: Cell::new(0), problem: Cell::new(None) }
    }

    pub fn host(&self) -> &dyn Host {
        &*self.host
    }

    pub fn set_page(&mut self, asked: String, defaults: String) {
        (self.asked, self.defaults) = (asked, defaults);
    }

    pub fn changes(&self) -> u32 {
        self.changes.get()
    }

    pub fn count_change(&self) {
        self.changes.set(self.changes.get() + 1);
    }

    pub fn has_version_1_saves(&self) -> bool {
        !self.keys(VERSION_1_GAMES).is_empty()
    }

    pub fn note_problem(&self, problem: Option<StorageProblem>) {
        self.problem.set(problem.or(self.problem.get()));
    }

    pub fn take_problem(&self) -> Option<StorageProblem> {
        self.problem.take()
    }

    /// Why something is waiting in memory, if anything is and should not be.
    pub fn unsaved(&self) -> Option<StorageProblem> {
        match self.host.saving() {
            Saving::On => (!self.host.keys(Area::Unsaved).is_empty()).then_some(StorageProblem::Full),
            Saving::Blocked => Some(StorageProblem::Blocked),
            Saving::Off => None,
        }
    }

    /// The keys that begin with `prefix`, without it.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut found = Vec::new();
        for area in [Area::Local, Area::Unsaved] {
            for key in self.host.keys(area) {
                let is_listed = area == Area::Unsaved && self.host.get(Area::Local, &key).is_some();
                if let Some(rest) = key.strip_prefix(prefix).filter(|_| !is_listed) {
                    found.push(rest.into());
                }
            }
        }
        found
    }

    /// The body as it is stored now, with whatever is waiting to be added to it.
    pub fn read(&self, key: &str) -> Option<String> {
        let stored = self.stored(key);
        match self.host.get(Area::Unsaved, key) {
            Some(waiting) => Some(self.merged(key, stored, &waiting)),
            None => stored,
        }
    }

    /// Merges `body` into the value.
    pub fn add(&self, key: &str, body: &str) {
        self.host.set(Area::Unsaved, key, &self.merged(key, self.host.get(Area::Unsaved, key), body));
        self.flush(key);
    }

    /// For a body that already holds all that `read` has just given.
    pub fn replace(&self, key: &str, body: &str) {
        if !self.put(key, body) {
            self.host.set(Area::Unsaved, key, body);
        }
    }

    pub fn remove(&self, key: &str) {
        self.host.remove(Area::Unsaved, key);
        self.host.remove(Area::Local, key);
    }

    /// Stores what was refused before, now that there may be room.
    pub fn catch_up(&self) {
        if self.host.saving() == Saving::On {
            self.host.keys(Area::Unsaved).iter().for_each(|key| self.flush(key));
        }
    }

    /// Tabs that write at the same moment overwrite each other, but each is told both values. This puts one back.
    pub fn mend(&self, key: &str, value: &str) {
        let is_merged = key.starts_with(GAMES) || key.starts_with(RESULTS);
        if let Some(body) = value.strip_prefix(version_of(key)).filter(|_| is_merged)
            && self.stored(key).is_some_and(|stored| stored != body)
        {
            self.add(key, body);
        }
    }

    fn flush(&self, key: &str) {
        if let Some(body) = self.read(key) {
            self.put(key, &body);
        }
    }

    pub fn merged(&self, key: &str, old: Option<String>, new: &str) -> String {
        match old {
            Some(old) if key.starts_with(GAMES) => self.merged_games(key, old, new),
            Some(old) if key.starts_with(RESULTS) => results::merged(&old, new),
            Some(old) if key == SETTINGS => settings::merged(&old, new),
            _ => new.into(),
        }
    }

    pub fn is_newer_at(&self, key: &str) -> bool {
        self.host.get(Area::Local, key).is_some_and(|value| is_newer(key, &value))
    }

    fn stored(&self, key: &str) -> Option<String> {
        let value = self.host.get(Area::Local, key)?;
        let body = value.strip_prefix(version_of(key)).map(String::from);
        if is_newer(key, &value) {
            self.problem.set(Some(StorageProblem::Newer));
        } else if body.is_none() {
            self.set_aside(key);
        }
        body
    }

    /// Gives whether there is nothing more to do for this key.
    fn put(&self, key: &str, body: &str) -> bool {
        let value = with_version(key, body);
        let is_done = match self.host.get(Area::Local, key) {
            Some(old) if is_newer(key, &old) => true,
            Some(old) if !old.starts_with(version_of(key)) && !self.set_aside(key) => false,
            _ => self.host.set(Area::Local, key, &value),
        };
        if is_done {
            self.host.remove(Area::Unsaved, key);
        }
        is_done
    }

    /// Gives whether the key is now free.
    fn set_aside(&self, key: &str) -> bool {
        self.problem.set(Some(StorageProblem::Damaged));
        let value = self.host.get(Area::Local, key).unwrap_or_default();
        let aside = numbered(&["damaged:", key, ":"].concat(), digits::checksum(value.as_bytes(), 5), 5);
        let is_kept = self.host.set(Area::Local, &aside, &value);
        if is_kept {
            self.host.remove(Area::Local, key);
        }
        is_kept
    }
}
