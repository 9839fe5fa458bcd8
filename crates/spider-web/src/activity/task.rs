//! What an exercise is set from. The records module writes each as text.

use spider_core::record::Record;
use spider_protocol::Advice;

use crate::goal::Goal;
use crate::store::PastMistake;
use crate::store::ledger::numbers_of;

pub enum Task {
    /// The solver sets it and marks it.
    Mistake(PastMistake),
    /// `CODE/` and the goal's letter, and then the moves of one way to it.
    Lesson { code: String, goal: Goal, moves: String },
    /// `CODE!`, the goal's name, `!`, and how the fact of a try begins. The solver sets it and marks it.
    Puzzle { code: String, goal: String, tried: Vec<u64> },
}

impl Task {
    pub fn from_text(text: &str) -> Option<Self> {
        if let Some((code, rest)) = text.split_once(['!']) {
            let (goal, tried) = rest.split_once(['!'])?;
            let tried = numbers_of(tried).filter(|numbers| numbers.len() > 2)?;
            return Some(Self::Puzzle { code: code.into(), goal: goal.into(), tried });
        }
        let Some((code, rest)) = text.split_once(['/']) else { return PastMistake::from_text(text).map(Self::Mistake) };
        let goal = Goal::from_letter(rest.bytes().next()?)?;
        Some(Self::Lesson { code: code.into(), goal, moves: rest.get(1..)?.into() })
    }

    pub(super) fn position(&self) -> Option<Record> {
        let (Self::Mistake(PastMistake { code, .. }) | Self::Lesson { code, .. } | Self::Puzzle { code, .. }) = self;
        Record::from_code(code).ok()
    }

    /// Unless the solver must find it.
    pub(super) fn answer(&self) -> Option<Advice> {
        let Self::Lesson { moves, .. } = self else { return None };
        Some(Advice { moves: moves.clone(), ..Advice::default() })
    }
}
