//! Help that sees hidden cards. A game is marked as assisted once something from it has been shown, and not before.

use super::{Finding, Question, read_moves};
use crate::mode::Mode;
use crate::notice::Notice;
use crate::session::Session;

/// Help whose button does not itself say that it peeks.
pub enum Peek {
    Check,
    /// Of the game under review.
    Review,
}

impl Session {
    /// Asks first, if this would be the first peek of an unfinished game.
    pub(crate) fn ask_to_peek(&mut self, peek: Peek) {
        let is_unmarked = self.shown().win.is_none() && !self.shown().facts.assisted;
        let is_open = match (&peek, &self.mode) {
            (Peek::Review, Mode::Reviewing(review)) => !review.is_shared,
            (Peek::Review, _) => return,
            (Peek::Check, _) => self.is_live(),
        };
        self.assistance.peek = Some(peek);
        if is_unmarked && is_open { self.notices.push(Notice::AskBeforePeek) } else { self.agree_to_peek() }
    }

    pub(crate) fn agree_to_peek(&mut self) {
        match self.assistance.peek.take() {
            Some(Peek::Check) => self.look(Question::Check),
            Some(Peek::Review) => self.set_peeking(true),
            None => {}
        }
    }

    pub(crate) fn look(&mut self, question: Question) {
        if self.is_live() || question == Question::ShowFromStart {
            self.stop_looking();
            self.ask(question);
        }
    }

    pub(crate) fn stop_looking(&mut self) {
        use Question::{Check, CheckLonger, Rescue, ShowFromHere, ShowFromStart};
        self.assistance.asks.cancel(&[Check, CheckLonger, Rescue, ShowFromHere, ShowFromStart]);
    }

    pub(super) fn mark_assisted(&mut self) {
        self.record.facts.assisted = true;
        self.sync();
    }

    pub(crate) fn learn_verdict(&mut self, id: u32, finding: Finding, moves: &str) {
        match self.assistance.asks.take(id) {
            None => {}
            Some(Question::Watch) => self.learn_hope(finding),
            Some(Question::ShowFromHere) if finding == Finding::Winnable => self.show(read_moves(moves)),
            Some(Question::ShowFromStart) if finding == Finding::Winnable => {
                if let Mode::Reviewing(_) = self.mode {
                    self.play_on();
                }
                if self.record.game().cursor() > 0 {
                    self.rewind();
                    self.show_another(true);
                }
                self.show(read_moves(moves));
            }
            Some(question) => {
                if finding != Finding::Unknown && !self.mode.is_review() {
                    self.mark_assisted();
                }
                let can_rescue = finding != Finding::Winnable && question != Question::ShowFromStart;
                let (can_rescue, can_look_longer) = (
                    can_rescue && self.game().cursor() > 0,
                    finding == Finding::Unknown && question == Question::Check,
                );
                self.notices.push(Notice::Checked { finding, can_rescue, can_look_longer });
            }
        }
    }

    pub(crate) fn learn_chart(&mut self, id: u32, winnable: Option<u32>, lost: Option<u32>, better: Option<String>) {
        match self.assistance.asks.question(id) {
            Some(Question::Review) => self.learn_review(winnable, lost, better),
            Some(_) => {
                self.assistance.asks.take(id);
                self.rescue(winnable, lost);
            }
            None => {}
        }
    }

    /// Goes to the latest position known to be winnable. The start of a proven deal is one.
    fn rescue(&mut self, winnable: Option<u32>, lost: Option<u32>) {
        let Some(target) = winnable.or(self.record.facts.proven.then_some(0)) else {
            return self.notices.push(Notice::NotRescued { was_never_winnable: lost == Some(0) });
        };
        self.mark_assisted();
        let before = self.record.clone();
        let count = (before.game().cursor() as u32).saturating_sub(target);
        if count == 0 {
            return self.notices.push(Notice::Checked {
                finding: Finding::Winnable,
                can_rescue: false,
                can_look_longer: false,
            });
        }
        self.go_to(target as usize);
        self.note_rescue(&before);
        self.notices.push(Notice::Rescued { count });
    }
}
