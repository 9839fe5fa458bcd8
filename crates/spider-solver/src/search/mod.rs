//! The solver that sees every card. `docs/solver.md` says how it works.

mod beam;
mod board;
mod costs;
mod deadlock;
mod dive;
mod exhaustive;
mod findings;
mod proof;
mod recall;
#[cfg(test)]
mod rules_tests;
mod schedule;
mod scorpion;
mod shortlist;
mod sketch;
mod spider;
mod survey;
mod tidy;
mod trail;
mod weights;

use spider_core::{Move, Position};

use self::findings::Findings;
use self::scorpion::ScorpionSearch;
use self::spider::SpiderSearch;

/// What is known about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. There are none if the position is already won.
    Winnable(Vec<Move>),
    /// An exhaustive search found no win.
    Unwinnable,
    Unknown,
}

/// Each has its own board and shortcuts, which hold for its kind of moves alone.
enum Search {
    Spider(Box<SpiderSearch>),
    Scorpion(Box<ScorpionSearch>),
}

/// A search for a win, and then for shorter ones, that runs only when asked to.
///
/// Work is counted in nodes. The state after a given number of them is the same on every platform, however the
/// work was sliced.
pub struct Solver {
    search: Search,
    findings: Findings,
    nodes: u64,
}

impl Solver {
    pub fn new(position: &Position) -> Self {
        let search = if position.rules().variant.has_spiders_moves() {
            Search::Spider(Box::new(SpiderSearch::new(position)))
        } else {
            Search::Scorpion(Box::new(ScorpionSearch::new(position)))
        };
        Self { search, findings: Findings::new(position), nodes: 0 }
    }

    /// Does about `nodes` more work. It returns early when it finds the first win; later calls look for shorter
    /// ones. To cancel, stop calling.
    pub fn run(&mut self, nodes: u64) {
        let limit = self.nodes.saturating_add(nodes);
        let had_win = self.findings.win().is_some();
        while self.nodes < limit && !self.is_finished() && self.findings.win().is_some() == had_win {
            self.nodes += match &mut self.search {
                Search::Spider(search) => search.step(self.nodes, &mut self.findings),
                Search::Scorpion(search) => search.step(&mut self.findings),
            };
        }
    }

    /// The work done so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether there is nothing more to gain: the position is unwinnable, or no shorter line will be found.
    pub fn is_finished(&self) -> bool {
        self.findings.is_final()
    }

    /// The best answer so far. A win has been replayed through `spider-core`.
    pub fn verdict(&self) -> Verdict {
        self.findings.verdict().clone()
    }
}
