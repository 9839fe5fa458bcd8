//! What presses and keys mean. The hand holds what the player is in the middle of, and plays nothing itself.

mod choice;
mod double_tap;
mod keyboard;
mod lifting;
mod nudge;
mod pointer;
mod sequence;

use spider_core::{Move, Position};

pub use self::choice::has_useful_move;
use self::double_tap::DoubleTaps;
pub use self::keyboard::Key;
pub use self::nudge::{Nudge, nudge};
use self::pointer::Press;
pub use self::sequence::moves_for;
use crate::layout::{Drag, Geometry, Highlights, Spot};
use crate::notice::Notice;
use crate::settings::Settings;

/// What the hand is working on.
pub struct Surface<'a> {
    pub position: &'a Position,
    pub geometry: Geometry,
    pub settings: Settings,
    /// The move that a hint points at.
    pub hint: Option<Move>,
    /// The cards may be looked at, but not moved.
    pub is_read_only: bool,
    /// The host's uptime.
    pub now: u64,
}

/// What came of a press or a key.
pub enum Response {
    Nothing,
    /// The table looks different.
    Redraw,
    Tell(Notice),
    /// These legal moves are to be played as one gesture, whose whole effect is `shift`.
    Play {
        shift: Move,
        moves: Vec<Move>,
    },
}

impl Response {
    fn redraw_if(has_changed: bool) -> Self {
        if has_changed { Self::Redraw } else { Self::Nothing }
    }
}

#[derive(Default)]
pub struct Hand {
    press: Option<Press>,
    selected: Option<Spot>,
    /// The set of columns that the cards last picked up can go to.
    reach: u16,
    /// The card whose rank is lit up.
    sought: Option<Spot>,
    /// The column that is spread out to be read.
    opened: Option<u8>,
    was_asked_before_deal: bool,
    /// Where the keyboard is.
    focus: Spot,
    taps: DoubleTaps,
}

impl Hand {
    /// Follows any change of the cards on the table, and drops all that the player was in the middle of.
    pub fn let_go(&mut self, position: &Position) {
        let column = self.focus.column.min(position.columns().len() as u8 - 1);
        let taps = std::mem::take(&mut self.taps).after_change();
        *self = Self { focus: Spot::head_of_run(position, column), taps, ..Self::default() };
    }

    /// Clears the way for a hint, and takes the keyboard to its card.
    pub fn attend_to(&mut self, position: &Position, hint: Move) {
        (self.selected, self.opened) = (None, None);
        if let Move::Shift { from, count, .. } = hint {
            self.focus = Spot::from_end(position, from, count);
        }
    }

    pub fn cancel_press(&mut self) {
        self.press = None;
    }

    /// The cards have moved under the pointer.
    pub fn table_resized(&mut self) {
        (self.press, self.opened) = (None, None);
    }

    pub fn cancel_selection(&mut self) {
        self.selected = None;
    }

    pub fn is_empty(&self) -> bool {
        self.selected.is_none() && self.opened.is_none() && self.press.is_none()
    }

    pub fn is_dragging(&self) -> bool {
        self.drag_in_progress().is_some()
    }

    pub fn highlights(&self, hint: Option<Move>) -> Highlights {
        let Self { selected, reach, sought, opened, focus, .. } = *self;
        Highlights { drag: self.drag_in_progress(), selected, reach, sought, opened, focus, hint }
    }

    fn drag_in_progress(&self) -> Option<Drag> {
        self.press.and_then(Press::drag)
    }
}
