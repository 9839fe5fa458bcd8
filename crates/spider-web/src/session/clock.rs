//! The time spent on a game. It runs from the first move to the end, while the table is in sight.

use super::Session;
use crate::intent::Sight;

#[derive(Default)]
pub struct Clock {
    pub is_out_of_sight: bool,
    wound_at: Option<u64>,
}

impl Clock {
    pub fn is_running(&self) -> bool {
        self.wound_at.is_some()
    }

    pub fn stop(&mut self) {
        self.wound_at = None;
    }
}

impl Session {
    /// Adds the time since the last call, and starts or stops the clock as the game now requires.
    pub(crate) fn wind_clock(&mut self) {
        let now = self.store.host.uptime();
        self.record.facts.millis += self.clock.wound_at.map_or(0, |then| now.saturating_sub(then));
        let has_moved = self.record.tip() > 0 || (self.record.is_begun() && self.record.millis() > 0);
        let is_on = has_moved && self.record.win.is_none() && !self.mode.is_review() && self.ending().is_none();
        self.clock.wound_at = (is_on && !self.clock.is_out_of_sight).then_some(now);
    }

    pub(super) fn see(&mut self, sight: Sight) {
        self.clock.is_out_of_sight = sight != Sight::Watched;
        self.hand.press = None;
        self.sync();
    }
}
