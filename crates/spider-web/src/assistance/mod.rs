//! All help: when the solver is asked, what is done with its answers, and what that costs the player's result.

mod asks;
mod ending;
mod finish;
mod hints;
mod meter;
mod peeks;
mod playback;
mod preview;
mod review;
mod spare;

use spider_core::{Move, Status};

use self::asks::Asks;
pub use self::asks::{Ask, Finding, Question};
pub use self::ending::Ending;
use self::hints::Hints;
use self::meter::Meter;
pub use self::peeks::Peek;
pub use self::playback::Playback;
use self::preview::Preview;
pub use self::review::Review;
use self::spare::Spare;
use crate::session::Session;

#[derive(Default)]
pub struct Assistance {
    pub asks: Asks,
    hints: Hints,
    pub preview: Option<Preview>,
    pub meter: Meter,
    /// What the player has been asked to agree to.
    peek: Option<Peek>,
    /// The moves of Finish, if it can be used.
    tidying: Option<Vec<Move>>,
    /// This position has had its look for an end.
    is_watched: bool,
    /// The solver has proven that no order of moves wins from this place in the line.
    hopeless_from: Option<usize>,
    closed_ending: Option<Ending>,
    spare: Option<Spare>,
}

impl Assistance {
    /// No answer about an old position is ever used.
    pub fn forget_position(&mut self, cursor: usize) {
        self.asks.keep_only(&[Question::NewDeal, Question::Review, Question::Coach]);
        self.hints.forget_position();
        self.meter.is_asked = false;
        (self.peek, self.tidying, self.is_watched) = (None, None, false);
        self.hopeless_from.take_if(|from| cursor < *from);
        self.closed_ending.take_if(|ending| *ending != Ending::Hopeless);
    }

    pub fn forget_game(&mut self) {
        self.asks.keep_only(&[Question::NewDeal]);
        self.hints.forget_plan();
        (self.hopeless_from, self.closed_ending, self.meter.chance) = (None, None, None);
    }
}

impl Session {
    /// Asks the solver what the table now calls for. It follows every intent.
    pub(crate) fn consult(&mut self) {
        self.seek_spare_deal();
        if self.assistance.preview.is_some() {
            return;
        }
        self.read_meter();
        self.resume_best_hint();
        let is_players_turn = !self.mode.is_review() && !self.mode.is_playback();
        if !is_players_turn || std::mem::replace(&mut self.assistance.is_watched, true) {
            return;
        }
        self.follow_plan();
        let position = self.record.game().position();
        if !position.stock().is_empty() {
            self.assistance.closed_ending = None;
        } else if position.status() == Status::Playing && self.assistance.hopeless_from.is_none() {
            self.assistance.tidying = finish::tidying(position);
            if self.assistance.tidying.is_none() {
                self.assistance.asks.ask(Question::Watch, &self.record);
            }
        }
    }
}

fn read_moves(text: &str) -> Vec<Move> {
    text.split([' ']).filter_map(|word| word.parse().ok()).collect()
}
