//! The ways from a position to the next thing that cannot be taken back, the plainest first. No unseen card bears on them.
//!
//! The search is best first, and never looks at the order of the columns but to tell where a deal falls. So from one move
//! along a way, it meets only tables that it met before that way from here.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use nohash_hasher::IntMap;
use spider_core::{Column, Move, Position, SplitMix64, Variant};

use super::order::{disorder, is_for_good};
use crate::fair::coach::pause;

const TABLES_IN_A_SLICE: usize = 50;
/// What a move adds to a table's disorder. A card that is turned by few moves leaves the most ways open, for whatever it
/// turns out to be; that matters less where any card can escape to a gap.
const MOVE_TO_PROGRESS: i32 = 300;
const MOVE_TO_PROGRESS_WITH_OPEN_GAPS: i32 = 200;
const MOVE_TO_ANY_GAIN: i32 = 50;
const DEAL_COST: i32 = 200;

/// What a way ends in.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// A turned card, a finished run or a deal.
    Progress,
    /// Those, or any other move that is for good.
    AnyGain,
}

pub struct Way {
    pub moves: Vec<Move>,
    /// That of its moves, and the disorder of the table at its end before any new card is seen.
    pub cost: i32,
}

struct Step {
    from: usize,
    play: Move,
    depth: i32,
    is_end: bool,
}

pub struct Ways {
    start: Position,
    reach: Reach,
    per_move: i32,
    hidden: Vec<usize>,
    steps: Vec<Step>,
    /// The fewest moves with which each table has been queued.
    depths: IntMap<u64, i32>,
    queue: BinaryHeap<Reverse<(i32, u64, usize)>>,
    /// Those that the table last looked at leads to.
    ends: BinaryHeap<Reverse<(i32, u64, usize)>>,
    tables: usize,
}

impl Ways {
    pub fn new(start: &Position, reach: Reach) -> Self {
        let hidden = start.columns().iter().map(|column| column.down().len()).collect();
        let per_move = match reach {
            Reach::AnyGain => MOVE_TO_ANY_GAIN,
            Reach::Progress if start.rules().variant == Variant::Wasp => MOVE_TO_PROGRESS_WITH_OPEN_GAPS,
            Reach::Progress => MOVE_TO_PROGRESS,
        };
        let (steps, depths, queue) = (Vec::new(), IntMap::default(), BinaryHeap::new());
        let mut ways = Self {
            start: start.clone(),
            reach,
            per_move,
            hidden,
            steps,
            depths,
            queue,
            ends: BinaryHeap::new(),
            tables: 0,
        };
        ways.add(start, Step { from: 0, play: Move::Deal, depth: 0, is_end: false });
        ways
    }

    /// `None` once so many tables have been looked at in all, or there are no more.
    pub async fn next(&mut self, most_tables: usize) -> Option<Way> {
        while self.ends.is_empty() && self.tables < most_tables {
            let Reverse((_, key, index)) = self.queue.pop()?;
            if self.depths[&key] == self.steps[index].depth {
                self.expand(index);
                self.tables += 1;
                if self.tables.is_multiple_of(TABLES_IN_A_SLICE) {
                    pause().await;
                }
            }
        }
        let Reverse((cost, _, index)) = self.ends.pop()?;
        Some(Way { moves: self.moves_to(index), cost })
    }

    fn moves_to(&self, last: usize) -> Vec<Move> {
        let back = std::iter::successors(Some(last), |&index| Some(self.steps[index].from));
        let mut moves: Vec<Move> = back.take_while(|&index| index > 0).map(|index| self.steps[index].play).collect();
        moves.reverse();
        moves
    }

    fn expand(&mut self, from: usize) {
        let mut position = self.start.clone();
        self.moves_to(from).into_iter().for_each(|play| position.play(play).expect("it was legal before"));
        for play in position.legal_moves() {
            let step = |is_end| Step { from, play, depth: self.steps[from].depth + 1, is_end };
            if play == Move::Deal {
                self.add(&position, step(true));
                continue;
            }
            let mut next = position.clone();
            next.play(play).expect("it is legal");
            let has_turned = |(column, &hidden): (&Column, &usize)| column.down().len() < hidden;
            let is_end = next.completed().len() > position.completed().len()
                || next.columns().iter().zip(&self.hidden).any(has_turned)
                || self.reach == Reach::AnyGain && is_for_good(&position, play);
            self.add(&next, step(is_end));
        }
    }

    /// For a deal, `table` is the one that it falls on.
    fn add(&mut self, table: &Position, step: Step) {
        let is_deal = step.is_end && step.play == Move::Deal;
        let key = self.key(table) ^ u64::from(is_deal) ^ u64::from(step.is_end) << 1;
        let least = self.depths.entry(key).or_insert(i32::MAX);
        if step.depth < *least {
            *least = step.depth;
            let cost = disorder(table, &self.hidden) + i32::from(is_deal) * DEAL_COST + self.per_move * step.depth;
            let list = if step.is_end { &mut self.ends } else { &mut self.queue };
            list.push(Reverse((cost, key, self.steps.len())));
            self.steps.push(step);
        }
    }

    fn key(&self, table: &Position) -> u64 {
        let mix = |hash: u64, value: u64| SplitMix64::new(hash ^ value).next_u64();
        let of_column = |(place, (column, &hidden)): (usize, (&Column, &usize))| {
            let is_told_apart = hidden > 0 || place < table.stock().len();
            let seen = column.cards().iter().skip(hidden).map(|card| card.suit() as u64 * 16 + u64::from(card.rank()));
            seen.fold(mix(0, if is_told_apart { place as u64 + 1 } else { 0 }), mix)
        };
        table.columns().iter().zip(&self.hidden).enumerate().map(of_column).fold(0, u64::wrapping_add)
    }
}
