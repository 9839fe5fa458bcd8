//! The player's choices, each one of a short list of words.

use std::str::FromStr;
use tsify::Tsify;

use serde::Serialize;
use serde::ser::{SerializeStruct, Serializer};
use spider_core::Suits;
use strum::{VariantArray, VariantNames};

/// Where the settings panel lists a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Section {
    /// Its choices are named in their own words, whatever the language.
    Language,
    /// It is chosen from pictures.
    Look,
    /// The parts of a look, to mix.
    Parts,
    Cards,
    Play,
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
    Look in Look: &["club", "classic", "large", "midnight", "parlour", "seaside"],
    Theme in Parts: &["green", "blue", "wine", "light", "dark"],
    Back in Parts: &["red", "spider", "navy", "slate", "plum", "waves"],
    Face in Parts: &["auto", "simple", "large"],
    DarkCards in Parts: OFF_ON,
    // The reading aids, under the name that owners and saves know.
    Dim in Cards: &["auto", "on", "off"],
    FourColour in Cards: OFF_ON,
    Contrast in Cards: OFF_ON,
    Letters in Cards: ON_OFF,
    Tap in Play: &["move", "select"],
    Winnable in Play: ON_OFF,
    Invitations in Play: ON_OFF,
    InviteDeal in Play: ON_OFF,
    AskBeforeDeal in Play: OFF_ON,
    MixedMoves in Play: ON_OFF,
    Clock in Play: ON_OFF,
    Score in Play: ON_OFF,
    Meter in Play: OFF_ON,
    LeftHanded in Play: OFF_ON,
    Speed in Feel: &["normal", "fast", "slow", "none"],
    Sound in Feel: OFF_ON,
    Vibration in Feel: OFF_ON,
    Difficulty in Picker: &["any", "easy", "medium", "hard"],
    FourColourOffered in Unlisted: OFF_ON,
    ExpiryTold in Unlisted: OFF_ON,
    TipsSeen in Unlisted: &["0", "1", "2", "3"],
}

/// The parts of each look, in the order of its choices.
const LOOKS: [&str; 6] = [
    "theme=green.back=red.face=auto.darkCards=off",
    "theme=green.back=spider.face=auto.darkCards=off",
    "theme=blue.back=navy.face=large.darkCards=off",
    "theme=dark.back=slate.face=auto.darkCards=on",
    "theme=wine.back=plum.face=auto.darkCards=off",
    "theme=light.back=waves.face=auto.darkCards=off",
];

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
        self.choices() == OFF_ON || self.choices() == ON_OFF
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings([u8; Setting::ALL.len()]);

/// What a text of pairs was found to hold.
pub struct Pairs {
    is_sound: bool,
    /// A bit for each setting.
    named: u64,
}

impl Pairs {
    pub fn has(&self, setting: Setting) -> bool {
        self.named >> setting as u8 & 1 == 1
    }
}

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

    pub fn has_large_print(&self) -> bool {
        self.get(Setting::Face) == "large"
    }

    pub fn has_reading_aids(&self, suits: Suits) -> bool {
        self.is_on(Setting::Dim) || self.get(Setting::Dim) == "auto" && suits == Suits::Four
    }

    /// The settings that come with the chosen look, as pairs.
    pub fn parts_of_look(&self) -> &'static str {
        LOOKS[usize::from(self.0[Setting::Look as usize])]
    }

    /// Takes `name=value` pairs with dots, commas or spaces between them. A look brings its parts, where the pairs name
    /// no others. Gives whether all were understood.
    pub fn set_pairs(&mut self, text: &str) -> bool {
        if self.set_each(text).has(Setting::Look) {
            self.set_each(self.parts_of_look());
        }
        self.set_each(text).is_sound
    }

    pub fn set_each(&mut self, text: &str) -> Pairs {
        let mut pairs = Pairs { is_sound: true, named: 0 };
        for pair in text.split(['.', ',', ' ', '\t', '\r', '\n']).filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once(['=']).unwrap_or_default();
            let taken = name.parse().ok().filter(|&setting| self.set(setting, value));
            pairs.is_sound &= taken.is_some();
            pairs.named |= taken.map_or(0, |setting| 1 << setting as u8);
        }
        pairs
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
