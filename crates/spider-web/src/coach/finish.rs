//! Finish is for a game with only tidying left: one that is won by always making the most obvious move.

use spider_core::{Card, Move, Position};

/// A longer way to the end is more than tidying, however obvious each step.
const MOST_MOVES: usize = 40;

/// Ranks a move that breaks no run: on to its own suit, else off a card that it does not fit, else to an empty column.
fn merit(position: &Position, play: Move) -> Option<usize> {
    let Move::Shift { from, to, count } = play else { return None };
    let (source, target) = (&position.columns()[usize::from(from)], position.columns()[usize::from(to)].up().last());
    let (staying, moving) = source.up().split_at(source.len() - usize::from(count));
    let (head, under, variant) = (moving[0], staying.last(), position.rules().variant);
    let is_parked = under.is_none_or(|&under| variant.lands_on(head, under));
    match target {
        _ if under.is_some_and(|&under| head.follows(under)) => None,
        _ if !variant.any_card_moves() && moving.len() > source.suited_run() => None,
        Some(&base) if head.follows(base) => Some(300 + usize::from(head.rank())),
        Some(_) if !is_parked => Some(200 + usize::from(head.rank())),
        // The least buried first, since clearing a column gives the empty one back.
        None if under.is_some() => {
            Some(150 - staying.windows(2).filter(|pair| !Card::follows(pair[1], pair[0])).count())
        }
        _ => None,
    }
}

/// The moves that win, if every card is in sight and no thought is needed.
pub fn tidying(position: &Position) -> Option<Vec<Move>> {
    if position.columns().iter().any(|column| !column.down().is_empty()) {
        return None;
    }
    let (mut position, mut moves) = (position.clone(), Vec::new());
    while position.columns().iter().any(|column| !column.is_empty()) {
        let ranked = position.legal_moves().filter_map(|play| Some((merit(&position, play)?, play)));
        let (_, play) = ranked.max_by_key(|&(merit, _)| merit).filter(|_| moves.len() < MOST_MOVES)?;
        moves.push(play);
        position.play(play).ok()?;
    }
    Some(moves)
}
