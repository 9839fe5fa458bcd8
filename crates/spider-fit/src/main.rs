//! Fits the weights behind hints by self-play. docs/hints.md tells how to use it.

mod learner;
mod self_play;
mod targets;

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use spider_core::{Position, Rules, SplitMix64, Suits, Variant};
use spider_solver::fitting::{Budget, Network, ROWS};

use crate::learner::{Learner, random_network};

/// Fitting uses only deals from here up, which leaves the lower numbers fresh for measuring.
const FIRST_SEED: u32 = 1 << 31;
const REMEMBERED_GAMES: usize = 8_000;
/// Games played between spells of study.
const ROUND: usize = 50;
const BATCH: usize = 256;
const REPORTS: usize = 10;

/// Fit the weights behind hints by self-play.
#[derive(Parser)]
struct Args {
    /// 1, 2 or 4
    #[arg(long)]
    suits: Suits,
    /// Weights to start from, instead of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Where to write the weights, after each report. Without it, strict Spider is played and nothing is learnt
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,
    /// How many games to play
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// Boards expanded for each plan
    #[arg(long, default_value_t = 60)]
    budget: usize,
    /// The learning rate at the start; it falls to a tenth of this
    #[arg(long, default_value_t = 0.0003)]
    rate: f32,
    /// How often each game is studied, on average
    #[arg(long, default_value_t = 3)]
    passes: usize,
    /// Picks the deals and the order of study
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// Mostly strict Spider, with enough of the other games for one network to play them all.
fn choose_rules(suits: Suits, random: &mut SplitMix64) -> Rules {
    let variant = Variant::ALL.get((random.next_u64() % 25) as usize).copied().unwrap_or(Variant::Spider);
    Rules { variant, suits, relaxed: random.next_u64().is_multiple_of(6) }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (mut dealer, mut random) = (SplitMix64::new(args.seed), SplitMix64::new(!args.seed));
    let network = match &args.from {
        Some(path) => Network::from_bytes(&fs::read(path).with_context(|| format!("cannot read {}", path.display()))?),
        None => random_network(&mut random),
    };
    ensure!(network.rows.len() == ROWS, "those weights are for another set of features");

    let mut learner = Learner::new(network);
    let mut memory = VecDeque::new();
    let budget = Budget { usual: args.budget, utmost: args.budget.saturating_mul(10) };
    let strict_spider = Rules { suits: args.suits, ..Rules::default() };
    let (started, mut tally) = (Instant::now(), Tally::default());
    for game in 1..=args.games {
        let rules = if args.to.is_some() { choose_rules(args.suits, &mut dealer) } else { strict_spider };
        let deal = Position::deal(rules, dealer.next_u64() as u32 | FIRST_SEED);
        let record = self_play::play(&learner.average, deal, budget, &mut random);
        if rules == strict_spider {
            tally.games += 1;
            tally.wins += usize::from(record.won);
            tally.moves += record.turns.iter().map(|turn| turn.moves).sum::<usize>();
        }
        memory.push_back(record);
        memory.drain(..memory.len().saturating_sub(REMEMBERED_GAMES));
        if args.to.is_some() && game % ROUND == 0 {
            // While the memory is nearly empty it would be learnt by heart, so study starts gently.
            let games = ROUND.saturating_mul(args.passes).min(memory.len() / 20);
            let mut lessons = Vec::new();
            for _ in 0..games {
                let record = &memory[(random.next_u64() % memory.len() as u64) as usize];
                targets::targets(&learner.average, record, &mut lessons);
            }
            random.shuffle(&mut lessons);
            for batch in lessons.chunks_exact(BATCH) {
                batch.iter().for_each(|&(question, target)| learner.study(question, target));
                learner.step(args.rate * (1.0 - 0.9 * game as f32 / args.games as f32));
            }
        }
        let report_due = args.to.is_some() && game % args.games.div_ceil(REPORTS) == 0;
        if report_due || game == args.games {
            println!("{game} games, {} s: {}", started.elapsed().as_secs(), std::mem::take(&mut tally));
            if let Some(path) = &args.to {
                fs::write(path, learner.average.to_bytes())
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
    }
    Ok(())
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
