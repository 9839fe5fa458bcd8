//! Settings as `name=value.name=value`. Pairs that a later release wrote are kept.

use super::{Store, parts, push_part};
use crate::named::Named;
use crate::settings::{Setting, Settings};

pub const SETTINGS: &str = "settings";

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
        for pair in parts(&[&self.defaults, ".", &self.read(SETTINGS).unwrap_or_default()].concat()) {
            settings.set_pair(pair);
        }
        settings
    }

    pub fn save_setting(&self, setting: Setting, value: &str) {
        self.add(SETTINGS, &[Setting::NAMES[setting as usize], "=", value].concat());
    }
}
