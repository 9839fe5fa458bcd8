//! Best-first search for a plan: moves that end in a turned card, a finished run or a deal.
//!
//! Following the best plan one move at a time, with a new search after each, cannot go in circles. A board's rank in
//! the queue and a plan's score depend only on the cards and the number of moves, and the budget counts distinct
//! boards. So the search from one move further on expands, before it finds the rest of the plan, only boards that the
//! last search expanded too. It therefore finds that plan one move shorter, or a better one: the best score rises
//! with every move. Pruning by the path taken, or by the columns' order, would break this.

use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasherDefault, Hasher};

use spider_core::Move;

use super::board::{Board, Shift, Splits, Table};
use super::judge::{Estimate, Judge, Score};
use super::network::Network;
use super::sight::Sight;

/// What a move takes off a plan's score, and off a board's priority.
const MOVE_COST: Score = 10;
const DEPTH_COST: Score = 50;
/// How much better a deal may turn out, once the gaps are filled, than it was judged before.
const FILL_MARGIN: Score = 2_000;
const WIN: Score = 1 << 28;

/// How many boards a search may expand.
#[derive(Clone, Copy)]
pub struct Budget {
    pub usual: usize,
    /// While it has found no plan at all.
    pub utmost: usize,
}

pub struct Plan {
    pub moves: Vec<Move>,
    /// The estimate of where it leads, less the cost of its moves.
    pub score: Score,
    /// The keys of the boards on the way, the last included.
    route: Vec<u64>,
}

/// The best plan for each first move that has one, best first. None passes through `earlier`.
pub fn plans(network: &Network, sight: &Sight, earlier: &[Sight], budget: Budget) -> Vec<Plan> {
    let search = |avoid: &[u64]| {
        let with = |splits| Search::new(network, sight, avoid, splits).run(budget);
        let plans = with(Splits::Lengthening);
        if plans.is_empty() { with(Splits::Any) } else { plans }
    };
    let key = |sight: &Sight| {
        let mut table = Table::new(sight);
        let board = table.board(sight);
        table.key(&board)
    };
    let visited: Vec<u64> = earlier.iter().filter(|old| old.stock == sight.stock).map(key).collect();
    let goes_back = |plan: &Plan| plan.route.iter().any(|key| visited.contains(key));

    // The past is consulted only when it is in the way, so that it does not change the moves of one who follows hints.
    let mut plans = search(&[]);
    if plans.first().is_some_and(goes_back) {
        return search(&visited);
    }
    plans.retain(|plan| !goes_back(plan));
    plans
}

/// A board, and one way to reach it.
#[derive(Clone, Copy)]
struct Step {
    board: Board,
    key: u64,
    depth: i32,
    /// The previous step and the move from it, then the first move of all. The start has neither.
    from: Option<(u32, Shift)>,
    opening: Option<Shift>,
}

struct Known {
    estimate: Estimate,
    /// The fewest moves with which it has been queued.
    depth: i32,
    expanded: bool,
}

struct Ending {
    opening: Move,
    score: Score,
    last: Step,
}

impl Ending {
    fn rank(&self) -> (Score, u64) {
        (self.score, self.last.key)
    }
}

/// Keys are well mixed already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

struct Search<'a> {
    table: Table,
    judge: Judge<'a>,
    avoid: &'a [u64],
    splits: Splits,
    steps: Vec<Step>,
    known: HashMap<u64, Known, BuildHasherDefault<KeyHasher>>,
    /// Priority, key and step.
    queue: BinaryHeap<(Score, u64, u32)>,
    /// The best for each first move.
    endings: Vec<Ending>,
    best_score: Score,
}

impl<'a> Search<'a> {
    fn new(network: &'a Network, sight: &Sight, avoid: &'a [u64], splits: Splits) -> Self {
        let mut table = Table::new(sight);
        let board = table.board(sight);
        let start = Step { board, key: table.key(&board), depth: 0, from: None, opening: None };
        let mut search = Self {
            table,
            judge: Judge::new(network, sight),
            avoid,
            splits,
            steps: Vec::with_capacity(256),
            known: HashMap::with_capacity_and_hasher(256, BuildHasherDefault::default()),
            queue: BinaryHeap::new(),
            endings: Vec::new(),
            best_score: Score::MIN,
        };
        if !search.table.is_trapped(&board) {
            search.enqueue(start);
        }
        search
    }

