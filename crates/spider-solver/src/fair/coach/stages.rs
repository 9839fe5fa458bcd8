//! A plan cut into a few parts, each named for what its last move brings about.

use spider_core::{Card, Move, Suit};

use super::outcome::{Outcome, Run, head_of, runs, tables};
use crate::fair::sight::Sight;

/// A swap is looked for among so many of the last moves.
const LONGEST_SWAP: usize = 5;
/// The weight of an emptied column, and of a swap.
const TELLING: usize = 6;

/// It holds after the stage's last move, and did not before that move. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    EmptyColumn {
        column: u8,
    },
    /// Two cards of one rank have changed places.
    Swap {
        card: Card,
        other: Card,
    },
    Build(Run),
    Uncover(Card),
    Shift {
        card: Card,
        column: u8,
    },
    TurnCard {
        column: u8,
    },
    FinishRun(Suit),
    Deal,
    Win,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub aim: Aim,
    pub moves: Vec<Move>,
}

/// The stages of a plan, in order. It displays as one English sentence with no full stop.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stages(pub Vec<Stage>);

/// A move at which a stage could end.
#[derive(Clone, Copy)]
struct Milestone {
    aim: Aim,
    /// How much it explains.
    weight: usize,
    /// The stage must begin no later than this move.
    since: usize,
}

/// A plan of up to three moves is one stage, unless it empties a column on its way. A longer one has two to four.
pub fn stages(start: &Sight, plan: &[Move]) -> Stages {
    let tables = tables(start, plan);
    let milestones: Vec<Milestone> = (0..plan.len()).map(|place| milestone(&tables, plan, place)).collect();
    let empties = milestones.iter().rev().skip(1).any(|milestone| matches!(milestone.aim, Aim::EmptyColumn { .. }));
    let count = match plan.len() {
        0..=3 => 1 + usize::from(empties),
        4..=5 => {
            2 + usize::from(milestones.iter().rev().skip(1).filter(|milestone| milestone.weight >= TELLING).count() > 1)
        }
        6..=15 => 3,
        _ => 4,
    };
    let ends = best_ends(&milestones, count);
    let stage = |(&from, &to): (&usize, &usize)| Stage { aim: milestones[to - 1].aim, moves: plan[from..to].to_vec() };
    Stages([0].iter().chain(&ends).zip(&ends).map(stage).collect())
}

/// How many moves have been played at the end of each stage. They end at telling moves, and are not too uneven.
fn best_ends(milestones: &[Milestone], count: usize) -> Vec<usize> {
    let length = milestones.len();
    // For each number of moves, the merit and the ends of the best way to cut them into the stages so far.
    let mut best: Vec<Option<(i64, Vec<usize>)>> = vec![None; length + 1];
    best[0] = Some((0, Vec::new()));
    for _ in 0..count {
        let extended = |to: usize| {
            let milestone = milestones[..to].last()?;
            let ways = (0..=milestone.since).filter_map(|from| {
                let (merit, ends) = best[from].as_ref()?;
                let is_repeated = ends.iter().any(|&end| milestones[end - 1].aim == milestone.aim);
                let weight = if is_repeated { -20 } else { milestone.weight as i64 };
                Some((merit + weight * length as i64 - ((to - from) * (to - from)) as i64, [ends, &[to][..]].concat()))
            });
            ways.max()
        };
        best = (0..=length).map(extended).collect();
    }
    best.pop().flatten().map_or_else(|| Vec::from_iter((length > 0).then_some(length)), |(_, ends)| ends)
}

fn milestone(tables: &[Sight], plan: &[Move], place: usize) -> Milestone {
    let (before, after, end) = (&tables[place], &tables[place + 1], &tables[plan.len()]);
    let at_once = |aim, weight| Milestone { aim, weight, since: place };
    let (Move::Shift { from, to, .. }, Some(card)) = (plan[place], head_of(before, plan[place])) else {
        return at_once(Aim::Deal, 0);
    };
    let outcome = Outcome::of(before, &plan[place..=place]);
    let (source, target) = (&after.columns[usize::from(from)].up, &after.columns[usize::from(to)].up);
    let base = before.columns[usize::from(to)].up.last();

    // The run that the card has joined. Others may lie on it, where more than a run can move.
    let mut seats = before.columns[usize::from(to)].up.len();
    let holds_card = |cards: &&[Card]| seats.checked_sub(cards.len()).map(|left| seats = left).is_none();
    let run = target.chunk_by(|&base, card| card.follows(base)).find(holds_card);
    let built = run.map(|cards| Run { head: cards[0], length: cards.len() as u8 });
    // A run that the plan goes on to lengthen is named once, when it is whole.
    let built =
        built.filter(|&built| base.is_some_and(|&base| card.follows(base)) && runs(end).any(|run| run == built));
    // To get back a column that was empty at the start is no news.
    let empties = after.gaps() > before.gaps() && !tables[0].columns[usize::from(from)].up.is_empty();
    let next_here = plan[place + 1..].iter().position(|play| touches(*play, from));
    // Nor is it to uncover a card that lay bare at the start.
    let is_for_next = next_here.is_some() && *source != tables[0].columns[usize::from(from)].up;
    let found = [
        (after.finished.len() == after.rules.variant.runs()).then(|| at_once(Aim::Win, 0)),
        outcome.finished.map(|suit| at_once(Aim::FinishRun(suit), 9)),
        outcome.turned.map(|column| at_once(Aim::TurnCard { column }, 0)),
        (empties && place + 1 == plan.len()).then(|| at_once(Aim::EmptyColumn { column: from }, 0)),
        swap(tables, place, to).map(|(since, other)| Milestone {
            aim: Aim::Swap { card, other },
            weight: TELLING,
            since,
        }),
        empties.then(|| at_once(Aim::EmptyColumn { column: from }, TELLING)),
        built.map(|run| at_once(Aim::Build(run), 2 + usize::from(run.length.min(9)) / 3)),
        source.last().filter(|_| is_for_next).map(|&bare| at_once(Aim::Uncover(bare), 2)),
    ];
    found.into_iter().flatten().next().unwrap_or(at_once(Aim::Shift { card, column: to }, 0))
}

fn touches(play: Move, column: u8) -> bool {
    matches!(play, Move::Shift { from, to, .. } if from == column || to == column)
}

/// If the card that has just come to column `to` has changed places with another of its rank: since when, and which.
fn swap(tables: &[Sight], place: usize, to: u8) -> Option<(usize, Card)> {
    let (after, to) = (&tables[place + 1], usize::from(to));
    let seat = tables[place].columns[to].up.len();
    let card = *after.columns[to].up.get(seat).filter(|_| seat > 0)?;
    (place.saturating_sub(LONGEST_SWAP - 1)..place).rev().find_map(|since| {
        let columns = &tables[since].columns;
        let other = *columns[to].up.strip_prefix(&after.columns[to].up[..seat])?.first()?;
        let has_exchanged = |column: usize| {
            let mut pairs = columns[column].up.iter().zip(&after.columns[column].up).enumerate();
            pairs.find(|(_, (was, is))| was != is).is_some_and(|(seat, pair)| seat > 0 && pair == (&card, &other))
        };
        (other.rank() == card.rank() && (0..columns.len()).any(has_exchanged)).then_some((since, other))
    })
}
