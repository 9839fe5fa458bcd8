//! Presses, drags and taps of one pointer.

use super::double_tap::Place;
use super::{Hand, Response, Surface};
use crate::layout::{Drag, Geometry, Point, Spot};
use crate::notice::{Notice, Why};

/// A press that wanders no further than this is still a tap.
const TAP_REACH: f32 = 8.0;
/// An unsteady hand slides as it taps, so a press this quick may wander twice as far.
const QUICK_MILLIS: u64 = 250;
/// Cards let go while they still cover this much of their own column are being put back.
const PUT_BACK_OVERLAP: f32 = 0.45;
/// A dragged card is clearly over a column when it covers this much of it.
const CLEAR_OVERLAP: f32 = 0.3;
/// The pointer is squarely on a column within this share of a card from its middle.
const SQUARELY: f32 = 0.25;

#[derive(Clone, Copy)]
pub struct Press {
    start: Point,
    at: u64,
    /// `None` on bare felt.
    spot: Option<Spot>,
    /// The pressed card's top left.
    card_place: Point,
    opened_column: bool,
    is_second_tap: bool,
    has_wandered: bool,
    /// It has stayed still for long enough to light up its rank, so it is no tap.
    is_long: bool,
    is_dragging: bool,
    aim: Option<u8>,
}

impl Press {
    pub fn drag(self) -> Option<Drag> {
        self.spot.filter(|_| self.is_dragging).map(|first| Drag { first, from: self.card_place, aim: self.aim })
    }

    fn dragged_x(&self, point: Point) -> f32 {
        self.card_place.x + point.x - self.start.x
    }

    /// In an opened column, a card may have lain over another column.
    fn is_back_at_start(&self, geometry: &Geometry, point: Point) -> bool {
        self.start.is_within(geometry.card_width * (1.0 - PUT_BACK_OVERLAP), point)
    }
}

impl Hand {
    pub fn press(&mut self, surface: &Surface, point: Point) -> Response {
        let Surface { position, geometry, now, .. } = surface;
        let spot = geometry.card_at(position, point, self.opened);
        let is_second_tap = self.taps.is_second_on_cards(Place::Table(point), geometry, *now);
        let (mut card_place, mut opened_column) = (point, false);
        if let Some(Spot { column, index }) = spot {
            let cards = &position.columns()[usize::from(column)];
            let is_open = self.opened.is_some();
            card_place = geometry.places(column.into(), cards, is_open)[usize::from(index)];
            let is_placing = self.selected.is_some_and(|selected| selected.column != column);
            opened_column = !is_open && !is_placing && !is_second_tap && geometry.needs_opening(cards, index.into());
            if opened_column {
                self.opened = Some(column);
            }
        }
        self.press = Some(Press {
            start: point,
            at: *now,
            spot,
            card_place,
            opened_column,
            is_second_tap,
            has_wandered: false,
            is_long: false,
            is_dragging: false,
            aim: None,
        });
        Response::redraw_if(self.sought.take().is_some() || opened_column)
    }

    /// The page moves the dragged cards itself, so the table is redrawn only when they are lifted or aimed elsewhere.
    pub fn drag(&mut self, surface: &Surface, point: Point) -> Response {
        let Some(mut press) = self.press else { return Response::Nothing };
        let before = (press.is_dragging, press.aim);
        if !press.has_wandered && !press.start.is_within(TAP_REACH, point) {
            press.has_wandered = true;
            press.is_dragging =
                !surface.is_read_only && press.spot.is_some_and(|spot| self.lift(surface, spot).is_some());
        }
        if press.is_dragging {
            press.aim = self.aim(&surface.geometry, &press, point);
            (self.selected, self.opened) = (None, None);
        }
        self.press = Some(press);
        Response::redraw_if(before != (press.is_dragging, press.aim))
    }

    pub fn release(&mut self, surface: &Surface, point: Point) -> Response {
        self.drag(surface, point);
        let Some(press) = self.press.take() else { return Response::Redraw };
        let is_quick = surface.now.saturating_sub(press.at) < QUICK_MILLIS;
        let is_tap = !press.has_wandered || (is_quick && press.start.is_within(TAP_REACH * 2.0, point));
        let geometry = &surface.geometry;
        match (press.spot, press.aim) {
            (Some(spot), Some(to)) => self.place(surface, spot, to),
            _ if press.opened_column => {
                self.taps.note_on_cards(Place::Table(point), surface.now, false);
                Response::Redraw
            }
            _ if press.is_long && !press.is_dragging => Response::Redraw,
            _ if is_tap => self.tap(surface, &press),
            (Some(spot), None) if press.is_dragging => {
                let x = press.dragged_x(point);
                let is_astray = geometry.is_on_table(point)
                    && geometry.overlap(x, spot.column) <= 0.0
                    && !press.is_back_at_start(geometry, point);
                let under = geometry.column_at(Point { x: x + geometry.card_width / 2.0, ..point });
                let why = under.map_or(Why::WrongRank, |to| surface.why_not_placed(spot, to));
                if is_astray { self.refuse(surface, why, spot) } else { Response::Redraw }
            }
            (Some(spot), None) if !surface.is_read_only => self.select(surface, spot),
            _ => Response::Redraw,
        }
    }

