//! What the player is told about storage.

use crate::notice::Notice;
use crate::store::{StorageProblem, Store};

#[derive(Default)]
pub struct StorageWarnings {
    unsaved: Option<StorageProblem>,
    told: [bool; 4],
}

impl StorageWarnings {
    /// Why something is not in storage.
    pub fn unsaved(&self) -> Option<StorageProblem> {
        self.unsaved
    }

    /// Makes room if it must, and gives the news. That saving has stopped is told each time it does; other trouble, once.
    pub fn check(&mut self, store: &Store) -> Vec<Notice> {
        let mut notices = Vec::new();
        if store.unsaved() == Some(StorageProblem::Full) {
            store.catch_up();
            let count = store.make_room();
            if count > 0 {
                notices.push(Notice::Evicted { count });
            }
        }
        let unsaved = store.unsaved();
        let begun = unsaved.filter(|_| unsaved != self.unsaved);
        let is_untold = |&problem: &StorageProblem| !std::mem::replace(&mut self.told[problem as usize], true);
        for problem in store.take_problem().filter(is_untold).into_iter().chain(begun) {
            notices.push(Notice::Storage { problem });
        }
        self.unsaved = unsaved;
        notices
    }
}
