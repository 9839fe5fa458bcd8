//! Moves a descending sequence of mixed suits by the fewest single moves that leave all else as it was.
//!
//! A state is what each card lies on. A move changes that for one card, so the number of cards that lie on the wrong
//! thing bounds the moves left, and A* finds a shortest way. No move turns a card before the last that needs to.

use spider_core::{Card, Move, Position, SplitMix64};

/// States expanded when only the sequence's own cards move, and when others may step aside and return.
const OWN_CARDS_BUDGET: usize = 6000;
const ALL_CARDS_BUDGET: usize = 3000;
const MOST_MOVES: usize = 60;
const SEEN_SLOTS: usize = 8192;
const MOST_THINGS: usize = 128;

/// A column's bare base, numbered as the column, or a card.
type Thing = usize;
type State = [u8; MOST_THINGS];

struct Puzzle {
    columns: usize,
    /// The card that each thing is, or that a base ends in, and whether it may move.
    things: Vec<(Option<Card>, bool)>,
    start: State,
    goal: State,
    sequence: std::ops::Range<Thing>,
}

#[derive(Clone, Copy)]
struct Node {
    parent: usize,
    card: u8,
    onto: u8,
    play: Move,
    moves: usize,
}

/// The cards at the end of a column that descend by one, in any suits.
pub fn descending(position: &Position, column: u8) -> usize {
    let up = position.columns().get(usize::from(column)).map_or(&[][..], |column| column.up());
    up.windows(2).rev().take_while(|pair| pair[1].fits_on(pair[0])).count() + usize::from(!up.is_empty())
}

impl Puzzle {
    fn new(position: &Position, from: u8, to: u8, count: usize) -> Self {
        let columns = position.columns().len();
        let (mut things, mut start) = (vec![(None, false); columns], [0; MOST_THINGS]);
        let (mut sequence, mut target) = (0..0, 0);
        for (index, column) in (0..).zip(position.columns()) {
            let tail = descending(position, index);
            // A card that lies on a misfit or a face-down card could not come back, so it serves as the base.
            let loose = if tail == column.len() || (index == from && tail == count) { tail } else { tail - 1 };
            let (fixed, cards) = column.cards().split_at(column.len() - loose);
            let mut under = usize::from(index);
            // A face-down card takes nothing, as an ace does not.
            let base =
                |card: &Card| if fixed.len() > column.down().len() { Some(*card) } else { Card::new(1, card.suit()) };
            things[under].0 = fixed.last().and_then(base);
            for &card in cards {
                start[things.len()] = std::mem::replace(&mut under, things.len()) as u8;
                things.push((Some(card), true));
            }
            if index == from {
                sequence = things.len() - count..things.len();
            } else if index == to {
                target = under;
            }
        }
        let mut goal = start;
        goal[sequence.start] = target as u8;
        Self { columns, things, start, goal, sequence }
    }

    fn follows(&self, card: Thing, base: Thing) -> bool {
        self.things[card].0.zip(self.things[base].0).is_some_and(|(card, base)| card.follows(base))
    }

    /// A misplaced card needs a move. One of another suit must leave and return before any under it can move.
    fn least_moves(&self, state: &State) -> usize {
        let is_misplaced = |card: &Thing| state[*card] != self.goal[*card];
        let first = self.sequence.clone().find(is_misplaced).unwrap_or(self.sequence.end);
        let in_the_way =
            (first + 1..self.sequence.end).filter(|card| !is_misplaced(card) && !self.follows(*card, card - 1));
        state.iter().zip(&self.goal).take(self.things.len()).filter(|(now, goal)| now != goal).count()
            + 2 * in_the_way.count()
    }

