//! The player's choices, each one of a short list of words.

use std::str::FromStr;
use tsify::Tsify;

use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};
use strum::{VariantArray, VariantNames};

/// Where the settings panel lists a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Section {
    /// Its choices are named in their own words, whatever the language.
    Language,
    Play,
    Look,
    Feel,
    /// It is chosen with the game.
    Picker,
    Unlisted,
}

const OFF_ON: &[&str] = &["off", "on"];
const ON_OFF: &[&str] = &["on", "off"];

macro_rules! settings {
    ($($setting:ident in $section:ident: $choices:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
        #[strum(serialize_all = "camelCase")]
        pub enum Setting { $($setting,)+ }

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
    Language in Language: &[
        "auto", "de", "en", "es", "fr", "it", "nl", "pl", "pt", "sv", "tr", "ru", "ar", "ja", "ko", "zh-Hans", "zh-Hant",
    ],
    Tap in Play: &["move", "select"],
    MixedMoves in Play: ON_OFF,
    Winnable in Play: ON_OFF,
    AskBeforeDeal in Play: OFF_ON,
    Meter in Play: OFF_ON,
    LeftHanded in Play: OFF_ON,
    Theme in Look: &["green", "blue", "wine", "light", "dark"],
    Back in Look: &["red", "navy", "plum", "slate"],
    Face in Look: &["auto", "simple"],
    Letters in Look: ON_OFF,
    FourColour in Look: OFF_ON,
    DarkCards in Look: OFF_ON,
    Dim in Look: ON_OFF,
    Contrast in Look: OFF_ON,
    Clock in Look: ON_OFF,
    Score in Look: ON_OFF,
    Speed in Feel: &["normal", "fast", "slow", "none"],
    Sound in Feel: OFF_ON,
    Vibration in Feel: OFF_ON,
    Difficulty in Picker: &["any", "easy", "medium", "hard"],
    FourColourOffered in Unlisted: OFF_ON,
    ExpiryTold in Unlisted: OFF_ON,
    TipsSeen in Unlisted: &["0", "1", "2", "3"],
}

impl FromStr for Setting {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::ALL.iter().copied().find(|setting| setting.name() == name).ok_or(())
    }
}

impl Setting {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    pub fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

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

    /// Takes `name=value` pairs with dots, commas or spaces between them. Gives whether all were understood.
    pub fn set_pairs(&mut self, text: &str) -> bool {
        let mut is_sound = true;
        for pair in text.split(['.', ',', ' ', '\t', '\r', '\n']).filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once(['=']).unwrap_or_default();
            is_sound &= name.parse().is_ok_and(|setting| self.set(setting, value));
        }
        is_sound
    }

    /// Gives whether the value is one of the setting's choices.
    pub fn set(&mut self, setting: Setting, value: &str) -> bool {
        setting
            .choices()
            .iter()
            .position(|&choice| choice == value)
            .map(|choice| self.0[setting as usize] = choice as u8)
            .is_some()
    }
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Settings", Setting::ALL.len())?;
        for &setting in Setting::ALL {
            fields.serialize_field(setting.name(), self.get(setting))?;
        }
        fields.end()
    }
}
