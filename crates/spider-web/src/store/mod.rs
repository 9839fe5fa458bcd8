//! The player's data in storage. docs/formats.md gives the keys and formats.
//!
//! Every value is `VERSION.BODY`. A value from a newer release is never touched, and a damaged one is moved to a key
//! of its own before anything takes its place.

mod results;
mod settings;
mod shelf;
mod transfer;

use std::cell::Cell;

use spider_core::digits;

pub use self::results::Outcome;
pub use self::settings::{Setting, Settings};
pub use self::transfer::{ImportPlan, ImportProblem};
use crate::host::{Host, StorageProblem};

const VERSION: &str = "1.";

pub struct Store {
    pub host: Box<dyn Host>,
    /// The latest trouble, until the session reports it.
    problem: Cell<Option<StorageProblem>>,
}

fn is_newer(value: &str) -> bool {
    let version = value.bytes().take_while(u8::is_ascii_digit).count();
    !value.starts_with(VERSION)
        && !value.starts_with('0')
        && version > 0
        && value.as_bytes().get(version) == Some(&b'.')
}

fn numbered_key(prefix: &str, number: u64, width: u32) -> String {
    let mut key = String::from(prefix);
    digits::write(&mut key, number, width);
    key
}

impl Store {
    pub fn new(host: Box<dyn Host>) -> Self {
        Self { host, problem: Cell::new(None) }
    }

    pub fn take_problem(&self) -> Option<StorageProblem> {
        self.problem.take()
    }

    /// The body of a value in the version that this release writes.
    fn read(&self, key: &str) -> Option<String> {
        let value = self.host.get(key)?;
        let body = value.strip_prefix(VERSION).map(String::from);
        if is_newer(&value) {
            self.problem.set(Some(StorageProblem::Newer));
        } else if body.is_none() {
            self.set_aside(key);
        }
        body
    }

    /// Gives whether it was stored.
    fn write(&self, key: &str, body: &str) -> bool {
        let result = match self.host.get(key) {
            Some(value) if is_newer(&value) => Err(StorageProblem::Newer),
            Some(value) if !value.starts_with(VERSION) && !self.set_aside(key) => Err(StorageProblem::Full),
            _ => self.host.set(key, &[VERSION, body].concat()),
        };
        result.inspect_err(|&problem| self.problem.set(Some(problem))).is_ok()
    }

    /// Gives whether the key is now free.
    fn set_aside(&self, key: &str) -> bool {
        self.problem.set(Some(StorageProblem::Damaged));
        let value = self.host.get(key).unwrap_or_default();
        let aside = numbered_key(&["damaged:", key, ":"].concat(), digits::checksum(value.as_bytes(), 5), 5);
        let is_kept = self.host.set(&aside, &value).is_ok();
        if is_kept {
            self.host.remove(key);
        }
        is_kept
    }
}
