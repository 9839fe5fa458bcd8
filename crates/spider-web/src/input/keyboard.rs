//! Play by keys and by screen reader.

use crate::layout::Spot;
use crate::named::named;
use crate::session::Session;

named! {
    pub enum Key {
        Left = "ArrowLeft",
        Right = "ArrowRight",
        Up = "ArrowUp",
        Down = "ArrowDown",
        Home = "Home",
        End = "End",
        Escape = "Escape",
    }
}

impl Session {
    pub(crate) fn key(&mut self, key: Key) {
        let columns = self.position().columns();
        let (Spot { column, index }, last) = (self.focus, columns.len() as u8 - 1);
        let first_up = columns[usize::from(column)].down().len() as u8;
        self.focus = match key {
            Key::Left => self.favourite_in(column.checked_sub(1).unwrap_or(last)),
            Key::Right => self.favourite_in(if column == last { 0 } else { column + 1 }),
            Key::Home => self.favourite_in(0),
            Key::End => self.favourite_in(last),
            Key::Up => Spot { column, index: index.saturating_sub(1).max(first_up) },
            Key::Down => Spot { column, index: (index + 1).min(self.length_of(column).saturating_sub(1)) },
            Key::Escape => return self.escape(),
        };
        self.hand.sought = None;
        let is_in_column = self.focus.column == column;
        // Up and down change how much of the run is held.
        if is_in_column && self.hand.selected.is_some_and(|held| held.column == column) {
            self.hand.selected = self.lift(self.focus).map(|_| self.focus);
        }
        let cards = &self.position().columns()[usize::from(self.focus.column)];
        let is_hard_to_see = self.geometry().needs_opening(cards, self.focus.index.into());
        self.hand.opened = (is_in_column && (is_hard_to_see || self.hand.opened.is_some())).then_some(column);
    }

    /// Puts back what is in hand; with nothing there, closes what is open.
    fn escape(&mut self) {
        if self.hand.selected.is_none() && self.hand.opened.is_none() && self.hand.press.is_none() {
            if self.shown_ending().is_some() {
                self.close_ending();
            }
            self.leave();
        }
        self.deselect();
        self.drop_hint();
        (self.hand.press, self.hand.opened, self.hand.sought) = (None, None, None);
    }

    /// Picks a card up; or puts the cards in hand on its column; or, if they are the same, sends them to their best
    /// place. Without an index it means the column's run.
    pub(crate) fn activate(&mut self, column: u8, index: Option<u8>) {
        if usize::from(column) >= self.position().columns().len() || self.mode.is_review() {
            return;
        }
        self.hand.press = None;
        self.focus = self.favourite_in(column);
        let spot = index.map_or(self.focus, |index| Spot { column, index });
        match self.hand.selected {
            Some(selected) if selected.column != column => self.place(selected, column),
            Some(selected) if index.is_none() || selected == spot => self.send(selected),
            _ => self.select(spot),
        }
    }
}
