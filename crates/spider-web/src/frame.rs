//! What comes back from an intent. No hidden card's face is in here.

use serde::Serialize;
use spider_core::Difficulty;
use tsify::Tsify;

use crate::assistance::{Ask, Ending};
use crate::credit::Credit;
use crate::layout::{Scene, Sprite, Table};
use crate::mode::Shown;
use crate::notice::{Notice, Refusal};
use crate::session::{Offer, Session};
use crate::settings::Settings;
use crate::store::StorageProblem;

/// The game on the table.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// Names its save.
    pub key: String,
    #[tsify(type = "GameName")]
    pub game: &'static str,
    pub suits: u32,
    pub seed: Option<u32>,
    pub relaxed: bool,
    /// The day, counted from 1970, whose daily deal it is.
    pub daily: Option<u32>,
    #[tsify(type = "Difficulty | null")]
    pub difficulty: Option<&'static str>,
    /// The grade of the next fresh deal.
    #[tsify(type = "Difficulty | null")]
    pub next_difficulty: Option<&'static str>,
    /// What the meter shows, in percent.
    pub chance: Option<u8>,
    pub runs: u32,
    pub stock: u32,
    pub deals_left: u32,
    pub moves: u32,
    pub score: u32,
    #[tsify(type = "'playing' | 'won' | 'stuck'")]
    pub status: String,
    /// Changes whenever the position does.
    pub revision: u32,
    pub cursor: u32,
    pub length: u32,
    pub millis: f64,
    pub clock_runs: bool,
    pub undos: u32,
    pub hints: u32,
    pub proven: bool,
    pub assisted: bool,
    pub restarted: bool,
    pub credit: Credit,
    /// Whether the Undo button has something to do.
    pub can_undo: bool,
    pub can_hint: bool,
    pub can_check: bool,
    pub can_finish: bool,
    pub is_dragging: bool,
    /// The cards are acting out a plan. All else here is about the game as it really stands.
    pub is_previewing: bool,
    /// Rises when the player's data changes.
    pub changes: u32,
}

/// Crossing to JavaScript takes time, so the larger parts are left out while they stay the same.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "FrameChanges")]
pub struct Frame {
    pub progress: Progress,
    pub mode: Shown,
    /// The card to show at the end of a game.
    pub ending: Option<Ending>,
    pub offer: Option<Offer>,
    /// Why the latest moves are not in storage.
    pub unsaved: Option<StorageProblem>,
    /// After so many milliseconds the session wants a `tick`.
    pub tick: Option<u32>,
    pub notices: Vec<Notice>,
    pub refusal: Option<Refusal>,
    /// All that the solver should be working on.
    pub asks: Option<Vec<Ask>>,
    #[tsify(type = "Settings | null")]
    pub settings: Option<Settings>,
    pub table: Option<Table>,
    /// Those that have changed.
    pub slots: Vec<Sprite>,
    pub cards: Vec<Sprite>,
}

/// What the page has already.
#[derive(Default)]
pub struct Sent {
    asks: Option<Vec<Ask>>,
    settings: Option<Settings>,
    table: Option<Table>,
    slots: Vec<Sprite>,
    cards: Vec<Sprite>,
}

fn if_changed<T: Clone + PartialEq>(sent: &mut Option<T>, now: &T) -> Option<T> {
    (sent.as_ref() != Some(now)).then(|| sent.insert(now.clone()).clone())
}

fn changed_sprites(sent: &mut Vec<Sprite>, mut now: Vec<Sprite>) -> Vec<Sprite> {
    let mut by_id = vec![Sprite::default(); now.len()];
    now.retain(|sprite| {
        by_id[usize::from(sprite.id)] = *sprite;
        sent.get(usize::from(sprite.id)) != Some(sprite)
    });
    *sent = by_id;
    now
}

impl Session {
    /// Each notice is given once.
    pub fn frame(&mut self) -> Frame {
        self.wind_clock();
        let (unsaved, Scene { table, slots, cards }) = (self.report_storage(), self.scene());
        let retry = (unsaved == Some(StorageProblem::Full)).then_some(Self::RETRY_SAVE_MILLIS);
        Frame {
            progress: self.progress(),
            mode: self.mode.shown(&self.record),
            ending: self.shown_ending(),
            offer: self.offer(),
            unsaved,
            tick: self.next_step().or(retry),
            notices: std::mem::take(&mut self.notices),
            refusal: self.refusal.take(),
            asks: if_changed(&mut self.sent.asks, &self.assistance.asks.open),
            settings: if_changed(&mut self.sent.settings, &self.settings),
            table: if_changed(&mut self.sent.table, &table),
            slots: changed_sprites(&mut self.sent.slots, slots),
            cards: changed_sprites(&mut self.sent.cards, cards),
        }
    }

    fn progress(&self) -> Progress {
        let (record, game) = (self.shown(), self.shown().game());
        let position = game.position();
        Progress {
            key: self.key.clone(),
            game: record.rules().variant.name(),
            suits: record.rules().suits.count() as u32,
            seed: game.seed(),
            relaxed: record.rules().relaxed,
            daily: self.daily,
            difficulty: record.facts.difficulty.map(Difficulty::name),
            next_difficulty: self.wanted_difficulty().map(Difficulty::name),
            chance: self.assistance.meter.chance,
            runs: position.completed().len() as u32,
            stock: position.stock().len() as u32,
            deals_left: position.stock().len().div_ceil(position.columns().len()) as u32,
            moves: game.scored_moves() as u32,
            score: game.score() as u32,
            status: position.status().to_string(),
            revision: self.revision,
            cursor: game.cursor() as u32,
            length: game.line().len() as u32,
            millis: record.millis() as f64,
            clock_runs: self.clock.is_running(),
            undos: record.facts.undos,
            hints: record.facts.hints,
            proven: record.facts.proven,
            assisted: record.is_assisted(),
            restarted: record.facts.restarted,
            credit: Credit::of(record),
            can_undo: game.cursor() > 0 || self.offer().is_some(),
            can_hint: self.is_live() && position.status() == spider_core::Status::Playing,
            can_check: self.is_live(),
            can_finish: self.can_finish(),
            is_dragging: self.hand.press.is_some_and(|press| press.is_dragging),
            is_previewing: self.assistance.preview.is_some(),
            changes: self.saved.changes,
        }
    }
}
