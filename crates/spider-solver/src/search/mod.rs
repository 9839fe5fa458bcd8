//! The solver that sees every card. `docs/solver.md` says how it works.

mod beam;
mod board;
mod costs;
mod deadlock;
mod exhaustive;
mod proof;
mod recall;
#[cfg(test)]
mod rules_tests;
mod schedule;
mod shortlist;
mod sketch;
mod survey;
mod tidy;
mod trail;
mod weights;

use spider_core::{Move, Position, Status};

use self::beam::Beam;
use self::board::{Setup, scored};
use self::proof::{Outcome, Proof};
use self::schedule::Schedule;
use self::tidy::Tidy;

/// What is known about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. There are none if the position is already won.
    Winnable(Vec<Move>),
    /// An exhaustive search found no win.
    Unwinnable,
    Unknown,
}

enum Task {
    Plan {
        was_full: bool,
    },
    /// `kept` holds the moves that lead to the beam's start.
    Search {
        kept: Vec<Move>,
        beam: Box<Beam>,
    },
    Tidy(Tidy),
    Finished,
}

/// A search for a win, and then for shorter ones, that runs only when asked to.
///
/// Work is counted in nodes. The state after a given number of them is the same on every platform, however the
/// work was sliced.
pub struct Solver {
    position: Position,
    setup: Setup,
    schedule: Schedule,
    task: Task,
    /// Runs beside the task until a win is found or its memory is spent.
    proof: Option<Proof>,
    nodes: u64,
    verdict: Verdict,
}

impl Solver {
    pub fn new(position: &Position) -> Self {
        let setup = Setup::new(position);
        let (verdict, task, proof) = match position.status() {
            Status::Won => (Verdict::Winnable(Vec::new()), Task::Finished, None),
            Status::Stuck => (Verdict::Unwinnable, Task::Finished, None),
            Status::Playing => (Verdict::Unknown, Task::Plan { was_full: true }, Some(Proof::new(&setup))),
        };
        let position = position.clone();
        Self { position, setup, schedule: Schedule::new(), task, proof, nodes: 0, verdict }
    }

    /// Does about `nodes` more work. It returns early when it finds the first win; later calls look for shorter
    /// ones. To cancel, stop calling.
    pub fn run(&mut self, nodes: u64) {
        let limit = self.nodes.saturating_add(nodes);
        let had_win = self.has_win();
        while self.nodes < limit && !self.is_finished() && self.has_win() == had_win {
            self.nodes += if self.is_proofs_turn() { self.prove() } else { self.work() };
        }
    }

    /// The work done so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether there is nothing more to gain: the position is unwinnable, or no shorter line will be found.
    pub fn is_finished(&self) -> bool {
        matches!(self.task, Task::Finished)
    }

    /// The best answer so far. A win has been replayed through `spider-core`.
    pub fn verdict(&self) -> Verdict {
        self.verdict.clone()
    }

    fn has_win(&self) -> bool {
        matches!(self.verdict, Verdict::Winnable(_))
    }

    fn is_proofs_turn(&self) -> bool {
        self.proof.as_ref().is_some_and(|proof| proof.is_due(self.nodes))
    }

    fn prove(&mut self) -> u64 {
        let Some(proof) = &mut self.proof else { return 0 };
        let (nodes, outcome) = proof.step(&self.setup);
        match outcome {
            Outcome::Open => return nodes,
            Outcome::Won(line) => {
                self.accept(line);
                self.task = Task::Finished;
            }
            Outcome::Lost => (self.verdict, self.task) = (Verdict::Unwinnable, Task::Finished),
            Outcome::GaveUp => {}
        }
        self.proof = None;
        nodes
    }

    fn work(&mut self) -> u64 {
        match &mut self.task {
            Task::Search { beam, .. } if !beam.is_done => return beam.step(&self.setup),
            Task::Tidy(tidy) if !tidy.is_done() => return tidy.step(&self.setup),
            Task::Search { kept, beam } => {
                self.task = match beam.win() {
                    Some(rest) => Task::Tidy(Tidy::new([&kept[..], &rest].concat(), &self.setup)),
                    None => Task::Plan { was_full: beam.was_full },
                };
            }
            Task::Tidy(tidy) => {
                let line = std::mem::take(&mut tidy.line);
                self.accept(line);
                self.task = Task::Plan { was_full: true };
            }
            &mut Task::Plan { was_full } => self.task = self.next_attempt(was_full),
            Task::Finished => {}
        }
        1
    }

    fn next_attempt(&mut self, was_full: bool) -> Task {
        let (kept, plan) = match &self.verdict {
            Verdict::Winnable(best) => match self.schedule.shorten(best, was_full) {
                Some((kept, plan)) => (best[..kept].to_vec(), plan),
                None => return Task::Finished,
            },
            _ => (Vec::new(), self.schedule.seek(self.setup.start.rows_left())),
        };
        Task::Search { beam: Box::new(Beam::new(self.setup.after(&kept), plan, &self.setup)), kept }
    }

    fn accept(&mut self, line: Vec<Move>) {
        let mut end = self.position.clone();
        let wins = line.iter().all(|&play| end.play(play).is_ok()) && end.status() == Status::Won;
        debug_assert!(wins, "the search and the rules disagree about {line:?}");
        if wins && !matches!(&self.verdict, Verdict::Winnable(best) if scored(best) <= scored(&line)) {
            self.schedule.note_win(!self.has_win());
            (self.verdict, self.proof) = (Verdict::Winnable(line), None);
        }
    }
}
