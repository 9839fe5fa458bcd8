//! Finish is for a game with only tidying left: one that is won by always making the most obvious move.

use spider_core::{Card, Move, Position};

/// A longer way to the end is more than tidying, however obvious each step.
const MOST_MOVES: usize = 40;

/// Ranks a move of a whole run: on to its own suit, else off a card that it does not fit, else to an empty column.
fn merit(position: &Position, from: usize, to: usize) -> Option<usize> {
    let (source, target) = (&position.columns()[from], position.columns()[to].up().last());
    let (staying, moving) = source.up().split_at(source.len() - source.suited_run());
    let (head, under) = (*moving.first()?, staying.last());
    let is_parked = under.is_none_or(|&under| head.fits_on(under));
    match target {
        Some(&base) if head.follows(base) => Some(300 + usize::from(head.rank())),
        Some(&base) if head.fits_on(base) && !is_parked => Some(200 + usize::from(head.rank())),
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
        let width = position.columns().len();
        let ranked = (0..width * width).filter_map(|pair| Some((merit(&position, pair / width, pair % width)?, pair)));
        let (_, pair) =
            ranked.filter(|(_, pair)| pair / width != pair % width).max().filter(|_| moves.len() < MOST_MOVES)?;
        let count = position.columns()[pair / width].suited_run() as u8;
        moves.push(Move::Shift { from: (pair / width) as u8, to: (pair % width) as u8, count });
        position.play(*moves.last()?).ok()?;
    }
    Some(moves)
}
