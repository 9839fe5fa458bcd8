//! How a table looks, by any game's rules and without its hidden cards.

use spider_core::{Card, Column, Move, Position};

/// For each run, since it takes at least a move; and more if it may not lie where it does.
const RUN: i32 = 100;
const MISFIT: i32 = 100;
/// For a column that begins with a card that must leave it.
const OCCUPIED: i32 = 60;
/// For a run that lies on a lower card, which it keeps from a home.
const BURYING: i32 = 30;

/// Lower is nearer to a win. `hidden` gives the face-down cards of each column, a card that has just turned among them.
pub fn disorder(position: &Position, hidden: &[usize]) -> i32 {
    let variant = position.rules().variant;
    let of_column = |(column, &hidden): (&Column, &usize)| {
        let cards = column.cards().get(hidden..).unwrap_or_default();
        let first = match cards.first() {
            None => 0,
            Some(_) if hidden > 0 => RUN + MISFIT,
            Some(card) if card.rank() == Card::KING => RUN,
            Some(_) => RUN + OCCUPIED,
        };
        let of_pair = |pair: &[Card]| match (pair[1], pair[0]) {
            (card, base) if card.follows(base) => 0,
            (card, base) if variant.lands_on(card, base) => RUN,
            (card, base) if variant.has_spiders_moves() && base.rank() <= card.rank() => RUN + MISFIT + BURYING,
            _ => RUN + MISFIT,
        };
        first + cards.windows(2).map(of_pair).sum::<i32>()
    };
    position.columns().iter().zip(hidden).map(of_column).sum()
}

/// Whether no later move can bring back the position before this one: it deals, or takes cards from where they could not be put.
pub fn is_for_good(position: &Position, play: Move) -> bool {
    let Move::Shift { from, count, .. } = play else { return true };
    let column = &position.columns()[usize::from(from)];
    let (staying, moving) = column.up().split_at(column.up().len() - usize::from(count));
    staying.is_empty() && !column.down().is_empty()
        || position.check_landing(moving[0], staying.last().copied()).is_err()
}
