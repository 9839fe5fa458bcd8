//! A last resort for when the search finds no plan. With no card unseen, asking the solver is not peeking.
//!
//! Following the solver's own line would not do: asked afresh after each move, it can go in circles. So a best-first
//! search looks for a move that cannot be taken back and that leaves a position which the solver wins. As in
//! `search.rs`, the search from one move further on meets only boards that this one met, and so ends at the same one.

use std::collections::BinaryHeap;

use spider_core::Move;

use super::board::{Board, MAX_COLUMNS, Shift, Splits, Table};
use super::disorder;
use super::judge::Score;
use super::plan::{Plan, WIN};
use super::sight::Sight;
use crate::key_map::KeyMap;
use crate::{Solver, Verdict};

/// What a move takes off a board's priority.
const DEPTH_COST: Score = 50;
/// The solver's nodes for one position.
const NODES_FOR_EACH: u64 = 60_000;
/// For the whole search, in which expanding a board counts as several.
const NODES_IN_ALL: u64 = 300_000;
const NODES_TO_EXPAND: u64 = 20;

#[derive(Clone, Copy)]
struct Step {
    board: Board,
    depth: Score,
    from: Option<(usize, Shift)>,
    /// Whether the move here finished a run or took cards off one that they did not fit.
    is_for_good: bool,
}

/// The start of a win, if every card is face up and one is found. It passes through no board in `avoid`.
pub fn winning_plan(sight: &Sight, avoid: &[u64]) -> Option<Plan> {
    // Most positions that come here are lost, and the solver soon says so.
    if sight.stock > 0 || sight.hidden() > 0 || solve(sight).0 == Verdict::Unwinnable {
        return None;
    }
    let mut table = Table::new(sight);
    let mut steps = vec![Step { board: table.board(sight), depth: 0, from: None, is_for_good: false }];
    let start = table.key(&steps[0].board);
    let mut queue = BinaryHeap::from([(0, start, 0)]);
    // The fewest moves with which each board has been queued, and whether it has been paid for.
    let mut known: KeyMap<(Score, bool)> = KeyMap::default();
    known.insert(start, (0, false));
    let (mut nodes, mut shifts) = (0, Vec::new());
    while let Some((_, key, index)) = queue.pop().filter(|_| nodes < NODES_IN_ALL) {
        let step = steps[index];
        let (least_depth, is_paid) = known.get_mut(&key)?;
        if *least_depth < step.depth {
            continue;
        }
        let is_new = !std::mem::replace(is_paid, true);
        if step.is_for_good {
            if is_new {
                let mut plan = plan_to(index, &steps, &table);
                let (rest, spent) = rest_of_win(sight, &plan.moves);
                if let Some(rest) = rest {
                    plan.moves.extend(rest);
                    return Some(plan);
                }
                nodes += spent;
            }
            continue;
        }

        nodes += NODES_TO_EXPAND * u64::from(is_new);
        shifts.clear();
        table.list_shifts(&step.board, Splits::Any, &mut shifts);
        for &shift in &shifts {
            let (board, depth) = (table.after(&step.board, shift), step.depth + 1);
            let key = table.key(&board);
            let (least_depth, _) = known.entry(key).or_insert((Score::MAX, false));
            if depth < *least_depth && !avoid.contains(&key) {
                *least_depth = depth;
                let source = &table.piles[step.board.columns()[usize::from(shift.from)]];
                let is_for_good = board.advanced || shift.count == source.sequence && shift.count < source.len;
                queue.push((-disorder::of_board(&table, &board) - DEPTH_COST * depth, key, steps.len()));
                steps.push(Step { board, depth, from: Some((index, shift)), is_for_good });
            }
        }
    }
    None
}

fn plan_to(last: usize, steps: &[Step], table: &Table) -> Plan {
    let (mut moves, mut route, mut index) = (Vec::new(), Vec::new(), last);
    while let Some((previous, shift)) = steps[index].from {
        moves.insert(0, shift.into());
        route.push(table.key(&steps[index].board));
        index = previous;
    }
    Plan { moves, value: WIN, shortlisted: true, route, end: table.key(&steps[last].board) }
}

/// The solver's win after `moves`, if it finds one, and the nodes that it spent.
fn rest_of_win(sight: &Sight, moves: &[Move]) -> (Option<Vec<Move>>, u64) {
    let mut end = moves.iter().fold(sight.clone(), |sight, &play| sight.shifted(play)).revealed(false, [].into_iter());
    // The order of the columns must not matter.
    let (mut order, numbered) = ([0; MAX_COLUMNS], end.columns.iter().zip(0u8..));
    for column in numbered.clone() {
        order[numbered.clone().filter(|&other| other < column).count()] = column.1;
    }
    end.columns.sort_unstable();
    let unsorted = |play| match play {
        Move::Shift { from, to, count } => {
            Move::Shift { from: order[usize::from(from)], to: order[usize::from(to)], count }
        }
        other => other,
    };
    match solve(&end) {
        (Verdict::Winnable(line), nodes) => (Some(line.into_iter().map(unsorted).collect()), nodes),
        (_, nodes) => (None, nodes),
    }
}

fn solve(sight: &Sight) -> (Verdict, u64) {
    let Some(position) = sight.whole_position() else { return (Verdict::Unknown, 0) };
    let mut solver = Solver::new(&position);
    solver.run(NODES_FOR_EACH);
    (solver.verdict(), solver.nodes())
}
