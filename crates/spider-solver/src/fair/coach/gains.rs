//! What a plan is for, found by playing it.

use std::collections::{HashSet, VecDeque};

use spider_core::{Card, Move, Suit};

use super::outcome::{Outcome, Run, extra_pairs, extra_run, gap_filler, head_of, tables};
use super::sliced::Sliced;
use crate::fair::board::{Splits, Table};
use crate::fair::guessing::way_to_turn;
use crate::fair::sight::Sight;

/// More are too much to read at a glance.
const MOST_NAMED: usize = 2;
const BOARDS_IN_SIGHT: usize = 2_000;

/// Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Win,
    FinishRun(Suit),
    TurnCard {
        column: u8,
    },
    /// There is one more empty column than before.
    FreeColumn {
        column: u8,
    },
    Build(Run),
    /// An empty column is used, and as many are empty at the end.
    KeepGap,
    /// The card now lies on the next rank, and did not before.
    Stack {
        card: Card,
        base: Card,
    },
    /// The card ends its column, and did not before.
    Uncover(Card),
    /// The card heads a column that was empty.
    Fill(Card),
    /// The last move, or the last before a deal, when nothing else can be said for it.
    Shift {
        card: Card,
        column: u8,
    },
    /// This and the next three say why the first move passes over a free card of its own suit, its `home`. Here the card
    /// moves again within the plan.
    Park(Card),
    /// The plan puts this other card on the home.
    KeepFor {
        home: Card,
        card: Card,
    },
    /// The card's twin is free to move too.
    KeepForTwin {
        home: Card,
        card: Card,
    },
    LeaveFree(Card),
    /// It follows the gains of the moves that prepare the deal.
    ThenDeal,
    /// The plan is only a deal, and no card can move.
    DealWithNoMove,
    /// The same, and no way was found to turn a card or finish a run.
    DealWithNothingToGain,
    /// The same, though a card could be turned.
    DealRatherThanTurn {
        column: u8,
    },
    DealRatherThanFinish,
}

/// What a plan achieves. It displays as one English sentence with no full stop, such as "Frees column 4".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payoff(Vec<Gain>);

impl Payoff {
    #[doc(hidden)]
    pub fn new(gains: Vec<Gain>) -> Self {
        Self(gains)
    }

    #[doc(hidden)]
    pub fn gains(&self) -> &[Gain] {
        &self.0
    }
}

/// The most telling first.
pub fn gains(start: &Sight, plan: &[Move]) -> Vec<Gain> {
    let outcome = Outcome::of(start, plan);
    if plan == [Move::Deal] {
        return vec![why_deal(start)];
    }
    if outcome.moves < plan.len() || outcome.table.finished.len() == start.rules.variant.runs() {
        return vec![Gain::Win];
    }
    let built = extra_run(&outcome.table, start);
    let uses_gap = |&play| matches!(play, Move::Shift { to, .. } if start.columns[usize::from(to)].up.is_empty());
    let keeps_gap = outcome.table.gaps() == start.gaps() && plan.iter().any(uses_gap) && !outcome.deals;
    let found = [
        outcome.finished.map(Gain::FinishRun),
        outcome.turned.map(|column| Gain::TurnCard { column }),
        outcome.extra_gap(start).map(|column| Gain::FreeColumn { column }),
        built.filter(|run| run.length > 2).map(Gain::Build),
        keeps_gap.then_some(Gain::KeepGap),
        built.filter(|run| run.length == 2).map(Gain::Build),
    ];
    let mut gains: Vec<Gain> = found.into_iter().flatten().take(MOST_NAMED).collect();
    gains.extend(gains.is_empty().then(|| least_gain(start, plan, &outcome)).flatten());
    if let Some(reason) = why_not_home(start, plan).filter(|reason| !gains.contains(reason)) {
        gains.truncate(MOST_NAMED - 1);
        gains.push(reason);
    }
    if outcome.deals {
        gains.extend(gap_filler(start, plan).map(Gain::Fill).filter(|fill| gains.len() == 1 && gains[0] != *fill));
        gains.push(Gain::ThenDeal);
    }
    gains
}

