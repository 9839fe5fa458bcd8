//! Settings as `name=value.name=value`. Pairs that a later release wrote are kept.

use super::ledger::text_of;
use super::stamps::number_of;
use super::{Store, parts, push_part};
use crate::settings::{Setting, Settings};

pub const SETTINGS: &str = "settings";
/// The name of the pair that says when they were last changed.
pub const SETTINGS_STAMP: &str = "changed";

/// Finds each pair, in storage and in an owner's defaults alike.
pub const SETTING_PATTERN: &str = r"(\w+)=([\w-]+)";

pub fn pairs(body: &str) -> impl Iterator<Item = (&str, &str)> {
    parts(body).filter_map(|part| part.split_once(['=']))
}

fn value_of<'a>(body: &'a str, wanted: &str) -> Option<&'a str> {
    pairs(body).find(|&(name, _)| name == wanted).map(|(_, value)| value)
}

fn laid_over(under: &str, over: &str) -> String {
    let mut body = String::from(over);
    for part in parts(under) {
        if part.split_once(['=']).and_then(|(name, _)| value_of(over, name)).is_none() {
            push_part(&mut body, part);
        }
    }
    body
}

pub(super) fn merged(old: &str, new: &str) -> String {
    let stamp = |body| value_of(body, SETTINGS_STAMP).map(number_of);
    if stamp(new) > stamp(old) { laid_over(old, new) } else { laid_over(new, old) }
}

impl Store {
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.set_pairs(&self.defaults);
        settings.set_pairs(&self.read(SETTINGS).unwrap_or_default());
        settings
    }

    /// Whether the owner or the player has had their say.
    pub fn has_chosen(&self, setting: Setting) -> bool {
        let names = |text: &str| Settings::default().set_each(text).has(setting);
        names(&self.defaults) || names(&self.read(SETTINGS).unwrap_or_default())
    }

    pub fn save_setting(&self, setting: Setting, value: &str) {
        self.save_settings(&[setting.name(), "=", value].concat());
    }

    pub fn save_settings(&self, pairs: &str) {
        let changed = [pairs, ".", SETTINGS_STAMP, "=", &text_of(&[self.next_stamp()])].concat();
        self.replace(SETTINGS, &laid_over(&self.read(SETTINGS).unwrap_or_default(), &changed));
        self.count_change();
    }
}
