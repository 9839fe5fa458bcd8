//! The live chance of winning. It sees no hidden card, and counts as one hint in a game.

use spider_protocol::Question;

use super::asks::Asks;
use crate::store::Store;
use crate::tabletop::Tabletop;

#[derive(Default)]
pub struct Meter {
    is_on: bool,
    /// It stays until the next is known, so that it does not flicker.
    percent: Option<u8>,
    is_asked: bool,
}

impl Meter {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn percent(&self) -> Option<u8> {
        self.percent
    }

    pub(super) fn forget_position(&mut self, with_reading: bool) {
        self.is_asked = false;
        self.percent.take_if(|_| with_reading);
    }

    pub(super) fn consult(&mut self, is_wanted: bool, table: &Tabletop, asks: &mut Asks, store: &Store) {
        if !is_wanted || !table.is_live() {
            *self = Self::default();
            asks.cancel(&[Question::Chance]);
            return;
        }
        self.is_on = true;
        // A position that is about to be declared lost gets no chance first.
        if !self.is_asked && !asks.has(Question::Watch) {
            self.is_asked = true;
            asks.ask(Question::Chance, table.shown(), store);
        }
    }

    pub(super) fn learn(&mut self, chance: f32, table: &mut Tabletop, store: &Store) {
        let percent = (chance * 100.0 + 0.5) as u8;
        // Only a certainty is all or nothing.
        self.percent = Some(if chance > 0.0 && chance < 1.0 { percent.clamp(1, 99) } else { percent });
        if table.game().record().facts.hints == 0 {
            table.count_hint(store);
        }
    }
}
