//! Holds this search's copy of the rules, and its one shortcut, to `spider-core`.

use std::collections::HashSet;

use spider_core::{Move, Position, SplitMix64, Status, Variant};

use super::board::Board;
use super::tangle::faults;
use crate::walks::{after, random_move, rules_of, samples, winning_line};

#[test]
fn the_board_reaches_the_same_positions_as_the_rules() {
    for position in samples(Variant::any_card_moves) {
        let board = Board::new(&position);
        assert_eq!(board.is_won(), position.status() == Status::Won);
        let mut listed = HashSet::from([board.key()]);
        board.each_shift(|play, _| {
            assert_eq!(position.check(play), Ok(()), "{play} in {position:?}");
            listed.insert(board.after(play).key());
        });
        for play in position.legal_moves() {
            let expected = Board::new(&after(&position, play));
            assert_eq!(board.after(play), expected, "{play} in {position:?}");
            assert!(play == Move::Deal || listed.contains(&expected.key()), "{play} in {position:?}");
        }
    }
}

#[test]
fn no_position_on_a_winning_line_is_called_tangled() {
    for (seed, rules) in (0..).zip((0..40).flat_map(|_| rules_of(Variant::any_card_moves))) {
        let line = winning_line(rules, seed);
        for (left, position) in line.iter().rev().enumerate() {
            let faults = faults(&Board::new(position)).unwrap_or_else(|| panic!("{:?}", position.to_text()));
            assert!(faults.misplaced as usize <= left);
        }
    }
}

/// Whether a win can be reached by `spider-core` alone, unless there is too much to try.
fn brute_force(start: &Position) -> Option<bool> {
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = waiting.pop().filter(|_| seen.len() < 2_000) {
        waiting
            .extend(position.legal_moves().map(|play| after(&position, play)).filter(|next| seen.insert(next.clone())));
    }
    (seen.len() < 2_000).then(|| seen.iter().any(|position| position.status() == Status::Won))
}

#[test]
fn brute_force_wins_nothing_that_is_called_tangled() {
    let (mut random, mut compared) = (SplitMix64::new(1), 0);
    for (seed, rules) in (0..).zip((0..15).flat_map(|_| rules_of(Variant::any_card_moves))) {
        // A few wrong moves from a win are where a shortcut is likeliest to go too far.
        for start in winning_line(rules, seed).into_iter().step_by(6) {
            let wander = |position: &Position| Some(after(position, random_move(position, &mut random)?));
            let mut walk = std::iter::successors(Some(start), wander).take(8);
            let tangled = walk.find(|position| faults(&Board::new(position)).is_none());
            if let Some((position, can_win)) =
                tangled.and_then(|position| Some((position.clone(), brute_force(&position)?)))
            {
                assert!(!can_win, "{:?}", position.to_text());
                compared += 1;
            }
        }
    }
    assert!(compared > 50, "{compared} are too few to mean much");
}
