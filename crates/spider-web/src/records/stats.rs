//! Figures drawn from the results in the ledger.

use std::rc::Rc;

use serde::Serialize;
use spider_core::{Difficulty, Suits, Variant};
use tsify::Tsify;

use super::entry::RECENT;
use super::history::Played;
use super::outcome::Contest;
use super::sorting::sorted_by;
use super::{Entry, Records};
use crate::credit::Credit;
use crate::store::{GameId, GameResult};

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
    /// Neither won nor given up. They are no part of a rate or a streak.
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
    /// On the clocks of all these games, ended or not.
    pub total_time: f64,
    /// The deals on which the player did better than the computer, as well, and worse.
    pub against_computer: Contests,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct Contests {
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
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

/// The games of one kind. Strict and relaxed ones count together.
pub(super) fn games_of_kind(pages: &[Rc<[Played]>], variant: Variant, suits: Suits) -> Vec<&Played> {
    let is_of_kind = |played: &&Played| (played.game.rules.variant, played.game.rules.suits) == (variant, suits);
    pages.iter().flat_map(|page| page.iter()).filter(is_of_kind).collect()
}

/// A win or a giving up, and the game that it happened to.
#[derive(Clone, Copy)]
struct Ending<'a> {
    result: &'a GameResult,
    played: &'a Played,
}

impl Ending<'_> {
    /// A game that was given up and later won is in a streak twice, but in every other figure once, as won.
    fn is_final(&self) -> bool {
        self.result.won || self.played.won.is_none()
    }
}

/// In the order that they happened.
fn endings<'a>(games: &[&'a Played]) -> Vec<Ending<'a>> {
    let mut endings = Vec::with_capacity(games.len());
    for &played in games {
        endings.extend(played.endings().map(|result| Ending { result, played }));
    }
    // An earlier release's results may share a stamp, and went by their ids.
    let by_stamp = sorted_by(endings, |ending| ending.result.stamp);
    let mut endings = Vec::with_capacity(by_stamp.len());
    for tied in by_stamp.chunk_by(|one, other| one.result.stamp == other.result.stamp) {
        match tied {
            &[only] => endings.push(only),
            _ => endings.extend(sorted_by(tied.into(), |ending| ending.result.game.id)),
        }
    }
    endings
}

#[derive(Clone, Copy, Default)]
struct Streak {
    now: u32,
    best: u32,
}

impl Streak {
    fn add(&mut self, goes_on: bool) {
        self.now = if goes_on { self.now + 1 } else { 0 };
        self.best = self.best.max(self.now);
    }
}

/// Some values, of which only these figures are kept.
#[derive(Clone, Copy, Default)]
struct Values {
    count: u32,
    sum: u64,
    least: Option<u32>,
    most: Option<u32>,
}

impl Values {
    fn add(&mut self, value: u32) {
        (self.count, self.sum) = (self.count + 1, self.sum + u64::from(value));
        (self.least, self.most) = (Some(self.least.unwrap_or(value).min(value)), self.most.max(Some(value)));
    }

    fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / f64::from(self.count))
    }
}

/// The figures after some endings.
#[derive(Clone, Copy, Default)]
struct Tally {
    won: u32,
    unaided: u32,
    /// Wins of the player's own, with no undo or restart.
    straight: u32,
    streak: Streak,
    no_undo_streak: Streak,
    /// Of the player's own wins.
    scores: Values,
    seconds: Values,
    moves: Values,
    runs_in_losses: Values,
    /// The games ended and the games won, at each grade.
    grades: [(u32, u32); Difficulty::ALL.len()],
}

impl Tally {
    fn after(endings: &[Ending]) -> Self {
        let mut tally = Self::default();
        endings.iter().for_each(|ending| tally.add(ending));
        tally
    }

    fn add(&mut self, ending: &Ending) {
        let result = ending.result;
        let (is_own, is_straight) = (result.is_own_win(), result.is_own_win() && !result.help.undone);
        self.streak.add(is_own);
        self.no_undo_streak.add(is_straight);
        if !ending.is_final() {
            return;
        }
        self.won += u32::from(result.won);
        self.unaided += u32::from(result.won && result.help.credit() == Credit::Unaided);
        self.straight += u32::from(is_straight);
        match result.score() {
            Some(score) if is_own => {
                self.scores.add(score);
                self.seconds.add(result.seconds);
                self.moves.add(result.moves);
            }
            Some(_) => {}
            None => self.runs_in_losses.add(result.runs.into()),
        }
        if let Some((ended, won)) = result.difficulty.map(|grade| &mut self.grades[grade as usize]) {
            (*ended, *won) = (*ended + 1, *won + u32::from(result.won));
        }
    }

