//! Card sizes and places, and hit tests on them. All in CSS pixels from the element's top left.

use spider_core::{Column, Position, Variant};

use super::fan::{Fan, Strips};
use super::spot::Spot;
use super::tray::Tray;

/// The greatest steps from one pile to the next in the trays, across and downwards, as shares of a card.
const STOCK_STEP: Point = Point { x: -0.26, y: 0.09 };
const FOUNDATION_STEP: Point = Point { x: 0.5, y: 0.26 };
/// A strip holds its rank with this much above it, and these pixels for the next card's edge.
const RANK_DEPTH: f32 = 1.13;
const RANK_MARGIN: f32 = 2.6;
const NARROW_CARD: f32 = 34.0;
const NARROW_CARD_HEIGHT: f32 = 54.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn is_within(self, reach: f32, other: Self) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) <= reach
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// The areas that the style sheet sets aside for cards.
#[derive(Clone, Copy, Debug, Default)]
pub struct Boxes {
    pub tableau: Rect,
    pub stock: Rect,
    pub foundations: Rect,
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    boxes: Boxes,
    columns: usize,
    left: f32,
    pitch: f32,
    pub card_width: f32,
    pub card_height: f32,
    /// The height of a rank.
    pub rank_size: f32,
    /// Pile 0 of the stock is the last to be dealt.
    pub stock: Tray,
    pub foundations: Tray,
    pub strips: Strips,
}

/// `f32::clamp` would bring float formatting into the module, for its panic message.
pub(super) fn between(value: f32, least: f32, most: f32) -> f32 {
    value.min(most).max(least)
}

impl Geometry {
    pub fn new(boxes: Boxes, variant: Variant, has_large_print: bool) -> Self {
        let (width, height) = (boxes.tableau.width.max(60.0), boxes.tableau.height.max(60.0));
        let columns = variant.columns() as f32;
        let least_gap = between(width * 0.016 - 5.0, 2.0, width * 0.011);
        let card_width = ((width - least_gap * (columns - 1.0)) / columns).min(height * 0.19);
        // Thirteen columns on a phone make up in height what a finger lacks in width.
        let is_narrow = variant.columns() > 10 && card_width < NARROW_CARD;
        let card_height = if is_narrow { NARROW_CARD_HEIGHT.min(2.3 * card_width).min(height * 0.2) } else { 0.0 }
            .max(card_width * if card_width < 48.0 { 1.48 } else { 1.4 });
        let pitch = ((width - card_width) / (columns - 1.0)).min(card_width * 1.25);

        let rank_size = if has_large_print || is_narrow {
            (card_width * 0.55).min(14.0 + card_width * 0.22)
        } else {
            (card_width * 0.47).min(11.0 + card_width * 0.12).max(card_width * 0.2)
        };
        let roomy = (rank_size * RANK_DEPTH + RANK_MARGIN + 1.0).max(26.5).min(card_height * 0.55);
        let wide = between(height / if is_narrow { 14.0 } else { 18.0 }, roomy, card_height * 0.56);
        let back_wide = between(height / 48.0, 6.0, card_height * 0.25);
        let (card, rows) = (Point { x: card_width, y: card_height }, variant.stock().div_ceil(variant.columns()));
        Self {
            boxes,
            columns: variant.columns(),
            left: boxes.tableau.x + (width - card_width - pitch * (columns - 1.0)) / 2.0,
            pitch,
            card_width,
            card_height,
            rank_size,
            stock: Tray::new(boxes.stock, card, rows, STOCK_STEP),
            foundations: Tray::new(boxes.foundations, card, variant.runs(), FOUNDATION_STEP),
            strips: Strips { wide, roomy, back_wide, may_fold: variant.any_card_moves() || variant.is_open() },
        }
    }

    pub fn fan(&self, column: &Column) -> Fan {
        self.strips.fan(column, self.boxes.tableau.height.max(60.0), self.card_height)
    }

    /// A smaller rank for all of a column whose strips would cut the usual one off.
    pub fn squeezed_rank(&self, column: &Column) -> Option<u8> {
        let fitting = (self.fan(column).face - RANK_MARGIN) / RANK_DEPTH;
        (fitting < self.rank_size).then_some(fitting.max(5.0) as u8)
    }

