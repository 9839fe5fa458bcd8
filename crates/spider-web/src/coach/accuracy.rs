//! Has each game reviewed once it has ended or been left, for its accuracy in Statistics and its mistakes for practice.

use spider_core::Status;
use spider_core::record::Record;
use spider_protocol::{Question, Report};

use super::asks::Asks;
use crate::store::Store;
use crate::tabletop::{Extent, Tabletop};

/// Looking for such a game reads several saves, which must not hold up the deal of the next.
const WAIT_MILLIS: u32 = 700;

#[derive(Default)]
pub struct Accuracy {
    /// There may be a game to review.
    is_due: bool,
    /// The records module is to find one.
    wants_game: bool,
    /// The one last asked about.
    asked: Option<Record>,
}

impl Accuracy {
    pub fn follow(&mut self, extent: Extent, table: &Tabletop) {
        self.is_due |= extent >= Extent::OtherGame || table.position().status() != Status::Playing;
    }

    /// The game has been declared over, though its cards can still move.
    pub fn note_loss(&mut self) {
        self.is_due = true;
    }

    pub fn wait(&self, table: &Tabletop) -> Option<u32> {
        (self.is_due && table.activity().shows_own_game()).then_some(WAIT_MILLIS)
    }

    pub fn end_wait(&mut self) {
        (self.is_due, self.wants_game) = (false, true);
    }

    pub fn wants_game(&self) -> bool {
        self.wants_game
    }

    pub fn ask_about(&mut self, code: Option<&str>, asks: &mut Asks, store: &Store) {
        self.wants_game = false;
        // A review that could not be kept is not made again and again.
        let is_new = |record: &Record| {
            self.asked
                .as_ref()
                .is_none_or(|asked| asked.game().line() != record.game().line() || asked.facts.id != record.facts.id)
        };
        if let Some(record) = code.and_then(|code| Record::from_code(code).ok()).filter(is_new) {
            asks.ask(Question::Accuracy, &record, store);
            self.asked = Some(record);
        }
    }

    pub fn learn(&mut self, report: &Report, store: &Store) {
        if let Some((record, judgement)) = self.asked.as_ref().zip(report.judgement.as_ref()) {
            store.keep_judgement(record, judgement);
            self.is_due = true;
        }
    }

    /// A review that the player has asked for serves too.
    pub fn learn_from_review(&self, report: &Report, table: &Tabletop, store: &Store) {
        if let Some((review, judgement)) = table.review().zip(report.judgement.as_ref())
            && !review.is_shared()
        {
            store.keep_judgement(review.record(), judgement);
        }
    }
}
