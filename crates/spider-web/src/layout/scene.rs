//! The session's cards as sprites. Columns count from 1.

use spider_core::{Card, Move};

use super::sprite::{Face, Mark, Scene, Sprite, Table};
use super::{Geometry, Point, Spot};
use crate::session::Session;

/// Opened and dragged cards lie above all others.
const RAISED: u32 = 200;

fn sprite(id: usize, Point { x, y }: Point) -> Sprite {
    Sprite { id: id as u8, x, y, scale: 1.0, ..Sprite::default() }
}

fn on_foundation(id: usize, run: usize, geometry: &Geometry) -> Sprite {
    Sprite { scale: geometry.foundation_scale, ..sprite(id, geometry.foundation(run)) }
}

impl Session {
    pub fn scene(&self) -> Scene {
        let (geometry, position) = (self.geometry(), self.position());
        let mut cards = Vec::new();
        let mut slots = Vec::new();
        for column in 0..position.columns().len() as u8 {
            self.add_column(&mut cards, column, &geometry);
            let mark = if self.length_of(column) == 0 { self.landing_mark(column) } else { Mark::Plain };
            let focused = self.focus.column == column;
            slots.push(Sprite {
                column: column + 1,
                focused,
                mark,
                ..sprite(column.into(), geometry.slot(column.into()))
            });
        }
        self.add_trays(&mut cards, &geometry);
        let table = Table {
            card_width: geometry.card_width,
            card_height: geometry.card_height,
            rank_size: geometry.rank_size,
            columns: slots.len() as u8,
            foundations: (0..position.rules().variant.runs()).map(|run| on_foundation(run, run, &geometry)).collect(),
            opened: self.hand.opened.map_or(0, |column| column + 1),
            stock_hinted: self.hand.hint == Some(Move::Deal),
        };
        Scene { table, slots, cards }
    }

    pub(crate) fn geometry(&self) -> Geometry {
        Geometry::new(self.layout.boxes, self.position().rules().variant)
    }

    fn add_column(&self, sprites: &mut Vec<Sprite>, column: u8, geometry: &Geometry) {
        let cards = &self.position().columns()[usize::from(column)];
        let is_open = self.hand.opened == Some(column);
        let (head, length) = (self.head_of(column).index, self.length_of(column));
        let places = geometry.places(column.into(), cards, is_open);
        for (index, &id) in (0u8..).zip(&self.layout.identities.columns[usize::from(column)]) {
            let (mut place, mark) = (places[usize::from(index)], self.card_mark(Spot { column, index }));
            let next_mark = self.card_mark(Spot { column, index: index + 1 });
            let next_leaves = next_mark != mark && matches!(next_mark, Mark::Dragged | Mark::Hinted);
            let strip =
                places.get(usize::from(index) + 1).filter(|next| next.x == place.x).map(|next| next.y - place.y);
            let is_up = usize::from(index) >= cards.down().len();
            if let (Mark::Dragged, Some(press)) = (mark, self.hand.press) {
                let below_first = f32::from(index - press.spot.map_or(0, |spot| spot.index));
                place = Point { x: press.card_place.x, y: press.card_place.y + below_first * geometry.strips.roomy };
            }
            sprites.push(Sprite {
                z: u32::from(index) + 1 + if is_open || mark == Mark::Dragged { RAISED } else { 0 },
                face: is_up.then(|| Face(cards.cards()[usize::from(index)])),
                column: column + 1,
                index,
                lifts: if index >= head { length - index } else { 0 },
                covered: strip.is_some() && !next_leaves,
                rank: strip.filter(|_| is_up).and_then(|strip| geometry.squeezed_rank(strip)),
                focused: self.focus == Spot { column, index },
                mark,
                ..sprite(id.into(), place)
            });
        }
    }

    fn add_trays(&self, sprites: &mut Vec<Sprite>, geometry: &Geometry) {
        let (position, stock) = (self.position(), &self.layout.identities.stock);
        let row_size = position.columns().len();
        let rows = stock.len().div_ceil(row_size);
        for (depth, &id) in stock.iter().rev().enumerate() {
            let place = geometry.stock(rows - 1 - depth / row_size);
            let (z, index) = ((stock.len() - depth) as u32, (depth % row_size) as u8);
            sprites.push(Sprite { z, index, scale: geometry.stock_scale, ..sprite(id.into(), place) });
        }
        for (number, &id) in self.layout.identities.finished.iter().enumerate() {
            let (run, depth) = (number / 13, (number % 13) as u8);
            sprites.push(Sprite {
                z: run as u32 * 13 + u32::from(Card::KING - depth),
                face: Card::new(Card::KING - depth, position.completed()[run]).map(Face),
                index: depth,
                ..on_foundation(id.into(), run, geometry)
            });
        }
    }

    /// The first card in hand, and how it is held.
    fn held(&self) -> Option<(Spot, Mark)> {
        let dragged = self.hand.press.filter(|press| press.is_dragging).and_then(|press| press.spot);
        dragged.map(|spot| (spot, Mark::Dragged)).or(self.hand.selected.map(|spot| (spot, Mark::Selected)))
    }

    fn card_mark(&self, Spot { column, index }: Spot) -> Mark {
        let length = self.length_of(column);
        match (self.held(), self.hand.hint) {
            (Some((first, mark)), _) if first.column == column && index >= first.index => mark,
            (None, Some(Move::Shift { from, count, .. })) if from == column && index + count >= length => Mark::Hinted,
            _ if index + 1 == length => self.landing_mark(column),
            _ => Mark::Plain,
        }
    }

    fn landing_mark(&self, column: u8) -> Mark {
        match (self.held(), self.hand.hint) {
            (Some(_), _) if self.hand.press.is_some_and(|press| press.aim == Some(column)) => Mark::Aimed,
            (Some((first, _)), _) if self.targets(first).any(|to| to == column) => Mark::Target,
            (None, Some(Move::Shift { to, .. })) if to == column => Mark::HintTarget,
            _ => Mark::Plain,
        }
    }
}
