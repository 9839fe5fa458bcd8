//! What the player is holding, looking for or being shown, and the marks that it puts on the cards.

use spider_core::{Card, Move, Position};

use super::geometry::Point;
use super::spot::{Spot, length_of};
use super::sprite::Mark;

#[derive(Clone, Copy)]
pub struct Drag {
    pub first: Spot,
    /// That card's top left when it was pressed.
    pub from: Point,
    /// The column that the cards will go to if they are let go.
    pub aim: Option<u8>,
}

#[derive(Clone, Copy)]
pub struct Highlights {
    pub drag: Option<Drag>,
    pub selected: Option<Spot>,
    /// The set of columns that the cards in hand can go to.
    pub reach: u16,
    /// The card whose rank is lit up.
    pub sought: Option<Spot>,
    /// The column that is spread out to be read.
    pub opened: Option<u8>,
    /// Where the keyboard is.
    pub focus: Spot,
    pub hint: Option<Move>,
}

/// Whether a player who looks at `sought` wants to find `card`: of its rank, or where any card moves, one that goes on it.
pub fn is_kin(position: &Position, sought: Card, card: Card) -> bool {
    if position.rules().variant.any_card_moves() { card.follows(sought) } else { card.rank() == sought.rank() }
}

impl Highlights {
    pub(super) fn card_mark(&self, position: &Position, spot: Spot) -> Mark {
        let (Spot { column, index }, length) = (spot, length_of(position, spot.column));
        match (self.held(), self.hint) {
            (Some((first, mark)), _) if first.column == column && index >= first.index => mark,
            (None, Some(Move::Shift { from, count, .. })) if from == column && index + count >= length => Mark::Hinted,
            _ if index + 1 == length && self.landing_mark(position, column) != Mark::Plain => {
                self.landing_mark(position, column)
            }
            _ => match self.sought_card(position).zip(spot.face(position)) {
                Some((sought, card)) if is_kin(position, sought, card) => Mark::Kin,
                Some((sought, card)) if position.rules().variant.lands_on(sought, card) => Mark::Host,
                _ => Mark::Plain,
            },
        }
    }

    /// For a column's last card, or its empty slot.
    pub(super) fn landing_mark(&self, position: &Position, column: u8) -> Mark {
        let end = position.columns()[usize::from(column)].up().last();
        match (self.held(), self.hint) {
            (Some(_), _) if self.drag.is_some_and(|drag| drag.aim == Some(column)) => Mark::Aimed,
            (Some(_), _) if self.reach >> column & 1 == 1 => Mark::Target,
            (None, Some(Move::Shift { to, .. })) if to == column => Mark::HintTarget,
            _ if self.sought_card(position).is_some_and(|card| position.check_landing(card, end.copied()).is_ok()) => {
                Mark::Target
            }
            _ => Mark::Plain,
        }
    }

    /// The first card in hand, and how it is held.
    fn held(&self) -> Option<(Spot, Mark)> {
        self.drag.map(|drag| (drag.first, Mark::Dragged)).or(self.selected.map(|spot| (spot, Mark::Selected)))
    }

    fn sought_card(&self, position: &Position) -> Option<Card> {
        self.sought.filter(|_| self.held().is_none())?.face(position)
    }
}
