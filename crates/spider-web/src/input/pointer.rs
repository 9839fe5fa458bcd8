//! Presses, drags and taps of one pointer.

use crate::layout::{Point, Spot};
use crate::notice::Why;
use crate::session::Session;

const DOUBLE_TAP_MILLIS: u64 = 400;
const DOUBLE_TAP_REACH: f32 = 24.0;
/// A press that wanders no further than this is still a tap.
const TAP_REACH: f32 = 8.0;
/// Cards let go while they still cover this much of their own column are being put back.
const PUT_BACK_OVERLAP: f32 = 0.45;
/// A dragged card is clearly over a column when it covers this much of it.
const CLEAR_OVERLAP: f32 = 0.3;
/// The pointer is squarely on a column within this share of a card from its middle.
const SQUARELY: f32 = 0.25;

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
    /// It has stayed still for long enough to light up its rank, so it is no tap.
    is_long: bool,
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
            is_long: false,
            is_dragging: false,
            aim: None,
        });
        self.seek_rank(None) || opened_column
    }

    /// Gives whether the table must be redrawn, beyond moving the dragged cards.
    pub(crate) fn drag(&mut self, point: Point) -> bool {
        let Some(mut press) = self.hand.press else { return false };
        let before = (press.is_dragging, press.aim);
        if !press.has_wandered && !is_within(press.start, point, TAP_REACH) {
            press.has_wandered = true;
            press.is_dragging = !self.mode.is_review() && press.spot.is_some_and(|spot| self.lift(spot).is_some());
        }
        if press.is_dragging {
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
            _ if press.is_long && !press.is_dragging => {}
            _ if is_tap => self.tap(&press),
            (Some(spot), None) if press.is_dragging => {
                let geometry = self.geometry();
                if geometry.is_on_table(point) && geometry.overlap(dragged_x(&press, point), spot.column) <= 0.0 {
                    self.refuse(Why::WrongRank, spot);
                }
            }
            (Some(spot), None) if !self.mode.is_review() => self.select(spot),
            _ => {}
        }
    }

    /// The pointer has stayed here, hovering or pressed. Gives whether the table must be redrawn.
    pub(crate) fn dwell(&mut self, point: Point) -> bool {
        let spot = match &mut self.hand.press {
            Some(press) if press.has_wandered || press.opened_column || self.hand.selected.is_some() => return false,
            Some(press) => press.spot.inspect(|_| press.is_long = true),
            None => self.geometry().card_at(self.position(), point, self.hand.opened),
        };
        self.seek_rank(spot)
    }

    /// A tap on the stock. The rest of a quick run of taps does nothing.
    pub(crate) fn tap_stock(&mut self) {
        if !self.is_second_tap(None) {
            self.deal_row();
        }
        self.hand.last_tap = Some(self.tap_at(None));
    }

    fn tap(&mut self, press: &Press) {
        if self.mode.is_review() || (press.spot.is_none() && self.hand.opened.is_some()) {
            self.hand.opened = None;
            return;
        }
        let column = press.spot.map(|spot| spot.column).or_else(|| self.geometry().column_at(press.start));
        let revision = self.revision;
        match (self.hand.selected, press.spot, column) {
            (Some(selected), ..) if press.is_second_tap => self.send(selected),
            _ if press.is_second_tap => {}
            (Some(selected), _, Some(column)) if column != selected.column => self.place(selected, column),
            (Some(selected), spot, _) if spot.is_none_or(|spot| spot == selected) => self.deselect(),
            (_, Some(spot), _) if self.settings.taps_select() => self.select(spot),
            (_, Some(spot), _) => self.send(spot),
            _ => {}
        }
        let has_acted = press.is_second_tap || self.revision != revision || self.hand.selected.is_some();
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

    /// The legal column that the dragged card clearly overlaps, at any height of the table.
    fn aim(&self, press: &Press, point: Point) -> Option<u8> {
        let (geometry, x) = (self.geometry(), dragged_x(press, point));
        if !geometry.is_on_table(point) || geometry.overlap(x, press.spot?.column) >= PUT_BACK_OVERLAP {
            return None;
        }
        let is_legal = |column: &u8| self.hand.reach >> column & 1 == 1;
        let legal = (0..16).filter(is_legal);
        let (overlap, to) = legal.map(|to| (geometry.overlap(x, to), to)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let is_squarely_on = |column| geometry.overlap(point.x - geometry.card_width / 2.0, column) >= 1.0 - SQUARELY;
        let points_elsewhere =
            geometry.column_at(point).is_some_and(|column| !is_legal(&column) && is_squarely_on(column));
        (overlap >= if points_elsewhere { 0.6 } else { CLEAR_OVERLAP }).then_some(to)
    }
}

fn dragged_x(press: &Press, point: Point) -> f32 {
    press.card_place.x + point.x - press.start.x
}
