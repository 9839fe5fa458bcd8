//! Checks the levels with a player that has no part in setting them: `cargo run --release --example levels`.
//!
//! It knows only the rules. It tries moves at random, never returns to a table within one attempt, and starts again when
//! it is stuck or has turned a card for nothing.

use std::collections::HashSet;

use spider_core::{Game, Move, SplitMix64};
use spider_puzzles::{LEVELS, LIST, Puzzle};
use spider_solver::coach::Goal;

const PATIENCE: [usize; 3] = [20, 100, 1_000];
const TRIALS: usize = 10;
const LONGEST_ATTEMPT: usize = 60;

/// How many moves it takes in all, unless that is more than `most`.
fn moves_to_solve(game: &mut Game, goal: Goal, most: usize, random: &mut SplitMix64) -> Option<usize> {
    let mut seen = HashSet::new();
    game.seek(0);
    (1..=most).find(|_| {
        loop {
            seen.insert(game.position().clone());
            let mut moves: Vec<Move> = game.position().legal_moves().filter(|&play| play != Move::Deal).collect();
            random.shuffle(&mut moves);
            let may_go_on = game.cursor() < LONGEST_ATTEMPT && !Goal::TurnCard.is_reached_in(game);
            for play in moves.into_iter().filter(|_| may_go_on) {
                if game.play(play).is_ok() && !seen.contains(game.position()) {
                    return goal.is_reached_in(game);
                }
                game.undo();
            }
            game.seek(0);
            seen.clear();
        }
    })
}

fn main() {
    let mut random = SplitMix64::new(1);
    println!("Level  Puzzles  Solved within {PATIENCE:?} moves");
    for level in 1..=LEVELS {
        let mut efforts = Vec::new();
        for puzzle in Puzzle::all(LIST).filter(|puzzle| puzzle.level() == level) {
            let (mut game, goal) = (Game::from_code(puzzle.code).unwrap(), Goal::from_name(puzzle.goal).unwrap());
            efforts.extend((0..TRIALS).map(|_| moves_to_solve(&mut game, goal, PATIENCE[2], &mut random)));
        }
        let solved = |most| efforts.iter().flatten().filter(|&&moves| moves <= most).count();
        let shares = PATIENCE.map(|most| format!("{:.0}%", 100.0 * solved(most) as f64 / efforts.len() as f64));
        println!("{level:>5} {:>8}  {}", efforts.len() / TRIALS, shares.join(" "));
    }
}
