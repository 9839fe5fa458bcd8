//! Best-first search for a plan: moves that end in a turned card, a finished run or a deal.
//!
//! Following the best plan one move at a time, with a new search after each, cannot go in circles. A board's rank in
//! the queue and a plan's score depend only on the cards and the moves' tolls, and the budget counts distinct boards.
//! So the search from one move further on expands, before it finds the rest of the plan, only boards that the last
//! search expanded too. It therefore finds that plan at less toll, or a better one: the best score rises with every
//! move. Pruning by the path taken, or by the columns' order, would break this.

use std::collections::BinaryHeap;

use nohash_hasher::IntMap;
use spider_core::Move;

use super::board::{Board, Shift, Splits, Table};
use super::judge::{Estimate, Judge, Score};
use super::network::Network;
use super::plan::{Plan, WIN, score};
use super::sight::Sight;

/// A move's toll is 1, or this if it goes sideways. Such moves combine in so many ways that they would swamp the search.
const SIDEWAYS_TOLL: i32 = 17;
/// What a unit of toll takes off a board's priority.
const TOLL_PRIORITY: Score = 50;
/// What each card that continues a run adds to a board's priority, which draws the search to the long plans that
/// finish a suit.
const LINK_BONUS: Score = 500;
/// How much better a deal may turn out, once the gaps are filled, than it was judged before.
const FILL_MARGIN: Score = 2_000;
/// A plan gets a second opinion if fewer than this many better ones were found before it. "The best few of all" would
/// not do: the plan being followed could drop out, and the player could go in circles.
const SHORTLIST: usize = 3;
/// Above this value, the budget is halved for each further `HALVING`, down to `LEAST_BOARDS`.
const SURE: Score = 15_000;
const HALVING: Score = 6_000;
const LEAST_BOARDS: usize = 300;
const BOARDS_IN_A_SLICE: usize = 200;

/// How many boards a search may expand.
#[derive(Clone, Copy)]
pub struct Budget {
    pub usual: usize,
    /// While it has found no plan at all.
    pub utmost: usize,
}

pub fn key_of(sight: &Sight) -> u64 {
    let mut table = Table::new(sight);
    let board = table.board(sight);
    table.key(&board)
}

/// The shortlisted plans, and the best for each first move. None passes through a board in `avoid`.
pub fn find_plans(network: &Network, sight: &Sight, avoid: &[u64], budget: Budget) -> Vec<Plan> {
    let mut search = PlanSearch::new(network, sight, avoid, budget);
    while !search.step() {}
    search.plans()
}

/// [`find_plans`], a slice at a time.
pub struct PlanSearch<'a> {
    network: &'a Network,
    sight: Sight,
    search: Search<'a>,
}

impl<'a> PlanSearch<'a> {
    pub fn new(network: &'a Network, sight: &Sight, avoid: &[u64], budget: Budget) -> Self {
        Self { network, sight: sight.clone(), search: Search::new(network, sight, avoid, Splits::Lengthening, budget) }
    }

    /// Whether it has finished.
    pub fn step(&mut self) -> bool {
        let search = &mut self.search;
        let is_done = search.run(BOARDS_IN_A_SLICE);
        if is_done && search.endings.is_empty() && search.splits != Splits::Any {
            *search = Search::new(self.network, &self.sight, &search.avoid, Splits::Any, search.budget);
            return false;
        }
        is_done
    }

    pub fn plans(&self) -> Vec<Plan> {
        self.search.plans()
    }
}

/// The value of the best plan, or failing that of the best board left unexplored. `None` is a dead end.
pub fn best_value(network: &Network, sight: &Sight, budget: Budget) -> Option<Score> {
    if sight.finished.len() == sight.rules.variant.runs() {
        return Some(WIN);
    }
    let mut search = Search::new(network, sight, &[], Splits::Lengthening, budget);
    search.run(usize::MAX);
    let unexplored = search.queue.peek().map(|(_, key, _)| search.known[key].estimate.play_on);
    search.leaders.first().map(|&(value, _)| value).or(unexplored)
}

/// A board, and one way to reach it.
#[derive(Clone, Copy)]
struct Step {
    board: Board,
    key: u64,
    toll: i32,
    /// The previous step and the move from it, then the first move of all. The start has neither.
    from: Option<(u32, Shift)>,
    opening: Option<Shift>,
}

struct Known {
    estimate: Estimate,
    /// The least toll with which it has been queued.
    toll: i32,
    expanded: bool,
}

#[derive(Clone, Copy)]
struct Ending {
    last: Step,
    value: Score,
    shortlisted: bool,
}

struct Search<'a> {
    table: Table,
    judge: Judge<'a>,
    avoid: Vec<u64>,
    splits: Splits,
    budget: Budget,
    expanded: usize,
    steps: Vec<Step>,
    known: IntMap<u64, Known>,
    /// Priority, key and step.
    queue: BinaryHeap<(Score, u64, u32)>,
    endings: Vec<Ending>,
    /// The values and keys of the best few endings, best first.
    leaders: Vec<(Score, u64)>,
    /// The value that earns a place on the shortlist. It holds still while a board is expanded, so that the order of
    /// the moves does not matter.
    bar: Score,
}

