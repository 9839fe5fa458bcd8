//! Holds the solver's own copy of the rules to `spider-core`.

use std::collections::HashSet;

use spider_core::{Move, Status, Variant};

use super::board::{Board, Setup, shift};
use super::costs::Costs;
use super::exhaustive::each_move;
use super::survey::Survey;
use super::weights::WINNING;
use crate::walks::{after, samples};

fn table(board: &Board) -> (&[u8], u8) {
    (board.cells(), board.rows_left())
}

#[test]
fn the_solver_allows_the_same_moves_with_the_same_results() {
    for position in samples(Variant::has_spiders_moves) {
        let setup = Setup::new(&position);
        let (board, legal) = (setup.start, position.legal_moves().collect::<HashSet<_>>());
        assert_eq!(board.is_won(), position.status() == Status::Won);
        assert_eq!(board.has_too_few_cards(&setup), position.has_too_few_cards());

        let pairs = (0..board.columns()).flat_map(|from| (0..board.columns()).map(move |to| (from, to)));
        let tries = pairs.flat_map(|(from, to)| (1..=13).map(move |count| shift(from, to, count))).chain([Move::Deal]);
        assert_eq!(tries.filter(|&play| board.allows(play, &setup)).collect::<HashSet<_>>(), legal, "{position:?}");

        let mut listed = HashSet::new();
        each_move(&board, &setup, |play| listed.extend([play]));
        assert_eq!(listed, legal, "{position:?}");

        for play in legal {
            let expected = Setup::new(&after(&position, play)).start;
            assert_eq!(table(&board.after(play, &setup)), table(&expected), "{play} in {position:?}");
        }
    }
}

#[test]
fn a_thorough_beam_tries_every_shift_and_foresees_its_board() {
    let costs: Vec<Costs> = (0..=5).map(|rows_left| Costs::new(&WINNING, rows_left)).collect();
    for position in samples(Variant::has_spiders_moves) {
        let setup = Setup::new(&position);
        let survey = |board: &Board| Survey::new(board, &setup, &costs[usize::from(board.rows_left())]).key();
        let mut tried = HashSet::new();
        Survey::new(&setup.start, &setup, &costs[usize::from(setup.start.rows_left())]).children(
            i32::MAX,
            true,
            |child| {
                tried.insert(child.play);
                assert_eq!(child.key, survey(&setup.start.after(child.play, &setup)), "{} in {position:?}", child.play);
            },
        );
        assert_eq!(tried, position.legal_moves().filter(|&play| play != Move::Deal).collect(), "{position:?}");
    }
}
