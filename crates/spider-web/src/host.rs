//! What the game needs from its surroundings.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use spider_core::SplitMix64;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StorageProblem {
    Blocked,
    Full,
    Damaged,
    Newer,
}

pub trait Host {
    fn get(&self, key: &str) -> Option<String>;
    /// A failed write leaves the stored value as it was.
    fn set(&self, key: &str, value: &str) -> Result<(), StorageProblem>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// A note that only this tab sees, and that outlives a reload.
    fn tab_note(&self) -> Option<String>;
    fn set_tab_note(&self, note: &str);
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds that never run backwards.
    fn uptime(&self) -> u64;
    fn random(&self) -> u32;
}

/// A host for tests and fuzzing. A clone is the same tab after a reload.
#[derive(Clone, Default)]
pub struct MemoryHost {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    pub millis: Rc<Cell<u64>>,
    draws: Rc<Cell<u64>>,
    note: Rc<RefCell<Option<String>>>,
}

impl MemoryHost {
    pub fn other_tab(&self) -> Self {
        Self { note: Rc::default(), ..self.clone() }
    }
}

impl Host for MemoryHost {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageProblem> {
        if self.is_full.get() {
            return Err(StorageProblem::Full);
        }
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn tab_note(&self) -> Option<String> {
        self.note.borrow().clone()
    }

    fn set_tab_note(&self, note: &str) {
        self.note.replace(Some(note.into()));
    }

    fn now(&self) -> u64 {
        const CHRISTMAS_2026: u64 = 1_798_156_800_000;
        CHRISTMAS_2026 + self.millis.get()
    }

    fn uptime(&self) -> u64 {
        self.millis.get()
    }

    fn random(&self) -> u32 {
        SplitMix64::new(self.draws.replace(self.draws.get() + 1)).next_u64() as u32
    }
}
