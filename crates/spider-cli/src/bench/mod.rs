//! `spider bench`: what its modes share.

mod calibration;
mod greedy;
mod hint;
mod solve;
mod win_rate;

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::{Context, Result, anyhow, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use spider_core::{Position, parse_seed};

use crate::deal_args::RulesArgs;
use crate::input;
use crate::output::Report;
use crate::solve::Budget;

const MAX_SEEDS: u32 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// What to measure
    #[arg(long, value_enum, default_value_t = Mode::Solve)]
    mode: Mode,
    #[command(flatten)]
    rules: RulesArgs,
    /// Numbered deals, both ends included
    #[arg(long, value_name = "FROM..TO", value_parser = parse_seeds, allow_hyphen_values = true)]
    seeds: Option<RangeInclusive<u32>>,
    /// Positions as JSON Lines or a JSON array, instead of numbered deals; - reads standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "suits", "relaxed", "seeds"])]
    positions: Option<PathBuf>,
    /// How many deals to work on at once
    #[arg(long, value_name = "N|all", default_value = "1", value_parser = parse_threads)]
    threads: NonZero<usize>,
    #[command(flatten)]
    budget: Budget,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Mode {
    /// The solver, which sees every card. Times are the CPU time of its thread
    Solve,
    /// Games won by following hints, and the CPU time of a plan. The solver's limits do not apply
    Hint,
    /// Games won by a player who takes the best-looking move and never looks ahead
    Greedy,
}

pub fn run(args: &Args) -> Result<Report> {
    let bench = Bench { cases: args.cases()?, threads: args.threads };
    match args.mode {
        Mode::Solve => solve::run(&bench, &args.budget),
        Mode::Hint => hint::run(&bench),
        Mode::Greedy => greedy::run(&bench),
    }
}

fn parse_seeds(text: &str) -> Result<RangeInclusive<u32>> {
    let (from, to) = text.split_once("..").context("use FROM..TO, such as 1..100")?;
    let (from, to) = (parse_seed(from)?, parse_seed(to.strip_prefix('=').unwrap_or(to))?);
    ensure!(from <= to, "the first seed is above the last");
    ensure!(to - from < MAX_SEEDS, "that is more than {MAX_SEEDS} seeds");
    Ok(from..=to)
}

fn parse_threads(text: &str) -> Result<NonZero<usize>> {
    if text == "all" {
        return Ok(thread::available_parallelism()?);
    }
    text.parse().map_err(|_| anyhow!("use a number from 1, or all"))
}

impl Args {
    fn cases(&self) -> Result<Vec<Case>> {
        let Some(path) = &self.positions else {
            let Some(seeds) = self.seeds.clone() else { bail!("give --seeds or --positions") };
            let deal = |seed| Case { name: format!("seed {seed}"), position: Position::deal(self.rules.rules(), seed) };
            return Ok(seeds.map(deal).collect());
        };
        let positions = input::positions(&input::read(path)?).with_context(|| input::name(path))?;
        let cases: Vec<Case> = positions.into_iter().map(|(name, position)| Case { name, position }).collect();
        ensure!(!cases.is_empty(), "{} holds no positions", input::name(path));
        Ok(cases)
    }
}

/// One position to measure.
struct Case {
    /// `seed 7`, `line 7` or `position 7`.
    name: String,
    position: Position,
}

struct Bench {
    /// Never empty.
    cases: Vec<Case>,
    threads: NonZero<usize>,
}

impl Bench {
    /// Measures every position, with a progress bar. Results come in the order of the cases.
    fn map<T: Send>(&self, measure: impl Fn(&Position) -> T + Sync) -> Result<Vec<T>> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")?;
        let bar = ProgressBar::new(self.cases.len() as u64).with_style(style);
        let next = AtomicUsize::new(0);
        let work = || {
            let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let measured = claimed.map_while(|index| Some((index, measure(&self.cases.get(index)?.position))));
            measured.inspect(|_| bar.inc(1)).collect::<Vec<_>>()
        };
        let mut results = thread::scope(|scope| -> Result<_> {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).context("cannot start a thread");
            let workers = (0..self.threads.get().min(self.cases.len())).map(spawn).collect::<Result<Vec<_>>>()?;
            let mut results = Vec::new();
            for worker in workers {
                results.extend(worker.join().map_err(|_| anyhow!("a thread failed"))?);
            }
            Ok(results)
        })?;
        bar.finish_and_clear();
        results.sort_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}

/// The least value that `percent` of the values do not exceed; `None` if there are no values.
fn percentile<T: Ord>(values: impl IntoIterator<Item = T>, percent: usize) -> Option<T> {
    let mut values: Vec<T> = values.into_iter().collect();
    values.sort_unstable();
    let rank = (values.len() * percent).div_ceil(100);
    values.into_iter().nth(rank.saturating_sub(1))
}
