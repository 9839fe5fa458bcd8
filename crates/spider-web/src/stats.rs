//! Figures drawn from the results of games played.

use serde::Serialize;
use spider_core::Suits;
use tsify::Tsify;

use crate::play::Play;
use crate::proven::Dailies;
use crate::store::Outcome;

const RECENT: usize = 30;

/// One game, for a list.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Entry {
    pub game: &'static str,
    pub suits: u32,
    pub relaxed: bool,
    pub seed: Option<u32>,
    /// Seconds since 1970.
    pub when: u32,
    pub moves: u32,
    pub seconds: u32,
    /// Only for a win.
    pub score: Option<u32>,
    pub assisted: bool,
    /// Its save, while that is kept.
    pub slot: Option<f64>,
}

impl Entry {
    pub fn of_result(result: &Outcome, shelf: &[Play]) -> Self {
        Self {
            game: result.rules.variant.name(),
            suits: result.rules.suits.count() as u32,
            relaxed: result.rules.relaxed,
            seed: Some(result.seed),
            when: result.started(),
            moves: result.moves,
            seconds: result.seconds,
            score: result.score(),
            assisted: result.assisted,
            slot: shelf.iter().find(|play| play.id == result.id && play.begun).map(|play| play.slot as f64),
        }
    }

    pub fn of_save(play: &Play) -> Self {
        Self {
            game: play.rules().variant.name(),
            suits: play.rules().suits.count() as u32,
            relaxed: play.rules().relaxed,
            seed: play.game.seed(),
            when: (play.saved_at / 1000) as u32,
            moves: play.game.scored_moves() as u32,
            seconds: (play.millis / 1000) as u32,
            score: play.is_won().then(|| play.game.score() as u32),
            assisted: play.assisted,
            slot: Some(play.slot as f64),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pub played: u32,
    pub won: u32,
    /// Wins with no undo, restart, hint or solver.
    pub unaided: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// Records come from wins that had no help from the solver.
    pub best_score: Option<u32>,
    pub best_seconds: Option<u32>,
    pub best_moves: Option<u32>,
    /// The latest first.
    pub recent: Vec<Entry>,
}

impl Stats {
    /// `results` are of one game, oldest first. The game still in progress counts as played, but ends no streak.
    pub fn of(results: &[Outcome], shelf: &[Play], in_progress: Option<u64>) -> Self {
        let mut stats = Self::default();
        let least = |best: Option<u32>, value: u32| Some(best.map_or(value, |best| best.min(value)));
        for result in results {
            stats.played += 1;
            if result.won {
                stats.won += 1;
                stats.unaided += u32::from(!(result.undone || result.hinted || result.assisted));
                stats.streak += 1;
                stats.best_streak = stats.best_streak.max(stats.streak);
            } else if in_progress != Some(result.id) {
                stats.streak = 0;
            }
            if result.won && !result.assisted {
                stats.best_score = stats.best_score.max(result.score());
                stats.best_seconds = least(stats.best_seconds, result.seconds);
                stats.best_moves = least(stats.best_moves, result.moves);
            }
        }
        stats.recent = results.iter().rev().take(RECENT).map(|result| Entry::of_result(result, shelf)).collect();
        stats
    }
}

/// The daily deals of one suit count. Days count from 1970.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Calendar {
    pub won: Vec<u32>,
    pub tried: Vec<u32>,
    /// Days in a row won, up to today or, while today is still open, yesterday.
    pub streak: u32,
}

impl Calendar {
    pub fn of(results: &[Outcome], suits: Suits, today: u32) -> Self {
        let (dailies, mut calendar) = (Dailies::new(suits), Self::default());
        for result in results.iter().filter(|result| result.rules.suits == suits) {
            if let Some(day) = dailies.day(result.rules, result.seed, result.started()) {
                if result.won { &mut calendar.won } else { &mut calendar.tried }.push(day);
            }
        }
        let earlier = (0..today).rev().take_while(|day| calendar.won.contains(day)).count() as u32;
        calendar.streak = earlier + u32::from(calendar.won.contains(&today));
        calendar
    }
}
