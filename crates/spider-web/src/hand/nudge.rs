//! What to suggest to a player who hesitates. It uses no hidden card, so it is no hint.

use serde::Serialize;
use spider_core::{Game, Move};
use tsify::Tsify;

use super::choice::has_useful_move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Nudge {
    /// No move in sight gains anything, and a row can be dealt.
    Deal,
    /// The same, but an empty column stands in the way.
    Fill,
}

pub fn nudge(game: &Game) -> Option<Nudge> {
    let position = game.position();
    let may_deal = !position.stock().is_empty() && !position.has_too_few_cards();
    let nudge = if position.check(Move::Deal).is_ok() { Nudge::Deal } else { Nudge::Fill };
    (may_deal && (is_filling(game) || !has_useful_move(position))).then_some(nudge)
}

/// With no card left to turn, a run is split into an empty column only to allow a deal. Joining it again gains nothing.
fn is_filling(game: &Game) -> bool {
    let Some(&Move::Shift { from, to, count }) = game.line()[..game.cursor()].last() else { return false };
    let columns = game.position().columns();
    let (left, moved) = (columns[usize::from(from)].up().last(), columns[usize::from(to)].cards());
    moved.len() == usize::from(count)
        && left.is_some_and(|&under| moved[0].follows(under))
        && columns.iter().all(|column| column.down().is_empty())
}
