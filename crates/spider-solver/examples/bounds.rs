//! Writes `src/fair/coach/bounds.txt`: for each game and suit count, the ease, in ten-thousandths, that parts the hardest
//! fifth of the winnable deals from the rest, and the same for the easiest.

use spider_core::{Position, Rules, Suits, Variant};
use spider_solver::coach::{Sliced, ease, is_proven};

const FIRST_SEED: u32 = 900_000;
const DEALS: usize = 150;

fn is_winnable(deal: &Position) -> bool {
    let deal = deal.clone();
    Sliced::new(async move { is_proven(&deal).await }).finish()
}

/// With names of games as arguments, it writes only their lines.
fn main() {
    let names: Vec<String> = std::env::args().skip(1).collect();
    for &variant in Variant::ALL.iter().filter(|variant| names.is_empty() || names.contains(&variant.to_string())) {
        for suits in Suits::ALL {
            let deal = |seed| Position::deal(Rules { variant, suits, relaxed: false }, seed);
            let deals = (FIRST_SEED..).map(deal).filter(is_winnable).take(DEALS);
            let mut all: Vec<u32> = deals.map(|deal| (ease(deal).finish() * 10_000.0) as u32).collect();
            all.sort_unstable();
            println!("{} {} {variant} ({suits})", all[all.len() / 5], all[all.len() * 4 / 5]);
        }
    }
}
