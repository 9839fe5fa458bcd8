//! Deals that the solver has won ahead of time, so that a winnable deal is instant.
//!
//! `examples/prove.rs` writes the tables.
//! They serve relaxed dealing too: a strict win is also a relaxed one, and hints have won each easy deal both ways.

use spider_core::daily::{Dailies, seeds};
use spider_core::record::Facts;
use spider_core::{Difficulty, Rules, Suits, Variant};

/// A line for each game and suit count.
const POOL: &str = include_str!("../data/pool.txt");
/// The same, with a line for each grade.
const GRADED: &str = include_str!("../data/graded.txt");
pub const FIRST_POOL_SEED: u32 = 500_000;
pub const FIRST_GRADED_SEED: u32 = 600_000;

pub fn pool(rules: Rules, difficulty: Option<Difficulty>) -> Vec<u32> {
    let line = rules.variant as usize * Suits::ALL.len() + rules.suits as usize;
    match difficulty {
        Some(grade) => seeds(GRADED, line * Difficulty::ALL.len() + grade as usize, FIRST_GRADED_SEED),
        None => seeds(POOL, line, FIRST_POOL_SEED),
    }
}

/// Known only for the deals of the pool.
pub fn grade(rules: Rules, seed: u32) -> Option<Difficulty> {
    Difficulty::ALL.into_iter().find(|&grade| pool(rules, Some(grade)).contains(&seed))
}

/// What is known of a numbered deal before it is played.
pub fn facts_of(rules: Rules, seed: u32) -> Facts {
    let difficulty = grade(rules, seed);
    Facts { proven: difficulty.is_some() || is_proven(rules, seed), difficulty, ..Facts::default() }
}

pub fn is_proven(rules: Rules, seed: u32) -> bool {
    pool(rules, None).contains(&seed) || (rules.variant == Variant::Spider && Dailies::new(rules.suits).holds(seed))
}
