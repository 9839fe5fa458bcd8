//! Writes a table of deals that the solver has won: `cargo run --release --example prove -- pool|graded|daily`.
//! With names of games after that, it writes only their lines.
//!
//! The pool may be made again at any time, and the graded one must be when the fair player changes.
//! The daily table is fixed for good; its mode stays to show how it was made.

use spider_core::daily::{DAILY_DEALS, FIRST_DAILY_SEED};
use spider_core::{Difficulty, Position, Rules, Suits, Variant, digits};
use spider_solver::coach::deal_of_grade;
use spider_solver::{Solver, Verdict};
use spider_web::proven::{FIRST_GRADED_SEED, FIRST_POOL_SEED};

const POOL_DEALS: u32 = 120;
const GRADED_DEALS: u32 = 12;
const NODES: u64 = 300_000;
const SLICE: u64 = 1_000;

fn is_won(rules: Rules, seed: u32) -> bool {
    let mut solver = Solver::new(&Position::deal(rules, seed));
    (0..NODES / SLICE).any(|_| {
        solver.run(SLICE);
        matches!(solver.verdict(), Verdict::Winnable(_))
    })
}

/// Only an easy deal's grade depends on how the stock is dealt.
fn has_grade(rules: Rules, grade: Difficulty, seed: u32) -> bool {
    let has = |relaxed| deal_of_grade(Rules { relaxed, ..rules }, grade, std::iter::once(seed)).finish().is_some();
    has(false) && (grade != Difficulty::Easy || !rules.variant.can_relax() || has(true))
}

fn bitmap(first_seed: u32, wanted: u32, is_fit: impl Fn(u32) -> bool) -> String {
    let (mut line, mut seeds, mut found) = (String::new(), first_seed.., 0);
    while found < wanted {
        let mut bits = 0;
        for (bit, seed) in (0..6).zip(&mut seeds) {
            if found < wanted && is_fit(seed) {
                bits |= 1 << bit;
                found += 1;
            }
        }
        digits::write(&mut line, bits, 1);
    }
    line
}

fn main() -> Result<(), &'static str> {
    let names: Vec<String> = std::env::args().skip(2).collect();
    let all_rules = |variants: &'static [Variant]| {
        let named = variants.iter().filter(|variant| names.is_empty() || names.contains(&variant.to_string()));
        named.flat_map(|&variant| Suits::ALL.map(|suits| Rules { variant, suits, relaxed: false }))
    };
    let print_won = |first_seed, wanted, rules| println!("{}", bitmap(first_seed, wanted, |seed| is_won(rules, seed)));
    let print_graded = |rules| {
        for grade in Difficulty::ALL {
            println!("{}", bitmap(FIRST_GRADED_SEED, GRADED_DEALS, |seed| has_grade(rules, grade, seed)));
        }
    };
    match std::env::args().nth(1).as_deref() {
        Some("pool") => all_rules(Variant::ALL).for_each(|rules| print_won(FIRST_POOL_SEED, POOL_DEALS, rules)),
        Some("graded") => all_rules(Variant::ALL).for_each(print_graded),
        Some("daily") => {
            all_rules(&[Variant::Spider]).for_each(|rules| print_won(FIRST_DAILY_SEED, DAILY_DEALS, rules))
        }
        _ => return Err("give pool, graded or daily"),
    }
    Ok(())
}
