//! The session as a [`Frame`].

use spider_core::{Card, Move};

use super::Session;
use crate::frame::{ColumnState, Frame, Mark, Progress, Scene, Sprite, State};
use crate::notice::Notice;
use crate::table::{Geometry, Point, Spot};

/// Opened and dragged cards lie above all others.
const RAISED: u32 = 200;

fn sprite(id: usize, Point { x, y }: Point) -> Sprite {
    Sprite { id: id as u8, x, y, scale: 1.0, ..Sprite::default() }
}

fn on_foundation(id: usize, run: usize, geometry: &Geometry) -> Sprite {
    Sprite { scale: geometry.foundation_scale, ..sprite(id, geometry.foundation(run)) }
}

impl Session {
    /// Each notice is given once.
    pub fn frame(&mut self) -> Frame {
        self.wind_clock();
        if let Some(problem) = self.store.take_problem().filter(|problem| !self.problems_told.contains(problem)) {
            self.problems_told.push(problem);
            self.notices.push(Notice::Storage { problem });
        }
        let notices = std::mem::take(&mut self.notices);
        Frame { state: self.state(), progress: self.progress(), scene: self.scene(), notices }
    }

    fn state(&self) -> State {
        let (game, position, rules) = (self.game(), self.position(), self.play.rules());
        let columns = position.columns().iter().map(|column| ColumnState {
            down: column.down().len() as u32,
            up: column.up().iter().map(Card::to_string).collect(),
        });
        State {
            game: rules.variant.name(),
            suits: rules.suits.count() as u32,
            seed: game.seed(),
            relaxed: rules.relaxed,
            columns: columns.collect(),
            stock: position.stock().len() as u32,
            completed: position.completed().iter().map(ToString::to_string).collect(),
            moves: game.scored_moves() as u32,
            score: game.score() as u32,
            status: position.status().to_string(),
            can_undo: game.cursor() > 0,
            can_redo: game.cursor() < game.line().len(),
        }
    }

    fn progress(&self) -> Progress {
        let (play, position) = (&self.play, self.position());
        Progress {
            revision: self.revision,
            cursor: play.game.cursor() as u32,
            length: play.game.line().len() as u32,
            millis: play.millis as f64,
            clock_runs: self.clock_started.is_some(),
            deals_left: position.stock().len().div_ceil(position.columns().len()) as u32,
            undos: play.undos,
            hints: play.hints,

            proven: play.proven,
            assisted: play.assisted,
            restarted: play.restarted,
            reviewing: self.parked.is_some(),
            too_few_cards: position.has_too_few_cards(),
        }
    }

    fn scene(&self) -> Scene {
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
        Scene {
            card_width: geometry.card_width,
            card_height: geometry.card_height,
            rank_size: geometry.rank_size,

            slots,
            foundations: (0..position.rules().variant.runs()).map(|run| on_foundation(run, run, &geometry)).collect(),
            cards,
            opened: self.hand.opened.map_or(0, |column| column + 1),
            stock_hinted: self.hand.hint == Some(Move::Deal),
        }
    }

    fn add_column(&self, sprites: &mut Vec<Sprite>, column: u8, geometry: &Geometry) {
        let cards = &self.position().columns()[usize::from(column)];
        let is_open = self.hand.opened == Some(column);
        let (head, length) = (self.head_of(column).index, self.length_of(column));
        let places = geometry.places(column.into(), cards, is_open);
        for (index, &id) in (0u8..).zip(&self.identities.columns[usize::from(column)]) {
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
                face: is_up.then(|| cards.cards()[usize::from(index)].to_string()),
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
        let (position, stock) = (self.position(), &self.identities.stock);
        let row_size = position.columns().len();
        let rows = stock.len().div_ceil(row_size);
        for (depth, &id) in stock.iter().rev().enumerate() {
            let place = geometry.stock(rows - 1 - depth / row_size);
            let (z, index) = ((stock.len() - depth) as u32, (depth % row_size) as u8);
            sprites.push(Sprite { z, index, scale: geometry.stock_scale, ..sprite(id.into(), place) });
        }
        for (number, &id) in self.identities.finished.iter().enumerate() {
            let (run, depth) = (number / 13, (number % 13) as u8);
            sprites.push(Sprite {
                z: run as u32 * 13 + u32::from(Card::KING - depth),
                face: Card::new(Card::KING - depth, position.completed()[run]).map(|card| card.to_string()),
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
