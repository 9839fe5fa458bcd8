//! Games for tests to check each step of.

use spider_core::{Move, Position, Rules, SplitMix64, Variant};

use crate::{Solver, Verdict};

pub fn after(position: &Position, play: Move) -> Position {
    let mut next = position.clone();
    next.play(play).unwrap();
    next
}

pub fn random_move(position: &Position, random: &mut SplitMix64) -> Option<Move> {
    let moves: Vec<Move> = position.legal_moves().collect();
    moves.get(random.next_u64() as usize % moves.len().max(1)).copied()
}

/// Every position of a win, from the first deal at or after `seed` that is easily won. Random play finishes no runs.
pub fn winning_line(rules: Rules, seed: u32) -> Vec<Position> {
    let mut line = vec![Position::deal(rules, seed)];
    let mut solver = Solver::new(&line[0]);
    solver.run(50_000);
    let Verdict::Winnable(moves) = solver.verdict() else {
        assert!(seed < 10_000, "no deal of {rules:?} is won");
        return winning_line(rules, seed + 100);
    };
    for play in moves {
        line.push(after(&line[line.len() - 1], play));
    }
    line
}

/// Every set of rules of the games that pass the test.
pub fn rules_of(test: fn(Variant) -> bool) -> impl Iterator<Item = Rules> {
    Rules::all().filter(move |rules| test(rules.variant))
}

/// Positions under each of those: steps of a win, and a few random moves from them.
pub fn samples(test: fn(Variant) -> bool) -> impl Iterator<Item = Position> {
    let mut random = SplitMix64::new(3);
    rules_of(test).zip(200..).flat_map(|(rules, seed)| winning_line(rules, seed)).step_by(5).flat_map(move |start| {
        let wander = |position: &Position| Some(after(position, random_move(position, &mut random)?));
        std::iter::successors(Some(start), wander).take(3).collect::<Vec<_>>()
    })
}
