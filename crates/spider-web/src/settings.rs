//! The player's choices, each one of a short list of words.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::named::{Named, named, place_of};

named! {
    /// Where the settings panel lists a setting.
    pub enum Section {
        /// Its choices are named in their own words, whatever the language.
        Language = "language",
        Play = "play",
        Look = "look",
        Feel = "feel",
        /// It is chosen with the game.
        Picker = "picker",
        Unlisted = "unlisted",
    }
}

const OFF_ON: &[&str] = &["off", "on"];
const ON_OFF: &[&str] = &["on", "off"];

macro_rules! settings {
    ($($setting:ident = $name:literal in $section:ident: $choices:expr,)+) => {
        named! { pub enum Setting { $($setting = $name,)+ } }

        impl Setting {
            /// The default first.
            pub fn choices(self) -> &'static [&'static str] {
                const CHOICES: &[&[&str]] = &[$($choices),+];
                CHOICES[self as usize]
            }

            pub fn section(self) -> Section {
                [$(Section::$section),+][self as usize]
            }
        }
    };
}

settings! {
    Language = "language" in Language: &[
        "auto", "de", "en", "es", "fr", "it", "nl", "pl", "pt", "sv", "tr", "ru", "ar", "ja", "ko", "zh-Hans", "zh-Hant",
    ],
    Tap = "tap" in Play: &["move", "select"],
    MixedMoves = "mixedMoves" in Play: ON_OFF,
    Winnable = "winnable" in Play: ON_OFF,
    AskBeforeDeal = "askBeforeDeal" in Play: OFF_ON,
    Meter = "meter" in Play: OFF_ON,
    LeftHanded = "leftHanded" in Play: OFF_ON,
    Theme = "theme" in Look: &["green", "blue", "wine", "light", "dark"],
    Back = "back" in Look: &["red", "navy", "plum", "slate"],
    Face = "face" in Look: &["auto", "simple"],
    Letters = "letters" in Look: ON_OFF,
    FourColour = "fourColour" in Look: OFF_ON,
    DarkCards = "darkCards" in Look: OFF_ON,
    Dim = "dim" in Look: ON_OFF,
    Contrast = "contrast" in Look: OFF_ON,
    Clock = "clock" in Look: ON_OFF,
    Score = "score" in Look: ON_OFF,
    Speed = "speed" in Feel: &["normal", "fast", "slow", "none"],
    Sound = "sound" in Feel: OFF_ON,
    Vibration = "vibration" in Feel: OFF_ON,
    Difficulty = "difficulty" in Picker: &["any", "easy", "medium", "hard"],
    FourColourOffered = "fourColourOffered" in Unlisted: OFF_ON,
    TipsSeen = "tipsSeen" in Unlisted: &["0", "1", "2", "3"],
}

impl Setting {
    pub fn is_switch(self) -> bool {
        self.choices().contains(&"on")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings([u8; Setting::ALL.len()]);

impl Settings {
    pub fn get(&self, setting: Setting) -> &'static str {
        setting.choices()[usize::from(self.0[setting as usize])]
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == "on"
    }

    pub fn taps_select(&self) -> bool {
        self.get(Setting::Tap) == "select"
    }

    /// Gives whether it is a setting's name, `=` and one of its choices.
    pub fn set_pair(&mut self, pair: &str) -> bool {
        let (name, value) = pair.split_once(['=']).unwrap_or_default();
        Setting::from_name(name).is_some_and(|setting| self.set(setting, value))
    }

    /// Gives whether the value is one of the setting's choices.
    pub fn set(&mut self, setting: Setting, value: &str) -> bool {
        place_of(value, setting.choices()).map(|choice| self.0[setting as usize] = choice as u8).is_some()
    }
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Settings", Setting::ALL.len())?;
        for (&setting, name) in Setting::ALL.iter().zip(Setting::NAMES) {
            fields.serialize_field(name, self.get(setting))?;
        }
        fields.end()
    }
}
