//! What the renderer draws.

use serde::{Serialize, Serializer};
use spider_core::Card;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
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
    #[serde(rename = "hint-target")]
    HintTarget,
    /// Of the rank that the player is looking for; in Scorpion and Wasp, it could go on their card.
    Kin,
    /// It would take that rank, once uncovered.
    Host,
}

/// How a face-up card stands to the one that it lies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Link {
    Run,
    /// It fits in another suit. In Scorpion and Wasp, where any card moves, this is all that is not a run.
    #[serde(rename = "suit")]
    OtherSuit,
    Break,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face(pub Card);

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

/// A card, or the base of a column or foundation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Sprite {
    pub id: u8,
    pub x: f32,
    pub y: f32,
    pub z: u32,
    pub scale: f32,
    #[tsify(type = "string | null")]
    pub face: Option<Face>,
    /// 0 in the stock and on the foundations, where `index` is the depth under the top of the card's own pile.
    pub column: u8,
    pub index: u8,
    /// How many cards would move with this one, itself included; 0 if it cannot be picked up.
    pub lifts: u8,
    /// Little more than its strip shows, and that is not about to change.
    pub covered: bool,
    pub link: Option<Link>,
    /// It is part of a run in one suit, however deeply buried.
    pub suited: bool,
    /// The last move put it here.
    pub moved: bool,
    /// On the top back of a column whose backs have shrunk to a count, that count; otherwise 0.
    pub backs: u8,
    /// Its height, if it is cropped.
    pub height: Option<f32>,
    /// The rank's height, where it must be smaller than the table's. A folded card has 0.
    pub rank: Option<u8>,
    /// The keyboard is here.
    pub focused: bool,
    pub mark: Mark,
}

/// What all the cards share.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub card_width: f32,
    pub card_height: f32,
    pub rank_size: f32,
    /// The foot of the room for the columns.
    pub floor: f32,
    pub columns: u8,
    pub foundations: Vec<Sprite>,
    /// The column that is spread out, or 0.
    pub opened: u8,
    pub stock_hinted: bool,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub table: Table,
    pub slots: Vec<Sprite>,
    pub cards: Vec<Sprite>,
}

impl Scene {
    /// Hides the one card that is face up in a column, counted from 0.
    pub fn keep_face_down(&mut self, column: u8) {
        self.cards.iter_mut().filter(|card| card.column == column + 1).for_each(|card| card.face = None);
    }
}