    /// Calls `found` with each card that can move, what it would lie on, and the move.
    fn each_move(&self, state: &State, all_cards: bool, found: &mut dyn FnMut(Thing, Thing, Move)) {
        let mut above = [0; MOST_THINGS];
        (self.columns..self.things.len()).for_each(|card| above[usize::from(state[card])] = card);
        let mut ends = [0; 16];
        for (column, end) in ends.iter_mut().enumerate().take(self.columns) {
            *end = column;
            while above[*end] != 0 {
                *end = above[*end];
            }
        }
        let ends = &ends[..self.columns];
        // Empty columns are alike, but for those that some card must end on.
        let is_wanted = |base: Thing| self.goal[self.columns..self.things.len()].contains(&(base as u8));
        let spare = ends.iter().copied().find(|&end| self.things[end].0.is_none() && !is_wanted(end));
        for (from, &end) in (0..).zip(ends) {
            let (mut card, mut count) = (end, 1);
            while let (Some(face), true) = self.things[card] {
                let under = usize::from(state[card]);
                for (to, &onto) in (0..).zip(ends).filter(|_| all_cards || self.sequence.contains(&card)) {
                    let is_home = onto == usize::from(self.goal[card]);
                    let fits = match self.things[onto].0 {
                        Some(base) => face.fits_on(base),
                        None => is_home || spare.is_none_or(|spare| spare == onto),
                    };
                    if fits {
                        found(card, onto, Move::Shift { from, to, count });
                    }
                }
                if !self.follows(card, under) {
                    break;
                }
                (card, count) = (under, count + 1);
            }
        }
    }

    /// A shortest way that takes fewer than `limit` moves and passes the test.
    fn solve(&self, all_cards: bool, limit: usize, is_sound: &dyn Fn(&[Move]) -> bool) -> Option<Vec<Move>> {
        let mut nodes = vec![Node { parent: 0, card: 0, onto: 0, play: Move::Deal, moves: 0 }];
        let (mut waiting, mut seen) = (vec![Vec::new(); limit], vec![0; SEEN_SLOTS]);
        let mut budget = if all_cards { ALL_CARDS_BUDGET } else { OWN_CARDS_BUDGET };
        waiting.get_mut(self.least_moves(&self.start))?.push(0);
        while let Some(node) = waiting.iter_mut().find_map(Vec::pop).filter(|_| budget > 0) {
            let (mut state, mut line) = (self.start, vec![nodes[node]; nodes[node].moves]);
            for place in (1..line.len()).rev() {
                line[place - 1] = nodes[line[place].parent];
            }
            line.iter().for_each(|step| state[usize::from(step.card)] = step.onto);
            if state == self.goal {
                let moves: Vec<Move> = line.iter().map(|step| step.play).collect();
                if is_sound(&moves) {
                    return Some(moves);
                }
                budget -= 1;
            } else if is_first_visit(&mut seen, &state[..self.things.len()]) {
                budget -= 1;
                self.each_move(&state, all_cards, &mut |card, onto, play| {
                    let (mut next, moves) = (state, line.len() + 1);
                    next[card] = onto as u8;
                    if let Some(bucket) = waiting.get_mut(moves + self.least_moves(&next)) {
                        bucket.push(nodes.len());
                        nodes.push(Node { parent: node, card: card as u8, onto: onto as u8, play, moves });
                    }
                });
            }
        }
        None
    }
}

fn is_first_visit(seen: &mut [u64], state: &[u8]) -> bool {
    let sum = state.iter().fold(0u64, |sum, &under| sum.wrapping_mul(0x0100_0000_01b3).wrapping_add(under.into()));
    let key = SplitMix64::new(sum).next_u64() | 1;
    let mut slot = (key >> 32) as usize % seen.len();
    while seen[slot] != 0 && seen[slot] != key {
        slot = (slot + 1) % seen.len();
    }
    std::mem::replace(&mut seen[slot], key) == 0
}

/// The single moves that take the last `count` cards of one column to another, if there are any.
pub fn moves_for(position: &Position, from: u8, to: u8, count: u8) -> Option<Vec<Move>> {
    let direct = Move::Shift { from, to, count };
    if position.check(direct).is_ok() {
        return Some(vec![direct]);
    }
    let (source, target) = (position.columns().get(usize::from(from))?, position.columns().get(usize::from(to))?);
    let count = usize::from(count);
    let head = source.up().get(source.up().len().checked_sub(count)?)?;
    if !position.rules().variant.has_spiders_moves()
        || from == to
        || count > descending(position, from)
        || target.up().last().is_some_and(|&base| !head.fits_on(base))
    {
        return None;
    }
    // A run that left on the way would not be "all else as it was".
    let is_sound = |moves: &[Move]| {
        let mut after = position.clone();
        moves.iter().all(|&play| after.completed().len() == position.completed().len() && after.play(play).is_ok())
    };
    let puzzle = Puzzle::new(position, from, to, count);
    let plain = puzzle.solve(false, MOST_MOVES, &is_sound);
    puzzle.solve(true, plain.as_ref().map_or(MOST_MOVES, Vec::len), &is_sound).or(plain)
}