impl<'a> Search<'a> {
    fn new(network: &'a Network, sight: &Sight, avoid: &[u64], splits: Splits, budget: Budget) -> Self {
        let mut table = Table::new(sight);
        let board = table.board(sight);
        let start = Step { board, key: table.key(&board), toll: 0, from: None, opening: None };
        let mut search = Self {
            table,
            judge: Judge::new(network, sight),
            avoid: avoid.to_vec(),
            splits,
            budget,
            expanded: 0,
            steps: Vec::with_capacity(256),
            known: IntMap::with_capacity_and_hasher(256, Default::default()),
            queue: BinaryHeap::new(),
            endings: Vec::new(),
            leaders: Vec::new(),
            bar: Score::MIN,
        };
        if !search.table.is_trapped(&board) {
            search.enqueue(start);
        }
        search
    }

    /// Takes at most `boards` from the queue, and says whether the search is over.
    fn run(&mut self, boards: usize) -> bool {
        let mut shifts = Vec::new();
        for _ in 0..boards {
            let Some((_, _, index)) = self.queue.pop() else { return true };
            let step = self.steps[index as usize];
            let limit = self.limit();
            let known = self.look_up(&step);
            if known.toll < step.toll {
                continue;
            }
            let was_expanded = std::mem::replace(&mut known.expanded, true);
            self.expanded += usize::from(!was_expanded);
            if self.expanded > limit {
                return true;
            }

            self.bar = self.leaders.get(SHORTLIST - 1).map_or(Score::MIN, |&(value, _)| value);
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
        false
    }

    /// The better the best plan so far, the less there is to gain. The limit must never rise with that plan's value, or
    /// the search from one move further on could stop short.
    fn limit(&self) -> usize {
        let Some(&(best, _)) = self.leaders.first() else { return self.budget.utmost };
        let halvings = (best - SURE).max(0) / HALVING;
        (self.budget.usual >> halvings.min(8)).max(self.budget.usual.min(LEAST_BOARDS))
    }

    /// The step that a move leads to, unless that must be avoided.
    fn follow(&mut self, index: u32, shift: Shift) -> Option<Step> {
        let step = &self.steps[index as usize];
        let board = self.table.after(&step.board, shift);
        let key = self.table.key(&board);
        let barred = if board.advanced { self.table.is_trapped(&board) } else { self.avoid.contains(&key) };
        let toll = step.toll + if self.table.is_sideways(&step.board, shift) { SIDEWAYS_TOLL } else { 1 };
        let (from, opening) = (Some((index, shift)), step.opening.or(Some(shift)));
        (!barred).then_some(Step { board, key, toll, from, opening })
    }

    fn look_up(&mut self, step: &Step) -> &mut Known {
        self.known.entry(step.key).or_insert_with(|| Known {
            estimate: self.judge.estimate(&self.table, &step.board),
            toll: i32::MAX,
            expanded: false,
        })
    }

    fn keep(&mut self, step: Step) -> u32 {
        self.steps.push(step);
        self.steps.len() as u32 - 1
    }

    fn enqueue(&mut self, step: Step) {
        let known = self.look_up(&step);
        if step.toll < known.toll {
            known.toll = step.toll;
            let promise = known.estimate.play_on + LINK_BONUS * self.table.links(&step.board);
            let index = self.keep(step);
            self.queue.push((promise - TOLL_PRIORITY * step.toll, step.key, index));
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
            if ceiling < self.bar {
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
        let shortlisted = value >= self.bar;
        self.endings.push(Ending { last, value, shortlisted });
        if shortlisted && !self.leaders.iter().any(|&(known, key)| key == last.key && known >= value) {
            self.leaders.retain(|&(_, key)| key != last.key);
            let place = self.leaders.partition_point(|&(better, _)| better > value);
            self.leaders.insert(place, (value, last.key));
            self.leaders.truncate(SHORTLIST);
        }
    }

    fn plans(&self) -> Vec<Plan> {
        let score_of = |ending: &Ending| score(ending.value, ending.last.toll);
        let mut best_by_opening: Vec<&Ending> = Vec::new();
        for ending in &self.endings {
            match best_by_opening.iter_mut().find(|best| best.last.opening == ending.last.opening) {
                Some(best) if score_of(best) < score_of(ending) => *best = ending,
                Some(_) => (),
                None => best_by_opening.push(ending),
            }
        }
        best_by_opening.retain(|ending| !ending.shortlisted);
        let shortlist = self.endings.iter().filter(|ending| ending.shortlisted);
        shortlist.chain(best_by_opening).map(|ending| self.plan(ending)).collect()
    }

    fn plan(&self, &Ending { last, value, shortlisted }: &Ending) -> Plan {
        let mut plan = Plan {
            moves: Vec::new(),
            toll: last.toll + i32::from(!last.board.advanced),
            value,
            correction: None,
            shortlisted,
            route: Vec::new(),
            end: last.key,
        };
        plan.moves.extend((!last.board.advanced).then_some(Move::Deal));
        let mut step = &last;
        while let Some((previous, shift)) = step.from {
            plan.moves.push(shift.into());
            plan.route.push(step.key);
            step = &self.steps[previous as usize];
        }
        plan.moves.reverse();
        plan
    }
}
