//! Two numbers that only rise: the stamp, which puts events in order whatever the clock says, and the count of resets.

use spider_core::digits::read_number;

use super::Store;
use super::ledger::text_of;

pub const STAMP: &str = "stamp";
pub const RESETS: &str = "resets";
/// Below the largest number that can be stored, with room to count on.
const HIGHEST: u64 = 1 << 49;

pub fn number_of(text: &str) -> u64 {
    read_number(&mut text.as_bytes()).filter(|&number| number < HIGHEST).unwrap_or(0)
}

pub fn greater<'a>(old: &'a str, new: &'a str) -> &'a str {
    if number_of(new) > number_of(old) { new } else { old }
}

impl Store {
    /// The time in milliseconds, or one more than the last stamp if that is later.
    pub fn next_stamp(&self) -> u64 {
        let stamp = self.host.now().max(self.counter(STAMP) + 1);
        self.raise(STAMP, stamp);
        stamp
    }

    /// That of the facts that Statistics counts. The first is 1.
    pub fn era(&self) -> u64 {
        self.counter(RESETS) + 1
    }

    pub fn raise(&self, counter: &str, to: u64) {
        self.add(counter, &text_of(&[to]));
    }

    fn counter(&self, key: &str) -> u64 {
        number_of(&self.read(key).unwrap_or_default())
    }
}
