//! Writes `src/fair/coach/bounds.txt`: for each game and suit count, the ease, in ten-thousandths, that parts the hardest
//! fifth of the deals from the rest, and the same for the easiest.

use spider_core::{Position, Rules, Suits, Variant};
use spider_solver::coach::ease;

const SEEDS: std::ops::Range<u32> = 900_000..900_150;

fn main() {
    for &variant in Variant::ALL {
        for suits in Suits::ALL {
            let deal = |seed| Position::deal(Rules { variant, suits, relaxed: false }, seed);
            let mut all: Vec<u32> = SEEDS.map(|seed| (ease(deal(seed)).finish() * 10_000.0) as u32).collect();
            all.sort_unstable();
            println!("{} {} {variant} ({suits})", all[all.len() / 5], all[all.len() * 4 / 5]);
        }
    }
}
