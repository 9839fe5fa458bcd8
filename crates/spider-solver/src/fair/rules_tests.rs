//! Holds the fair player's own copy of the rules to `spider-core`.

use std::collections::HashSet;

use spider_core::{Event, Game, Move, Position, Status};

use super::board::{Shift, Splits, Table};
use super::sight::Sight;
use crate::walks::{after, samples};

/// The planner leaves out moves to any gap but the first, and of a whole column to a gap.
fn is_considered(position: &Position, play: Move) -> bool {
    let Move::Shift { from, to, count } = play else { return false };
    let (columns, to) = (position.columns(), usize::from(to));
    let is_first_gap = columns[..to].iter().all(|column| !column.is_empty());
    !columns[to].is_empty() || is_first_gap && usize::from(count) < columns[usize::from(from)].len()
}

#[test]
fn the_planner_lists_the_legal_shifts_and_foresees_their_results() {
    for position in samples(|variant| !variant.is_guessed()) {
        let sight = Sight::of(&position);
        let mut table = Table::new(&sight);
        let (board, mut shifts) = (table.board(&sight), Vec::<Shift>::new());
        table.list_shifts(&board, Splits::Any, &mut shifts);
        let considered: HashSet<Move> = position.legal_moves().filter(|&play| is_considered(&position, play)).collect();
        assert_eq!(shifts.iter().copied().map(Move::from).collect::<HashSet<_>>(), considered, "{position:?}");

        for shift in shifts {
            let (foreseen, real) = (table.after(&board, shift), after(&position, shift.into()));
            let mut seen = Sight::of(&real);
            assert_eq!(foreseen.advanced, seen.hidden() < sight.hidden() || seen.finished != sight.finished);
            assert_eq!(table.is_won(&foreseen), real.status() == Status::Won);
            assert_eq!(table.is_trapped(&foreseen), real.has_too_few_cards());
            // A plan ends before its card turns.
            for (column, old) in
                seen.columns.iter_mut().zip(&sight.columns).filter(|(new, old)| new.hidden < old.hidden)
            {
                (column.hidden, column.up) = (old.hidden, Vec::new());
            }
            assert_eq!(foreseen.columns(), table.board(&seen).columns(), "{} in {position:?}", Move::from(shift));
        }
    }
}

#[test]
fn a_right_guess_gives_what_the_player_then_sees() {
    for position in samples(|_| true) {
        for play in position.legal_moves() {
            let mut game = Game::from_position(position.clone());
            game.play(play).unwrap();
            let dealt = &position.stock()[..position.stock().len() - game.position().stock().len()];
            let turned = game.events().iter().filter_map(|&event| match event {
                Event::Turned { card, .. } => Some(card),
                _ => None,
            });
            let guesses = dealt.iter().copied().chain(turned);
            let mut imagined = Sight::of(&position).shifted(play).revealed(play == Move::Deal, guesses);
            imagined.finished.sort_unstable();
            assert_eq!(imagined, Sight::of(game.position()), "{play} in {position:?}");
        }
    }
}
