//! Measures the time spent on a game, while the table is in sight.

use strum::{VariantArray, VariantNames};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames, Tsify)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Visibility {
    #[default]
    Watched,
    /// Scrolled away, or in a hidden tab.
    Hidden,
    /// Under a panel or a pause.
    Covered,
}

/// The player has gone away, or the machine is asleep, after this long with no input.
const LONGEST_THOUGHT_MILLIS: u64 = 5 * 60 * 1000;

/// Times are the host's uptime, in milliseconds.
pub struct Clock {
    visibility: Visibility,
    running_since: Option<u64>,
    last_input: u64,
}

impl Clock {
    pub fn new(now: u64) -> Self {
        Self { visibility: Visibility::default(), running_since: None, last_input: now }
    }

    /// It is followed by a restart.
    pub fn note_input(&mut self, now: u64) {
        self.last_input = now;
    }

    pub fn set_visibility(&mut self, visibility: Visibility) {
        self.visibility = visibility;
    }

    pub fn is_watched(&self) -> bool {
        self.visibility == Visibility::Watched
    }

    /// Until it stops by itself.
    pub fn time_left(&self, now: u64) -> u64 {
        self.running_since.map_or(0, |_| (self.last_input + LONGEST_THOUGHT_MILLIS).saturating_sub(now))
    }

    /// Since it was started.
    pub fn elapsed(&self, now: u64) -> u64 {
        self.running_since.map_or(0, |then| now.saturating_sub(then).min(self.time_left(then)))
    }

    /// Starts again from nothing, if there is something to time and the table is in sight. Otherwise it stops.
    pub fn restart(&mut self, now: u64, is_timed: bool) {
        self.running_since = (is_timed && self.is_watched()).then_some(now);
    }
}
