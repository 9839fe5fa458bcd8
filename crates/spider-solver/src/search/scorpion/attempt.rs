//! One best-first search. It skips no position that could be won, so if it runs out of them there is no win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use nohash_hasher::IntSet;
use spider_core::{Card, Move, SplitMix64};

use super::board::Board;
use super::tangle::faults;
use crate::search::board::{FLOOR, HIDDEN, follows, rank};
use crate::search::proof::Outcome;

/// With the queue, these bound the memory at about 80 MB.
pub const MOST_BOARDS: usize = 1 << 19;
const MOST_QUEUED: usize = (1 << 21) - 1_000;

/// What a position pays for. The lowest total is searched first.
#[derive(Clone, Copy)]
pub struct Weights {
    pub per_move: i32,
    pub misplaced: i32,
    pub hidden: i32,
    pub king_on_card: i32,
    /// For as long as the stock is not dealt.
    pub stock: i32,
    /// Up to this much is added at random.
    pub noise: u64,
}

pub struct Plan {
    pub weights: Weights,
    pub boards: usize,
    /// Only wins in fewer scored moves are wanted.
    pub moves_to_beat: u32,
}

struct Node {
    board: Board,
    moves: u16,
    /// The node before, and the move from there.
    step: Step,
}

/// A move from a node in one word, with its priority above it. Among equals, the latest node's moves go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step(u64);

impl Step {
    fn new(cost: i32, parent: usize, play: Move) -> Self {
        let Move::Shift { from, to, count } = play else {
            return Self::new(cost, parent, Move::Shift { from: 0, to: 0, count: 0 });
        };
        let (cost, parent) = ((cost + 0x8000).clamp(0, 0xffff) as u64, !parent as u64 & 0xff_ffff);
        Self(cost << 48 | parent << 24 | u64::from(from) << 16 | u64::from(to) << 8 | u64::from(count))
    }

    fn parent(self) -> usize {
        (!self.0 >> 24 & 0xff_ffff) as usize
    }

    fn play(self) -> Move {
        let [count, to, from, ..] = self.0.to_le_bytes();
        if count == 0 { Move::Deal } else { Move::Shift { from, to, count } }
    }
}

pub struct Attempt {
    plan: Plan,
    random: SplitMix64,
    nodes: Vec<Node>,
    seen: IntSet<u64>,
    /// A move gets a board only when its turn comes.
    queue: BinaryHeap<Reverse<Step>>,
}

impl Attempt {
    pub fn new(start: Board, plan: Plan, random: SplitMix64) -> Self {
        let mut seen = IntSet::with_capacity_and_hasher(200, Default::default());
        seen.insert(start.key());
        let mut attempt =
            Self { plan, random, nodes: Vec::with_capacity(128), seen, queue: BinaryHeap::with_capacity(512) };
        attempt.expand(Node { board: start, moves: 0, step: Step(0) });
        attempt
    }

    /// Looks at moves until one leads somewhere new. It is lost if no win has fewer moves than the plan asks for.
    pub fn step(&mut self) -> Outcome {
        while let Some(Reverse(step)) = self.queue.pop() {
            let parent = &self.nodes[step.parent()];
            let (board, moves) =
                (parent.board.after(step.play()), parent.moves.saturating_add((step.play() != Move::Deal).into()));
            if board.is_won() {
                return Outcome::Won(self.line(step));
            } else if self.seen.len() >= self.plan.boards || self.queue.len() > MOST_QUEUED {
                return Outcome::GaveUp;
            } else if self.seen.insert(board.key()) {
                self.expand(Node { board, moves, step });
                return Outcome::Open;
            }
        }
        Outcome::Lost
    }

    fn line(&self, last: Step) -> Vec<Move> {
        let before = |step: &Step| (step.parent() > 0).then(|| self.nodes[step.parent()].step);
        let mut line: Vec<Move> = std::iter::successors(Some(last), before).map(Step::play).collect();
        line.reverse();
        line
    }

    fn expand(&mut self, node: Node) {
        let Self { plan: Plan { weights, moves_to_beat, .. }, random, nodes, queue, .. } = self;
        let is_in_time = |misplaced: u32| u32::from(node.moves) + misplaced < *moves_to_beat;
        let Some(faults) = faults(&node.board).filter(|faults| is_in_time(faults.misplaced)) else { return };
        let cost = weights.per_move * i32::from(node.moves)
            + weights.misplaced * faults.misplaced as i32
            + weights.hidden * faults.hidden as i32
            + weights.king_on_card * faults.kings_on_cards as i32;
        let mut offer = |cost: i32, play| {
            queue.push(Reverse(Step::new(cost + (random.next_u64() % (weights.noise + 1)) as i32, nodes.len(), play)));
        };

        let (board, cells) = (&node.board, node.board.cells());
        let cost_on = |card, base| match base {
            FLOOR if rank(card) == Card::KING => 0,
            _ if follows(card, base) => 0,
            _ if rank(card) == Card::KING => weights.king_on_card,
            _ => weights.misplaced,
        };
        let undealt = weights.per_move + if board.has_stock() { weights.stock } else { 0 };
        board.each_shift(|play, head| {
            let (Move::Shift { to, .. }, card, under) = (play, cells[head], cells[head - 1]) else { return };
            let turned = if under & HIDDEN != 0 { weights.hidden } else { 0 };
            offer(cost + undealt + cost_on(card, cells[board.end(to.into())]) - cost_on(card, under) - turned, play);
        });
        if board.has_stock() {
            offer(cost + 3 * weights.misplaced, Move::Deal);
        }
        nodes.push(node);
    }
}
