//! A New deal, a Restart or a rescue can be taken back until the next move.

use spider_core::record::Record;

use super::Session;
use crate::named::named;
use crate::store::key_of;

/// Fewer than the store keeps of deals that were never begun.
const KEPT: usize = 6;

named! {
    /// What the player may go back to.
    pub enum Offer {
        Left = "left",
        LeftUnplayed = "leftUnplayed",
        Restarted = "restarted",
        Rescued = "rescued",
        /// The page opened on an untouched deal, while the player has a game going.
        OwnGame = "ownGame",
    }
}

/// Each game as it was, the latest last.
#[derive(Default)]
pub struct Slips(Vec<(Record, Offer)>);

impl Slips {
    pub fn note(&mut self, record: &Record, offer: Offer) {
        if self.0.len() == KEPT {
            // The oldest is the one with moves in it.
            self.0.remove(1);
        }
        self.0.push((record.clone(), offer));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl Session {
    pub(crate) fn offer(&self) -> Option<Offer> {
        self.slips.0.last().filter(|_| !self.mode.is_review() && !self.mode.is_playback()).map(|&(_, offer)| offer)
    }

    pub(crate) fn note_rescue(&mut self, before: &Record) {
        self.slips.note(before, Offer::Rescued);
    }

    pub(super) fn forget_rescue(&mut self) {
        self.slips.0.retain(|&(_, offer)| offer != Offer::Rescued);
    }

    pub(super) fn offer_own_game(&mut self) {
        let begun = self.store.recent().games.iter().filter_map(|key| self.store.load(key)).find(Record::is_begun);
        if let Some(record) = begun.filter(|record| record.is_in_progress() && self.is_offered(record)) {
            self.slips.note(&record, Offer::OwnGame);
        }
    }

    pub(super) fn forget_deleted_slips(&mut self) {
        self.slips.0.retain(|(record, _)| !record.is_begun() || self.store.code(&key_of(record)).is_some());
    }

    pub(super) fn take_back(&mut self) {
        let Some((mut record, offer)) = self.offer().and_then(|_| self.slips.0.pop()) else { return };
        match offer {
            Offer::Rescued if key_of(&record) == self.key => self.go_to(record.game().cursor()),
            Offer::Restarted => {
                self.sync();
                // The restart never happened, so it leaves no mark.
                let restarted = record.facts.restarted;
                record.facts.changed_at = self.record.facts.changed_at + 1;
                record.merge(&self.record);
                record.facts.restarted = restarted;
                self.record = record;
                self.save_place();
                self.show_another(false);
            }
            _ => self.put_on_table(record, false),
        }
    }
}
