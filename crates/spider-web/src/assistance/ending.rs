//! When a game is over, and when the player is told.

use spider_core::Status;

use super::{Finding, Question};
use crate::mode::Mode;
use crate::named::named;
use crate::notice::Notice;
use crate::session::Session;

named! {
    pub enum Ending {
        Won = "won",
        NoMoves = "no-moves",
        TooFewCards = "too-few-cards",
        /// Cards can still move, but no order of moves wins.
        Hopeless = "no-way-to-win",
    }
}

impl Session {
    pub(crate) fn ending(&self) -> Option<Ending> {
        let position = self.record.game().position();
        match position.status() {
            Status::Won => Some(Ending::Won),
            Status::Stuck if position.has_too_few_cards() => Some(Ending::TooFewCards),
            Status::Stuck => Some(Ending::NoMoves),
            Status::Playing => self.assistance.hopeless_from.map(|_| Ending::Hopeless),
        }
    }

    pub(crate) fn shown_ending(&self) -> Option<Ending> {
        let is_playing = matches!(self.mode, Mode::Playing) && !self.assistance.asks.has(Question::Rescue);
        self.ending().filter(|&ending| is_playing && self.assistance.closed_ending != Some(ending))
    }

    pub(crate) fn close_ending(&mut self) {
        self.assistance.closed_ending = self.ending();
    }

    pub(crate) fn report_end(&mut self) {
        match self.ending() {
            Some(Ending::NoMoves | Ending::TooFewCards) => self.notices.push(Notice::Lost),
            Some(Ending::Won) if self.record.game().line().is_empty() => {
                self.notices.push(Notice::Won { line: Some(String::new()) });
            }
            _ => {}
        }
    }

    /// A player who backs out of a lost position is not told again at each step that it is lost.
    pub(crate) fn expect_lost_position(&mut self) {
        if self.ending().is_some_and(|ending| ending != Ending::Won) {
            self.assistance.closed_ending = Some(Ending::Hopeless);
        }
    }

    pub(super) fn learn_hope(&mut self, finding: Finding) {
        if finding == Finding::Unwinnable {
            self.assistance.hopeless_from = Some(self.record.game().cursor());
            if self.shown_ending().is_some() {
                self.notices.push(Notice::Lost);
            }
            self.sync();
        } else {
            self.assistance.closed_ending = None;
        }
    }
}
