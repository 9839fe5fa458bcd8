//! Sequences of mixed suits, moved in one gesture.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use spider_core::{ColumnText, Move, PositionText, Rules};

use super::*;

/// A four-suit Spiderette whose columns end as given. The other cards lie face down under a king in the last.
fn table(ends: &[String]) -> Option<Position> {
    let rules = Rules { variant: Variant::Spiderette, suits: Suits::Four, relaxed: false };
    let mut rest: Vec<String> = rules.deck().map(|card| card.to_string()).collect();
    let mut columns = vec![ColumnText { down: vec![], up: vec![] }; 7];
    for (column, end) in
        columns.iter_mut().zip(ends.iter().map(String::as_str).chain(std::iter::repeat("")).take(6).chain(["AD"]))
    {
        for card in end.split_whitespace() {
            column.up.push(rest.remove(rest.iter().position(|spare| spare == card)?));
        }
    }
    columns[6].down = rest;
    let text =
        PositionText { game: "spiderette".into(), suits: 4, relaxed: false, columns, stock: vec![], completed: vec![] };
    Position::from_text(&text).ok()
}

fn with_cards_moved(position: &Position, from: usize, to: usize, count: usize) -> Position {
    let mut text = position.to_text();
    let staying = text.columns[from].up.len() - count;
    let moved = text.columns[from].up.split_off(staying);
    text.columns[to].up.extend(moved);
    Position::from_text(&text).unwrap()
}

/// By trying every legal move that turns no card.
fn fewest_by_brute_force(start: &Position, goal: &Position) -> Option<usize> {
    let (mut seen, mut queue) = (HashSet::from([start.clone()]), VecDeque::from([(start.clone(), 0)]));
    while let Some((position, moves)) = queue.pop_front() {
        if position == *goal {
            return Some(moves);
        }
        for play in position.legal_moves().filter(|play| !matches!(play, Move::Shift { from: 6, .. })) {
            let mut next = position.clone();
            next.play(play).unwrap();
            if seen.insert(next.clone()) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

fn sequence(top: usize, suits: &str) -> String {
    "A23456789TJQK"
        .chars()
        .rev()
        .skip(13 - top)
        .zip(suits.chars())
        .map(|(rank, suit)| format!("{rank}{suit} "))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_global_rejects: 9999, ..ProptestConfig::default() })]

    #[test]
    fn a_sequence_moves_whenever_single_moves_can_and_in_the_fewest(
        suits in "[SH]{2,5}",
        target in "TD|",
        others in prop::collection::vec((4..11usize, "[CD]{0,2}", "|KS |KH |KC "), 4),
    ) {
        let mut ends = vec![format!("KD {}", sequence(9, &suits)), target];
        ends.extend(others.iter().map(|(top, suits, under)| format!("{under}{}", sequence(*top, suits))));
        let position = table(&ends);
        prop_assume!(position.is_some());
        let position = position.unwrap();
        let goal = with_cards_moved(&position, 0, 1, suits.len());
        let found = moves_for(&position, 0, 1, suits.len() as u8);
        prop_assert_eq!(found.as_ref().map(Vec::len), fewest_by_brute_force(&position, &goal), "{:?}", ends);
        if let Some(moves) = found {
            let mut after = position;
            moves.into_iter().for_each(|play| after.play(play).unwrap());
            prop_assert_eq!(after, goal);
        }
    }
}

#[test]
fn a_long_sequence_goes_through_four_empty_columns() {
    let position = table(&[sequence(12, "SHSHSHSHSH"), "KD".into()]).unwrap();
    let mut after = position.clone();
    moves_for(&position, 0, 1, 10).unwrap().into_iter().for_each(|play| after.play(play).unwrap());
    assert_eq!(after, with_cards_moved(&position, 0, 1, 10));
}

#[test]
fn a_tap_moves_a_mixed_sequence_and_one_undo_takes_it_back_unless_switched_off() {
    let (start, mut page) = (position_of(played("a mixed sequence")["position"].take()), first_deal());
    page.load(start.clone());
    let nine = page.point_on(2, 8);
    page.tap(nine);
    assert_eq!(*page.session.game().position(), with_cards_moved(&start, 1, 2, 9));
    assert_eq!((page.progress().moves, page.progress().score), (5, 695));

    let mut page = page.reloaded();
    assert_eq!(page.send(Command::Undo).progress.undos, 1);
    assert_eq!(*page.session.game().position(), start);
    assert_eq!(page.send(Command::Redo).progress.moves, 5);
    page.send(Command::Undo);
    assert!(page.send(Intent::Play { text: "2-3:9".into() }).refusal.is_some());

    page.set(Setting::MixedMoves, "off");
    page.tap(nine);
    assert_eq!(page.line(), "");
}
