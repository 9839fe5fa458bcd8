//! What the game needs from its surroundings.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use spider_core::SplitMix64;

/// The last three are in memory, and last as long as the element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Shared by all tabs, and kept.
    Local,
    /// Seen by this tab alone. It outlives a reload.
    Tab,
    /// What `Local` refused.
    Unsaved,
    /// What this page has added to each value.
    Written,
    /// The part of `Written` that the journal has yet to take.
    Outbox,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    On,
    Blocked,
    /// The owner wants nothing saved.
    Off,
}

/// The second place where every change is kept. In a page it is in IndexedDB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Journal {
    Opening,
    Working,
    #[default]
    Absent,
}

pub trait Host {
    fn saving(&self) -> Saving;
    fn journal(&self) -> Journal;
    fn get(&self, area: Area, key: &str) -> Option<String>;
    /// Gives whether it was stored. A failed write leaves the value as it was.
    fn set(&self, area: Area, key: &str, value: &str) -> bool;
    fn remove(&self, area: Area, key: &str);
    fn keys(&self, area: Area) -> Vec<String>;
    /// The room that a key takes in `Local`, besides its own characters.
    fn key_overhead(&self) -> usize;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds that never run backwards.
    fn uptime(&self) -> u64;
    fn random(&self) -> u32;
}

/// A key and its new value.
type Write = (String, Option<String>);
type Items = Rc<RefCell<BTreeMap<String, String>>>;

/// A host for tests and fuzzing.
#[derive(Clone, Default)]
pub struct MemoryHost {
    pub items: Items,
    /// How many characters of keys and values `items` has room for.
    pub quota: Rc<Cell<Option<usize>>>,
    /// Each change of `items`.
    pub writes: Rc<RefCell<Vec<Write>>>,
    pub journal: Rc<Cell<Journal>>,
    /// The owner wants nothing saved.
    pub is_off: bool,
    pub millis: Rc<Cell<u64>>,
    /// How far the date is ahead of the truth, in milliseconds.
    pub clock_error: Rc<Cell<i64>>,
    draws: Rc<Cell<u64>>,
    tab: Items,
    memory: [Items; 3],
}

impl MemoryHost {
    pub fn reloaded(&self) -> Self {
        Self { memory: Default::default(), ..self.clone() }
    }

    pub fn other_tab(&self) -> Self {
        Self { tab: Rc::default(), ..self.reloaded() }
    }

    pub fn used(&self) -> usize {
        self.items.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    pub fn area(&self, area: Area) -> &Items {
        let [unsaved, written, outbox] = &self.memory;
        [&self.items, &self.tab, unsaved, written, outbox][area as usize]
    }

    fn has_room(&self, key: &str, value: &str) -> bool {
        let freed = self.get(Area::Local, key).map_or(0, |old| key.len() + old.len());
        let growth = (key.len() + value.len()).saturating_sub(freed);
        growth == 0 || self.quota.get().is_none_or(|room| self.used() + growth <= room)
    }
}

impl Host for MemoryHost {
    fn saving(&self) -> Saving {
        if self.is_off { Saving::Off } else { Saving::On }
    }

    fn journal(&self) -> Journal {
        self.journal.get()
    }

    fn get(&self, area: Area, key: &str) -> Option<String> {
        self.area(area).borrow().get(key).cloned()
    }

    fn set(&self, area: Area, key: &str, value: &str) -> bool {
        if self.is_off && matches!(area, Area::Local | Area::Tab) || area == Area::Local && !self.has_room(key, value) {
            return false;
        }
        self.area(area).borrow_mut().insert(key.into(), value.into());
        if area == Area::Local {
            self.writes.borrow_mut().push((key.into(), Some(value.into())));
        }
        true
    }

    fn remove(&self, area: Area, key: &str) {
        if self.area(area).borrow_mut().remove(key).is_some() && area == Area::Local {
            self.writes.borrow_mut().push((key.into(), None));
        }
    }

    fn keys(&self, area: Area) -> Vec<String> {
        self.area(area).borrow().keys().cloned().collect()
    }

    fn key_overhead(&self) -> usize {
        0
    }

    fn now(&self) -> u64 {
        const CHRISTMAS_2026: u64 = 1_798_156_800_000;
        (CHRISTMAS_2026 + self.millis.get()).saturating_add_signed(self.clock_error.get())
    }

    fn uptime(&self) -> u64 {
        self.millis.get()
    }

    fn random(&self) -> u32 {
        SplitMix64::new(self.draws.replace(self.draws.get() + 1)).next_u64() as u32
    }
}
