//! `spider bench --mode solve`.

use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use serde::Serialize;
use serde_json::json;
use spider_core::Position;
use spider_solver::{Solver, Verdict};

use super::{Bench, percentile};
use crate::output::Report;
use crate::solve::{Budget, scored_moves, verdict_name};

const DEADLINES_MS: [u64; 4] = [10, 100, 1_000, 10_000];
/// How many of the deals that were not won the text names.
const MAX_NAMED: usize = 20;

#[derive(Clone, Copy)]
struct Win {
    time: Duration,
    nodes: u64,
    moves: usize,
}

struct Trial {
    verdict: &'static str,
    first_win: Option<Win>,
    /// Scored moves in the shortest win.
    moves: Option<usize>,
    time: Duration,
    nodes: u64,
}

/// Goes by the thread's CPU time, so that other work on the machine changes the figures little.
fn trial(position: &Position, budget: &Budget) -> Trial {
    let length = |solver: &Solver| match solver.verdict() {
        Verdict::Winnable(line) => Some(scored_moves(&line)),
        _ => None,
    };
    let start = ThreadTime::now();
    let mut solver = Solver::new(position);
    let mut first_win = None;
    loop {
        let time = start.elapsed();
        first_win = first_win.or_else(|| Some(Win { time, nodes: solver.nodes(), moves: length(&solver)? }));
        if !budget.advance(&mut solver, time) {
            let verdict = verdict_name(&solver.verdict());
            return Trial { verdict, first_win, moves: length(&solver), time, nodes: solver.nodes() };
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e4).round() / 10.0
}

/// Figures over the deals that were won.
#[derive(Serialize)]
struct Wins {
    median_first_ms: f64,
    p95_first_ms: f64,
    max_first_ms: f64,
    median_first_nodes: u64,
    median_first_moves: usize,
    median_moves: usize,
}

impl Wins {
    fn of(trials: &[Trial]) -> Option<Self> {
        let first_wins = || trials.iter().filter_map(|trial| trial.first_win);
        let time = |percent| percentile(first_wins().map(|win| win.time), percent).map(milliseconds);
        Some(Self {
            median_first_ms: time(50)?,
            p95_first_ms: time(95)?,
            max_first_ms: time(100)?,
            median_first_nodes: percentile(first_wins().map(|win| win.nodes), 50)?,
            median_first_moves: percentile(first_wins().map(|win| win.moves), 50)?,
            median_moves: percentile(trials.iter().filter_map(|trial| trial.moves), 50)?,
        })
    }
}

pub fn run(bench: &Bench, budget: &Budget) -> Result<Report> {
    let trials = bench.map(|position| trial(position, budget))?;
    let named = || bench.cases.iter().map(|case| &case.name).zip(&trials);
    let [winnable, unwinnable, unknown] =
        ["winnable", "unwinnable", "unknown"].map(|name| trials.iter().filter(|trial| trial.verdict == name).count());
    let won_within = DEADLINES_MS.map(|ms| {
        let first_wins = trials.iter().filter_map(|trial| trial.first_win);
        (ms, first_wins.filter(|win| win.time <= Duration::from_millis(ms)).count())
    });
    let wins = Wins::of(&trials);
    let time: Duration = trials.iter().map(|trial| trial.time).sum();
    let nodes_per_ms = trials.iter().map(|trial| trial.nodes).sum::<u64>() * 1000 / (time.as_micros() as u64).max(1);

    let mut lines =
        vec![format!("Deals: {}; {winnable} winnable, {unwinnable} unwinnable, {unknown} unknown", trials.len())];
    if let Some(wins) = &wins {
        let Wins { median_first_ms: median, p95_first_ms: p95, max_first_ms: max, median_first_nodes: nodes, .. } =
            wins;
        lines.extend([
            format!("Won within: {}", won_within.map(|(ms, won)| format!("{ms} ms {won}")).join(", ")),
            format!("First win: median {median} ms ({nodes} nodes), 95th percentile {p95} ms, slowest {max} ms"),
            format!("Median scored moves: {} at first, {} in the end", wins.median_first_moves, wins.median_moves),
        ]);
    }
    lines.push(format!("CPU time: {:.1} s, at {nodes_per_ms} nodes a millisecond", time.as_secs_f64()));
    let not_won = named().filter(|(_, trial)| trial.moves.is_none());
    lines.extend(not_won.take(MAX_NAMED).map(|(name, trial)| format!("{name}: {}", trial.verdict)));
    if unwinnable + unknown > MAX_NAMED {
        lines.push(format!("and {} more; --json lists every deal", unwinnable + unknown - MAX_NAMED));
    }

    let results = named().map(|(name, trial)| {
        json!({
            "deal": name, "verdict": trial.verdict, "moves": trial.moves, "ms": milliseconds(trial.time),
            "nodes": trial.nodes, "first_ms": trial.first_win.map(|win| milliseconds(win.time)),
            "first_nodes": trial.first_win.map(|win| win.nodes),
        })
    });
    let json = json!({
        "deals": trials.len(), "winnable": winnable, "unwinnable": unwinnable, "unknown": unknown,
        "won_within": won_within.map(|(ms, won)| json!({ "ms": ms, "won": won })),
        "wins": wins, "nodes_per_ms": nodes_per_ms, "results": results.collect::<Vec<_>>(),
    });
    Report::new(lines.join("\n"), json)
}
