//! A player's past mistakes, as positions to try again.

use super::Store;
use super::ledger::{numbers_of, text_of};

/// Of the first cost. The line that a review shows may be a simpler one than the best, and must pass.
const MAY_STILL_LOSE: f32 = 0.4;

/// The records module finds it, and the game's takes it as text.
pub struct PastMistake {
    /// The code of the position that it was made in.
    pub code: String,
    /// In thousandths of the chance of winning.
    pub cost: u64,
    /// The fact that it has been practised.
    pub practised: Vec<u64>,
}

impl PastMistake {
    pub fn to_text(&self) -> String {
        [&self.code, ":", &text_of(&self.practised), &text_of(&[self.cost])].concat()
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let (code, numbers) = text.split_once([':'])?;
        let mut practised = numbers_of(numbers).filter(|numbers| numbers.len() > 3)?;
        Some(Self { code: code.into(), cost: practised.pop()?, practised })
    }

    /// Whether a try that gives up this much of the chance is good enough.
    pub fn is_mended_by(&self, cost: f32) -> bool {
        cost * 1000.0 <= MAY_STILL_LOSE * self.cost as f32
    }

    pub fn note_practised(&self, store: &Store) {
        store.add_fact(&self.practised, &[]);
    }
}
