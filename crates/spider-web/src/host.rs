//! What the game needs from its surroundings.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use spider_core::SplitMix64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Shared by all tabs, and kept.
    Local,
    /// Seen by this tab alone. It outlives a reload.
    Tab,
    /// What `Local` refused. It lasts as long as the element.
    Unsaved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    On,
    Blocked,
    /// The owner wants nothing saved.
    Off,
}

pub trait Host {
    fn saving(&self) -> Saving;
    fn get(&self, area: Area, key: &str) -> Option<String>;
    /// Gives whether it was stored. A failed write leaves the value as it was.
    fn set(&self, area: Area, key: &str, value: &str) -> bool;
    fn remove(&self, area: Area, key: &str);
    fn keys(&self, area: Area) -> Vec<String>;
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds that never run backwards.
    fn uptime(&self) -> u64;
    fn random(&self) -> u32;
}

type Items = Rc<RefCell<BTreeMap<String, String>>>;

/// A host for tests and fuzzing.
#[derive(Clone, Default)]
pub struct MemoryHost {
    pub items: Items,
    /// How many characters of values `items` has room for.
    pub quota: Rc<Cell<Option<usize>>>,
    pub millis: Rc<Cell<u64>>,
    /// How far the date has been set back.
    pub set_back: Rc<Cell<u64>>,
    draws: Rc<Cell<u64>>,
    tab: Items,
    unsaved: Items,
}

impl MemoryHost {
    pub fn reloaded(&self) -> Self {
        Self { unsaved: Rc::default(), ..self.clone() }
    }

    pub fn other_tab(&self) -> Self {
        Self { tab: Rc::default(), ..self.reloaded() }
    }

    pub fn used(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }

    fn area(&self, area: Area) -> &Items {
        [&self.items, &self.tab, &self.unsaved][area as usize]
    }
}

impl Host for MemoryHost {
    fn saving(&self) -> Saving {
        Saving::On
    }

    fn get(&self, area: Area, key: &str) -> Option<String> {
        self.area(area).borrow().get(key).cloned()
    }

    fn set(&self, area: Area, key: &str, value: &str) -> bool {
        let growth = value.len().saturating_sub(self.get(area, key).map_or(0, |old| old.len()));
        let fits =
            area != Area::Local || growth == 0 || self.quota.get().is_none_or(|room| self.used() + growth <= room);
        if fits {
            self.area(area).borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&self, area: Area, key: &str) {
        self.area(area).borrow_mut().remove(key);
    }

    fn keys(&self, area: Area) -> Vec<String> {
        self.area(area).borrow().keys().cloned().collect()
    }

    fn now(&self) -> u64 {
        const CHRISTMAS_2026: u64 = 1_798_156_800_000;
        CHRISTMAS_2026 + self.millis.get() - self.set_back.get()
    }

    fn uptime(&self) -> u64 {
        self.millis.get()
    }

    fn random(&self) -> u32 {
        SplitMix64::new(self.draws.replace(self.draws.get() + 1)).next_u64() as u32
    }
}
