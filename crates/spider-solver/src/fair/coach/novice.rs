//! A player who looks one move ahead, and at face-up cards only.

use spider_core::{Move, Position, SplitMix64};

/// Each move's appeal is blurred by up to this much.
const WHIM: u64 = 30;

/// `None` for a move that could lead in circles: all others add a link, mend a break or bare a card.
fn appeal(position: &Position, play: Move) -> Option<u64> {
    let Move::Shift { from, to, count } = play else { return None };
    let (source, target) = (&position.columns()[usize::from(from)], &position.columns()[usize::from(to)]);
    let (staying, moving) = source.up().split_at(source.up().len() - usize::from(count));
    let (head, under, base) = (moving[0], staying.last(), target.up().last());
    let joins = base.is_some_and(|&base| head.follows(base));
    let is_parked = under.is_some_and(|&under| position.rules().variant.lands_on(head, under));
    let is_circular = match under {
        Some(&under) => head.follows(under) || is_parked && !joins,
        None => base.is_none() && source.down().is_empty(),
    };
    let bares = if under.is_none() { 25 - 2 * source.down().len().min(9) as u64 } else { 0 };
    (!is_circular).then_some(40 * u64::from(joins) + 20 * u64::from(base.is_some()) + bares + u64::from(head.rank()))
}

/// Where one game of this player's ends.
pub fn greedy_game(mut position: Position) -> Position {
    play_out(&mut position, &mut SplitMix64::new(0));
    position
}

pub fn play_out(position: &mut Position, random: &mut SplitMix64) {
    loop {
        let scored = |play| Some((appeal(position, play)? + random.next_u64() % WHIM, play));
        let best = position.legal_moves().filter_map(scored).max_by_key(|&(score, _)| score);
        if position.play(best.map_or(Move::Deal, |(_, play)| play)).is_err() && !fill_and_deal(position) {
            return;
        }
    }
}

/// Splits runs, if that is the only way to a deal.
fn fill_and_deal(position: &mut Position) -> bool {
    let is_filler = |position: &Position, play| {
        let length = |column: u8| position.columns()[usize::from(column)].len();
        matches!(play, Move::Shift { from, to, count: 1 } if length(to) == 0 && length(from) > 1)
    };
    while !position.stock().is_empty() && position.play(Move::Deal).is_err() {
        let filler = position.legal_moves().find(|&play| is_filler(position, play));
        if filler.is_none_or(|play| position.play(play).is_err()) {
            return false;
        }
        if position.play(Move::Deal).is_ok() {
            return true;
        }
    }
    false
}
