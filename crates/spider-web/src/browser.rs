//! The browser as a [`Host`].

use gloo_storage::{LocalStorage, Storage as _};
use js_sys::{Date, Map};
use web_sys::{Storage, window};

use crate::host::{Host, StorageProblem};

pub struct Browser {
    /// `None` when the owner wants nothing saved.
    prefix: Option<String>,
    local: Option<Storage>,
    tab: Option<Storage>,
    /// What could not be stored. The element owns it, so it outlives this module if that crashes.
    unsaved: Map,
}

impl Browser {
    pub fn new(storage_key: &str, unsaved: Map) -> Self {
        // The colon ends the key, so that one key is never the start of another.
        let escaped = String::from(js_sys::encode_uri_component(storage_key));
        let prefix = (storage_key != "none").then(|| ["spider:", &escaped, ":"].concat());
        let window = window().filter(|_| prefix.is_some());
        // gloo-storage throws where storage is blocked, so ask the window first.
        let is_open = window.as_ref().is_some_and(|window| matches!(window.local_storage(), Ok(Some(_))));
        let tab = window.and_then(|window| window.session_storage().ok().flatten());
        Self { prefix, local: is_open.then(LocalStorage::raw), tab, unsaved }
    }

    fn full_key(&self, key: &str) -> String {
        [self.prefix.as_deref().unwrap_or(""), key].concat()
    }
}

impl Host for Browser {
    fn get(&self, key: &str) -> Option<String> {
        let stored = || self.local.as_ref()?.get_item(&self.full_key(key)).ok()?;
        self.unsaved.get(&key.into()).as_string().or_else(stored)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageProblem> {
        let result = match &self.local {
            Some(local) => local.set_item(&self.full_key(key), value).map_err(|_| StorageProblem::Full),
            None => Err(StorageProblem::Blocked),
        };
        if result.is_ok() {
            self.unsaved.delete(&key.into());
        } else {
            self.unsaved.set(&key.into(), &value.into());
        }
        if self.prefix.is_some() { result } else { Ok(()) }
    }

    fn remove(&self, key: &str) {
        self.unsaved.delete(&key.into());
        if let Some(local) = &self.local {
            let _ = local.remove_item(&self.full_key(key));
        }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys: Vec<String> = self.unsaved.keys().into_iter().filter_map(|key| key.ok()?.as_string()).collect();
        if let (Some(local), Some(prefix)) = (&self.local, &self.prefix) {
            for index in 0..local.length().unwrap_or(0) {
                let full_key = local.key(index).ok().flatten().unwrap_or_default();
                if let Some(key) = full_key.strip_prefix(prefix).filter(|&key| !self.unsaved.has(&key.into())) {
                    keys.push(key.into());
                }
            }
        }
        keys
    }

    fn tab_note(&self) -> Option<String> {
        self.tab.as_ref()?.get_item(&self.full_key("tab")).ok()?
    }

    fn set_tab_note(&self, note: &str) {
        if let Some(tab) = &self.tab {
            // Without the note a reload opens the game last played in any tab, which is no loss.
            let _ = tab.set_item(&self.full_key("tab"), note);
        }
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn uptime(&self) -> u64 {
        window().and_then(|window| window.performance()).map_or_else(Date::now, |clock| clock.now()) as u64
    }

    fn random(&self) -> u32 {
        getrandom::u32().unwrap_or_else(|_| self.now() as u32)
    }
}
