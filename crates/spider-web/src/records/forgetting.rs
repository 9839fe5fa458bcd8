//! Deleting a game, and resetting the statistics. Each leaves a fact, so that no tab or journal can undo it.

use std::collections::BTreeSet;

use spider_core::digits::read_number;

use super::Records;
use crate::store::ledger::{FOR_GOOD, LEDGER, PAGES, Topic, page};
use crate::store::{GAMES, RESETS, Store, is_gone_after, key_from_numbers, parts, push_part};

/// A page without the facts that a reset has left behind.
pub fn since_reset(body: &str, era: u64) -> String {
    let is_left_behind = |fact: &str| {
        let digits = &mut fact.as_bytes();
        read_number(digits).and(read_number(digits)).is_some_and(|its_era| its_era != FOR_GOOD && its_era < era)
    };
    let mut kept = String::new();
    parts(body).filter(|fact| !is_left_behind(fact)).for_each(|fact| push_part(&mut kept, fact));
    kept
}

impl Records {
    /// Its result stays. If it was over, or a new game had taken its place, it can now only count as given up.
    pub fn delete_game(&self, key: &str) {
        let store = &self.store;
        let Some(record) = store.load(key) else { return };
        if store.is_replaced(key) || store.is_over(&record) {
            store.give_up(&record);
        }
        store.remove(&[GAMES, key].concat());
        store.add_fact(&Store::deletions_head(key), &[store.deletions(key) + 1]);
        store.catch_up();
    }

    /// For every game. Saved games stay.
    pub fn reset_stats(&self) {
        self.store.raise(RESETS, self.store.era());
        self.drop_old_results();
        self.drop_earlier_eras();
        self.store.catch_up();
    }

    pub(super) fn deleted_games(&self) -> BTreeSet<String> {
        let mut deleted = BTreeSet::new();
        (0..PAGES).for_each(|number| deleted.extend(self.deleted_on(&page(Topic::Deletion as u64, number))));
        deleted
    }

    pub(super) fn deleted_on(&self, page: &str) -> Vec<String> {
        let facts = self.store.facts_on(page, &[Topic::Deletion as u64, FOR_GOOD]);
        let is_same_game = |one: &Vec<u64>, other: &Vec<u64>| one.get(..2) == other.get(..2);
        let deleted = facts.chunk_by(is_same_game).filter_map(|facts| {
            let count = facts.iter().filter_map(|fact| fact.get(2)).max()?;
            is_gone_after(*count).then(|| key_from_numbers(facts[0][1], facts[0][0]))
        });
        deleted.collect()
    }

    /// Frees the room of what a reset has left behind.
    pub(super) fn drop_earlier_eras(&self) {
        let era = self.store.era();
        for key in self.keys(LEDGER) {
            match self.store.read(&key).map(|body| since_reset(&body, era)) {
                Some(kept) if kept.is_empty() => self.store.remove(&key),
                Some(kept) => _ = self.store.put(&key, &kept),
                None => {}
            }
        }
    }
}
