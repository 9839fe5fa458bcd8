//! Settings as `name=value.name=value`. Pairs that a later release wrote are kept.

use super::{Store, parts, push_part};

use crate::settings::{Setting, Settings};

pub const SETTINGS: &str = "settings";

/// Finds each pair, in storage and in an owner's defaults alike.
pub const SETTING_PATTERN: &str = r"(\w+)=([\w-]+)";

pub fn pairs(body: &str) -> impl Iterator<Item = (&str, &str)> {
    parts(body).filter_map(|part| part.split_once(['=']))
}

pub(super) fn merged(old: &str, new: &str) -> String {
    let mut body = String::from(new);
    for part in parts(old) {
        let name = part.split_once(['=']).map(|(name, _)| name);
        if !pairs(new).any(|(changed, _)| Some(changed) == name) {
            push_part(&mut body, part);
        }
    }
    body
}

impl Store {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.set_pairs(&self.defaults);
        settings.set_pairs(&self.read(SETTINGS).unwrap_or_default());
        settings
    }

    pub fn save_setting(&self, setting: Setting, value: &str) {
        self.add(SETTINGS, &[setting.name(), "=", value].concat());
        self.count_change();
        self.catch_up();
    }
}