/// `None` unless the first move's card could have gone on its own suit, and does not.
fn why_not_home(start: &Sight, plan: &[Move]) -> Option<Gain> {
    let (&Move::Shift { from, to, .. }, card) = (plan.first()?, head_of(start, plan[0])?) else { return None };
    let (from, to) = (usize::from(from), usize::from(to));
    let is_home = |&column: &usize| start.columns[column].up.last().is_some_and(|&base| card.follows(base));
    let others = || (0..start.columns.len()).filter(move |&column| column != from);
    let column = others().find(is_home).filter(|_| !is_home(&to))?;
    let (under, later) = (&start.columns[column].up, &tables(start, plan)[1..]);
    let home = *under.last()?;

    let is_parked = later.iter().any(|table| table.columns[to].up.len() <= start.columns[to].up.len());
    let on_home = later.iter().find_map(|table| table.columns[column].up.strip_prefix(&under[..])?.first());
    let heads_a_run = |cards: &[Card]| cards.chunk_by(|&base, card| card.follows(base)).next_back().map(|run| run[0]);
    let has_free_twin = others().any(|other| heads_a_run(&start.columns[other].up) == Some(card));
    Some(match on_home {
        _ if is_parked => Gain::Park(card),
        _ if start.columns[to].up.is_empty() && plan.last() == Some(&Move::Deal) => Gain::Fill(card),
        Some(&other) if other != card => Gain::KeepFor { home, card: other },
        _ if on_home.is_some() || has_free_twin => Gain::KeepForTwin { home, card },
        _ => Gain::LeaveFree(home),
    })
}

/// For a plan that only prepares a deal, or in a game with every card in sight, only clears the way.
fn least_gain(start: &Sight, plan: &[Move], outcome: &Outcome) -> Option<Gain> {
    let shifts = plan.strip_suffix(&[Move::Deal]).unwrap_or(plan);
    let uncovered = start
        .columns
        .iter()
        .zip(&outcome.table.columns)
        .filter(|_| !outcome.deals)
        .find_map(|(was, is)| is.up.last().filter(|_| is.up.len() < was.up.len() && was.up.starts_with(&is.up)));
    let stacked = extra_pairs(&outcome.table, start, Card::fits_on).max_by_key(|(card, _)| card.rank());
    let last_shift = || {
        let [before @ .., last @ Move::Shift { to, .. }] = shifts else { return None };
        Some(Gain::Shift { card: head_of(&Outcome::of(start, before).table, *last)?, column: *to })
    };
    uncovered
        .map(|&card| Gain::Uncover(card))
        .or(stacked.map(|(card, base)| Gain::Stack { card, base }))
        .or(gap_filler(start, plan).map(Gain::Fill))
        .or_else(last_shift)
}

/// Looks breadth first for a move that turns a card or finishes a run.
fn why_deal(start: &Sight) -> Gain {
    if let Some(position) = start.partly_known().filter(|_| start.is_guessed()).map(|known| known.filled(0)) {
        let can_move = position.legal_moves().any(|play| play != Move::Deal);
        let way = Sliced::new(async move { way_to_turn(&position).await }).finish();
        return match way.map(|moves| Outcome::of(start, &moves)) {
            Some(Outcome { turned: Some(column), .. }) => Gain::DealRatherThanTurn { column },
            Some(_) => Gain::DealRatherThanFinish,
            None if can_move => Gain::DealWithNothingToGain,
            None => Gain::DealWithNoMove,
        };
    }
    let mut table = Table::new(start);
    let first = table.board(start);
    let (mut queue, mut seen) = (VecDeque::from([first]), HashSet::from([table.key(&first)]));
    let (mut shifts, mut can_move) = (Vec::new(), false);
    while let Some(board) = queue.pop_front().filter(|_| seen.len() < BOARDS_IN_SIGHT) {
        shifts.clear();
        table.list_shifts(&board, Splits::Any, &mut shifts);
        can_move |= !shifts.is_empty() || board.gap().is_some();
        for &shift in &shifts {
            let next = table.after(&board, shift);
            if next.finished > board.finished {
                return Gain::DealRatherThanFinish;
            } else if next.advanced {
                return Gain::DealRatherThanTurn { column: shift.from };
            } else if seen.insert(table.key(&next)) {
                queue.push_back(next);
            }
        }
    }
    if can_move { Gain::DealWithNothingToGain } else { Gain::DealWithNoMove }
}