    fn stats(&self) -> Stats {
        let ended = self.won + self.runs_in_losses.count;
        let rate = |count: u32| (ended > 0).then(|| f64::from(count) / f64::from(ended));
        let grade = |grade: Difficulty| {
            let (played, won) = self.grades[grade as usize];
            (played > 0).then_some(GradeStats { difficulty: grade.name(), played, won })
        };
        Stats {
            played: ended,
            won: self.won,
            lost: self.runs_in_losses.count,
            unaided: self.unaided,
            helped: self.won - self.scores.count,
            win_rate: rate(self.won),
            streak: self.streak.now,
            best_streak: self.streak.best,
            no_undo_rate: rate(self.straight),
            no_undo_streak: self.no_undo_streak.now,
            best_no_undo_streak: self.no_undo_streak.best,
            best_score: self.scores.most,
            best_time: self.seconds.least,
            best_moves: self.moves.least,
            average_score: self.scores.mean(),
            average_time: self.seconds.mean(),
            average_moves: self.moves.mean(),
            runs_in_losses: self.runs_in_losses.mean(),
            grades: Difficulty::ALL.into_iter().filter_map(grade).collect(),
            ..Stats::default()
        }
    }
}

fn trend(finals: &[Ending]) -> Vec<f64> {
    let points = finals.len().min(TREND_POINTS);
    let window = TREND_WINDOW.max(finals.len() / TREND_POINTS);
    let rate = |games: &[Ending]| games.iter().filter(|game| game.result.won).count() as f64 / games.len() as f64;
    let ends = (1..=points).map(|point| point * finals.len() / points);
    ends.map(|end| rate(&finals[end.saturating_sub(window)..end])).collect()
}

/// Of the latest games, the oldest first.
fn accuracies(games: &[&Played], finals: &[Ending]) -> Vec<u8> {
    let dated = |played: &Played| {
        let (stamp, accuracy) = played.review?;
        Some((played.result().map_or(stamp, |result| result.stamp), accuracy))
    };
    let ended = finals.iter().rev().filter_map(|ending| dated(ending.played)).take(TREND_POINTS);
    let others = games.iter().filter(|played| played.result().is_none()).filter_map(|played| dated(played));
    let all = sorted_by(ended.chain(others).collect(), |&(stamp, _)| stamp);
    all[all.len().saturating_sub(TREND_POINTS)..].iter().map(|&(_, accuracy)| accuracy).collect()
}

impl Records {
    pub fn stats(&self, variant: Variant, suits: Suits) -> Stats {
        let pages = self.pages();
        let games = games_of_kind(&pages, variant, suits);
        let mut endings = endings(&games);
        let figures = Tally::after(&endings).stats();
        endings.retain(Ending::is_final);
        let open: Vec<&Played> = games.iter().copied().filter(|played| played.is_open()).collect();
        let of_ended = endings.iter().map(|ending| u64::from(ending.result.seconds));
        let of_open = open.iter().filter_map(|played| Some(self.store.load(&played.game.key())?.millis() / 1000));
        let contests = |wanted| games.iter().filter(|played| played.against_computer() == Some(wanted)).count() as u32;
        let [ahead, level, behind] = [Contest::Ahead, Contest::Level, Contest::Behind].map(contests);
        Stats {
            against_computer: Contests { ahead, level, behind },
            total_time: of_ended.chain(of_open).sum::<u64>() as f64,
            played: figures.played + open.len() as u32,
            in_play: open.len() as u32,
            trend: trend(&endings),
            accuracy: accuracies(&games, &endings),
            mistakes: self.with_mistakes(&games).iter().map(|played| played.mistakes.len() as u32).sum(),
            recent: self.recent(endings.iter().rev().take(RECENT).map(|ending| ending.played).collect(), open),
            ..figures
        }
    }

    /// Whether any game has been won or given up.
    pub fn has_results(&self) -> bool {
        self.pages().iter().flat_map(|page| page.iter()).any(|played| played.result().is_some())
    }

    /// `None` unless the line on the table is the player's own win.
    pub fn feats(&self, key: &str) -> Option<Feats> {
        let record = self.store.load(key).filter(|record| record.win.is_some_and(|win| win.node == record.node()))?;
        let (game, pages) = (GameId::of(&record)?, self.pages());
        let endings = endings(&games_of_kind(&pages, game.rules.variant, game.rules.suits));
        let place = endings.iter().rposition(|ending| ending.result.game == game && ending.result.is_own_win())?;
        let before = Tally::after(&endings[..place]);
        let mut after = before;
        after.add(&endings[place]);
        let is_first_win = before.scores.count == 0;
        Some(Feats {
            is_first_win,
            best_score: !is_first_win && after.scores.most != before.scores.most,
            best_time: !is_first_win && after.seconds.least != before.seconds.least,
            best_moves: !is_first_win && after.moves.least != before.moves.least,
            streak: after.streak.now,
            best_streak: !is_first_win && after.streak.best > before.streak.best,
        })
    }
}
