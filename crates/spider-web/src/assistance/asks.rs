//! The questions that the solver should be working on. One that leaves the list is no longer wanted.

use serde::Serialize;
use spider_core::Difficulty;
use spider_core::record::{Author, Record};
use tsify::Tsify;

use crate::named::named;

named! {
    pub enum Question {
        Hints = "hints",
        /// Asked after every move once the stock is gone: is the game over?
        Watch = "watch",
        Check = "check",
        CheckLonger = "checkLonger",
        ShowFromHere = "showFromHere",
        ShowFromStart = "showFromStart",
        /// A fresh winnable deal with the same rules.
        NewDeal = "newDeal",
        /// The latest winnable position up to the cursor.
        Rescue = "rescue",
        /// Where the game was won or lost, seeing every card.
        Review = "review",
        /// How well it was played, seeing what the player saw.
        Coach = "coach",
        Chance = "chance",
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
    /// The grade that a new deal is to have.
    #[tsify(type = "Difficulty | null")]
    pub difficulty: Option<&'static str>,
    /// The suit count whose weights it needs, if it is for the fair player.
    pub weights: Option<u32>,
}

#[derive(Default)]
pub struct Asks {
    pub open: Vec<Ask>,
    count: u32,
}

impl Asks {
    /// It replaces an earlier one of its kind.
    pub fn ask(&mut self, question: Question, record: &Record) {
        self.ask_for(question, record, None);
    }

    pub fn ask_for(&mut self, question: Question, record: &Record, difficulty: Option<Difficulty>) {
        let is_fair = matches!(question, Question::Hints | Question::Coach | Question::Chance) || difficulty.is_some();
        self.open.retain(|ask| ask.question != question);
        self.count += 1;
        self.open.push(Ask {
            id: self.count,
            question,
            code: record.single_line(Author::Player).to_code(),
            difficulty: difficulty.map(Difficulty::name),
            weights: is_fair.then_some(record.rules().suits.count() as u32),
        });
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

    pub fn cancel(&mut self, questions: &[Question]) {
        self.open.retain(|ask| !questions.contains(&ask.question));
    }

    pub fn keep_only(&mut self, questions: &[Question]) {
        self.open.retain(|ask| questions.contains(&ask.question));
    }
}
