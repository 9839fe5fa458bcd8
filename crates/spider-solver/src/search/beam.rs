//! One attempt at a win: a beam search for each row of the stock.
//!
//! A deal always makes a position look worse, so positions never compete across one. Each stage looks for the best
//! places to deal from, and those open the next stage.

use spider_core::Move;

use super::board::{Board, MAX_COLUMNS, Setup};
use super::costs::Costs;

use super::recall::{Census, Seen};
use super::shortlist::Shortlist;
use super::survey::Survey;
use super::trail::{Mark, Trail};
use super::weights::{Term, Weights};

/// Bounds the trail at 40 MB.
const MAX_STEPS: u32 = 5_000_000;
/// The work of building a stage's tables, in nodes.
const STAGE_NODES: u64 = 50;

pub struct Plan {
    pub weights: Weights,
    /// How many positions each layer keeps.
    pub width: u32,
    /// Whether to try every legal move, not just the likely ones.
    pub thorough: bool,
    /// Only wins in fewer scored moves are wanted.
    pub moves_to_beat: u32,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub line: Mark,
    pub moves: u32,
}

impl Node {
    pub fn after(&self, play: Move, setup: &Setup, trail: &mut Trail) -> Self {
        let moves = self.moves + u32::from(play != Move::Deal);
        Self { board: self.board.after(play, setup), line: trail.extend(self.line, play), moves }
    }
}

/// A move from a node of the previous layer. Only those that are kept get a board.
#[derive(Clone, Copy)]
struct Candidate {
    parent: u32,
    play: Move,
}

pub struct Beam {
    plan: Plan,
    rows_left: u8,
    costs: Costs,
    trail: Trail,
    seen: Seen,
    census: Census,
    parents: Vec<Node>,
    /// The moves that make this layer, best first; `layer` has those made so far.
    chosen: Vec<Candidate>,
    layer: Vec<Node>,
    candidates: Shortlist<Candidate>,
    exits: Shortlist<Node>,
    /// The stage's best score, moves aside, and the layers since it was reached.
    best_score: i32,
    idle_layers: i32,
    win: Option<Mark>,
    /// Whether some layer had more positions than room.
    pub was_full: bool,
    pub is_done: bool,
}

impl Beam {
    pub fn new(start: Board, plan: Plan, setup: &Setup) -> Self {
        let rows_left = start.rows_left();
        let mut beam = Self {
            rows_left,
            costs: Costs::new(&plan.weights, rows_left),
            trail: Trail::default(),
            seen: Seen::new(plan.width),
            census: Census::new(plan.width),
            parents: Vec::new(),
            chosen: Vec::new(),
            layer: Vec::new(),
            candidates: Shortlist::new(plan.width as usize),
            exits: Self::exit_list(&plan, rows_left),
            best_score: i32::MAX,
            idle_layers: 0,
            win: None,
            was_full: false,
            is_done: false,
            plan,
        };
        let root = Node { board: start, line: Mark::START, moves: 0 };
        beam.expand(&root, setup);
        beam.layer.push(root);
        beam
    }

    fn exit_list(plan: &Plan, rows_left: u8) -> Shortlist<Node> {
        Shortlist::new((plan.width * plan.weights.get(Term::Openers, rows_left) as u32 / 32) as usize)
    }

    /// The shortest win found.
    pub fn win(&self) -> Option<Vec<Move>> {
        self.win.map(|end| self.trail.line(end))
    }

    /// Does a little work, and says how many nodes it was worth.
    pub fn step(&mut self, setup: &Setup) -> u64 {
        let Some(&Candidate { parent, play }) = self.chosen.get(self.layer.len()) else { return self.next_layer() };
        let node = self.parents[parent as usize].after(play, setup, &mut self.trail);
        self.expand(&node, setup);
        self.layer.push(node);
        1
    }

