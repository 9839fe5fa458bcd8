//! Fits the weights behind hints by self-play. docs/hints.md tells how to use it.

mod by_comparison;
mod by_outcome;
mod dealer;
mod learner;
mod lessons;

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Error, Result};
use clap::{Parser, ValueEnum};
use rayon::prelude::*;
use spider_core::{SplitMix64, Status, Suits};
use spider_solver::fitting::{Budget, Weights};

use crate::dealer::Dealer;
use crate::learner::{Learner, random_weights};
use crate::lessons::{Record, Trial};

const REMEMBERED_GAMES: usize = 20_000;
/// Games played between spells of study.
const ROUND: usize = 100;
const BATCH: usize = 128;
const REPORTS: usize = 10;

#[derive(Clone, Copy, ValueEnum)]
enum Method {
    /// From how games turn out
    Outcome,
    /// From looking ahead at rival plans
    Comparison,
}

/// Fit the weights behind hints by self-play.
#[derive(Parser)]
struct Args {
    /// 1, 2 or 4
    #[arg(long)]
    suits: Suits,
    /// How to learn
    #[arg(long)]
    by: Method,
    /// Weights to start from, instead of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Where to write the weights, after each report
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
    /// How many games to play
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// Boards expanded for each plan
    #[arg(long, default_value_t = 300)]
    budget: usize,
    /// The learning rate at the start; it falls to a tenth of this
    #[arg(long, default_value_t = 0.0003)]
    rate: f32,
    /// How often each game is studied, on average
    #[arg(long, default_value_t = 4)]
    passes: usize,
    /// Picks the deals and the order of study
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (mut dealer, mut random) = (Dealer::new(args.suits, args.seed), SplitMix64::new(!args.seed));
    let weights = match &args.from {
        Some(path) => read_weights(path).with_context(|| format!("cannot read {}", path.display()))?,
        None => random_weights(&mut random),
    };
    let play = match args.by {
        Method::Outcome => by_outcome::play,
        Method::Comparison => by_comparison::play,
    };

    let mut learner = Learner::new(weights);
    let mut memory: VecDeque<Box<dyn Record>> = VecDeque::new();
    let budget = Budget { usual: args.budget, utmost: args.budget.saturating_mul(10) };
    let (started, mut tally) = (Instant::now(), Tally::default());
    let rounds = args.games.div_ceil(ROUND);
    for round in 1..=rounds {
        let mut trials: Vec<(Trial, bool)> = (0..ROUND).map(|_| dealer.next_trial()).collect();
        let network = learner.average.rounded();
        memory.par_extend(trials.par_iter_mut().map(|(trial, _)| play(&network, &learner.average, trial, budget)));
        memory.drain(..memory.len().saturating_sub(REMEMBERED_GAMES));
        for (trial, is_plain) in trials {
            if is_plain {
                tally.games += 1;
                tally.wins += usize::from(trial.position.status() == Status::Won);
                tally.moves += trial.moves;
            }
            dealer.offer_rematches(trial.close);
        }

        // While the memory is nearly empty it would be learnt by heart, so study starts gently.
        let games = ROUND.saturating_mul(args.passes).min(memory.len() / 10);
        let remembered = (0..games).map(|_| &memory[(random.next_u64() % memory.len() as u64) as usize]);
        let mut lessons: Vec<_> = remembered.flat_map(|record| record.lessons(&learner.average)).collect();
        random.shuffle(&mut lessons);
        for batch in lessons.chunks_exact(BATCH) {
            batch.iter().for_each(|lesson| learner.study(lesson));
            learner.step(args.rate * (1.0 - 0.9 * round as f32 / rounds as f32));
        }

        if round % rounds.div_ceil(REPORTS) == 0 || round == rounds {
            println!("{} games, {} s: {}", round * ROUND, started.elapsed().as_secs(), std::mem::take(&mut tally));
            fs::write(&args.to, learner.average.to_bytes())
                .with_context(|| format!("cannot write {}", args.to.display()))?;
        }
    }
    Ok(())
}

fn read_weights(path: &Path) -> Result<Weights> {
    Weights::from_bytes(&fs::read(path)?).map_err(Error::msg)
}

/// Games of strict Spider since the last report.
#[derive(Default)]
struct Tally {
    games: usize,
    wins: usize,
    moves: usize,
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let games = self.games.max(1);
        let percent = 100.0 * self.wins as f64 / games as f64;
        write!(f, "won {percent:.1}% of {}, {} moves a game", self.games, self.moves / games)
    }
}
