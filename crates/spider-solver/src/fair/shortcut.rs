//! A shorter way to the table that a plan ends on.
//!
//! The planner's search avoids sideways moves and seldom splits a run, so it often takes the long way round.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use nohash_hasher::IntMap;
use spider_core::{Move, SplitMix64};

use super::board::{Board, Shift, Splits, Step, Table};
use super::coach::tables;
use super::judge::{Judge, Score};
use super::network::Network;
use super::piles::PileId;
use super::sight::Sight;

const BOARDS: usize = 1_500;
/// About a quarter of a point of chance at even odds.
const NEXT_TO_NOTHING: Score = 100;

/// It ends on the same table, but for the order of the columns, and passes through no board in `avoid`.
///
/// The first move stays, so that the argument of `search.rs` still holds for one who asks again after every move.
pub fn shortened(sight: &Sight, plan: &[Move], avoid: &[u64]) -> Option<Vec<Move>> {
    let [first, middle @ .., last] = plan else { return None };
    let mut table = Table::new(sight);
    let before = table.board(sight);
    let start = played(&mut table, before, &[*first])?;
    let goal = played(&mut table, start, middle)?;
    let (way, end) = way_between(&mut table, start, &goal, middle.len(), avoid)?;
    Some([&[*first], &way[..], &[same_move(*last, &goal, &end)]].concat())
}

/// `None` if a card turns or a run leaves on the way.
fn played(table: &mut Table, start: Board, moves: &[Move]) -> Option<Board> {
    moves.iter().try_fold(start, |board, &play| {
        let Move::Shift { from, to, count } = play else { return None };
        Some(table.after(&board, Shift { from, to, count })).filter(|next| !next.advanced)
    })
}

/// A move on `board`, as it is made on one with the same columns in another order.
fn same_move(play: Move, board: &Board, reordered: &Board) -> Move {
    let Move::Shift { from, to, count } = play else { return play };
    let place = |column: u8, taken: Option<u8>| {
        let pile = board.columns()[usize::from(column)];
        let mut places = (0..).zip(reordered.columns());
        places.find(|&(place, &other)| other == pile && Some(place) != taken).map_or(column, |(place, _)| place)
    };
    let from = place(from, None);
    Move::Shift { from, to: place(to, Some(from)), count }
}

/// Stands for the last card of `pile` lying on `base`: a card, some face-down cards, or the bare table.
fn pair(table: &Table, pile: PileId, base: PileId) -> u64 {
    let end = |pile: PileId| {
        let pile = &table.piles[pile];
        pile.top.map_or(64 + u64::from(pile.hidden), |card| card.suit() as u64 * 16 + u64::from(card.rank()))
    };
    SplitMix64::new(end(pile) << 16 | end(base)).next_u64()
}

fn count_pairs(table: &Table, board: &Board, each: i32, counts: &mut IntMap<u64, i32>) {
    for mut pile in board.columns().iter().copied() {
        while table.piles[pile].top.is_some() {
            let base = table.piles[pile].below;
            *counts.entry(pair(table, pile, base)).or_default() += each;
            pile = base;
        }
    }
}

/// Weighted A*, for a way of fewer moves than `to_beat`. A move changes what one card lies on, so at least as many
/// moves are left as there are cards that lie on the wrong thing.
fn way_between(
    table: &mut Table,
    start: Board,
    goal: &Board,
    mut to_beat: usize,
    avoid: &[u64],
) -> Option<(Vec<Move>, Board)> {
    let (mut wanted, start_key, goal_key) = (IntMap::default(), table.key(&start), table.key(goal));
    count_pairs(table, goal, -1, &mut wanted);
    let mut steps = vec![Step { board: start, depth: 0, from: None }];
    let mut depths = IntMap::from_iter([(start_key, 0)]);
    let mut queue = BinaryHeap::from([Reverse((0, 0, start_key, 0))]);
    let (mut shifts, mut best, mut expanded) = (Vec::new(), None, 0);
    while let Some(Reverse((_, least_left, key, index))) = queue.pop().filter(|_| expanded < BOARDS) {
        let Step { board, depth, .. } = steps[index];
        if depths[&key] < depth || depth + least_left >= to_beat {
            continue;
        } else if key == goal_key {
            (best, to_beat) = (Some(index), depth);
            continue;
        }
        expanded += 1;
        let mut surplus = wanted.clone();
        count_pairs(table, &board, 1, &mut surplus);
        let misplaced = surplus.values().filter(|&&count| count > 0).sum::<i32>() as usize;
        shifts.clear();
        table.list_shifts(&board, Splits::Any, &mut shifts);
        for &shift in &shifts {
            let [source, target] = [shift.from, shift.to].map(|column| board.columns()[usize::from(column)]);
            let head = (1..shift.count).fold(source, |pile, _| table.piles[pile].below);
            let surplus_on = |base| surplus.get(&pair(table, head, base)).copied().unwrap_or(0);
            let least_left =
                misplaced + usize::from(surplus_on(target) >= 0) - usize::from(surplus_on(table.piles[head].below) > 0);
            let depth = depth + 1;
            if depth + least_left >= to_beat {
                continue;
            }
            let next = table.after(&board, shift);
            let key = table.key(&next);
            if !next.advanced && !avoid.contains(&key) && depths.get(&key).is_none_or(|&known| depth < known) {
                depths.insert(key, depth);
                queue.push(Reverse((2 * depth + 3 * least_left, least_left, key, steps.len())));
                steps.push(Step { board: next, depth, from: Some((index, shift)) });
            }
        }
    }
    let back = std::iter::successors(steps[best?].from, |&(previous, _)| steps[previous].from);
    let mut way: Vec<Move> = back.map(|(_, shift)| shift.into()).collect();
    way.reverse();
    Some((way, steps[best?].board))
}

/// A plan that ends in a deal, without the last moves if they leave the cards in no better order and the network sees
/// next to nothing in them: the deal covers whatever they have laid bare.
pub fn without_idle_moves(network: &Network, sight: &Sight, plan: &[Move]) -> Option<Vec<Move>> {
    let [moves @ .., Move::Deal] = plan else { return None };
    let (tables, mut piles, mut judge) = (tables(sight, moves), Table::new(sight), Judge::new(network, sight));
    let mut value = |table: &Sight| {
        let board = piles.board(table);
        judge.estimate(&piles, &board).deal_now
    };
    let end = tables.last()?;
    let bar = value(end) - NEXT_TO_NOTHING;
    let is_as_tidy =
        |table: &Sight| table.gaps() == end.gaps() && table.links() >= end.links() && table.fits() >= end.fits();
    let needed = tables.iter().position(|table| is_as_tidy(table) && value(table) >= bar)?;
    Some([&moves[..needed], &[Move::Deal]].concat())
}
