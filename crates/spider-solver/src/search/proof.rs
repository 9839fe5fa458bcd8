//! The searches that may call a position unwinnable, and their share of the work.

use spider_core::Move;

use super::board::Setup;
use super::exhaustive::Exhaustive;
use super::sketch::Sketcher;

/// Nodes in a turn. Long turns keep each search's tables in the cache.
const TURN: u64 = 256;
/// A method gets one node in this many, by whether it is likely to succeed.
const LIKELY: u64 = 2;
const UNLIKELY: u64 = 16;

pub enum Outcome {
    Open,
    /// No line is shorter.
    Won(Vec<Move>),
    Lost,
    GaveUp,
}

/// They run one after the other, so that only one holds memory.
enum Method {
    Sketches(Box<Sketcher>),
    Positions(Exhaustive),
}

pub struct Proof {
    method: Method,
    one_node_in: u64,
    /// The solver's count of nodes up to which the proof has had its share.
    paid_until: u64,
}

impl Proof {
    pub fn new(setup: &Setup) -> Self {
        let method = match Sketcher::new(setup) {
            Some(sketcher) => Method::Sketches(Box::new(sketcher)),
            None => Method::Positions(Exhaustive::new(setup)),
        };
        Self { method, one_node_in: if setup.start.rows_left() <= 2 { LIKELY } else { UNLIKELY }, paid_until: 0 }
    }

    pub fn is_due(&self, solver_nodes: u64) -> bool {
        self.paid_until - self.paid_until % (TURN * self.one_node_in) <= solver_nodes
    }

    /// Does a little work, and says how many nodes it was worth.
    pub fn step(&mut self, setup: &Setup) -> (u64, Outcome) {
        let (nodes, outcome) = match &mut self.method {
            Method::Sketches(sketcher) => sketcher.step(),
            Method::Positions(exhaustive) => exhaustive.step(setup),
        };
        self.paid_until += nodes * self.one_node_in;
        if matches!((&self.method, &outcome), (Method::Sketches(_), Outcome::GaveUp)) {
            (self.method, self.one_node_in) = (Method::Positions(Exhaustive::new(setup)), UNLIKELY);
            return (nodes, Outcome::Open);
        }
        (nodes, outcome)
    }
}
