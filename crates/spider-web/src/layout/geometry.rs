//! Card sizes and places, and hit tests on them. All in CSS pixels from the element's top left.

use spider_core::{Column, Position, Variant};

use super::fan::{Strips, THINNEST_USABLE};

/// From one pile to the next in the trays, in card widths.
const STOCK_STEP: f32 = 0.26;
const FOUNDATION_STEP: f32 = 1.1;
/// A rank reaches this share of its type size down the card, and needs this many pixels more.
const RANK_DEPTH: f32 = 0.9;
const RANK_MARGIN: f32 = 1.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, Default)]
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

/// A place in the tableau, both from 0. An empty column has the index 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub column: u8,
    pub index: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    boxes: Boxes,
    columns: usize,
    runs: usize,
    stock_rows: usize,
    left: f32,
    pitch: f32,
    pub card_width: f32,
    pub card_height: f32,
    pub rank_size: f32,
    /// The sizes of cards in the trays, as shares of the tableau's.
    pub stock_scale: f32,
    pub foundation_scale: f32,
    pub strips: Strips,
}

/// `f32::clamp` would bring float formatting into the module, for its panic message.
fn between(value: f32, least: f32, most: f32) -> f32 {
    value.min(most).max(least)
}

impl Geometry {
    pub fn new(boxes: Boxes, variant: Variant) -> Self {
        let (width, height) = (boxes.tableau.width.max(60.0), boxes.tableau.height.max(60.0));
        let columns = variant.columns() as f32;
        let least_gap = between(width * 0.016 - 5.0, 2.0, width * 0.011);
        let card_width = ((width - least_gap * (columns - 1.0)) / columns).min(height * 0.19);
        let card_height = card_width * if card_width < 48.0 { 1.48 } else { 1.4 };
        let pitch = ((width - card_width) / (columns - 1.0)).min(card_width * 1.25);

        let by_width = (card_width * 0.54).min(17.0 + card_width * 0.11).max(card_width * 0.25);
        let rank_size = by_width.min((height / 19.0).max(16.0));
        let readable = (rank_size * RANK_DEPTH + RANK_MARGIN).max(THINNEST_USABLE).min(card_height * 0.6);
        let wide = between(height / 17.0, rank_size * 1.35, card_height * 0.7).max(readable);
        let back_thin = (card_width * 0.055).max(3.0);
        let back_wide = between(height / 42.0, back_thin, card_height * 0.3);
        let foundations_width = card_width * FOUNDATION_STEP * variant.runs() as f32;
        let foundation_scale =
            (boxes.foundations.width / foundations_width).min(boxes.foundations.height / card_height);
        Self {
            boxes,
            columns: variant.columns(),
            runs: variant.runs(),
            stock_rows: variant.stock().div_ceil(variant.columns()),
            left: boxes.tableau.x + (width - card_width - pitch * (columns - 1.0)) / 2.0,
            pitch,
            card_width,
            card_height,
            rank_size,
            stock_scale: between(boxes.stock.height / card_height, 0.05, 1.25),
            foundation_scale: between(foundation_scale, 0.05, 1.0),
            strips: Strips { wide, roomy: between(26.5, readable, wide), readable, back_wide, back_thin },
        }
    }

    /// A smaller type size for a strip that would cut the usual rank off.
    pub fn squeezed_rank(&self, strip: f32) -> Option<u8> {
        let fitting = (strip - RANK_MARGIN) / RANK_DEPTH;
        (fitting < self.rank_size - 0.5).then_some(fitting.max(9.0) as u8)
    }

    pub fn slot(&self, column: usize) -> Point {
        Point { x: self.left + self.pitch * column as f32, y: self.boxes.tableau.y }
    }

    /// `row` 0 is the last to be dealt, and lies at the right.
    pub fn stock(&self, row: usize) -> Point {
        self.in_tray(self.boxes.stock, self.stock_scale, STOCK_STEP, self.stock_rows - 1 - row, self.stock_rows)
    }

    pub fn foundation(&self, run: usize) -> Point {
        self.in_tray(self.boxes.foundations, self.foundation_scale, FOUNDATION_STEP, run, self.runs)
    }

    fn in_tray(&self, tray: Rect, scale: f32, widest_step: f32, place: usize, places: usize) -> Point {
        let (width, steps) = (self.card_width * scale, places as f32 - 1.0);
        let step = between((tray.width - width) / steps, 0.0, width * widest_step);
        Point {
            x: tray.x + (tray.width - width - step * steps) / 2.0 + step * place as f32,
            y: tray.y + (tray.height - self.card_height * scale) / 2.0,
        }
    }

    fn room(&self) -> f32 {
        (self.boxes.tableau.height - self.card_height).max(0.0)
    }

    /// The top left of each card of a column.
    pub fn places(&self, index: usize, column: &Column, is_open: bool) -> Vec<Point> {
        if is_open {
            return self.open_places(index, column);
        }
        let mut place = self.slot(index);
        let mut places = vec![place; column.len()];
        for (strip, next) in self.strips.fan(column, self.room()).into_iter().zip(places.iter_mut().skip(1)) {
            place.y += strip;
            *next = place;
        }
        places
    }

    /// An opened column snakes over its neighbours in as many lanes as it needs to show every card well.
    fn open_places(&self, index: usize, column: &Column) -> Vec<Point> {
        let (hidden, showing) = (column.down().len(), column.up().len());
        let backs = (hidden as f32 * self.strips.back_thin).min(self.room() / 4.0);
        let room = self.room() - backs;
        let lanes = showing.div_ceil((room / self.strips.roomy.max(26.5)) as usize + 1).clamp(1, self.columns);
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
        let strips = self.strips.fan(column, self.room());
        let hidden = column.down().len();
        let under_finger = if index < hidden { strips.get(hidden..) } else { strips.get(index..=index) };
        under_finger.is_some_and(|strips| strips.iter().any(|&strip| self.strips.is_too_thin(strip)))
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

    /// How much of a card whose left edge is at `x` lies over a column, in card widths. Negative for a miss.
    pub fn overlap(&self, x: f32, column: u8) -> f32 {
        1.0 - (x - self.slot(column.into()).x).abs() / self.card_width
    }
}
