//! A game's cards as sprites. Columns count from 1.

use spider_core::{Card, Event, Game, Move, Position};

use super::identities::Identities;
use super::sprite::{Face, Link, Mark, Scene, Sprite, Table};
use super::{Geometry, Highlights, Point, Spot, length_of};

/// Opened and dragged cards lie above all others.
const RAISED: u32 = 200;

fn sprite(id: usize, Point { x, y }: Point) -> Sprite {
    Sprite { id: id as u8, x, y, scale: 1.0, ..Sprite::default() }
}

fn on_foundation(id: usize, run: usize, geometry: &Geometry) -> Sprite {
    Sprite { scale: geometry.foundations.scale, ..sprite(id, geometry.foundations.place(run)) }
}

pub struct Painter<'a> {
    pub game: &'a Game,
    /// The place in the line where the moves of the last gesture begin.
    pub last_gesture: usize,
    pub highlights: Highlights,
    pub geometry: Geometry,
    pub identities: &'a Identities,
}

impl Painter<'_> {
    pub fn scene(&self) -> Scene {
        let (geometry, position) = (self.geometry, self.position());
        let mut cards = Vec::new();
        let mut slots = Vec::new();
        for column in 0..position.columns().len() as u8 {
            self.add_column(&mut cards, column, &geometry);
            let mark = if length_of(self.position(), column) == 0 {
                self.highlights.landing_mark(self.position(), column)
            } else {
                Mark::Plain
            };
            let focused = self.highlights.focus.column == column;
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
            floor: geometry.floor(),
            columns: slots.len() as u8,
            foundations: (0..position.rules().variant.runs()).map(|run| on_foundation(run, run, &geometry)).collect(),
            opened: self.highlights.opened.map_or(0, |column| column + 1),
            stock_hinted: self.highlights.hint == Some(Move::Deal),
        };
        Scene { table, slots, cards }
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    fn add_column(&self, sprites: &mut Vec<Sprite>, column: u8, geometry: &Geometry) {
        let cards = &self.position().columns()[usize::from(column)];
        let is_open = self.highlights.opened == Some(column);
        let (head, length) = (Spot::head_of_run(self.position(), column).index, length_of(self.position(), column));
        let places = geometry.places(column.into(), cards, is_open);
        let (rank, just_moved) = (geometry.squeezed_rank(cards).filter(|_| !is_open), self.just_moved(column));
        let fan = geometry.fan(cards);
        let is_counted = fan.back == 0.0 && !is_open;
        let link = |index: u8| {
            let [base, card] =
                *cards.up().get(usize::from(index).checked_sub(cards.down().len() + 1)?..)?.first_chunk()?;
            Some(if card.follows(base) {
                Link::Run
            } else if card.fits_on(base) || self.position().rules().variant.any_card_moves() {
                Link::OtherSuit
            } else {
                Link::Break
            })
        };
        for (index, &id) in (0u8..).zip(&self.identities.columns[usize::from(column)]) {
            let (mut place, mark) =
                (places[usize::from(index)], self.highlights.card_mark(self.position(), Spot { column, index }));
            let next_mark = self.highlights.card_mark(self.position(), Spot { column, index: index + 1 });
            let next_leaves = next_mark != mark && matches!(next_mark, Mark::Dragged | Mark::Hinted);
            let is_covered = places.get(usize::from(index) + 1).is_some_and(|next| next.x == place.x);
            let is_up = usize::from(index) >= cards.down().len();
            if let (Mark::Dragged, Some(drag)) = (mark, self.highlights.drag) {
                let below_first = f32::from(index - drag.first.index);
                place = Point { x: drag.from.x, y: drag.from.y + below_first * geometry.strips.roomy };
            }
            let height = geometry.cropped_height(place).filter(|_| mark != Mark::Dragged);
            sprites.push(Sprite {
                z: u32::from(index) + 1 + if is_open || mark == Mark::Dragged { RAISED } else { 0 },
                face: is_up.then(|| Face(cards.cards()[usize::from(index)])),
                column: column + 1,
                index,
                lifts: if index >= head { length - index } else { 0 },
                covered: (is_covered && !next_leaves)
                    || height.is_some_and(|height| height < geometry.card_height * 0.7),
                backs: if is_counted && usize::from(index) + 1 == cards.down().len() { index + 1 } else { 0 },
                link: link(index),
                suited: [link(index), link(index + 1)].contains(&Some(Link::Run)),
                moved: index + just_moved >= length,
                height,
                rank: (!is_open && fan.folds(cards, index.into()))
                    .then_some(0)
                    .or(rank)
                    .filter(|_| is_up && mark != Mark::Dragged),
                focused: self.highlights.focus == Spot { column, index },
                mark,
                ..sprite(id.into(), place)
            });
        }
    }

    fn add_trays(&self, sprites: &mut Vec<Sprite>, geometry: &Geometry) {
        let (position, stock) = (self.position(), &self.identities.stock);
        let row_size = position.columns().len();
        let rows = stock.len().div_ceil(row_size);
        for (depth, &id) in stock.iter().rev().enumerate() {
            let place = geometry.stock.place(rows - 1 - depth / row_size);
            let (z, index) = ((stock.len() - depth) as u32, (depth % row_size) as u8);
            sprites.push(Sprite { z, index, scale: geometry.stock.scale, ..sprite(id.into(), place) });
        }
        for (number, &id) in self.identities.finished.iter().enumerate() {
            let (run, depth) = (number / 13, (number % 13) as u8);
            sprites.push(Sprite {
                z: run as u32 * 13 + u32::from(Card::KING - depth),
                face: Card::new(Card::KING - depth, position.completed()[run]).map(Face),
                index: depth,
                covered: depth == 0 && run + 1 < position.completed().len(),
                ..on_foundation(id.into(), run, geometry)
            });
        }
    }

    /// How many cards at the end of a column the last move or gesture put there.
    fn just_moved(&self, column: u8) -> u8 {
        let (game, mut arrived) = (self.game, 0i32);
        if game
            .events()
            .iter()
            .rev()
            .take_while(|event| !matches!(event, Event::Shifted { .. }))
            .any(|event| !matches!(event, Event::Turned { .. }))
        {
            return 0;
        }
        for &play in &game.line()[self.last_gesture..game.cursor()] {
            if let Move::Shift { from, to, count } = play {
                arrived += i32::from(count) * (i32::from(to == column) - i32::from(from == column));
            }
        }
        arrived.max(0) as u8
    }
}
