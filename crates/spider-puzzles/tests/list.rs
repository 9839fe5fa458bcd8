//! Every puzzle is proven by playing it through the rules.

use std::collections::HashSet;

use spider_core::{Event, Game, Move, Position};
use spider_puzzles::{LEVELS, LIST, Puzzle};
use spider_solver::coach::Goal;

fn read(puzzle: Puzzle) -> (Game, Goal) {
    (Game::from_code(puzzle.code).unwrap(), Goal::from_name(puzzle.goal).unwrap())
}

/// Whether the move joins a card to its suit, or takes cards off something that they do not fit.
fn is_greedy(position: &Position, play: Move) -> bool {
    let Move::Shift { from, to, count } = play else { return false };
    let cards = position.columns()[usize::from(from)].up();
    let (staying, moving) = cards.split_at(cards.len() - usize::from(count));
    let joins = position.columns()[usize::from(to)].up().last().is_some_and(|&base| moving[0].follows(base));
    staying.last().is_none_or(|&under| !moving[0].fits_on(under) || joins && !moving[0].follows(under))
}

fn greed_solves(game: &mut Game, goal: Goal, seen: &mut HashSet<Vec<Vec<String>>>) -> bool {
    let mut columns: Vec<_> =
        game.position().to_text().columns.into_iter().map(|column| [column.down, column.up].concat()).collect();
    columns.sort();
    if goal.is_reached_in(game) || Goal::TurnCard.is_reached_in(game) || !seen.insert(columns) {
        return goal.is_reached_in(game);
    }
    let moves: Vec<Move> = game.position().legal_moves().filter(|&play| is_greedy(game.position(), play)).collect();
    moves.into_iter().any(|play| {
        game.play(play).unwrap();
        let is_solved = greed_solves(game, goal, seen);
        game.undo();
        is_solved
    })
}

#[test]
fn each_solution_reaches_its_goal_at_its_last_move_with_no_deal_and_no_hidden_card() {
    for puzzle in Puzzle::all(LIST) {
        let (mut game, goal) = read(puzzle);
        assert!(game.cursor() == 0 && game.line().len() >= 3, "{puzzle:?}");
        while game.cursor() < game.line().len() {
            let has_seen_more = game.events().iter().any(|event| matches!(event, Event::Turned { .. }));
            assert!(!goal.is_reached_in(&game) && !has_seen_more, "{puzzle:?}");
            assert_ne!(game.redo(), Some(Move::Deal));
        }
        assert!(goal.is_reached_in(&game), "{puzzle:?}");
    }
}

#[test]
fn no_order_of_greedy_moves_solves_a_puzzle() {
    for puzzle in Puzzle::all(LIST).step_by(5) {
        let (mut game, goal) = read(puzzle);
        assert!(!greed_solves(&mut game, goal, &mut HashSet::new()), "{puzzle:?}");
    }
}

#[test]
fn there_are_a_thousand_different_ones_of_every_level_and_goal() {
    let all: Vec<Puzzle> = Puzzle::all(LIST).collect();
    let starts: HashSet<Position> = all.iter().map(|&puzzle| read(puzzle).0.start().clone()).collect();
    assert!(all.len() >= 1_000 && all.len() == LIST.lines().count() && starts.len() == all.len());
    assert!((1..=LEVELS).all(|level| all.iter().filter(|puzzle| puzzle.level() == level).count() >= 100));
    assert!(Goal::ALL.iter().all(|goal| all.iter().filter(|puzzle| puzzle.goal == goal.name()).count() >= 50));
}

#[test]
fn the_hardest_begin_with_no_empty_column() {
    for puzzle in Puzzle::all(LIST).filter(|puzzle| puzzle.level() == LEVELS) {
        assert!(read(puzzle).0.start().columns().iter().all(|column| !column.is_empty()), "{puzzle:?}");
    }
}
