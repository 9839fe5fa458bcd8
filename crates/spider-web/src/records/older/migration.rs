//! Merges in the keys of earlier releases, and removes each once what came of it is safe.
//!
//! It can be stopped at any point and run again. A tab of an earlier release that writes again is caught the next time.

use serde::Serialize;
use spider_core::digits::checksum;
use spider_core::record::Summary;
use tsify::Tsify;

use super::super::sorting::sorted_by;
use super::{OldResults, Records, in_play, version_1, version_2};
use crate::host::Area;
use crate::store::{OLD_NOTES, STAMP, StorageProblem, VISITS, Visit, key_of, numbered, parts, with_version};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Migration {
    pub has_changed: bool,
    /// What was wrong with a value, if anything.
    pub problem: Option<StorageProblem>,
}

pub struct Migrated {
    key: String,
    value: String,
    /// Some of it could not be read, so it is set aside rather than removed.
    is_damaged: bool,
}

/// That of the values under a key of an earlier release.
fn old_version(key: &str) -> Option<&'static str> {
    match key {
        version_1::CURRENT => Some(version_1::VERSION),
        version_2::RECENT | version_2::REVIEWS | version_1::MIGRATED => Some(version_2::VERSION),
        _ if key.starts_with(version_1::GAMES) || key.starts_with(version_1::RESULTS) => Some(version_1::VERSION),
        _ => key.starts_with(version_2::RESULTS).then_some(version_2::VERSION),
    }
}

fn holds_results(key: &str) -> bool {
    key == version_2::REVIEWS || key.starts_with(version_1::RESULTS) || key.starts_with(version_2::RESULTS)
}

impl Records {
    pub fn migrate(&self) -> Migration {
        let mut old = Vec::new();
        for key in self.store.host().keys(Area::Local) {
            if let Some(version) = old_version(&key)
                && let Some(body) = self.store.stored_as(&key, version)
            {
                old.push(Migrated { value: [version, &body].concat(), key, is_damaged: false });
            }
        }
        self.migrate_tab();
        let has_changed = !old.is_empty();
        if has_changed {
            self.migrate_games(&mut old);
            self.migrate_visits(&old);
            let are_games_safe = self.store.host().keys(Area::Unsaved).is_empty();
            self.migrate_results(&mut old);
            // Opening waits for this module only while a note is left.
            old.extract_if(.., |one| are_games_safe && OLD_NOTES.contains(&&*one.key))
                .for_each(|note| self.drop(&note));
            self.migrated.replace(old);
            if self.store.host().keys(Area::Unsaved).is_empty() {
                self.drop_migrated();
            }
        }
        Migration { has_changed, problem: self.store.take_problem() }
    }

    /// For when storage or the journal has all that this page has written.
    pub fn drop_migrated(&self) {
        // The list of version 1 saves that were taken in and perhaps deleted must outlast those saves.
        let old = sorted_by(self.migrated.take(), |one| (one.key == version_1::MIGRATED).into());
        old.iter().for_each(|one| self.drop(one));
        if !old.is_empty() {
            self.store.catch_up();
        }
    }

    pub(crate) fn drop_old_results(&self) {
        let host = self.store.host();
        host.keys(Area::Local).iter().filter(|key| holds_results(key)).for_each(|key| host.remove(Area::Local, key));
    }

    fn drop(&self, Migrated { key, value, is_damaged }: &Migrated) {
        match self.store.host().get(Area::Local, key) {
            Some(present) if present != *value => {}
            Some(_) if *is_damaged => _ = self.store.set_aside(key),
            _ => self.store.host().remove(Area::Local, key),
        }
    }

