//! From a page that saved nothing to one that saves, as after a player's consent to cookies.

use super::Records;
use super::export::Contents;
use crate::store::{STAMP, VISITS};

impl Records {
    /// Takes all that a store has kept only in memory. Gives the key of the game that was on the table, unless that is an
    /// untouched deal and the player has games here, which it then gives way to.
    pub fn carry_over(&self, from: &Self) -> Option<String> {
        let (visits, is_new_here) = (from.store.visits(), self.store.visits().is_empty());
        let file = from.export();
        self.apply(&self.additions(Contents::read(&file).ok()?));

        let latest = visits.first()?;
        let on_table = from.store.load(latest.key()).filter(|record| record.is_begun() || is_new_here)?;
        self.store.add_game(&on_table);
        self.store.raise(STAMP, latest.stamp());
        self.store.add(VISITS, &from.store.read(VISITS)?);
        Some(latest.key().into())
    }
}
