//! The questions that the solver should be working on. One that leaves the list is no longer wanted.

use spider_core::record::Record;
use spider_core::{Difficulty, Rules};
use spider_protocol::{Ask, Question};

use crate::store::Store;

#[derive(Default)]
pub struct Asks {
    open: Vec<Ask>,
    count: u32,
    /// Of the puzzle on the table.
    pub goal: Option<String>,
}

impl Asks {
    pub fn open(&self) -> &[Ask] {
        &self.open
    }

    /// About the line on the record's table. It replaces an earlier ask of its kind.
    pub fn ask(&mut self, question: Question, record: &Record, store: &Store) {
        self.ask_with_grade(question, record, None, store);
    }

    pub fn ask_with_grade(&mut self, question: Question, record: &Record, grade: Option<Difficulty>, store: &Store) {
        self.cancel(&[question]);
        self.count += 1;
        let Rules { variant, suits, .. } = record.rules();
        // The other games are advised by the solver alone.
        self.open.push(Ask {
            id: self.count,
            question,
            code: record.to_code(),
            difficulty: grade.map(Difficulty::name),
            goal: self.goal.clone(),
            entropy: store.host().random(),
            weights: (!variant.is_guessed() && (question.is_fair() || grade.is_some())).then_some(suits.count() as u32),
            is_awaited: question.is_awaited(),
            is_background: question.is_background(),
        });
    }

    pub fn has(&self, question: Question) -> bool {
        self.open.iter().any(|ask| ask.question == question)
    }

    /// Gives what was asked, if the answer is still wanted. A final answer closes the ask.
    pub fn answered(&mut self, id: u32, is_final: bool) -> Option<Question> {
        let question = self.open.iter().find(|ask| ask.id == id)?.question;
        if is_final {
            self.cancel(&[question]);
        }
        Some(question)
    }

    pub fn cancel(&mut self, questions: &[Question]) {
        self.retain(questions, false);
    }

    pub fn keep_only(&mut self, questions: &[Question]) {
        self.retain(questions, true);
    }

    fn retain(&mut self, questions: &[Question], is_listed: bool) {
        self.open.retain(|ask| questions.contains(&ask.question) == is_listed);
    }
}