    fn migrate_games(&self, old: &mut Vec<Migrated>) {
        let store = &self.store;
        let (taken_in, current) = (body_of(old, version_1::MIGRATED), body_of(old, version_1::CURRENT));
        old.retain(|one| {
            let Some(slot) = one.key.strip_prefix(version_1::GAMES) else { return true };
            let digest = numbered("", checksum(one.body().as_bytes(), 5), 5);
            if parts(&taken_in).any(|known| known == digest) {
                return true;
            }
            let Some(mut attempt) = store.sound(&one.key, version_1::read_save(one.body())) else { return false };
            // A restart saves both attempts, often within one millisecond.
            attempt.facts.changed_at += u64::from(current.starts_with(slot));
            let mut record = store.load(&key_of(&attempt)).unwrap_or_else(|| attempt.clone());
            version_1::add_attempt(&mut record, &attempt);
            store.save(&key_of(&record), &record.to_code());
            if let Some((_, asked)) = current.split_once('.').filter(|&(last, _)| last == slot) {
                self.add_visit(&key_of(&record), asked, attempt.facts.changed_at);
            }
            true
        });
    }

    /// Their stamps come from their saves, so that they are the same each time.
    fn migrate_visits(&self, old: &[Migrated]) {
        let recent = body_of(old, version_2::RECENT);
        let (asked, keys) = recent.split_once('.').unwrap_or_default();
        let mut stamp = 0;
        for key in keys.rsplit('.') {
            if let Some(record) = self.store.load(key) {
                stamp = record.facts.changed_at.max(stamp + 1);
                self.add_visit(key, asked, stamp);
            }
        }
    }

    fn add_visit(&self, key: &str, asked: &str, stamp: u64) {
        self.store.raise(STAMP, stamp);
        self.store.add(VISITS, Visit::new(key, "", asked, stamp).as_text());
    }

    /// The note of which game this tab had on its table.
    fn migrate_tab(&self) {
        let host = self.store.host();
        let of_version_2 = || {
            let note = host.get(Area::Tab, version_2::RECENT)?;
            let (asked, key) = note.strip_prefix(version_2::VERSION)?.split_once('.')?;
            Some(Visit::new(key, "", asked, 0))
        };
        let of_version_1 = || {
            let note = host.get(Area::Tab, version_1::TAB)?;
            let (slot, asked) = note.strip_prefix(version_1::VERSION)?.split_once('.')?;
            let save = self.store.stored_as(&[version_1::GAMES, slot].concat(), version_1::VERSION)?;
            Some(Visit::new(&key_of(&version_1::read_save(&save).ok()?), "", asked, 0))
        };
        if let Some(visit) = of_version_2().or_else(of_version_1).filter(|_| host.get(Area::Tab, VISITS).is_none()) {
            host.set(Area::Tab, VISITS, &with_version(VISITS, visit.as_text()));
        }
        for key in [version_2::RECENT, version_1::TAB] {
            host.remove(Area::Tab, key);
        }
    }

    fn migrate_results(&self, old: &mut [Migrated]) {
        let (store, mut results) = (&self.store, OldResults::default());
        for one in old.iter_mut().filter(|one| holds_results(&one.key)) {
            let unread = parts(one.body()).filter_map(|text| match &one.key {
                key if key == version_2::REVIEWS => {
                    version_2::read_review(text).map(|read| results.reviews.push(read)).err()
                }
                key if key.starts_with(version_1::RESULTS) => {
                    version_1::read_result(text).map(|read| results.add_result(read)).err()
                }
                _ => version_2::read_result(text).map(|read| results.add_result(read)).err(),
            });
            one.is_damaged = unread.count() > 0;
        }
        let summary = |visit: Visit| Some((visit.key().into(), Summary::of(&store.load(visit.key())?)));
        let latest: Vec<_> = store.visits().into_iter().filter_map(summary).chain(self.shelf()).collect();
        let facts = self.facts_of(results, &|key| store.code(key), &in_play(&latest));
        self.add_pages(&self.new_facts(&facts).0);
    }
}

impl Migrated {
    fn body(&self) -> &str {
        self.value.split_once('.').unwrap_or_default().1
    }
}

fn body_of(old: &[Migrated], key: &str) -> String {
    old.iter().find(|one| one.key == key).map_or("", Migrated::body).into()
}
