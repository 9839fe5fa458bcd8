//! One game, for a list.

use serde::Serialize;
use spider_core::record::Record;
use spider_core::{Difficulty, Rules};
use tsify::Tsify;

use crate::store::{GameResult, key_of};
use spider_core::daily::Dailies;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Won,
    /// Left for another deal. It may still be won, if its save is kept.
    Lost,
    InPlay,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Entry {
    #[tsify(type = "GameName")]
    pub game: &'static str,
    pub suits: u32,
    pub relaxed: bool,
    pub seed: Option<u32>,
    /// The day, counted from 1970, whose daily deal it is.
    pub daily: Option<u32>,
    #[tsify(type = "Difficulty | null")]
    pub difficulty: Option<&'static str>,
    /// From 0 to 100, once the coach has been through it.
    pub accuracy: Option<u8>,
    pub standing: Standing,
    /// When it was won, or else last played, in seconds since 1970.
    pub when: f64,
    pub moves: u32,
    pub seconds: u32,
    /// The runs finished in a game that was not won.
    pub runs: u8,
    /// Only for a win.
    pub score: Option<u32>,
    pub assisted: bool,
    /// Its save, while that is kept.
    pub key: Option<String>,
    /// For a save, the deals left.
    pub deals: Option<u32>,
}

impl Entry {
    pub(super) fn of_result(result: &GameResult, save: Option<&Record>, is_in_play: bool) -> Self {
        let Rules { variant, suits, relaxed } = result.rules;
        let stock = save.filter(|_| !result.won).map(|record| record.game().position().stock().len());
        Self {
            game: variant.name(),
            suits: suits.count() as u32,
            relaxed,
            seed: Some(result.seed),
            daily: Dailies::day_of(result.rules, Some(result.seed), result.started()),
            difficulty: result.difficulty.map(Difficulty::name),
            accuracy: None,
            standing: match result.won {
                true => Standing::Won,
                false if is_in_play => Standing::InPlay,
                false => Standing::Lost,
            },
            when: result.ended as f64,
            moves: result.moves,
            seconds: result.seconds,
            runs: result.runs,
            score: result.score(),
            assisted: result.help.assisted,
            key: save.map(key_of),
            deals: stock.map(|cards| cards.div_ceil(variant.columns()) as u32),
        }
    }

    pub(super) fn of_save(record: &Record) -> Self {
        Self { seed: record.game().seed(), ..Self::of_result(&GameResult::so_far(record), Some(record), true) }
    }
}
