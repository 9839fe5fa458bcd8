//! The search for games with Spider's moves: beams to find a win, and beside them a proof that there is none.

use spider_core::{Move, Position};

use super::beam::Beam;
use super::board::Setup;
use super::dive::Dive;
use super::findings::Findings;
use super::proof::{Outcome, Proof};
use super::schedule::Schedule;
use super::tidy::Tidy;

enum Task {
    Plan {
        was_full: bool,
    },
    /// `kept` holds the moves that lead to the beam's start.
    Search {
        kept: Vec<Move>,
        beam: Box<Beam>,
    },
    Dive(Box<Dive>),
    Tidy(Tidy),
}

pub struct SpiderSearch {
    setup: Setup,
    schedule: Schedule,
    task: Task,
    /// Runs beside the task until a win is found or its memory is spent.
    proof: Option<Proof>,
}

impl SpiderSearch {
    pub fn new(position: &Position) -> Self {
        let setup = Setup::new(position);
        let variant = position.rules().variant;
        let is_small_and_open = variant.is_open() && variant.runs() == 4;
        let task =
            if is_small_and_open { Task::Dive(Box::new(Dive::new(&setup))) } else { Task::Plan { was_full: true } };
        Self { proof: Some(Proof::new(&setup)), setup, schedule: Schedule::new(variant), task }
    }

    /// Does a little work after so many nodes, and says how many it was worth.
    pub fn step(&mut self, nodes_so_far: u64, findings: &mut Findings) -> u64 {
        let Some(proof) = self.proof.as_mut().filter(|proof| self.schedule.may_prove() && proof.is_due(nodes_so_far))
        else {
            return self.work(findings);
        };
        let (nodes, outcome) = proof.step(&self.setup);
        match outcome {
            Outcome::Open => return nodes,
            Outcome::Won(line) => {
                if findings.accept(line) {
                    findings.close();
                }
            }
            Outcome::Lost => findings.close(),
            Outcome::GaveUp => {}
        }
        self.proof = None;
        nodes
    }

    fn work(&mut self, findings: &mut Findings) -> u64 {
        match &mut self.task {
            Task::Search { beam, .. } if !beam.is_done => return beam.step(&self.setup),
            Task::Dive(dive) if !dive.is_done => return dive.step(&self.setup),
            Task::Tidy(tidy) if !tidy.is_done() => return tidy.step(&self.setup),
            Task::Dive(dive) => {
                let tidy = |line| Task::Tidy(Tidy::new(line, &self.setup));
                self.task = dive.win().map_or(Task::Plan { was_full: true }, tidy);
            }
            Task::Search { kept, beam } => {
                self.task = match beam.win() {
                    Some(rest) => Task::Tidy(Tidy::new([&kept[..], &rest].concat(), &self.setup)),
                    None => Task::Plan { was_full: beam.was_full },
                };
            }
            Task::Tidy(tidy) => {
                let is_first = findings.win().is_none();
                if findings.accept(std::mem::take(&mut tidy.line)) {
                    self.schedule.note_win(is_first);
                    self.proof = None;
                }
                self.task = Task::Plan { was_full: true };
            }
            &mut Task::Plan { was_full } => match self.next_attempt(was_full, findings.win()) {
                Some(attempt) => self.task = attempt,
                None => findings.close(),
            },
        }
        1
    }

    /// `None` only once there is a win.
    fn next_attempt(&mut self, was_full: bool, best: Option<&[Move]>) -> Option<Task> {
        let (kept, plan) = match best {
            Some(best) => self.schedule.shorten(best, was_full).map(|(kept, plan)| (best[..kept].to_vec(), plan))?,
            None => (Vec::new(), self.schedule.seek(self.setup.start.rows_left())),
        };
        Some(Task::Search { beam: Box::new(Beam::new(self.setup.after(&kept), plan, &self.setup)), kept })
    }
}
