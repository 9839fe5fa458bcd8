//! Help that sees hidden cards. A game is marked as assisted once something from it has been shown, and not before.

use spider_core::record::Record;
use spider_protocol::{Chart, Finding, Question};

use super::Coach;
use crate::credit::Aid;
use crate::line::read_moves;
use crate::notice::Notice;
use crate::store::Store;
use crate::tabletop::{Change, Extent, Tabletop};

/// Help whose button does not itself say that it peeks.
pub enum Peek {
    Check,
    /// Of the game under review.
    Review,
    /// The review of the open game with this key, which can only say where it could be won.
    OpenGame(String),
}

impl Coach {
    /// Asks the player first, if this would be the first peek of an unfinished game.
    pub fn ask_to_peek(&mut self, peek: Peek, table: &mut Tabletop, store: &Store) -> Change {
        let is_unmarked = table.shown().win.is_none() && !table.shown().facts.assisted;
        let could_mark = match peek {
            Peek::Check => table.is_live(),
            Peek::Review => table.review().is_some_and(|review| !review.is_shared()),
            Peek::OpenGame(_) => false,
        };
        self.peek = Some(peek);
        if is_unmarked && could_mark { Notice::AskBeforePeek.into() } else { self.agree_to_peek(table, store) }
    }

    pub fn agree_to_peek(&mut self, table: &mut Tabletop, store: &Store) -> Change {
        match self.peek.take() {
            Some(Peek::Check) => self.look(Question::Check, table, store),
            Some(Peek::Review) => return self.set_peeking(true, table, store),
            Some(Peek::OpenGame(key)) => return table.review_saved(&key, store),
            None => {}
        }
        Change::default()
    }

    /// Opens the review of a saved game, but asks first if that would mark a game in play.
    pub fn review(&mut self, key: String, table: &mut Tabletop, store: &Store) -> Change {
        let would_mark = |record: Record| {
            record.rules().variant.is_open()
                && record.win.is_none()
                && !record.facts.assisted
                && !store.is_over(&record)
        };
        if !store.load(&key).is_some_and(would_mark) {
            return table.review_saved(&key, store);
        }
        self.peek = Some(Peek::OpenGame(key));
        Notice::AskBeforePeek.into()
    }

    /// Switches between the two views of a review.
    pub fn set_peeking(&mut self, is_peeking: bool, table: &mut Tabletop, store: &Store) -> Change {
        let Some(review) = table.review_mut() else { return Change::default() };
        review.set_peeking(is_peeking);
        if is_peeking && !review.has_whole_chart() && !self.asks.has(Question::Review) {
            self.asks.ask(Question::Review, review.record(), store);
        }
        // The other view's arrows go.
        Extent::Back.into()
    }

    /// Puts a question that sees every card, in place of any other.
    pub fn look(&mut self, question: Question, table: &Tabletop, store: &Store) {
        if table.is_live() || question == Question::ShowFromStart && table.exercise().is_none() {
            self.stop_looking();
            self.asks.ask(question, table.shown(), store);
        }
    }

    pub fn stop_looking(&mut self) {
        use Question::{Check, CheckLonger, Rescue, ShowFromHere, ShowFromStart};
        self.asks.cancel(&[Check, CheckLonger, Rescue, ShowFromHere, ShowFromStart]);
    }

    pub(super) fn learn_verdict(
        &mut self,
        question: Question,
        finding: Finding,
        moves: &str,
        table: &mut Tabletop,
        store: &Store,
    ) -> Change {
        let is_from_start = question == Question::ShowFromStart;
        if finding == Finding::Winnable && (is_from_start || question == Question::ShowFromHere) {
            let mut change = table.play_on(store);
            if is_from_start && table.shown().game().cursor() > 0 {
                change = change.then(table.rewind(store));
            }
            table.show_solution(read_moves(moves), store);
            self.hints.point_at(None);
            return change;
        }
        if finding != Finding::Unknown && table.review().is_none() {
            table.mark(store, Aid::Peek);
        }
        let can_rescue = finding != Finding::Winnable && !is_from_start && table.shown().game().cursor() > 0;
        Notice::Checked {
            finding,
            can_rescue,
            can_look_longer: finding == Finding::Unknown && question == Question::Check,
        }
        .into()
    }
}

/// Goes to the latest position known to be winnable. The start of a proven deal is one.
pub fn rescue(chart: &Chart, table: &mut Tabletop, store: &Store) -> Change {
    if !chart.is_final {
        return Change::default();
    }
    let Some(target) = chart.winnable_to.or(table.shown().facts.proven.then_some(0)) else {
        return Notice::NotRescued { was_never_winnable: chart.lost_from == Some(0) }.into();
    };
    table.mark(store, Aid::Peek);
    match (table.shown().game().cursor() as u32).saturating_sub(target) {
        0 => Notice::Checked { finding: Finding::Winnable, can_rescue: false, can_look_longer: false }.into(),
        count => table.rescue(target as usize, store).then(Notice::Rescued { count }.into()),
    }
}
