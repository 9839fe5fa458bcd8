//! The questions that the solver should be working on. One that leaves the list is no longer wanted.

use serde::Serialize;
use spider_core::record::{Author, Record};
use tsify::Tsify;

use crate::named::named;

named! {
    pub enum Question {
        Hints = "hints",
        /// Asked after every move once the stock is gone: is the game over?
        Watch = "watch",
        Check = "check",
        ShowFromHere = "showFromHere",
        ShowFromStart = "showFromStart",
        /// A fresh winnable deal with the same rules.
        NewDeal = "newDeal",
        /// The latest winnable position up to the cursor.
        Rescue = "rescue",
        Review = "review",
    }
}

named! {
    pub enum Finding {
        Winnable = "winnable",
        Unwinnable = "unwinnable",
        Unknown = "unknown",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Ask {
    pub id: u32,
    pub question: Question,
    /// The line that it is about.
    pub code: String,
}

#[derive(Default)]
pub struct Asks {
    pub open: Vec<Ask>,
    count: u32,
}

impl Asks {
    /// It replaces an earlier one of its kind.
    pub fn ask(&mut self, question: Question, record: &Record) {
        self.open.retain(|ask| ask.question != question);
        self.count += 1;
        self.open.push(Ask { id: self.count, question, code: record.single_line(Author::Player).to_code() });
    }

    pub fn has(&self, question: Question) -> bool {
        self.open.iter().any(|ask| ask.question == question)
    }

    pub fn question(&self, id: u32) -> Option<Question> {
        self.open.iter().find(|ask| ask.id == id).map(|ask| ask.question)
    }

    /// Gives what was asked, if the answer is still wanted.
    pub fn take(&mut self, id: u32) -> Option<Question> {
        let question = self.question(id);
        self.open.retain(|ask| ask.id != id);
        question
    }

    pub fn keep_only(&mut self, questions: &[Question]) {
        self.open.retain(|ask| questions.contains(&ask.question));
    }
}
