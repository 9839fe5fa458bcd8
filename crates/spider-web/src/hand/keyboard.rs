//! Play by keys and by screen reader.

use spider_core::Move;
use strum::{VariantArray, VariantNames};
use tsify::Tsify;

use super::{Hand, Response, Surface};
use crate::layout::{Spot, is_kin, length_of};
use crate::notice::Notice;

/// Named as the browser names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames, Tsify)]
pub enum Key {
    ArrowLeft,
    ArrowRight,
    ArrowUp,
    ArrowDown,
    Home,
    End,
    Escape,
}

/// The card that a player who names only the column most likely means.
fn likeliest_in(surface: &Surface, column: u8) -> Spot {
    match surface.hint {
        Some(Move::Shift { from, count, .. }) if from == column => Spot::from_end(surface.position, column, count),
        _ if surface.position.rules().variant.any_card_moves() => {
            let (first, length) =
                (Spot::head_of_run(surface.position, column).index, length_of(surface.position, column));
            let has_a_card_to_go_on = |&spot: &Spot| {
                surface.columns().any(|to| length_of(surface.position, to) > 0 && surface.fits(spot, to))
            };
            let mut spots = (first..length).map(|index| Spot { column, index });
            spots.find(has_a_card_to_go_on).unwrap_or(Spot { column, index: length.saturating_sub(1) })
        }
        _ => Spot::head_of_run(surface.position, column),
    }
}

impl Hand {
    pub fn key(&mut self, surface: &Surface, key: Key) -> Response {
        let (position, Spot { column, index }) = (surface.position, self.focus);
        let last = surface.columns().end - 1;
        let first_up = position.columns()[usize::from(column)].down().len() as u8;
        self.sought = None;
        self.focus = match key {
            Key::ArrowLeft => likeliest_in(surface, column.checked_sub(1).unwrap_or(last)),
            Key::ArrowRight => likeliest_in(surface, if column == last { 0 } else { column + 1 }),
            Key::Home => likeliest_in(surface, 0),
            Key::End => likeliest_in(surface, last),
            Key::ArrowUp => Spot { column, index: index.saturating_sub(1).max(first_up) },
            Key::ArrowDown => Spot { column, index: (index + 1).min(length_of(position, column).saturating_sub(1)) },
            Key::Escape => {
                (self.press, self.opened) = (None, None);
                return self.deselect();
            }
        };
        let is_in_column = self.focus.column == column;
        // Up and down change how much of the run is held.
        if is_in_column && self.selected.is_some_and(|held| held.column == column) {
            self.selected = self.lift(surface, self.focus).map(|_| self.focus);
        }
        let cards = &position.columns()[usize::from(self.focus.column)];
        let is_hard_to_see = surface.geometry.needs_opening(cards, self.focus.index.into());
        self.opened = (is_in_column && (is_hard_to_see || self.opened.is_some())).then_some(column);
        Response::Redraw
    }

    /// Picks a card up; or puts the cards in hand on its column; or, if they are the same, sends them to their best
    /// place. Without an index it means the column's run.
    pub fn activate(&mut self, surface: &Surface, column: u8, index: Option<u8>) -> Response {
        if !surface.columns().contains(&column) || surface.is_read_only {
            return Response::Redraw;
        }
        self.press = None;
        self.focus = likeliest_in(surface, column);
        let spot = index.map_or(self.focus, |index| Spot { column, index });
        match self.selected {
            Some(selected) if selected.column != column => self.place(surface, selected, column),
            Some(selected) if index.is_none() || selected == spot => self.send(surface, selected),
            _ => self.select(surface, spot),
        }
    }

    /// Lights up the rank that the keyboard is on, and says where it is and where it could go.
    pub fn find_focused_rank(&mut self, surface: &Surface) -> Response {
        let Some(card) = self.focus.face(surface.position) else { return Response::Redraw };
        let (mut columns, mut targets) = (Vec::new(), Vec::new());
        for (column, cards) in (0..).zip(surface.position.columns()) {
            if cards.up().iter().any(|&other| is_kin(surface.position, card, other)) {
                columns.push(column + 1);
            }
            if surface.fits(self.focus, column) {
                targets.push(column + 1);
            }
        }
        self.sought = Some(self.focus);
        Response::Tell(Notice::Found { card: card.to_string(), columns, targets })
    }
}
