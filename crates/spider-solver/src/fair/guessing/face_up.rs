//! A plan when every card is in sight: the first few moves of a win, or in a lost game the plainest gain.

use spider_core::{Move, Position, Variant};

use super::guesses::{Guesses, after};
use super::order::{disorder, is_for_good};
use super::ways::{Reach, Ways};
use crate::Verdict;
use crate::fair::coach::solved;

const TABLES: usize = 2_000;
const NODES_FOR_ALL_WAYS: u64 = 400_000;
/// For setting a search up, however soon it ends.
const LEAST_NODES_FOR_A_WAY: u64 = 1_000;
const NODES_FOR_A_WAY: u64 = 50_000;
/// A plan goes on to this length before it ends in a gain, unless it first empties a column or finishes a run.
const USUAL_LENGTH: usize = 4;

pub async fn plan(tried: &Guesses) -> Option<Vec<Move>> {
    let start = tried.any();
    match tried.verdict() {
        Verdict::Unwinnable => return plainest_gain(start).await,
        Verdict::Winnable(line) if is_for_good(start, *line.first()?) => return opening(start, line),
        _ => {}
    }
    let (mut ways, mut nodes) = (Ways::new(start, Reach::AnyGain), 0);
    while nodes < NODES_FOR_ALL_WAYS
        && let Some(way) = ways.next(TABLES).await
    {
        let solver = solved(&after(start, &way.moves), NODES_FOR_A_WAY).await;
        if let Verdict::Winnable(rest) = solver.verdict() {
            return opening(start, &[way.moves, rest].concat());
        }
        nodes += solver.nodes().max(LEAST_NODES_FOR_A_WAY);
    }
    match tried.verdict() {
        // Only here may a hint that is asked for in mid-plan take a move back. That is better than throwing a win away.
        Verdict::Winnable(line) => opening(start, line),
        _ => plainest_gain(start).await,
    }
}

/// A way to a move that is for good, or else one move that leaves the cards in better order.
pub async fn plainest_gain(start: &Position) -> Option<Vec<Move>> {
    if let Some(way) = Ways::new(start, Reach::AnyGain).next(TABLES).await {
        return Some(way.moves);
    }
    let disorder = |position: &Position| disorder(position, &[0; Variant::MOST_COLUMNS]);
    let tidier = start.legal_moves().map(|play| (disorder(&after(start, &[play])), play));
    tidier.filter(|&(left, _)| left < disorder(start)).min_by_key(|&(left, _)| left).map(|(_, play)| vec![play])
}

fn opening(start: &Position, win: &[Move]) -> Option<Vec<Move>> {
    let gaps = |position: &Position| position.columns().iter().filter(|column| column.is_empty()).count();
    let (mut position, mut has_gained) = (start.clone(), false);
    let last = (1..).zip(win).position(|(count, &play)| {
        let gains = is_for_good(&position, play);
        has_gained |= gains;
        position.play(play).expect("a win's moves are legal");
        position.completed().len() > start.completed().len()
            || has_gained && gaps(&position) > gaps(start)
            || gains && count >= USUAL_LENGTH
    })?;
    Some(win[..=last].to_vec())
}
