//! The one judge of double taps. Their second tap must not do again what the first has done, nor land on what the first
//! has put there.

use crate::layout::{Geometry, Point};

/// From the end of one tap to the start of the next.
const MILLIS: u64 = 400;
/// A row takes about this long to land, and a second one is the worse mistake.
const STOCK_MILLIS: u64 = 550;
const REACH: f32 = 26.0;

#[derive(Clone, Copy)]
pub enum Place {
    Table(Point),
    Stock,
}

#[derive(Clone, Copy)]
struct Tap {
    place: Place,
    at: u64,
}

impl Tap {
    fn is_followed_by(self, place: Place, now: u64) -> bool {
        let elapsed = now.saturating_sub(self.at);
        match (self.place, place) {
            (Place::Table(first), Place::Table(second)) => first.is_within(REACH, second) && elapsed < MILLIS,
            (Place::Stock, Place::Stock) => elapsed < STOCK_MILLIS,
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct DoubleTaps {
    /// The last that did something to the cards or the stock, and whether its move is still to come.
    on_cards: Option<(Tap, bool)>,
    /// The last on any part of the element, its buttons and panels included.
    anywhere: Option<Tap>,
}

impl DoubleTaps {
    pub fn note_on_cards(&mut self, place: Place, now: u64, plays: bool) {
        self.on_cards = Some((Tap { place, at: now }, plays));
    }

    pub fn forget_on_cards(&mut self) {
        self.on_cards = None;
    }

    pub fn is_second_on_cards(&self, place: Place, geometry: &Geometry, now: u64) -> bool {
        let column = |place| if let Place::Table(point) = place { geometry.column_at(point) } else { None };
        self.on_cards.is_some_and(|(first, _)| first.is_followed_by(place, now) && column(first.place) == column(place))
    }

    pub fn note_anywhere(&mut self, point: Point, now: u64) {
        self.anywhere = Some(Tap { place: Place::Table(point), at: now });
    }

    pub fn is_second_anywhere(&self, point: Point, now: u64) -> bool {
        self.anywhere.is_some_and(|first| first.is_followed_by(Place::Table(point), now))
    }

    /// A tap is remembered through its own move, but not through any other change of the cards.
    pub fn after_change(self) -> Self {
        Self { on_cards: self.on_cards.filter(|&(_, plays)| plays).map(|(tap, _)| (tap, false)), ..self }
    }
}
