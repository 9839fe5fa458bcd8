//! What comes back from an intent. No hidden card's face is in here.

use serde::Serialize;
use spider_protocol::Ask;
use tsify::Tsify;

use crate::activity::Mode;
use crate::catalogue::GameKind;
use crate::coach::{Ending, ShownPlan};
use crate::credit::Credit;
use crate::hand::Nudge;
use crate::layout::{Sprite, Table};
use crate::notice::{Notice, Refusal};
use crate::settings::Settings;
use crate::store::StorageProblem;
use crate::tabletop::Offer;

/// The game on the table.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// Names the save of the player's own game, even while a review or an exercise lies over it.
    pub key: String,
    #[tsify(type = "GameName")]
    pub game: &'static str,
    pub kind: GameKind,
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
    pub is_metered: bool,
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
    /// A move has been made, in this line or another.
    pub is_begun: bool,
    pub millis: f64,
    /// For how many more milliseconds the clock runs, if the player does nothing.
    pub clock_runs_for: u32,
    pub undos: u32,
    pub hints: u32,
    pub proven: bool,
    pub assisted: bool,
    pub restarted: bool,
    pub credit: Credit,
    /// The game is known to be lost.
    pub is_over: bool,
    pub nudge: Option<Nudge>,
    pub has_reading_aids: bool,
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

/// All that the page shows. [`Sent::changes`] leaves out the larger parts while they stay the same.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(rename = "FrameChanges")]
pub struct Frame {
    pub progress: Progress,
    pub mode: Mode,
    pub plan: Option<ShownPlan>,
    /// The card to show at the end of a game.
    pub ending: Option<Ending>,
    pub offer: Option<Offer>,
    /// All will still be there after the page has closed.
    pub is_saved: bool,
    /// Why closing the page would lose the latest moves.
    pub unsaved: Option<StorageProblem>,
    /// The coach is ready to review a game that has ended, and waits for the intent `assess`.
    pub wants_past_game: bool,
    /// After so many milliseconds the session wants a `tick`.
    pub tick: Option<u32>,
    pub notices: Vec<Notice>,
    pub refusal: Option<Refusal>,
    /// All that the solver should be working on.
    pub asks: Option<Vec<Ask>>,
    #[tsify(type = "Settings | null")]
    pub settings: Option<Settings>,
    pub table: Option<Table>,
    pub slots: Vec<Sprite>,
    pub cards: Vec<Sprite>,
}

/// What the page has already. Crossing to JavaScript takes time.
#[derive(Default)]
pub struct Sent {
    asks: Option<Vec<Ask>>,
    settings: Option<Settings>,
    table: Option<Table>,
    slots: Vec<Sprite>,
    cards: Vec<Sprite>,
}

impl Sent {
    pub fn changes(&mut self, frame: Frame) -> Frame {
        Frame {
            asks: if_changed(&mut self.asks, frame.asks),
            settings: if_changed(&mut self.settings, frame.settings),
            table: if_changed(&mut self.table, frame.table),
            slots: changed_sprites(&mut self.slots, frame.slots),
            cards: changed_sprites(&mut self.cards, frame.cards),
            ..frame
        }
    }
}

fn if_changed<T: Clone + PartialEq>(sent: &mut Option<T>, now: Option<T>) -> Option<T> {
    now.filter(|now| sent.as_ref() != Some(now)).inspect(|now| *sent = Some(now.clone()))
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
