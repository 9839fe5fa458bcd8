//! The player's data in storage. docs/formats.md gives the keys and formats.
//!
//! Every value is `VERSION.BODY`, and two bodies of one key can always be merged, in any order and any number of times.
//! So a write merges with what is stored now, and another tab's copy or the journal's can be merged in at any time. A
//! write that is refused waits in memory. A value from a newer release is never touched, and a damaged one is moved to
//! a key of its own before anything takes its place.

pub mod ledger;
mod practice;
pub mod results;
pub mod reviews;
mod settings;
mod shelf;
mod stamps;
mod visits;

use std::cell::Cell;

use serde::Serialize;
use spider_core::digits;
use strum::{VariantArray, VariantNames};
use tsify::Tsify;

pub use self::practice::PastMistake;
pub use self::results::{GameId, GameResult};
pub use self::settings::{SETTING_PATTERN, SETTINGS, SETTINGS_STAMP, pairs};
pub use self::shelf::{GAMES, ID_DIGITS, is_gone_after, key_from_numbers, key_of};
pub use self::stamps::{RESETS, STAMP};
pub use self::visits::{VISITS, Visit};
use crate::host::{Area, Host, Journal, Saving};

/// By these a page sees at once that an earlier release has been here. Each wrote its own whenever a game was opened.
pub const OLD_NOTES: [&str; 2] = ["current", "recent"];
/// When storage is full, trying every write that waits would take long.
const REFUSALS_A_TRY: usize = 16;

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

/// A value keeps the version in which its format last changed.
pub fn version_of(key: &str) -> &'static str {
    match key {
        SETTINGS => "1.",
        _ if key.starts_with(GAMES) => "2.",
        _ => "3.",
    }
}

pub fn with_version(key: &str, body: &str) -> String {
    [version_of(key), body].concat()
}

/// Whether a value that does not begin with the version of its key begins with another.
fn has_version(value: &str) -> bool {
    let number = value.bytes().take_while(u8::is_ascii_digit).count();
    number > 0 && !value.starts_with('0') && value.as_bytes().get(number) == Some(&b'.')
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

    /// Whether the records module must migrate before a game can be chosen.
    pub fn needs_migration(&self) -> bool {
        let is_in = |area| OLD_NOTES.iter().any(|key| self.host.get(area, key).is_some());
        is_in(Area::Local) || is_in(Area::Tab)
    }

    pub fn note_problem(&self, problem: Option<StorageProblem>) {
        self.problem.set(problem.or(self.problem.get()));
    }

    pub fn take_problem(&self) -> Option<StorageProblem> {
        self.problem.take()
    }

    /// Why closing the page now would lose something, if it would and should not.
    pub fn unsaved(&self) -> Option<StorageProblem> {
        match self.host.saving() {
            Saving::On if self.host.journal() == Journal::Working => None,
            Saving::On => (!self.host.keys(Area::Unsaved).is_empty()).then_some(StorageProblem::Full),
            Saving::Blocked => Some(StorageProblem::Blocked),
            Saving::Off => None,
        }
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.host.get(Area::Unsaved, key).is_some()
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
        let earlier = self.host.get(Area::Written, key);
        let earlier = earlier.as_deref().and_then(|value| value.strip_prefix(version_of(key)));
        self.remember(key, &self.merged(key, earlier.map(String::from), body));
        self.put(key, &self.merged(key, self.read(key), body));
    }

    /// For a body that already holds all that `read` has just given.
    pub fn replace(&self, key: &str, body: &str) {
        self.remember(key, body);
        self.put(key, body);
    }

    pub fn remove(&self, key: &str) {
        for area in [Area::Local, Area::Unsaved, Area::Written] {
            self.host.remove(area, key);
        }
    }

    /// Stores what was refused before, now that there may be room.
    pub fn catch_up(&self) {
        if self.host.saving() == Saving::On {
            let is_refused = |key: &&String| self.read(key).is_some_and(|body| !self.put(key, &body));
            self.host.keys(Area::Unsaved).iter().filter(is_refused).nth(REFUSALS_A_TRY);
        }
    }

    pub fn merged(&self, key: &str, old: Option<String>, new: &str) -> String {
        match (old, key) {
            (None, _) => new.into(),
            (Some(old), SETTINGS) => settings::merged(&old, new),
            (Some(old), VISITS) => visits::merged(&old, new),
            (Some(old), STAMP | RESETS) => stamps::greater(&old, new).into(),
            (Some(old), _) if key.starts_with(GAMES) => self.merged_games(key, old, new),
            (Some(old), _) => ledger::merged(&old, new),
        }
    }

    /// The body of a value of this version. Any other value is reported.
    pub fn stored_as(&self, key: &str, version: &str) -> Option<String> {
        let value = self.host.get(Area::Local, key)?;
        let body = value.strip_prefix(version).map(String::from);
        match body {
            Some(_) => {}
            None if has_version(&value) => self.problem.set(Some(StorageProblem::Newer)),
            None => _ = self.set_aside(key),
        }
        body
    }

    /// Gives whether the value is now in storage. If it is not, it waits.
    pub fn put(&self, key: &str, body: &str) -> bool {
        let value = with_version(key, body);
        let is_done = match self.host.get(Area::Local, key) {
            Some(old) if old == value => true,
            Some(old) if old.starts_with(version_of(key)) => self.host.set(Area::Local, key, &value),
            Some(old) if has_version(&old) => true,
            Some(_) if !self.set_aside(key) => false,
            _ => self.host.set(Area::Local, key, &value),
        };
        if is_done {
            self.host.remove(Area::Unsaved, key);
        } else {
            self.host.set(Area::Unsaved, key, body);
        }
        is_done
    }

    /// Moves a value that cannot be read to a key of its own. Gives whether there was room.
    pub fn set_aside(&self, key: &str) -> bool {
        self.problem.set(Some(StorageProblem::Damaged));
        let value = self.host.get(Area::Local, key).unwrap_or_default();
        let aside = numbered(&["damaged:", key, ":"].concat(), digits::checksum(value.as_bytes(), 5), 5);
        let is_kept = self.host.set(Area::Local, &aside, &value);
        if is_kept {
            self.host.remove(Area::Local, key);
        }
        is_kept
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.stored_as(key, version_of(key))
    }

    /// For the journal, and to put back if another tab writes over it.
    fn remember(&self, key: &str, body: &str) {
        if self.host.saving() == Saving::On {
            for area in [Area::Written, Area::Outbox] {
                self.host.set(area, key, &with_version(key, body));
            }
        }
    }
}
