//! What an exercise is set from. The records module writes each as text.

use spider_core::record::Record;
use spider_protocol::Advice;

use crate::goal::Goal;
use crate::store::PastMistake;

pub enum Task {
    /// The solver sets it and marks it.
    Mistake(PastMistake),
    /// `CODE/` and the goal's letter, and then the moves of one way to it.
    Lesson { code: String, goal: Goal, moves: String },
}

impl Task {
    pub fn from_text(text: &str) -> Option<Self> {
        let Some((code, rest)) = text.split_once(['/']) else { return PastMistake::from_text(text).map(Self::Mistake) };
        let goal = Goal::from_letter(rest.bytes().next()?)?;
        Some(Self::Lesson { code: code.into(), goal, moves: rest.get(1..)?.into() })
    }

    pub(super) fn position(&self) -> Option<Record> {
        let (Self::Mistake(PastMistake { code, .. }) | Self::Lesson { code, .. }) = self;
        Record::from_code(code).ok()
    }

    /// Unless the solver must find it.
    pub(super) fn answer(&self) -> Option<Advice> {
        let Self::Lesson { moves, .. } = self else { return None };
        Some(Advice { moves: moves.clone(), ..Advice::default() })
    }
}
