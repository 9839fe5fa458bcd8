//! Figures drawn from the results of games played. Strict and relaxed games count together.

use serde::Serialize;
use spider_core::record::Record;
use spider_core::{Difficulty, Suits, Variant};
use tsify::Tsify;

use super::{Entry, Records};
use crate::credit::Credit;
use crate::store::GameResult;

const RECENT: usize = 30;
/// The win rate over time is that of this many games, at up to so many points.
const TREND_WINDOW: usize = 20;
const TREND_POINTS: usize = 60;

/// A figure is `None` until there is a game to base it on. Times are in seconds, and rates from 0 to 1.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    /// Won, lost and in play.
    pub played: u32,
    pub won: u32,
    pub lost: u32,
    /// The game in play is no part of a rate or a streak.
    pub in_play: u32,
    /// Wins with no undo, restart, hint or solver.
    pub unaided: u32,
    /// Wins with help from hidden cards. They end a streak, and are no part of a record or an average.
    pub helped: u32,
    pub win_rate: Option<f64>,
    pub streak: u32,
    pub best_streak: u32,
    /// The same, counting only wins with no undo or restart.
    pub no_undo_rate: Option<f64>,
    pub no_undo_streak: u32,
    pub best_no_undo_streak: u32,
    pub best_score: Option<u32>,
    pub best_time: Option<u32>,
    pub best_moves: Option<u32>,
    pub average_score: Option<f64>,
    pub average_time: Option<f64>,
    pub average_moves: Option<f64>,
    /// The mean of the runs finished in lost games.
    pub runs_in_losses: Option<f64>,
    /// The rate over each stretch of games, the oldest first.
    pub trend: Vec<f64>,
    /// The accuracy, from 0 to 100, of the latest games that the coach has been through, the oldest first.
    pub accuracy: Vec<u8>,
    /// How many mistakes are waiting to be practised.
    pub mistakes: u32,
    /// For each grade that has been played.
    pub grades: Vec<GradeStats>,
    /// The latest first.
    pub recent: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct GradeStats {
    #[tsify(type = "Difficulty")]
    pub difficulty: &'static str,
    /// Won or lost.
    pub played: u32,
    pub won: u32,
}

/// What a win did to the player's figures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Feats {
    pub is_first_win: bool,
    pub best_score: bool,
    pub best_time: bool,
    pub best_moves: bool,
    pub streak: u32,
    pub best_streak: bool,
}

