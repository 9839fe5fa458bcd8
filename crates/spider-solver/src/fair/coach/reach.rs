//! The shortest way to a puzzle's goal, with no deal and no help from a card that is face down.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use nohash_hasher::IntMap;
use spider_core::{Event, Game, Move};

use super::sliced::{Sliced, pause};
use crate::fair::board::{Board, Shift, Splits, Step, Table};
use crate::fair::sight::Sight;

/// No more than this many tables can be reached in a puzzle, short of its goal, unless that is to win.
pub const MOST_TABLES: usize = 60_000;
const BOARDS_IN_A_SLICE: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    TurnCard,
    /// Of a table that has none.
    EmptyColumn,
    FinishRun,
    Win,
}

impl Goal {
    pub const ALL: [Self; 4] = [Self::TurnCard, Self::EmptyColumn, Self::FinishRun, Self::Win];

    pub fn name(self) -> &'static str {
        ["turn-card", "empty-column", "finish-run", "win"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|goal| goal.name() == name)
    }

    /// By the moves up to the cursor.
    pub fn is_reached_in(self, game: &Game) -> bool {
        let (position, mut events) = (game.position(), game.events().iter());
        match self {
            Self::TurnCard => events.any(|event| matches!(event, Event::Turned { .. })),
            Self::EmptyColumn => position.columns().iter().any(|column| column.is_empty()),
            Self::FinishRun => events.any(|event| matches!(event, Event::Finished { .. })),
            Self::Win => position.completed().len() == position.rules().variant.runs(),
        }
    }

    fn is_met(self, table: &Table, start: &Board, board: &Board) -> bool {
        match self {
            Self::TurnCard => table.piles_of(board).any(|pile| pile.is_turning()),
            Self::EmptyColumn => board.gap().is_some(),
            Self::FinishRun => board.finished > start.finished,
            Self::Win => table.is_won(board),
        }
    }

    /// A win needs a move for each card that has yet to join its suit.
    fn least_moves(self, table: &Table, board: &Board) -> usize {
        let runs_left = table.rules.variant.runs() - usize::from(board.finished);
        if self == Self::Win { 12 * runs_left - table.links(board) as usize } else { 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// It ends at the first way that it finds.
    ShortestWay,
    /// The same, with no quiet move.
    PlainMoves,
    /// It goes on through every table that falls short of the goal.
    EveryTable,
}

/// What a search has found.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    pub way: Option<Vec<Move>>,
    /// How many of its moves gain nothing by themselves.
    pub quiet_moves: usize,
    /// It has not been cut short, so if it has found no way there is none.
    pub is_complete: bool,
}

/// A plain move joins a card to its suit for the first time, or takes cards off something that they do not fit.
fn is_quiet(table: &Table, board: &Board, Shift { from, to, count }: Shift) -> bool {
    let [source, target] = [from, to].map(|column| &table.piles[board.columns()[usize::from(column)]]);
    let joins = count == source.run && source.top.zip(target.top).is_some_and(|(end, base)| end.suit() == base.suit());
    !joins && count < source.sequence
}

/// A* through at most `limit` tables. A column whose next card would turn takes no further part.
pub fn reach(sight: Sight, goal: Goal, scope: Scope, limit: usize) -> Sliced<Reach> {
    Sliced::new(async move {
        let mut table = Table::new(&sight);
        let start = table.board(&sight);
        let mut steps = vec![Step { board: start, depth: 0, from: None }];
        let mut depths = IntMap::from_iter([(table.key(&start), 0)]);
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0))]);
        let (mut shifts, mut first, mut taken) = (Vec::new(), None, 0);
        while let Some(Reverse((_, _, index))) = queue.pop().filter(|_| depths.len() <= limit) {
            let Step { board, depth, .. } = steps[index];
            taken += 1;
            if taken % BOARDS_IN_A_SLICE == 0 {
                pause().await;
            }
            if goal.is_met(&table, &start, &board) {
                first.get_or_insert(index);
                if scope == Scope::EveryTable { continue } else { break }
            }
            shifts.clear();
            table.list_shifts(&board, Splits::Any, &mut shifts);
            shifts.retain(|&shift| scope != Scope::PlainMoves || !is_quiet(&table, &board, shift));
            for &shift in &shifts {
                let (next, depth) = (table.after(&board, shift), depth + 1);
                let known = depths.entry(table.key(&next)).or_insert(usize::MAX);
                if depth < *known {
                    *known = depth;
                    let left = goal.least_moves(&table, &next);
                    queue.push(Reverse((depth + left, left, steps.len())));
                    steps.push(Step { board: next, depth, from: Some((index, shift)) });
                }
            }
        }
        let back = std::iter::successors(first.and_then(|last| steps[last].from), |&(before, _)| steps[before].from);
        let way: Vec<(usize, Shift)> = back.collect();
        Reach {
            way: first.map(|_| way.iter().rev().map(|&(_, shift)| shift.into()).collect()),
            quiet_moves: way.iter().filter(|&&(before, shift)| is_quiet(&table, &steps[before].board, shift)).count(),
            is_complete: depths.len() <= limit,
        }
    })
}
