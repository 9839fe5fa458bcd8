//! Going along a game's line, with notices of what the moves did. It serves games, reviews and exercises alike.

use spider_core::record::{Author, Record};
use spider_core::{Card, Event, Game, Move};

use crate::notice::Notice;

/// Moves as the solver gives them.
pub fn read_moves(text: &str) -> Vec<Move> {
    text.split([' ']).filter_map(|word| word.parse().ok()).collect()
}

/// Whether the move at this place of the line belongs to the gesture before it.
fn goes_on_with_gesture(record: &Record, place: usize) -> bool {
    record.path().get(place).is_some_and(|&node| record.lines().step(node).author == Author::SameGesture)
}

/// Where Undo leads: before the last move, or before all the moves of the last gesture.
pub fn undo_place(record: &Record) -> usize {
    (0..record.game().cursor()).rfind(|&place| !goes_on_with_gesture(record, place)).unwrap_or(0)
}

/// Where Redo leads.
pub fn redo_place(record: &Record) -> usize {
    (record.game().cursor() + 1..).find(|&place| !goes_on_with_gesture(record, place)).unwrap_or(0)
}

/// Plays legal moves whose whole effect is `shift`, so that one Undo takes them all back.
pub fn play(record: &mut Record, shift: Move, moves: &[Move], mut author: Author) -> Vec<Notice> {
    let mut notices = Vec::new();
    if let Move::Shift { from, to, count } = shift
        && let Some(card) =
            record.game().position().columns()[usize::from(from)].cards().iter().nth_back(usize::from(count) - 1)
    {
        notices.push(Notice::Shifted { card: card.to_string(), count, column: to + 1 });
    }
    for &play in moves {
        let first_event = record.game().events().len();
        if record.play(play, std::mem::replace(&mut author, Author::SameGesture)).is_ok() {
            tell_of(record.game(), first_event, &mut notices);
        }
    }
    notices
}

/// Undoes or redoes up to a place in the line.
pub fn go_to(record: &mut Record, cursor: usize) -> Vec<Notice> {
    let (before, mut notices) = (record.game().cursor(), Vec::new());
    if cursor < before {
        notices.push(Notice::Undone { count: (before - cursor) as u32 });
        record.seek(cursor);
    }
    for next in before..cursor {
        let first_event = record.game().events().len();
        record.seek(next + 1);
        tell_of(record.game(), first_event, &mut notices);
    }
    notices
}

/// Of the move before the cursor, whose events begin at `first_event`.
fn tell_of(game: &Game, first_event: usize, notices: &mut Vec<Notice>) {
    let (moves, score) = (game.scored_moves() as u32, game.score() as u32);
    notices.push(Notice::Played { text: game.line()[game.cursor() - 1].to_string(), moves, score });
    for &event in &game.events()[first_event..] {
        notices.push(match event {
            Event::Dealt { count } => {
                let stock = game.start().stock();
                let dealt = &stock[..stock.len() - game.position().stock().len()];
                Notice::Dealt { cards: dealt[dealt.len() - usize::from(count)..].iter().map(Card::to_string).collect() }
            }
            Event::Turned { column, card } => Notice::Turned { card: card.to_string(), column: column + 1 },
            Event::Finished { suit, .. } => Notice::Finished { suit: suit.to_string() },
            _ => continue,
        });
    }
}
