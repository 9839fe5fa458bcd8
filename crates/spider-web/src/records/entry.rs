//! One game, for a list.

use serde::Serialize;
use spider_core::daily::Dailies;
use spider_core::record::{Record, Summary};
use spider_core::{Difficulty, Rules};
use tsify::Tsify;

use super::Records;
use super::history::Played;
use super::sorting::sorted_by_greatest;
use crate::layout::deals_left;
use crate::store::{GameResult, key_of};

/// How many games Statistics lists.
pub const RECENT: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Won,
    /// Given up. It may still be won, if its save is kept.
    Lost,
    InPlay,
    /// Declared over, and not yet left.
    Over,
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
    /// For a game in play, the deals left.
    pub deals: Option<u32>,
}

/// An unfinished game. Thousands can be listed at once, and [`Records::saved_game`] tells more of those in sight.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Shelved {
    pub key: String,
    #[tsify(type = "GameName")]
    pub game: &'static str,
    pub suits: u32,
    pub relaxed: bool,
    pub seed: Option<u32>,
}

impl Shelved {
    pub(super) fn new(key: String, rules: Rules, seed: Option<u32>) -> Self {
        Self { key, game: rules.variant.name(), suits: rules.suits.count() as u32, relaxed: rules.relaxed, seed }
    }
}

impl Entry {
    pub(super) fn of_result(result: &GameResult) -> Self {
        let (game, Rules { variant, suits, relaxed }) = (result.game, result.game.rules);
        Self {
            game: variant.name(),
            suits: suits.count() as u32,
            relaxed,
            seed: Some(game.seed),
            daily: Dailies::day_of(game.rules, Some(game.seed), game.started()),
            difficulty: result.difficulty.map(Difficulty::name),
            accuracy: None,
            standing: if result.won { Standing::Won } else { Standing::Lost },
            when: result.ended as f64,
            moves: result.moves,
            seconds: result.seconds,
            runs: result.runs,
            score: result.score(),
            assisted: result.help.assisted,
            key: None,
            deals: None,
        }
    }

    /// For an unfinished game, as it stands.
    fn of_save(record: &Record) -> Self {
        Self {
            seed: record.game().seed(),
            standing: Standing::InPlay,
            key: Some(key_of(record)),
            deals: (!record.rules().variant.is_open()).then(|| deals_left(record.game().position())),
            ..Self::of_result(&GameResult::of(record))
        }
    }
}

impl Records {
    pub(super) fn open_entry(&self, record: &Record) -> Entry {
        let standing = if self.store.is_over(record) { Standing::Over } else { Standing::InPlay };
        Entry { standing, ..Entry::of_save(record) }
    }

    /// A game that was given up and has been played since is listed as it stands now.
    fn ended_entry(&self, key: String, result: &GameResult) -> Entry {
        let Some(code) = self.store.code(&key) else { return Entry::of_result(result) };
        let has_gone_on = !result.won && Summary::from_code(&code).is_ok_and(|save| save.changed_at > result.stamp);
        match has_gone_on.then(|| self.store.load(&key)).flatten() {
            Some(record) => Entry { standing: Standing::Lost, ..Entry::of_save(&record) },
            None => Entry { key: Some(key), ..Entry::of_result(result) },
        }
    }

    /// The latest of these games first. One that has not ended is listed only while it is saved.
    pub(super) fn recent(&self, ended: Vec<&Played>, open: Vec<&Played>) -> Vec<Entry> {
        let visits = self.store.visits();
        let visited = |key: &str| visits.iter().find(|visit| visit.key() == key).map(|visit| visit.stamp());
        let open = sorted_by_greatest(open, |played| visited(&played.game.key()).map_or(played.game.id, |_| u64::MAX));
        let dated = |played: &&Played| {
            let key = played.game.key();
            let (stamp, entry) = match played.result() {
                Some(result) => (result.stamp, self.ended_entry(key, result)),
                None => {
                    let record = self.store.load(&key)?;
                    // A game is given up after the one that replaces it has come to the table.
                    let is_on_table = visits.first().is_some_and(|visit| visit.key() == key);
                    let stamp = if is_on_table { u64::MAX } else { visited(&key).unwrap_or(record.facts.changed_at) };
                    (stamp, self.open_entry(&record))
                }
            };
            Some((stamp, Entry { accuracy: played.review.map(|(_, accuracy)| accuracy), ..entry }))
        };
        let entries = open.iter().take(RECENT).chain(&ended).filter_map(dated).collect();
        let entries = sorted_by_greatest(entries, |&(stamp, _)| stamp);
        entries.into_iter().take(RECENT).map(|(_, entry)| entry).collect()
    }
}
