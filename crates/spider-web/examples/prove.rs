//! Writes a table of deals that the solver has won: `cargo run --release --example prove -- pool|daily`.
//!
//! The pool may be made again at any time. The daily table is fixed for good; its mode stays to show how it was made.

use spider_core::{Position, Rules, Suits, Variant, digits};
use spider_solver::{Solver, Verdict};
use spider_web::proven::{DAILY_DEALS, FIRST_DAILY_SEED, FIRST_POOL_SEED};

const POOL_DEALS: u32 = 120;
const NODES: u64 = 300_000;
const SLICE: u64 = 1_000;

fn is_won(rules: Rules, seed: u32) -> bool {
    let mut solver = Solver::new(&Position::deal(rules, seed));
    (0..NODES / SLICE).any(|_| {
        solver.run(SLICE);
        matches!(solver.verdict(), Verdict::Winnable(_))
    })
}

fn bitmap(rules: Rules, first_seed: u32, wanted: u32) -> String {
    let (mut line, mut seeds, mut found) = (String::new(), first_seed.., 0);
    while found < wanted {
        let mut bits = 0;
        for (bit, seed) in (0..6).zip(&mut seeds) {
            if found < wanted && is_won(rules, seed) {
                bits |= 1 << bit;
                found += 1;
            }
        }
        digits::write(&mut line, bits, 1);
    }
    line
}

fn main() -> Result<(), &'static str> {
    let (variants, first_seed, wanted) = match std::env::args().nth(1).as_deref() {
        Some("pool") => (Variant::ALL, FIRST_POOL_SEED, POOL_DEALS),
        Some("daily") => (&[Variant::Spider][..], FIRST_DAILY_SEED, DAILY_DEALS),
        _ => return Err("give pool or daily"),
    };
    for &variant in variants {
        for suits in Suits::ALL {
            println!("{}", bitmap(Rules { variant, suits, relaxed: false }, first_seed, wanted));
        }
    }
    Ok(())
}
