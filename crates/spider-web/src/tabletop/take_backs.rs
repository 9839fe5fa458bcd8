//! A New game, a Restart or a rescue can be taken back until the next move.

use serde::Serialize;
use spider_core::record::Record;
use tsify::Tsify;

use crate::store::{Store, key_of};

/// What the player may go back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Offer {
    Left,
    Restarted,
    Rescued,
    /// The page opened on an untouched deal, while the player has a game going.
    OwnGame,
}

/// Each game as it was, the latest last.
#[derive(Default)]
pub struct TakeBacks(Vec<(Record, Offer)>);

impl TakeBacks {
    pub fn note(&mut self, record: &Record, offer: Offer) {
        self.0.push((record.clone(), offer));
    }

    pub fn latest(&self) -> Option<Offer> {
        self.0.last().map(|&(_, offer)| offer)
    }

    pub fn take_latest(&mut self) -> Option<(Record, Offer)> {
        self.0.pop()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn forget_rescue(&mut self) {
        self.0.retain(|&(_, offer)| offer != Offer::Rescued);
    }

    pub fn forget_deleted(&mut self, store: &Store) {
        self.0.retain(|(record, _)| !store.is_deleted(&key_of(record)));
    }
}