    fn run(mut self, budget: Budget) -> Vec<Plan> {
        let mut expanded = 0;
        let mut shifts = Vec::new();
        while let Some((_, _, index)) = self.queue.pop() {
            let step = self.steps[index as usize];
            let limit = if self.endings.is_empty() { budget.utmost } else { budget.usual };
            let known = self.look_up(&step);
            if known.depth < step.depth {
                continue;
            }
            expanded += usize::from(!std::mem::replace(&mut known.expanded, true));
            if expanded > limit {
                break;
            }

            shifts.clear();
            self.table.list_shifts(&step.board, self.splits, &mut shifts);
            for &shift in &shifts {
                match self.follow(index, shift) {
                    Some(next) if next.board.advanced => self.end_with_advance(next, Score::MAX),
                    Some(next) => self.enqueue(next),
                    None => (),
                }
            }
            if self.table.deals_left > 0 {
                self.end_with_deal(index, &mut shifts);
            }
        }
        self.into_plans()
    }

    /// The step that a move leads to, unless that must be avoided.
    fn follow(&mut self, index: u32, shift: Shift) -> Option<Step> {
        let step = &self.steps[index as usize];
        let board = self.table.after(&step.board, shift);
        let key = self.table.key(&board);
        let barred = if board.advanced { self.table.is_trapped(&board) } else { self.avoid.contains(&key) };
        let (from, opening) = (Some((index, shift)), step.opening.or(Some(shift)));
        (!barred).then_some(Step { board, key, depth: step.depth + 1, from, opening })
    }

    fn look_up(&mut self, step: &Step) -> &mut Known {
        self.known.entry(step.key).or_insert_with(|| Known {
            estimate: self.judge.estimate(&self.table, &step.board),
            depth: i32::MAX,
            expanded: false,
        })
    }

    fn keep(&mut self, step: Step) -> u32 {
        self.steps.push(step);
        self.steps.len() as u32 - 1
    }

    fn enqueue(&mut self, step: Step) {
        let known = self.look_up(&step);
        if step.depth < known.depth {
            known.depth = step.depth;
            let promise = known.estimate.play_on;
            let index = self.keep(step);
            self.queue.push((promise - DEPTH_COST * step.depth, step.key, index));
        }
    }

    fn end_with_advance(&mut self, last: Step, ceiling: Score) {
        let value = if self.table.is_won(&last.board) { WIN } else { self.look_up(&last).estimate.play_on };
        self.offer(last, value.min(ceiling));
    }

    /// Deals, after filling any gaps greedily. The queue would never get to that, as filling a gap looks like a loss.
    fn end_with_deal(&mut self, mut index: u32, shifts: &mut Vec<Shift>) {
        // Capping the value by each estimate on the way lets a hopeless try stop early with no effect on the result.
        let mut ceiling = Score::MAX;
        loop {
            let step = self.steps[index as usize];
            let value = self.look_up(&step).estimate.deal_now;
            if self.table.rules.relaxed || step.board.gap().is_none() {
                return self.offer(step, value.min(ceiling));
            }
            ceiling = ceiling.min(value + FILL_MARGIN);
            if ceiling - MOVE_COST * step.depth < self.best_score {
                return;
            }

            shifts.clear();
            self.table.list_fills(&step.board, Splits::Any, shifts);
            let fills = shifts.iter().filter_map(|&shift| {
                let next = self.follow(index, shift)?;
                Some(((!next.board.advanced, self.look_up(&next).estimate.deal_now, next.key), next))
            });
            match fills.max_by_key(|&(merit, _)| merit) {
                Some((_, next)) if next.board.advanced => return self.end_with_advance(next, ceiling),
                Some((_, next)) => index = self.keep(next),
                None => return,
            }
        }
    }

    fn offer(&mut self, last: Step, value: Score) {
        let score = value - MOVE_COST * last.depth;
        let ending = Ending { opening: last.opening.map_or(Move::Deal, Move::from), score, last };
        self.best_score = self.best_score.max(score);
        match self.endings.iter_mut().find(|rival| rival.opening == ending.opening) {
            Some(rival) if rival.rank() < ending.rank() => *rival = ending,
            Some(_) => (),
            None => self.endings.push(ending),
        }
    }

    fn into_plans(mut self) -> Vec<Plan> {
        let mut plans = Vec::new();
        while let Some(best) = (0..self.endings.len()).max_by_key(|&index| self.endings[index].rank()) {
            let Ending { score, last, .. } = self.endings.remove(best);
            // A longer way to the same place is no real alternative.
            self.endings.retain(|other| other.last.key != last.key || other.last.depth <= last.depth);

            let mut plan = Plan { moves: Vec::new(), score, route: Vec::new() };
            plan.moves.extend((!last.board.advanced).then_some(Move::Deal));
            let mut step = &last;
            while let Some((previous, shift)) = step.from {
                plan.moves.push(shift.into());
                plan.route.push(step.key);
                step = &self.steps[previous as usize];
            }
            plan.moves.reverse();
            plans.push(plan);
        }
        plans
    }
}
