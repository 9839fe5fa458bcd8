//! Help that sees hidden cards. A game is marked as assisted once something from it has been shown, and not before.

use super::{Finding, Question, read_moves};
use crate::mode::Mode;
use crate::notice::Notice;
use crate::session::Session;

/// Help whose button does not itself say that it peeks.
pub enum Peek {
    Check,
    /// Of the saved game with this key.
    Review(String),
}

impl Session {
    /// Asks first, if this would be the first peek of an unfinished game. The card of a lost game has said so already.
    pub(crate) fn ask_to_peek(&mut self, peek: Peek) {
        let is_unmarked = |record: &spider_core::record::Record| record.win.is_none() && !record.facts.assisted;
        let must_ask = match &peek {
            Peek::Review(key) if *key != self.key => self.store.load(key).is_some_and(|record| is_unmarked(&record)),
            Peek::Review(_) => is_unmarked(&self.record) && self.shown_ending().is_none(),
            Peek::Check => is_unmarked(&self.record) && self.is_live(),
        };
        self.assistance.peek = Some(peek);
        if must_ask { self.notices.push(Notice::AskBeforePeek) } else { self.agree_to_peek() }
    }

    pub(crate) fn agree_to_peek(&mut self) {
        match self.assistance.peek.take() {
            Some(Peek::Check) => self.look(Question::Check),
            Some(Peek::Review(key)) => self.review_saved(&key),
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
        self.assistance.asks.keep_only(&[Question::Hints, Question::Watch, Question::NewDeal, Question::Review]);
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
                self.notices.push(Notice::Checked { finding, can_rescue: can_rescue && self.game().cursor() > 0 });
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
            return self.notices.push(Notice::Checked { finding: Finding::Winnable, can_rescue: false });
        }
        self.go_to(target as usize);
        self.note_rescue(&before);
        self.notices.push(Notice::Rescued { count });
    }
}