    pub fn floor(&self) -> f32 {
        self.boxes.tableau.y + self.boxes.tableau.height
    }

    /// How much shows of a card that would hang over the foot of the table.
    pub fn cropped_height(&self, place: Point) -> Option<f32> {
        let room = self.floor() - place.y;
        (room < self.card_height - 0.5).then_some(room)
    }

    pub fn slot(&self, column: usize) -> Point {
        Point { x: self.left + self.pitch * column as f32, y: self.boxes.tableau.y }
    }

    fn room(&self) -> f32 {
        (self.boxes.tableau.height - self.card_height).max(0.0)
    }

    /// The top left of each card of a column.
    pub fn places(&self, index: usize, column: &Column, is_open: bool) -> Vec<Point> {
        if is_open {
            return self.open_places(index, column);
        }
        let (Point { x, y }, fan, hidden) = (self.slot(index), self.fan(column), column.down().len());
        let mut next_face = fan.backs;
        let mut drop = |card: usize| match card < hidden {
            true => fan.back * card as f32,
            false => {
                let after = next_face + fan.strip(column, card);
                std::mem::replace(&mut next_face, after)
            }
        };
        (0..column.len()).map(|card| Point { x, y: y + drop(card) }).collect()
    }

    /// An opened column snakes over its neighbours in as many lanes as it needs to show every card well.
    fn open_places(&self, index: usize, column: &Column) -> Vec<Point> {
        let (hidden, showing) = (column.down().len(), column.up().len());
        let backs = (hidden as f32 * 3.0).min(self.room() / 4.0);
        let room = self.room() - backs;
        let lanes = showing.div_ceil((room / self.strips.roomy.max(26.5)) as usize + 1).min(self.columns).max(1);
        let per_lane = showing.div_ceil(lanes).max(1);
        let strip = (room / (per_lane as f32 - 1.0).max(1.0)).min(self.strips.wide.max(28.0));
        let first_lane = index.min(self.columns - lanes);
        let place = |card: usize| {
            let (lane, drop) = match card.checked_sub(hidden) {
                Some(card) => (card / per_lane, backs + strip * (card % per_lane) as f32),
                None => (0, backs * card as f32 / hidden as f32),
            };
            let slot = self.slot(first_lane + lane);
            Point { x: slot.x, y: slot.y + drop }
        };
        (0..column.len()).map(place).collect()
    }

    /// Whether a press on this card should open its column instead of picking it.
    pub fn needs_opening(&self, column: &Column, index: usize) -> bool {
        let fan = self.fan(column);
        index + 1 < column.len() && (fan.is_too_thin() || fan.folds(column, index))
    }

    /// The topmost card under a point. The gaps between columns belong to the nearer one.
    pub fn card_at(&self, position: &Position, point: Point, opened: Option<u8>) -> Option<Spot> {
        let column = opened.or_else(|| self.column_at(point))?;
        let places = self.places(column.into(), position.columns().get(usize::from(column))?, opened.is_some());
        let covers = |place: &Point| {
            (point.x - place.x - self.card_width / 2.0).abs() <= self.pitch / 2.0
                && (0.0..=self.card_height).contains(&(point.y - place.y))
        };
        Some(Spot { column, index: places.iter().rposition(covers)? as u8 })
    }

    pub fn column_at(&self, point: Point) -> Option<u8> {
        let column = (point.x - self.left + (self.pitch - self.card_width) / 2.0) / self.pitch;
        let is_level = (0.0..=self.boxes.tableau.height).contains(&(point.y - self.boxes.tableau.y));
        (is_level && (0.0..self.columns as f32).contains(&column)).then_some(column as u8)
    }

    pub fn is_on_table(&self, point: Point) -> bool {
        let Rect { x, y, width, height } = self.boxes.tableau;
        (-6.0..=width + 6.0).contains(&(point.x - x)) && (-4.0..=height + 2.0).contains(&(point.y - y))
    }

    /// How much of a card whose left edge is at `x` lies over a column, in card widths. Negative for a miss.
    pub fn overlap(&self, x: f32, column: u8) -> f32 {
        1.0 - (x - self.slot(column.into()).x).abs() / self.card_width
    }
}
