//! What the player is told about storage.

use crate::host::Journal;
use crate::notice::Notice;
use crate::store::{StorageProblem, Store};

/// How long a full storage is no cause for a warning while the journal is still opening.
const JOURNAL_WAIT_MILLIS: u64 = 3000;

#[derive(Default)]
pub struct StorageWarnings {
    /// The uptime since which something has had nowhere to go.
    full_since: Option<u64>,
    shown: Option<StorageProblem>,
    told: [bool; 4],
}

impl StorageWarnings {
    /// Why closing the page would lose something.
    pub fn shown(&self) -> Option<StorageProblem> {
        self.shown
    }

    /// Whether a write is to be tried again.
    pub fn is_full(&self) -> bool {
        self.full_since.is_some()
    }

    /// Gives the news. That saving has stopped is told each time it does; other trouble, once.
    pub fn check(&mut self, now: u64, store: &Store) -> Vec<Notice> {
        if store.unsaved() == Some(StorageProblem::Full) {
            store.catch_up();
        }
        let unsaved = store.unsaved();
        self.full_since = (unsaved == Some(StorageProblem::Full)).then(|| self.full_since.unwrap_or(now));
        let may_yet_be_saved = store.host().journal() == Journal::Opening
            && self.full_since.is_some_and(|since| now < since + JOURNAL_WAIT_MILLIS);
        let shown = unsaved.filter(|_| !may_yet_be_saved);
        let begun = shown.filter(|_| shown != self.shown);
        self.shown = shown;
        let is_untold = |&problem: &StorageProblem| !std::mem::replace(&mut self.told[problem as usize], true);
        store
            .take_problem()
            .filter(is_untold)
            .into_iter()
            .chain(begun)
            .map(|problem| Notice::Storage { problem })
            .collect()
    }
}