    /// The pointer has stayed here, hovering or pressed, so the rank of its card lights up.
    pub fn dwell(&mut self, surface: &Surface, point: Point) -> Response {
        let spot = match &mut self.press {
            Some(press) if press.has_wandered || press.opened_column || self.selected.is_some() => {
                return Response::Nothing;
            }
            Some(press) => press.spot.inspect(|_| press.is_long = true),
            None => surface.geometry.card_at(surface.position, point, self.opened),
        };
        let spot = spot.filter(|spot| spot.face(surface.position).is_some());
        Response::redraw_if(std::mem::replace(&mut self.sought, spot) != spot)
    }

    /// The rest of a quick run of taps does nothing. A mouse's clicks are counted at the pace that its owner has set.
    pub fn tap_stock(&mut self, surface: &Surface, is_repeated_click: bool) -> Response {
        let is_second = is_repeated_click || self.taps.is_second_on_cards(Place::Stock, &surface.geometry, surface.now);
        let response = if is_second { Response::Nothing } else { self.deal(surface) };
        self.taps.note_on_cards(Place::Stock, surface.now, matches!(response, Response::Play { .. }));
        response
    }

    pub fn note_tap(&mut self, point: Point, now: u64) -> Response {
        self.taps.note_anywhere(point, now);
        Response::Nothing
    }

    /// A press on something that was not there at the last tap is stray if it comes as that tap's second.
    pub fn press_after_change(&self, point: Point, now: u64) -> Response {
        if self.taps.is_second_anywhere(point, now) { Response::Tell(Notice::StrayTap) } else { Response::Nothing }
    }

    fn tap(&mut self, surface: &Surface, press: &Press) -> Response {
        if surface.is_read_only || (press.spot.is_none() && self.opened.is_some()) {
            self.opened = None;
            return Response::Redraw;
        }
        let column = press.spot.map(|spot| spot.column).or_else(|| surface.geometry.column_at(press.start));
        let response = match (self.selected, press.spot, column) {
            (Some(selected), ..) if press.is_second_tap => self.send(surface, selected),
            _ if press.is_second_tap => Response::Redraw,
            (Some(selected), _, Some(column)) if column != selected.column => {
                // Another card of the column may fit there, but where any card moves it has nothing to do with this one.
                if surface.position.rules().variant.any_card_moves() && !surface.fits(selected, column) {
                    self.refuse(surface, Why::WrongRank, selected)
                } else {
                    self.place(surface, selected, column)
                }
            }
            (Some(selected), spot, _) if spot.is_none_or(|spot| spot == selected) => self.deselect(),
            (_, Some(spot), _) if surface.settings.taps_select() => self.select(surface, spot),
            (_, Some(spot), _) => self.send(surface, spot),
            _ => Response::Redraw,
        };
        let plays = matches!(response, Response::Play { .. });
        if press.is_second_tap || plays || self.selected.is_some() {
            self.taps.note_on_cards(Place::Table(press.start), surface.now, plays);
        } else {
            self.taps.forget_on_cards();
        }
        response
    }

    /// The legal column that the dragged card clearly overlaps, at any height of the table.
    fn aim(&self, geometry: &Geometry, press: &Press, point: Point) -> Option<u8> {
        let x = press.dragged_x(point);
        let is_put_back =
            geometry.overlap(x, press.spot?.column) >= PUT_BACK_OVERLAP || press.is_back_at_start(geometry, point);
        if !geometry.is_on_table(point) || is_put_back {
            return None;
        }
        let is_legal = |column: &u8| self.reach >> column & 1 == 1;
        let legal = (0..16).filter(is_legal);
        let (overlap, to) = legal.map(|to| (geometry.overlap(x, to), to)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        let is_squarely_on = |column| geometry.overlap(point.x - geometry.card_width / 2.0, column) >= 1.0 - SQUARELY;
        let points_elsewhere =
            geometry.column_at(point).is_some_and(|column| !is_legal(&column) && is_squarely_on(column));
        (overlap >= if points_elsewhere { 0.6 } else { CLEAR_OVERLAP }).then_some(to)
    }
}
