//! The browser as a [`Host`].

use js_sys::{Date, Object, Reflect};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};
use web_sys::{Storage, Window};

use crate::host::{Area, Host, Journal, Saving};
use crate::plain::{Plain, field, property};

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
    /// The element's `Saves`. It owns them, so they outlive this module if that crashes.
    saves: JsValue,
}

impl Browser {
    pub fn new(saves: JsValue) -> Self {
        let prefix: Option<String> = field(&saves, "prefix");
        // Where storage is blocked, asking for it throws.
        let open = |area: fn(&Window) -> Result<_, _>| prefix.as_ref().and_then(|_| WINDOW.with(area).ok()?);
        Self { local: open(Window::local_storage), tab: open(Window::session_storage), prefix, saves }
    }

    fn memory(&self, area: Area) -> Option<Object> {
        let name = match area {
            Area::Local | Area::Tab => return None,
            Area::Unsaved => "unsaved",
            Area::Written => "written",
            Area::Outbox => "outbox",
        };
        Some(property(&self.saves, name).unchecked_into())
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

    fn journal(&self) -> Journal {
        match field(&self.saves, "isJournalWorking") {
            Some(true) => Journal::Working,
            Some(false) => Journal::Absent,
            None => Journal::Opening,
        }
    }

    fn get(&self, area: Area, key: &str) -> Option<String> {
        match self.memory(area) {
            Some(memory) => field(&memory, key),
            None => self.storage(area)?.get_item(&self.full_key(key)).ok()?,
        }
    }

    fn set(&self, area: Area, key: &str, value: &str) -> bool {
        match self.memory(area) {
            Some(memory) => Reflect::set(&memory, &key.into(), &value.into()).is_ok(),
            None => self.storage(area).is_some_and(|storage| storage.set_item(&self.full_key(key), value).is_ok()),
        }
    }

    fn remove(&self, area: Area, key: &str) {
        if let Some(memory) = self.memory(area) {
            let _ = Reflect::delete_property(&memory, &key.into());
        } else if let Some(storage) = self.storage(area) {
            let _ = storage.remove_item(&self.full_key(key));
        }
    }

    fn keys(&self, area: Area) -> Vec<String> {
        let memory = self.memory(area);
        let (holder, prefix): (&Object, _) = match (&memory, self.storage(area)) {
            (Some(memory), _) => (memory, String::new()),
            (_, Some(storage)) => (storage, self.full_key("")),
            _ => return Vec::new(),
        };
        let mut keys: Vec<String> = Plain::read(&Object::keys(holder)).unwrap_or_default();
        keys.retain_mut(|key| key.strip_prefix(&prefix).map(String::from).map(|rest| *key = rest).is_some());
        keys
    }

    fn key_overhead(&self) -> usize {
        self.prefix.as_ref().map_or(0, String::len)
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
