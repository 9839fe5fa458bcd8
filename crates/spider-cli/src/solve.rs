//! `spider solve`.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::json;
use spider_core::Move;
use spider_solver::{Solver, Verdict};

use crate::deal_args::DealArgs;
use crate::output::{Report, words};

const DEFAULT_TIME: Duration = Duration::from_secs(3);
/// The work between looks at the clock: about a millisecond.
const SLICE: u64 = 2_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deal: DealArgs,
    #[command(flatten)]
    budget: Budget,
}

/// When the solver stops.
#[derive(clap::Args)]
pub struct Budget {
    /// Solver time for a deal; what is left after the first win shortens it [default: 3, or none with --nodes]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_hyphen_values = true)]
    time_limit: Option<Duration>,
    /// Solver work for a deal; unlike a time limit, it gives the same answer on every run and machine
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Stop at the first win instead of shortening it
    #[arg(long)]
    first_win: bool,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("use a number of seconds, such as 10 or 0.5")
}

impl Budget {
    fn time(&self) -> Option<Duration> {
        self.time_limit.or(self.nodes.is_none().then_some(DEFAULT_TIME))
    }

    /// Runs one slice. Returns false, having done nothing, when it is time to stop.
    pub fn advance(&self, solver: &mut Solver, elapsed: Duration) -> bool {
        let nodes_left = self.nodes.unwrap_or(u64::MAX).saturating_sub(solver.nodes());
        let stop = solver.is_finished()
            || nodes_left == 0
            || self.time().is_some_and(|limit| elapsed >= limit)
            || (self.first_win && solver.verdict() != Verdict::Unknown);
        if !stop {
            solver.run(SLICE.min(nodes_left));
        }
        !stop
    }
}

/// The moves that cost a point: all but deals.
pub fn scored_moves(line: &[Move]) -> usize {
    line.iter().filter(|&&play| play != Move::Deal).count()
}

pub fn verdict_name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Winnable(_) => "winnable",
        Verdict::Unwinnable => "unwinnable",
        Verdict::Unknown => "unknown",
    }
}

fn summary(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Winnable(line) if line.is_empty() => "Already won".into(),
        Verdict::Winnable(line) => match scored_moves(line) {
            1 => "Winnable in 1 move".into(),
            moves => format!("Winnable in {moves} moves"),
        },
        Verdict::Unwinnable => "Unwinnable: every line of play loses".into(),
        Verdict::Unknown => "Unknown: no win found yet, and no proof that there is none".into(),
    }
}

pub fn run(args: &Args) -> Result<Report> {
    let mut solver = Solver::new(&args.deal.position()?);
    let (start, spinner) = (Instant::now(), ProgressBar::new_spinner());
    while args.budget.advance(&mut solver, start.elapsed()) {
        spinner.set_message(summary(&solver.verdict()));
    }
    spinner.finish_and_clear();

    let verdict = solver.verdict();
    let moves = if let Verdict::Winnable(line) = &verdict { words(line) } else { Vec::new() };
    let mut lines = vec![summary(&verdict)];
    lines.extend(moves.split_inclusive(|play| play == "deal").map(|stage| stage.join(" ")));
    Report::new(lines.join("\n"), json!({ "verdict": verdict_name(&verdict), "moves": moves, "nodes": solver.nodes() }))
}
