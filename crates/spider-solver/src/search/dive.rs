//! A quick first try at a small game with nothing to deal: a best-first search, which most deals fall to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use spider_core::Move;

use super::beam::Node;
use super::board::Setup;
use super::costs::Costs;
use super::recall::{Census, Seen};
use super::survey::Survey;
use super::trail::{Mark, Trail};
use super::weights::{SHORT, Term};

/// A search that has gone astray seldom recovers, so the beams then take over.
const MOST_NODES: usize = 1_000;
/// The width of a beam that would meet as many positions.
const MEMORY: u32 = 64;

pub struct Dive {
    costs: Costs,
    trail: Trail,
    seen: Seen,
    census: Census,
    /// The last has yet to be expanded.
    nodes: Vec<Node>,
    /// Moves that have been met, each with the node that it is made from.
    offered: Vec<(u32, Move)>,
    /// Scores, with places in `offered`.
    queue: BinaryHeap<Reverse<(i32, u32)>>,
    pub is_done: bool,
}

impl Dive {
    pub fn new(setup: &Setup) -> Self {
        Self {
            costs: Costs::new(&SHORT.scaled(Term::Move, 60), 0),
            trail: Trail::default(),
            seen: Seen::new(MEMORY),
            census: Census::new(MEMORY),
            nodes: vec![Node { board: setup.start, line: Mark::START, moves: 0 }],
            offered: Vec::new(),
            queue: BinaryHeap::new(),
            is_done: false,
        }
    }

    pub fn win(&self) -> Option<Vec<Move>> {
        self.nodes.last().filter(|node| node.board.is_won()).map(|node| self.trail.line(node.line))
    }

    /// Expands one position, and says how many nodes that was worth.
    pub fn step(&mut self, setup: &Setup) -> u64 {
        let parent = self.nodes.len() - 1;
        let Node { board, moves, .. } = self.nodes[parent];
        Survey::new(&board, setup, &self.costs).children(i32::MAX, false, |child| {
            if self.seen.insert(child.key) {
                let sameness = self.costs.sameness[usize::from(self.census.count(child.tops))];
                let score = child.score + moves as i32 * self.costs.per_move + sameness;
                self.queue.push(Reverse((score, self.offered.len() as u32)));
                self.offered.push((parent as u32, child.play));
            }
        });
        let Some(Reverse((_, best))) = self.queue.pop().filter(|_| self.nodes.len() < MOST_NODES) else {
            self.is_done = true;
            return 1;
        };
        let (parent, play) = self.offered[best as usize];
        let node = self.nodes[parent as usize].after(play, setup, &mut self.trail);
        self.is_done = node.board.is_won();
        self.nodes.push(node);
        1
    }
}