fn mean(values: impl Iterator<Item = u32>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// The present streak, and the best.
fn streaks(ended: &[GameResult], goes_on: fn(&GameResult) -> bool) -> (u32, u32) {
    let next = |(streak, best): (u32, u32), result| {
        if goes_on(result) { (streak + 1, best.max(streak + 1)) } else { (0, best) }
    };
    ended.iter().fold((0, 0), next)
}

fn rate(ended: &[GameResult], counts: fn(&GameResult) -> bool) -> Option<f64> {
    mean(ended.iter().map(|result| counts(result).into()))
}

fn trend(ended: &[GameResult]) -> Vec<f64> {
    let points = ended.len().min(TREND_POINTS);
    let window = TREND_WINDOW.max(ended.len() / TREND_POINTS);
    let ends = (1..=points).map(|point| point * ended.len() / points);
    ends.filter_map(|end| rate(&ended[end.saturating_sub(window)..end], |result| result.won)).collect()
}

fn grade_stats(ended: &[GameResult], grade: Difficulty) -> Option<GradeStats> {
    let games = || ended.iter().filter(|result| result.difficulty == Some(grade));
    let (played, won) = (games().count() as u32, games().filter(|result| result.won).count() as u32);
    (played > 0).then_some(GradeStats { difficulty: grade.name(), played, won })
}

impl Stats {
    /// `ended` are won or lost, in the order that they ended.
    fn of(ended: &[GameResult]) -> Self {
        let count = |test: fn(&GameResult) -> bool| ended.iter().filter(|result| test(result)).count() as u32;
        let own = || ended.iter().filter(|result| result.is_own_win());
        let is_straight = |result: &GameResult| result.is_own_win() && !result.help.undone;
        let ((streak, best_streak), no_undo) = (streaks(ended, GameResult::is_own_win), streaks(ended, is_straight));
        Self {
            played: ended.len() as u32,
            won: count(|result| result.won),
            lost: count(|result| !result.won),
            unaided: count(|result| result.won && result.help.credit() == Credit::Unaided),
            helped: count(|result| result.won && !result.is_own_win()),
            win_rate: rate(ended, |result| result.won),
            streak,
            best_streak,
            no_undo_rate: rate(ended, is_straight),
            no_undo_streak: no_undo.0,
            best_no_undo_streak: no_undo.1,
            best_score: own().filter_map(GameResult::score).max(),
            best_time: own().map(|win| win.seconds).min(),
            best_moves: own().map(|win| win.moves).min(),
            average_score: mean(own().filter_map(GameResult::score)),
            average_time: mean(own().map(|win| win.seconds)),
            average_moves: mean(own().map(|win| win.moves)),
            runs_in_losses: mean(ended.iter().filter(|result| !result.won).map(|loss| loss.runs.into())),
            trend: trend(ended),
            grades: Difficulty::ALL.into_iter().filter_map(|grade| grade_stats(ended, grade)).collect(),
            ..Self::default()
        }
    }
}

fn is_save_of(record: &Record, result: &GameResult) -> bool {
    record.facts.id == result.id && record.game().seed() == Some(result.seed)
}

impl Records {
    /// In the order that they ended. Games that ended in the same second go by their saves.
    fn history(&self, shelf: &[Record], variant: Variant, suits: Suits) -> Vec<GameResult> {
        let mut results: Vec<GameResult> = self.results(shelf).into_values().collect();
        results.retain(|result| (result.rules.variant, result.rules.suits) == (variant, suits));
        let latest = &shelf[..shelf.len().min(RECENT)];
        let millis = |result: &GameResult| {
            let save = latest.iter().find(|record| is_save_of(record, result));
            save.map_or(0, |record| record.win.map_or(record.facts.changed_at, |win| win.at))
        };
        results.sort_by_cached_key(|result| (result.ended, millis(result)));
        results
    }

    /// A game is in play until it is left for another deal of the same game, in any suit count.
    fn in_play(&self, shelf: &[Record], variant: Variant) -> Option<Record> {
        let recent = self.store.recent().games.into_iter().filter_map(|key| self.store.load(&key));
        let latest = recent.chain(shelf.iter().cloned()).find(|record| record.rules().variant == variant);
        latest.filter(Record::is_in_progress)
    }

    pub fn stats(&self, variant: Variant, suits: Suits) -> Stats {
        let shelf = self.shelf();
        let (mut results, in_play) = (self.history(&shelf, variant, suits), self.in_play(&shelf, variant));
        let is_in_play =
            |result: &GameResult| !result.won && in_play.as_ref().is_some_and(|game| is_save_of(game, result));
        results.sort_by_key(is_in_play);
        let mut reviews = self.store.reviews();
        reviews.retain(|review| (review.rules.variant, review.rules.suits) == (variant, suits));
        let entry = |result: &GameResult| {
            let entry =
                Entry::of_result(result, shelf.iter().find(|record| is_save_of(record, result)), is_in_play(result));
            let review = reviews.iter().find(|review| Some(&review.key) == entry.key.as_ref());
            Entry { accuracy: review.map(|review| review.accuracy as u8), ..entry }
        };
        let latest = &reviews[reviews.len().saturating_sub(TREND_POINTS)..];
        let in_play = results.iter().filter(|result| is_in_play(result)).count();
        Stats {
            played: results.len() as u32,
            in_play: in_play as u32,
            accuracy: latest.iter().map(|review| review.accuracy as u8).collect(),
            mistakes: self.store.mistakes(variant, suits).len() as u32,
            recent: results.iter().rev().take(RECENT).map(entry).collect(),
            ..Stats::of(&results[..results.len() - in_play])
        }
    }

    /// `None` unless the line on the table is the player's own win.
    pub fn feats(&self, key: &str) -> Option<Feats> {
        let record = self.store.load(key).filter(|record| record.win.is_some_and(|win| win.node == record.node()))?;
        let results = self.history(&self.shelf(), record.rules().variant, record.rules().suits);
        let place = results.iter().position(|result| is_save_of(&record, result) && result.is_own_win())?;
        let (before, after) = (Stats::of(&results[..place]), Stats::of(&results[..=place]));
        let is_first_win = before.best_score.is_none();
        Some(Feats {
            is_first_win,
            best_score: !is_first_win && after.best_score != before.best_score,
            best_time: !is_first_win && after.best_time != before.best_time,
            best_moves: !is_first_win && after.best_moves != before.best_moves,
            streak: after.streak,
            best_streak: !is_first_win && after.best_streak > before.best_streak,
        })
    }
}
