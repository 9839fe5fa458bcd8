//! The browser as a [`Host`].

use js_sys::{Date, Object, Reflect};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Storage, Window};

use crate::host::{Area, Host, Saving};
use crate::plain::{Plain, field};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn uptime() -> f64;
}

pub struct Browser {
    /// What every key begins with; `None` when the owner wants nothing saved.
    prefix: Option<String>,
    local: Option<Storage>,
    tab: Option<Storage>,
    /// The element owns it, so it outlives this module if that crashes.
    unsaved: Object,
}

impl Browser {
    pub fn new(prefix: Option<String>, unsaved: Object) -> Self {
        // Where storage is blocked, asking for it throws.
        let open = |area: fn(&Window) -> Result<_, _>| prefix.as_ref().and_then(|_| WINDOW.with(area).ok()?);
        Self { local: open(Window::local_storage), tab: open(Window::session_storage), prefix, unsaved }
    }

    fn storage(&self, area: Area) -> Option<&Storage> {
        if area == Area::Tab { self.tab.as_ref() } else { self.local.as_ref() }
    }

    fn full_key(&self, key: &str) -> String {
        [self.prefix.as_deref().unwrap_or(""), key].concat()
    }
}

impl Host for Browser {
    fn saving(&self) -> Saving {
        match (&self.prefix, &self.local) {
            (None, _) => Saving::Off,
            (_, None) => Saving::Blocked,
            _ => Saving::On,
        }
    }

    fn get(&self, area: Area, key: &str) -> Option<String> {
        if area == Area::Unsaved {
            return field(&self.unsaved, key);
        }
        self.storage(area)?.get_item(&self.full_key(key)).ok()?
    }

    fn set(&self, area: Area, key: &str, value: &str) -> bool {
        if area == Area::Unsaved {
            return Reflect::set(&self.unsaved, &key.into(), &value.into()).is_ok();
        }
        self.storage(area).is_some_and(|storage| storage.set_item(&self.full_key(key), value).is_ok())
    }

    fn remove(&self, area: Area, key: &str) {
        if area == Area::Unsaved {
            let _ = Reflect::delete_property(&self.unsaved, &key.into());
        } else if let Some(storage) = self.storage(area) {
            let _ = storage.remove_item(&self.full_key(key));
        }
    }

    fn keys(&self, area: Area) -> Vec<String> {
        let (holder, prefix): (&Object, _) = match self.storage(area) {
            _ if area == Area::Unsaved => (&self.unsaved, String::new()),
            Some(storage) => (storage, self.full_key("")),
            None => return Vec::new(),
        };
        let mut keys: Vec<String> = Plain::read(&Object::keys(holder)).unwrap_or_default();
        keys.retain_mut(|key| key.strip_prefix(&prefix).map(String::from).map(|rest| *key = rest).is_some());
        keys
    }

    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn uptime(&self) -> u64 {
        uptime() as u64
    }

    fn random(&self) -> u32 {
        // Every browser has a source of chance. Formatting the error would add 4 KB to the first download.
        getrandom::u32().unwrap_or_else(|_| wasm_bindgen::throw_str("crypto.getRandomValues failed"))
    }
}
