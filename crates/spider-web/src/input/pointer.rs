//! Presses, drags and taps of one pointer.

use spider_core::Move;

use crate::layout::{Point, Spot};
use crate::notice::Why;
use crate::session::Session;

const DOUBLE_TAP_MILLIS: u64 = 400;
const DOUBLE_TAP_REACH: f32 = 24.0;
/// A press that wanders no further than this is still a tap.
const TAP_REACH: f32 = 8.0;
/// Cards let go while they still cover this much of their own column are being put back.
const PUT_BACK_OVERLAP: f32 = 0.7;
/// A drop may miss a legal column by this share of a card's width.
const NEAR_MISS: f32 = 0.15;

#[derive(Clone, Copy)]
pub struct Tap {
    /// `None` on the stock.
    point: Option<Point>,
    at: u64,
}

#[derive(Clone, Copy)]
pub struct Press {
    start: Point,
    at: u64,
    /// `None` on bare felt.
    pub spot: Option<Spot>,
    /// The pressed card's top left.
    pub card_place: Point,
    opened_column: bool,
    is_second_tap: bool,
    has_wandered: bool,
    pub is_dragging: bool,
    pub aim: Option<u8>,
}

fn is_within(a: Point, b: Point, reach: f32) -> bool {
    (a.x - b.x).abs().max((a.y - b.y).abs()) <= reach
}

impl Session {
    /// Gives whether the table must be redrawn.
    pub(crate) fn press(&mut self, point: Point) -> bool {
        let geometry = self.geometry();
        let spot = geometry.card_at(self.position(), point, self.hand.opened);
        let is_second_tap = self.is_second_tap(Some(point));
        let (mut card_place, mut opened_column) = (point, false);
        if let Some(Spot { column, index }) = spot {
            let cards = &self.position().columns()[usize::from(column)];
            let is_open = self.hand.opened.is_some();
            card_place = geometry.places(column.into(), cards, is_open)[usize::from(index)];
            let is_placing = self.hand.selected.is_some_and(|selected| selected.column != column);
            opened_column = !is_open && !is_placing && !is_second_tap && geometry.needs_opening(cards, index.into());
            if opened_column {
                self.hand.opened = Some(column);
            }
        }
        self.hand.press = Some(Press {
            start: point,
            at: self.store.host.uptime(),
            spot,
            card_place,
            opened_column,
            is_second_tap,
            has_wandered: false,
            is_dragging: false,
            aim: None,
        });
        opened_column
    }

    /// Gives whether the table must be redrawn, beyond moving the dragged cards.
    pub(crate) fn drag(&mut self, point: Point) -> bool {
        let Some(mut press) = self.hand.press else { return false };
        let before = (press.is_dragging, press.aim);
        press.has_wandered |= !is_within(press.start, point, TAP_REACH);
        let can_lift = !self.mode.is_review() && press.spot.is_some_and(|spot| self.lifts(spot).is_some());
        if press.has_wandered && can_lift {
            press.is_dragging = true;
            press.aim = self.aim(&press, point);
            self.hand.selected = None;
            self.hand.opened = None;
        }
        self.hand.press = Some(press);
        before != (press.is_dragging, press.aim)
    }

    pub(crate) fn release(&mut self, point: Point) {
        self.drag(point);
        let Some(press) = self.hand.press.take() else { return };
        // An unsteady hand slides a little as it taps.
        let is_quick = self.store.host.uptime().saturating_sub(press.at) < 250;
        let is_tap = !press.has_wandered || (is_quick && is_within(press.start, point, TAP_REACH * 2.0));
        match (press.spot, press.aim) {
            (Some(spot), Some(to)) => self.place(spot, to),
            _ if press.opened_column => self.hand.last_tap = Some(self.tap_at(Some(point))),
            _ if is_tap => self.tap(&press),
            (Some(spot), None) if press.is_dragging => {
                if self.geometry().overlap(dragged_x(&press, point), spot.column) < PUT_BACK_OVERLAP {
                    self.refuse(Why::WrongRank, spot);
                }
            }
            (Some(spot), None) if !self.mode.is_review() => self.select(spot),
            _ => {}
        }
    }

    /// A tap on the stock. The second of a double tap does nothing.
    pub(crate) fn tap_stock(&mut self) {
        if !self.is_second_tap(None) {
            self.deal_row();
            self.hand.last_tap = Some(self.tap_at(None));
        }
    }

    fn tap(&mut self, press: &Press) {
        if self.mode.is_review() || (press.spot.is_none() && self.hand.opened.is_some()) {
            self.hand.opened = None;
            return;
        }
        let column = press.spot.map(|spot| spot.column).or_else(|| self.geometry().column_at(press.start));
        let revision = self.revision;
        match (self.hand.selected, press.spot, column) {
            (Some(selected), ..) if press.is_second_tap => _ = self.send(selected),
            _ if press.is_second_tap => {}
            (Some(selected), _, Some(column)) if column != selected.column => self.place(selected, column),
            (Some(selected), spot, _) if spot.is_none_or(|spot| spot == selected) => self.deselect(),
            (_, Some(spot), _) if self.settings.taps_select() => self.select(spot),
            (_, Some(spot), _) => _ = self.send(spot),
            _ => {}
        }
        let has_acted = self.revision != revision || self.hand.selected.is_some();
        self.hand.last_tap = has_acted.then(|| self.tap_at(Some(press.start)));
    }

    fn tap_at(&self, point: Option<Point>) -> Tap {
        Tap { point, at: self.store.host.uptime() }
    }

    fn is_second_tap(&self, point: Option<Point>) -> bool {
        self.hand.last_tap.is_some_and(|first| {
            let is_same_place = match (first.point, point) {
                (Some(a), Some(b)) => {
                    let geometry = self.geometry();
                    is_within(a, b, DOUBLE_TAP_REACH) && geometry.column_at(a) == geometry.column_at(b)
                }
                (a, b) => a == b,
            };
            is_same_place && self.store.host.uptime().saturating_sub(first.at) < DOUBLE_TAP_MILLIS
        })
    }

    /// The legal column that the dragged card overlaps most, at any height.
    fn aim(&self, press: &Press, point: Point) -> Option<u8> {
        let spot = press.spot?;
        let (geometry, x) = (self.geometry(), dragged_x(press, point));
        if geometry.overlap(x, spot.column) >= PUT_BACK_OVERLAP {
            return None;
        }
        let nearest = self.targets(spot).map(|to| (geometry.overlap(x, to), to)).max_by(|a, b| a.0.total_cmp(&b.0));
        nearest.filter(|&(overlap, _)| overlap > -NEAR_MISS).map(|(_, to)| to)
    }

    pub(crate) fn targets(&self, spot: Spot) -> impl Iterator<Item = u8> {
        let (from, count) = (spot.column, self.lifts(spot).unwrap_or(0));
        let columns = 0..self.position().columns().len() as u8;
        columns.filter(move |&to| self.position().check(Move::Shift { from, to, count }).is_ok())
    }
}

fn dragged_x(press: &Press, point: Point) -> f32 {
    press.card_place.x + point.x - press.start.x
}
