//! Putting back what storage lacks: from the journal after a kill or a full quota, and after another tab's write.

use serde::Serialize;
use spider_core::record::Summary;
use tsify::Tsify;

use super::Records;
use super::forgetting::since_reset;
use crate::host::Area;
use crate::store::ledger::LEDGER;
use crate::store::{GAMES, RESETS, SETTINGS, STAMP, VISITS, version_of, with_version};

/// Who has an entry of the journal, besides the journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Holder {
    /// It is there, or is no longer wanted.
    Storage,
    /// Storage has no room for it.
    Memory,
    /// It cannot be read, and may be a later release's.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Restored {
    pub holder: Holder,
    pub is_news: bool,
}

impl Records {
    /// Whether a game is wanted depends on other values, so games are restored after those.
    pub fn is_restored_last(key: &str) -> bool {
        key.starts_with(GAMES)
    }

    /// Merges in a value that this page or another has written. Nothing is written unless storage lacks some of it.
    pub fn restore(&self, key: &str, value: &str) -> Restored {
        let store = &self.store;
        let no_news = |holder| Restored { holder, is_news: false };
        let Some(body) = value.strip_prefix(version_of(key)) else { return no_news(Holder::Nobody) };
        let wanted = match key.strip_prefix(GAMES).map(|game| (game, Summary::from_code(body))) {
            Some((game, Ok(summary))) if store.is_deleted(game) || !summary.is_begun && !store.is_visited(game) => {
                "".into()
            }
            Some((_, Ok(_))) => body.into(),
            None if key.starts_with(LEDGER) => since_reset(body, store.era()),
            None if [RESETS, SETTINGS, STAMP, VISITS].contains(&key) => body.into(),
            _ => return no_news(Holder::Nobody),
        };
        if wanted.is_empty() {
            return no_news(Holder::Storage);
        }
        let known = store.read(key);
        let merged = store.merged(key, known.clone(), &wanted);
        let is_news = known.as_ref() != Some(&merged);
        if is_news {
            store.put(key, &merged);
            self.carry_out(key);
        }
        Restored { holder: if store.is_waiting(key) { Holder::Memory } else { Holder::Storage }, is_news }
    }

    /// Tabs that write at the same moment overwrite each other. Each then puts back its own work, and only that.
    pub fn mend(&self, key: &str) -> bool {
        let host = self.store.host();
        let Some(value) = host.get(Area::Written, key) else { return false };
        let Restored { holder, is_news } = self.restore(key, &value);
        if is_news && holder == Holder::Memory {
            // The other tabs hear of what storage refuses from there.
            host.set(Area::Outbox, key, &value);
        }
        is_news
    }

    /// All that storage has refused under this key, as the journal keeps it.
    pub fn waiting(&self, key: &str) -> Option<String> {
        self.store.host().get(Area::Unsaved, key).map(|body| with_version(key, &body))
    }

    /// Removes what a restored reset or deletion had removed.
    fn carry_out(&self, key: &str) {
        if key == RESETS {
            self.drop_earlier_eras();
        } else if key.starts_with(LEDGER) {
            self.deleted_on(key).iter().for_each(|game| self.store.remove(&[GAMES, game].concat()));
        }
    }
}
