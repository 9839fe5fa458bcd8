//! Fits the weights in `src/search/weights.rs` by an evolution strategy, and prints them ready to paste.
//!
//! ```sh
//! cargo run --release -p spider-solver --example tune -- winning|short WIDTH ROUNDS
//! ```
//!
//! It plays four-suit Spider on seeds from one million up, so figures from lower seeds are not flattered.

// The search is private to the library, so its files are compiled again here.
#[path = "../src/search"]
#[allow(dead_code)]
mod search {
    pub mod beam;
    pub mod board;
    pub mod costs;

    pub mod recall;
    pub mod shortlist;
    pub mod survey;
    pub mod trail;
    pub mod weights;
}

use std::array::from_fn;

use search::beam::{Beam, Plan};
use search::board::{Setup, scored};
use search::weights::{SHORT, TERMS, Term, WINNING, Weights};
use spider_core::{Position, Rules, SplitMix64, Suits};

const FIRST_SEED: u32 = 1_000_000;
const PAIRS_PER_ROUND: u32 = 200;
/// How far a trial strays from the current weights, and how far a round moves them.
const SPREAD: f64 = 0.2;
const LEARNING_RATE: f64 = 1.5;

type Vector = [[f64; 3]; TERMS.len()];

struct Game {
    moves: Option<u32>,
    nodes: u64,
}

fn play(weights: &Vector, width: u32, seed: u32) -> Game {
    let setup = Setup::new(&Position::deal(Rules { suits: Suits::Four, ..Rules::default() }, seed));
    let plan = Plan { weights: rounded(weights), width, thorough: false, moves_to_beat: u32::MAX };
    let mut beam = Beam::new(setup.start, plan, &setup);
    let mut nodes = 0;
    while !beam.is_done {
        nodes += beam.step(&setup);
    }
    Game { moves: beam.win().map(|line| scored(&line)), nodes }
}

fn rounded(weights: &Vector) -> Weights {
    Weights(weights.map(|term| term.map(|weight| weight.round() as i32)))
}

/// Work counts against a game at about the rate at which more width would have helped it.
fn winning_merit(game: &Game, width: u32) -> f64 {
    let work = (game.nodes as f64 / f64::from(width)).ln();
    game.moves.map_or(0.0, |moves| 1.4 - f64::from(moves) / 400.0) - 0.2 * work
}

fn short_merit(game: &Game, width: u32) -> f64 {
    let work = (game.nodes as f64 / f64::from(width)).ln();
    -f64::from(game.moves.unwrap_or(u32::MAX).min(165)) - 4.0 * work
}

/// A direction in which to try the weights. The stages of one term tend to move together.
fn direction(random: &mut SplitMix64) -> Vector {
    let mut sign = || if random.next_u64() & 1 == 0 { 1.0 } else { -1.0 };
    from_fn(|_| {
        let shared = sign();
        from_fn(|_| 0.8 * shared + 0.6 * sign())
    })
}

fn moved(weights: &Vector, direction: &Vector, distance: f64) -> Vector {
    from_fn(|term| {
        from_fn(|stage| {
            let weight = weights[term][stage];
            let next = weight + distance * direction[term][stage] * (0.5 * weight.abs() + 30.0);
            if matches!(TERMS[term], Term::Openers | Term::Patience) { next.max(4.0) } else { next }
        })
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (start, merit, width, rounds): (_, fn(&Game, u32) -> f64, u32, u32) = match &args[..] {
        [goal, width, rounds] if goal == "winning" => (WINNING, winning_merit, width.parse()?, rounds.parse()?),
        [goal, width, rounds] if goal == "short" => (SHORT, short_merit, width.parse()?, rounds.parse()?),
        _ => return Err("usage: tune winning|short WIDTH ROUNDS".into()),
    };
    let mut weights: Vector = start.0.map(|term| term.map(f64::from));
    let mut random = SplitMix64::new(u64::from(width) << 32 | u64::from(rounds));

    for round in 0..rounds {
        let (mut slope, mut variance, mut games) = ([[0.0; 3]; TERMS.len()], f64::EPSILON, Vec::new());
        for _ in 0..PAIRS_PER_ROUND {
            let (seed, direction) = (FIRST_SEED + (random.next_u64() >> 34) as u32, direction(&mut random));
            let pair = [SPREAD, -SPREAD].map(|distance| play(&moved(&weights, &direction, distance), width, seed));
            let gain = merit(&pair[0], width) - merit(&pair[1], width);
            for (sum, step) in slope.as_flattened_mut().iter_mut().zip(direction.as_flattened()) {
                *sum += gain * step;
            }
            variance += gain * gain;
            games.extend(pair);
        }
        let cooling = 1.0 - 0.8 * f64::from(round) / f64::from(rounds);
        let distance = cooling * LEARNING_RATE / (variance * f64::from(PAIRS_PER_ROUND)).sqrt();
        weights = moved(&weights, &slope, distance);

        let wins: Vec<u32> = games.iter().filter_map(|game| game.moves).collect();
        let moves = wins.iter().sum::<u32>() as usize / wins.len().max(1);
        let nodes = games.iter().map(|game| game.nodes).sum::<u64>() / games.len() as u64;
        eprintln!("round {round}: won {} of {}, {moves} moves, {nodes} nodes", wins.len(), games.len());
    }
    for (term, stages) in TERMS.iter().zip(rounded(&weights).0) {
        println!("    {stages:?}, // {term:?}");
    }
    Ok(())
}
