//! From a page that saved nothing to one that saves, as after a player's consent to cookies.

use super::Records;
use crate::host::Area;
use crate::store::{GAMES, RECENT, REVIEWS};

impl Records {
    /// Takes the games, results and settings of a store that kept them only in memory. Gives the key of the game that was
    /// on the table, unless that is an untouched deal and the player has games here, which it then gives way to.
    pub fn carry_over(&self, Self { store: from }: &Self) -> Option<String> {
        let on_table = from.recent().games.into_iter().next()?;
        let is_kept = from.load(&on_table).is_some_and(|record| record.is_begun()) || self.store.read(RECENT).is_none();
        for key in from.keys("") {
            let is_dropped = key == RECENT || key == REVIEWS || !is_kept && key.strip_prefix(GAMES) == Some(&on_table);
            if let Some(body) = from.read(&key).filter(|_| !is_dropped) {
                // It is merged into storage with the first save.
                self.store.host().set(Area::Unsaved, &key, &body);
            }
        }
        is_kept.then_some(on_table)
    }
}
