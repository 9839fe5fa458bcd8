//! What the page can offer, listed once. The build writes it out as `www/generated/catalogue.js`.

use serde::Serialize;
use spider_core::{Suits, Variant};
use tsify::Tsify;

use crate::settings::{Section, Setting, Settings};
use crate::store::{SETTING_PATTERN, SETTINGS};

/// The games in the picker's order. Each has the game that it is an option of, and a picture: columns of cards, with
/// `#` for one that is face down.
const GAMES: &[(Variant, Option<Variant>, &[&str])] = &[
    (Variant::Spider, None, &["# # # KS", "# # # 7H", "# # AS"]),
    (Variant::Spiderette, None, &["9S", "# 4H", "# # QS"]),
    (Variant::WillOTheWisp, None, &["# 8S 3H", "# JH 6S", "# 2S KH"]),
    (Variant::WillOTheWispClassic, Some(Variant::WillOTheWisp), &["# # 3H", "# # 6S", "# # KH"]),
    (Variant::BlackWidow, None, &["5H QS 9S", "KS 2H 7H", "8S AS"]),
    (Variant::Scarab, None, &["9S 8H 7S", "# # TH", "# 4S"]),
    (Variant::Scorpion, None, &["# 7H 2S KH", "# 5S 8H", "QS 4H 9S"]),
    (Variant::Wasp, None, &["# 3S JH 6S", "", "9H AS TH"]),
    (Variant::SimpleSimon, None, &["4S JH 8S 7H", "KH 2S 9H", "6S"]),
    (Variant::MrsMop, None, &["QH 3S TS 5H", "7S KS 2H JH", "9H 6S AH 8S"]),
];

/// The names for the `controls` attribute.
const CONTROLS: &[&str] = &[
    "new",
    "restart",
    "suits",
    "undo",
    "redo",
    "hint",
    "check",
    "finish",
    "menu",
    "fullscreen",
    "games",
    "seed",
    "daily",
    "show",
    "review",
    "stats",
    "settings",
    "data",
    "help",
    "timeline",
    "unseen",
    "pause",
    "sound",
    "lesson",
    "today",
    "puzzles",
];

/// Games of one kind are described in the same words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GameKind {
    Spider,
    /// Spider's moves, with every card in sight from the start.
    Open,
    /// Any face-up card moves, and only onto its own suit.
    Scorpion,
}

impl GameKind {
    pub fn of(variant: Variant) -> Self {
        if variant.any_card_moves() {
            Self::Scorpion
        } else if variant.is_open() {
            Self::Open
        } else {
            Self::Spider
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GameEntry {
    name: &'static str,
    family: &'static str,
    kind: GameKind,
    can_relax: bool,
    picture: &'static [&'static str],
}

#[derive(Serialize)]
struct SettingEntry {
    name: &'static str,
    section: Section,
    choices: &'static [&'static str],
    /// The text key of each choice, unless the setting is a switch.
    labels: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Catalogue {
    games: Vec<&'static str>,
    picker: Vec<GameEntry>,
    suit_counts: Vec<u32>,
    controls: &'static [&'static str],
    themes: Vec<&'static str>,
    settings: Vec<SettingEntry>,
    defaults: Settings,
    stored_settings: StoredSettings,
}

/// How to find the settings in storage, for the look of the table until the game has loaded.
#[derive(Serialize)]
struct StoredSettings {
    key: &'static str,
    /// A regular expression whose two groups are a name and a value.
    pair: &'static str,
}

pub fn catalogue() -> impl Serialize {
    let game = |&(variant, option_of, picture): &(Variant, Option<Variant>, _)| GameEntry {
        name: variant.name(),
        family: option_of.unwrap_or(variant).name(),
        kind: GameKind::of(variant),
        can_relax: variant.can_relax(),
        picture,
    };
    let setting = |setting: &Setting| SettingEntry {
        name: setting.name(),
        section: setting.section(),
        choices: setting.choices(),
        labels: setting
            .choices()
            .iter()
            .filter(|_| !setting.is_switch() && setting.section() != Section::Language)
            .map(|choice| format!("{}.{choice}", setting.name()))
            .collect(),
    };
    Catalogue {
        games: GAMES.iter().map(|(variant, ..)| variant.name()).collect(),
        picker: GAMES.iter().map(game).collect(),
        suit_counts: Suits::ALL.map(|suits| suits.count() as u32).into(),
        controls: CONTROLS,
        // A player reaches the last by a switch of its own.
        themes: [Setting::Theme.choices(), &["contrast"]].concat(),
        settings: Setting::ALL.iter().map(setting).collect(),
        defaults: Settings::default(),
        stored_settings: StoredSettings { key: SETTINGS, pair: SETTING_PATTERN },
    }
}

#[test]
fn every_game_is_listed() {
    assert!(Variant::ALL.iter().all(|variant| GAMES.iter().any(|(listed, ..)| listed == variant)));
}
