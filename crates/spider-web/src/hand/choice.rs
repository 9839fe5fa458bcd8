//! Instant judgements about single moves.

use spider_core::{Card, Move, Position};

use crate::layout::Spot;

/// Where a tap sends cards, of the columns in the set `reach`: to finish a run, else to make the longest same-suit run,
/// else on another suit, else to an empty column. Among equals, the next to the right, so more taps visit them all.
pub fn best_place(position: &Position, spot: Spot, reach: u16) -> Option<u8> {
    let columns = position.columns();
    let head = *columns.get(usize::from(spot.column))?.cards().get(usize::from(spot.index))?;
    let merit = |to: u8| {
        let target = &columns[usize::from(to)];
        match target.up().last() {
            Some(&base) if head.follows(base) => Some(1 + target.suited_run()),
            Some(_) => Some(1),
            None => (spot.index > 0).then_some(0),
        }
    };
    let width = columns.len() as u8;
    let leftwards = (1..width).rev().map(|step| (spot.column + step) % width).filter(|to| reach >> to & 1 == 1);
    // A finished run is the longest there is, so it needs no rank of its own.
    leftwards.filter_map(|to| Some((merit(to)?, to))).max_by_key(|&(merit, _)| merit).map(|(_, to)| to)
}

/// Whether some move plainly gains: it takes cards off one they do not fit on, puts a whole run on its own suit, or
/// finishes a run.
pub fn has_useful_move(position: &Position) -> bool {
    position.legal_moves().any(|play| {
        let Move::Shift { from, to, count } = play else { return false };
        let (source, target) = (&position.columns()[usize::from(from)], &position.columns()[usize::from(to)]);
        let (staying, moving) = source.up().split_at(source.up().len() - usize::from(count));
        let uncovers = !staying.last().is_some_and(|&under: &Card| position.rules().variant.lands_on(moving[0], under));
        let Some(&base) = target.up().last() else { return uncovers && source.len() > moving.len() };
        let is_finished = target.suited_run() + moving.len() == usize::from(Card::KING);
        uncovers || moving[0].follows(base) && (moving.len() == source.suited_run() || is_finished)
    })
}
