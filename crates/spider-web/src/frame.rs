//! Everything the renderer draws. No hidden card's face is in here. Columns count from 1.

use serde::Serialize;
use tsify::Tsify;

use crate::notice::Notice;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ColumnState {
    pub down: u32,
    pub up: Vec<String>,
}

/// What a player can see: the element's `state`.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub game: &'static str,
    pub suits: u32,
    pub seed: Option<u32>,
    pub relaxed: bool,
    pub columns: Vec<ColumnState>,
    pub stock: u32,
    pub completed: Vec<String>,
    pub moves: u32,
    pub score: u32,
    #[tsify(type = "'playing' | 'won' | 'stuck'")]
    pub status: String,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// The rest of what is known about the game on the table.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Progress {
    /// Changes whenever the position does, so that a late answer can be told from a current one.
    pub revision: u32,
    pub cursor: u32,
    pub length: u32,
    pub millis: f64,
    pub clock_runs: bool,
    pub deals_left: u32,
    pub undos: u32,
    pub hints: u32,

    pub proven: bool,
    pub assisted: bool,
    pub restarted: bool,
    pub reviewing: bool,
    pub too_few_cards: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    #[default]
    Plain,
    Dragged,
    Selected,
    /// The cards in hand may go here.
    Target,
    /// They will go here if let go.
    Aimed,
    Hinted,
    HintTarget,
}

/// A card, or the base of a column or foundation.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct Sprite {
    pub id: u8,
    pub x: f32,
    pub y: f32,
    pub z: u32,
    pub scale: f32,
    pub face: Option<String>,
    /// 0 in the stock and on the foundations, where `index` is the depth under the top of the card's own pile.
    pub column: u8,
    pub index: u8,
    /// How many cards would move with this one, itself included; 0 if it cannot be picked up.
    pub lifts: u8,
    /// Another card lies on it, and is not about to leave.
    pub covered: bool,
    /// The rank's type size, where it must be smaller than the scene's.
    pub rank: Option<u8>,
    /// The keyboard is here.
    pub focused: bool,
    pub mark: Mark,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub card_width: f32,
    pub card_height: f32,
    pub rank_size: f32,

    pub slots: Vec<Sprite>,
    pub foundations: Vec<Sprite>,
    pub cards: Vec<Sprite>,
    /// The column that is spread out, or 0.
    pub opened: u8,
    pub stock_hinted: bool,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Frame {
    pub state: State,
    pub progress: Progress,
    pub scene: Scene,
    pub notices: Vec<Notice>,
}
