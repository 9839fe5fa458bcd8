//! The player's choices, each one of a short list of words.

use serde::Serialize;
use tsify::Tsify;

use super::Store;

const KEY: &str = "settings";
const OFF_ON: &[&str] = &["off", "on"];
const ON_OFF: &[&str] = &["on", "off"];

/// Names and their choices, the default first.
const SETTINGS: [(&str, &[&str]); 15] = [
    ("theme", &["green", "blue", "wine", "light", "dark"]),
    ("back", &["red", "navy", "plum", "slate"]),
    ("face", &["auto", "simple"]),
    ("contrast", OFF_ON),
    ("fourColour", OFF_ON),
    ("leftHanded", OFF_ON),
    ("tap", &["move", "select"]),
    ("speed", &["normal", "fast", "slow", "none"]),
    ("sound", OFF_ON),
    ("vibration", OFF_ON),
    ("clock", ON_OFF),
    ("score", ON_OFF),
    ("askBeforeDeal", OFF_ON),
    ("winnable", ON_OFF),
    ("tipsSeen", &["0", "1", "2", "3"]),
];

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Setting {
    name: &'static str,
    value: &'static str,
    #[tsify(type = "string[]")]
    choices: &'static [&'static str],
}

#[derive(Clone, Default)]
pub struct Settings([usize; SETTINGS.len()]);

impl Settings {
    pub fn list(&self) -> impl Iterator<Item = Setting> {
        SETTINGS.iter().zip(self.0).map(|(&(name, choices), chosen)| Setting { name, value: choices[chosen], choices })
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.list().any(|setting| setting.name == name && setting.value == value)
    }

    /// Gives whether the name and value are known.
    pub fn set(&mut self, name: &str, value: &str) -> bool {
        let Some(index) = SETTINGS.iter().position(|&(known, _)| known == name) else { return false };
        SETTINGS[index].1.iter().position(|&known| known == value).map(|chosen| self.0[index] = chosen).is_some()
    }
}

/// `name=value.name=value`. `None` for a part that is not a pair.
pub(super) fn pairs(body: &str) -> impl Iterator<Item = Option<(&str, &str)>> {
    body.split(['.']).filter(|part| !part.is_empty()).map(|part| part.split_once(['=']))
}

impl Store {
    pub(super) fn settings_text(&self) -> String {
        self.read(KEY).unwrap_or_default()
    }

    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        for (name, value) in pairs(&self.settings_text()).flatten() {
            settings.set(name, value);
        }
        settings
    }

    /// Changes one pair alone, to keep what another tab or a later release has written.
    pub fn save_setting(&self, name: &str, value: &str) {
        let stored = self.settings_text();
        if pairs(&stored).any(|pair| pair.is_none()) && !self.set_aside(KEY) {
            return;
        }
        let mut body = [name, "=", value].concat();
        for (other, value) in pairs(&stored).flatten().filter(|&(other, _)| other != name) {
            body += &[".", other, "=", value].concat();
        }
        self.write(KEY, &body);
    }
}
