//! Proves a loss without visiting every shuffle of the same cards. It serves with one row in the stock, or none.
//!
//! It needs Spider's moves: cards that move together descend by one, and land on the next rank or in any gap.
//!
//! A *ladder* is a stretch of face-up cards with no break in rank. Its first card is its *head*, and the others are
//! *rungs*. Most positions differ only in which rung lies on which card of the next rank, and a *sketch* forgets
//! that. Its outline says which card heads each column's last ladder, which cards are in those ladders, and how many
//! of them end in each rank. Beside that it has a set of *loose* cards. It stands for every position with that outline
//! in which each rung that is not loose lies where it began.
//!
//! If a sketch stands for a position, then after any legal move it, or one that it leads to, stands for the new one:
//!
//! - **Picking up.** A card can move if it is bare, or carries in suit a card that can move. `Sketch::loosen` finds
//!   every card of which that may be true, and makes a rung loose if a ladder ends one rank above it.
//! - **A rung goes to another ladder.** The outline stays the same, and the rung is loose already.
//! - **A rung goes to a gap, or a head leaves, or a run is finished.** `Moves` lists each such change of outline.
//! - **The deal** covers the ladders without deciding which cards each holds. When a dealt card leaves, or fits,
//!   `Moves` lists every ladder that can have been there.
//!
//! More loose cards only add positions, so sketches with one outline are merged. By induction every position that can
//! be reached has a sketch, and if none has an empty table the game is lost. The reverse does not hold: a sketch may
//! win where the cards cannot.

mod cards;
mod layer;
mod moves;
mod position;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use self::cards::Cards;
use self::layer::Layer;
use self::moves::Moves;
use self::position::Sketch;
use super::board::Setup;
use super::proof::Outcome;

/// Bounds the memory at about 50 MB.
const MAX_HELD: usize = 250_000;

/// The sketches are too many, or one of them wins.
struct Inconclusive;

pub struct Sketcher {
    cards: Cards,
    /// One for each degree of progress, from `progress` on. No move leads back, so a finished layer is dropped.
    layers: VecDeque<Layer>,
    progress: u8,
    held: usize,
    found: Vec<Sketch>,
}

impl Sketcher {
    /// `None` if there is more than one row in the stock.
    pub fn new(setup: &Setup) -> Option<Self> {
        if setup.start.rows_left() > 1 {
            return None;
        }
        let cards = Cards::new(setup);
        let start = Sketch::new(&setup.start, &cards);
        let mut first = Layer::default();
        let held = first.merge(start).ok()?.into();
        Some(Self { cards, layers: [first].into(), progress: start.outline.progress, held, found: Vec::new() })
    }

    /// Visits one sketch, and says how many nodes that was worth.
    pub fn step(&mut self) -> (u64, Outcome) {
        match self.visit() {
            Ok(nodes) if self.layers.is_empty() => (nodes, Outcome::Lost),
            Ok(nodes) => (nodes, Outcome::Open),
            Err(Inconclusive) => (1, Outcome::GaveUp),
        }
    }

    fn visit(&mut self) -> Result<u64, Inconclusive> {
        let Some(sketch) = self.layers.front_mut().and_then(Layer::next_waiting) else {
            self.held -= self.layers.pop_front().map_or(0, |layer| layer.sketches().len());
            self.progress += 1;
            return Ok(1);
        };
        if sketch.outline.is_won() || self.held > MAX_HELD {
            return Err(Inconclusive);
        }
        let movable = sketch.loosen(&self.cards);
        let choices = Moves::list(sketch, movable, &self.cards, &mut self.found)?;
        let nodes = 1 + self.found.len() / 4 + choices / 16;
        for mut next in self.found.drain(..) {
            if !next.outline.has_stock {
                next.outline.sort_columns(self.cards.columns);
            }
            let ahead = usize::from(next.outline.progress - self.progress);
            if self.layers.len() <= ahead {
                self.layers.resize_with(ahead + 1, Layer::default);
            }
            self.held += usize::from(self.layers[ahead].merge(next)?);
        }
        Ok(nodes as u64)
    }
}
