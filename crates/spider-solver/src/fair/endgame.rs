//! Play when no card is unseen, and asking the solver is not peeking.
//!
//! The best of the search's shortlisted plans stands if the solver wins from where it ends. If none does, there is a
//! last resort. Each keeps a plan once it has one, and the first goes before the second, so they never take turns.
//!
//! Following the solver's own line would not do: asked afresh after each move, it can go in circles. So the last
//! resort looks for a move that cannot be taken back and that leaves a position which the solver wins. As in
//! `search.rs`, the search from one move further on meets only boards that this one met, and so ends at the same one.

use std::collections::{BTreeSet, BinaryHeap};

use nohash_hasher::IntMap;
use spider_core::Move;

use super::board::{Board, MAX_COLUMNS, Shift, Splits, Table};
use super::disorder;
use super::judge::Score;
use super::plan::{Plan, WIN};
use super::sight::Sight;
use super::sorting::sort_by;
use crate::{Solver, Verdict};

/// The least value of a plan after which the solver wins.
const PROVEN: Score = 100_000;
/// What a move takes off a board's priority.
const DEPTH_COST: Score = 50;
/// The solver's nodes for one position.
const NODES_FOR_EACH: u64 = 60_000;
/// For the whole of the last resort, in which expanding a board counts as several.
const NODES_IN_ALL: u64 = 2_000_000;
const NODES_TO_EXPAND: u64 = 20;
const NODES_IN_A_SLICE: u64 = 5_000;

#[derive(Clone, Copy)]
struct Step {
    board: Board,
    depth: Score,
    from: Option<(usize, Shift)>,
    /// Whether the move here finished a run or took cards off one that they did not fit.
    is_for_good: bool,
}

/// The search for the start of a win, when every card is face up. It passes through no board in `avoid`.
pub struct Endgame {
    sight: Sight,
    avoid: Vec<u64>,
    table: Table,
    steps: Vec<Step>,
    queue: BinaryHeap<(Score, u64, usize)>,
    /// The fewest moves with which each board has been queued, and whether it has been paid for.
    known: IntMap<u64, (Score, bool)>,
    nodes: u64,
    trial: Option<Trial>,
    /// The search's plans that are still to be tried, best last.
    untried: Vec<Plan>,
    pub win: Option<Plan>,
}

impl Endgame {
    /// `None` while a card is unseen. `plans` are the search's, best first.
    pub fn new(sight: &Sight, avoid: &[u64], plans: &[Plan]) -> Option<Self> {
        if !sight.is_face_up() {
            return None;
        }
        let mut table = Table::new(sight);
        let steps = vec![Step { board: table.board(sight), depth: 0, from: None, is_for_good: false }];
        let start = table.key(&steps[0].board);
        let mut ends = BTreeSet::new();
        let shortlist = plans.iter().filter(|plan| plan.shortlisted && ends.insert(plan.end));
        // Then the position itself: most that come so far are lost, and the solver soon says so.
        let mut untried: Vec<Plan> = shortlist.cloned().chain([plan_to(0, &steps, &table)]).collect();
        untried.reverse();
        Some(Self {
            sight: sight.clone(),
            avoid: avoid.to_vec(),
            table,
            steps,
            queue: BinaryHeap::from([(0, start, 0)]),
            known: IntMap::from_iter([(start, (0, false))]),
            nodes: 0,
            trial: None,
            untried,
            win: None,
        })
    }

    /// Whether it has finished.
    pub fn step(&mut self) -> bool {
        if self.trial.is_none() {
            self.trial = self.untried.pop().and_then(|plan| Trial::new(&self.sight, plan));
        }
        for _ in 0..NODES_IN_A_SLICE / NODES_TO_EXPAND {
            if let Some(trial) = self.trial.take() {
                return self.go_on_with(trial);
            }
            match self.queue.pop() {
                Some((_, key, index)) if self.nodes < NODES_IN_ALL => self.visit(key, index),
                _ => return true,
            }
        }
        false
    }

