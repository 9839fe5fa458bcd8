//! What a search has found so far.

use spider_core::{Move, Position, Status};

use super::Verdict;
use super::board::scored;

pub struct Findings {
    position: Position,
    verdict: Verdict,
    is_final: bool,
}

impl Findings {
    pub fn new(position: &Position) -> Self {
        let verdict = match position.status() {
            Status::Won => Verdict::Winnable(Vec::new()),
            Status::Stuck => Verdict::Unwinnable,
            Status::Playing => Verdict::Unknown,
        };
        Self { position: position.clone(), is_final: verdict != Verdict::Unknown, verdict }
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    pub fn is_final(&self) -> bool {
        self.is_final
    }

    pub fn win(&self) -> Option<&[Move]> {
        if let Verdict::Winnable(line) = &self.verdict { Some(line) } else { None }
    }

    /// Keeps a line that `spider-core` agrees is a win, if it is the shortest yet. Gives whether it did.
    pub fn accept(&mut self, line: Vec<Move>) -> bool {
        let mut end = self.position.clone();
        let wins = line.iter().all(|&play| end.play(play).is_ok()) && end.status() == Status::Won;
        debug_assert!(wins, "the search and the rules disagree about {line:?}");
        let is_best = wins && self.win().is_none_or(|best| scored(&line) < scored(best));
        if is_best {
            self.verdict = Verdict::Winnable(line);
        }
        is_best
    }

    /// No more will be found. Without a win, that must have been proven.
    pub fn close(&mut self) {
        if self.verdict == Verdict::Unknown {
            self.verdict = Verdict::Unwinnable;
        }
        self.is_final = true;
    }
}
