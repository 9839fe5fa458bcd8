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

/// Times are the host's uptime, in milliseconds.
#[derive(Default)]
pub struct Clock {
    visibility: Visibility,
    running_since: Option<u64>,
}

impl Clock {
    pub fn set_visibility(&mut self, visibility: Visibility) {
        self.visibility = visibility;
    }

    pub fn is_watched(&self) -> bool {
        self.visibility == Visibility::Watched
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Since it was started.
    pub fn elapsed(&self, now: u64) -> u64 {
        self.running_since.map_or(0, |then| now.saturating_sub(then))
    }

    /// Starts again from nothing, if there is something to time and the table is in sight. Otherwise it stops.
    pub fn restart(&mut self, now: u64, is_timed: bool) {
        self.running_since = (is_timed && self.is_watched()).then_some(now);
    }
}