    fn go_on_with(&mut self, mut trial: Trial) -> bool {
        trial.solver.run(NODES_IN_A_SLICE);
        let is_last_resort = self.untried.is_empty();
        match trial.solver.verdict() {
            Verdict::Unknown if trial.solver.nodes() < NODES_FOR_EACH => self.trial = Some(trial),
            verdict if trial.plan.moves.is_empty() => return verdict == Verdict::Unwinnable,
            Verdict::Winnable(line) if is_last_resort => self.win = Some(trial.followed_by(line)),
            Verdict::Winnable(_) => self.win = Some(Plan { value: trial.plan.value.max(PROVEN), ..trial.plan }),
            _ if is_last_resort => self.nodes += trial.solver.nodes(),
            _ => (),
        }
        self.win.is_some()
    }

    fn visit(&mut self, key: u64, index: usize) {
        let Self { table, steps, known, .. } = self;
        let step = steps[index];
        let Some((_, is_paid)) = known.get_mut(&key).filter(|(least_depth, _)| *least_depth >= step.depth) else {
            return;
        };
        let is_new = !std::mem::replace(is_paid, true);
        if step.is_for_good {
            if is_new {
                self.trial = Trial::new(&self.sight, plan_to(index, steps, table));
            }
            return;
        }

        self.nodes += NODES_TO_EXPAND * u64::from(is_new);
        let mut shifts = Vec::new();
        table.list_shifts(&step.board, Splits::Any, &mut shifts);
        for shift in shifts {
            let (board, depth) = (table.after(&step.board, shift), step.depth + 1);
            let key = table.key(&board);
            let (least_depth, _) = known.entry(key).or_insert((Score::MAX, false));
            if depth < *least_depth && !self.avoid.contains(&key) {
                *least_depth = depth;
                let source = &table.piles[step.board.columns()[usize::from(shift.from)]];
                let is_for_good = board.advanced || shift.count == source.sequence && shift.count < source.len;
                self.queue.push((-disorder::of_board(table, &board) - DEPTH_COST * depth, key, steps.len()));
                steps.push(Step { board, depth, from: Some((index, shift)), is_for_good });
            }
        }
    }
}

fn plan_to(last: usize, steps: &[Step], table: &Table) -> Plan {
    let (mut moves, mut route, mut index) = (Vec::new(), Vec::new(), last);
    while let Some((previous, shift)) = steps[index].from {
        moves.insert(0, shift.into());
        route.push(table.key(&steps[index].board));
        index = previous;
    }
    let end = table.key(&steps[last].board);
    Plan { toll: steps[last].depth, moves, value: WIN, correction: None, shortlisted: true, route, end }
}

/// The solver at work on where a plan leads.
struct Trial {
    plan: Plan,
    solver: Box<Solver>,
    /// The real column for each of the solver's, which are sorted so that their order cannot matter.
    order: [u8; MAX_COLUMNS],
}

impl Trial {
    fn new(sight: &Sight, plan: Plan) -> Option<Self> {
        let shifted = plan.moves.iter().fold(sight.clone(), |sight, &play| sight.shifted(play));
        let mut end = shifted.revealed(false, [].into_iter());
        let (mut order, numbered) = ([0; MAX_COLUMNS], end.columns.iter().zip(0u8..));
        for column in numbered.clone() {
            order[numbered.clone().filter(|&other| other < column).count()] = column.1;
        }
        sort_by(&mut end.columns, Ord::cmp);
        Some(Self { plan, solver: Box::new(Solver::new(&end.whole_position()?)), order })
    }

    fn followed_by(mut self, line: Vec<Move>) -> Plan {
        self.plan.moves.extend(line.into_iter().map(|play| match play {
            Move::Shift { from, to, count } => {
                Move::Shift { from: self.order[usize::from(from)], to: self.order[usize::from(to)], count }
            }
            other => other,
        }));
        self.plan
    }
}