    fn expand(&mut self, node: &Node, setup: &Setup) {
        let survey = Survey::new(&node.board, setup, &self.costs);
        if node.moves + survey.moves_needed() >= self.plan.moves_to_beat || node.board.has_too_few_cards(setup) {
            return;
        }
        if node.board.is_won() {
            (self.win, self.plan.moves_to_beat) = (Some(node.line), node.moves);
            return;
        }
        let (spent, parent) = (node.moves as i32 * self.costs.per_move, self.layer.len() as u32);
        survey.children(self.candidates.cutoff().saturating_sub(spent), self.plan.thorough, |child| {
            if self.seen.insert(child.key) {
                if child.score < self.best_score {
                    (self.best_score, self.idle_layers) = (child.score, 0);
                }
                let sameness = self.costs.sameness[usize::from(self.census.count(child.tops))];
                self.candidates.offer(child.score + spent + sameness, Candidate { parent, play: child.play });
            }
        });
        if self.rows_left > 0 {
            let score = survey.score_dealt() + node.moves as i32 * self.costs.per_move_at_deal;
            if survey.spaces() > 0 && !setup.relaxed {
                self.fill_and_offer(node, score, survey.spaces(), survey.best_filler(), setup);
            } else if score < self.exits.cutoff() && self.seen.insert(!survey.key()) {
                self.exits.offer(score, *node);
            }
        }
    }

    /// Filling a column looks like a loss, so the beam would never do it. Here it is done greedily, for the deal.
    fn fill_and_offer(&mut self, node: &Node, score: i32, spaces: usize, first: Option<(Move, i32)>, setup: &Setup) {
        let mut score = score + spaces as i32 * (self.costs.per_move_at_deal + self.costs.filling);
        let (mut board, mut filler, mut key) = (node.board, first, 0);
        let mut fillers = [Move::Deal; MAX_COLUMNS];
        for (filled, slot) in fillers[..spaces].iter_mut().enumerate() {
            let Some((play, change)) = filler else { return };
            score += change;
            // Later fillers seldom gain more than this one.
            if score + (spaces - filled - 1) as i32 * change.min(0) >= self.exits.cutoff() {
                return;
            }
            (*slot, board) = (play, board.after(play, setup));
            let survey = Survey::new(&board, setup, &self.costs);
            (filler, key) = (survey.best_filler(), survey.key());
        }
        if board.allows(Move::Deal, setup) && self.seen.insert(!key) {
            let line = fillers[..spaces].iter().fold(node.line, |line, &play| self.trail.extend(line, play));
            self.exits.offer(score, Node { board, line, moves: node.moves + spaces as u32 });
        }
    }

    fn next_layer(&mut self) -> u64 {
        std::mem::swap(&mut self.parents, &mut self.layer);
        self.layer.clear();
        self.census.clear();
        let mut offered = Vec::new();
        self.chosen = self.candidates.take(&mut offered).map(|index| offered[index as usize]).collect();
        self.layer.reserve(self.chosen.len());
        self.was_full |= self.chosen.len() == self.plan.width as usize;
        self.idle_layers += 1;
        self.is_done = self.trail.steps() > MAX_STEPS;
        let has_stalled = self.idle_layers * 16 > self.plan.weights.get(Term::Patience, self.rows_left);
        if self.chosen.is_empty() || has_stalled { self.next_stage() } else { 1 }
    }

    fn next_stage(&mut self) -> u64 {
        self.chosen = self.exits.take(&mut self.parents).map(|parent| Candidate { parent, play: Move::Deal }).collect();
        if self.chosen.is_empty() {
            self.is_done = true;
            return STAGE_NODES;
        }

        self.layer.reserve(self.chosen.len());
        self.rows_left -= 1;
        self.costs = Costs::new(&self.plan.weights, self.rows_left);
        self.exits = Self::exit_list(&self.plan, self.rows_left);
        self.seen = Seen::new(self.plan.width);
        (self.best_score, self.idle_layers) = (i32::MAX, 0);
        STAGE_NODES
    }
}
