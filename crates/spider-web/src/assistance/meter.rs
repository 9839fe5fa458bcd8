//! The live chance of winning. It sees no hidden card, and counts as one hint in a game.

use super::Question;
use crate::session::Session;
use crate::settings::Setting;

#[derive(Default)]
pub struct Meter {
    /// In percent. It stays until the next is known, so that it does not flicker.
    pub chance: Option<u8>,
    pub is_asked: bool,
}

impl Session {
    pub(super) fn read_meter(&mut self) {
        if !self.settings.is_on(Setting::Meter) || !self.is_live() {
            self.assistance.meter = Meter::default();
            self.assistance.asks.cancel(&[Question::Chance]);
        } else if !std::mem::replace(&mut self.assistance.meter.is_asked, true) {
            self.ask(Question::Chance);
        }
    }

    pub(crate) fn learn_chance(&mut self, id: u32, percent: u8) {
        if self.assistance.asks.take(id).is_some() {
            self.assistance.meter.chance = Some(percent);
            if self.record.facts.hints == 0 && self.record.win.is_none() {
                self.record.facts.hints = 1;
                self.sync();
            }
        }
    }
}
