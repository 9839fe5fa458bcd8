//! `spider bench --mode hint`.

use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use serde_json::json;
use spider_core::{Game, Position, Status};
use spider_solver::{Sight, hints};

use super::calibration::Calibration;
use super::win_rate::WinRate;
use super::{Bench, percentile};
use crate::output::{Report, words};

struct Trial {
    status: Status,
    moves: usize,
    line: Vec<String>,
    /// One for each plan asked for, the last "no useful move" included.
    times: Vec<Duration>,
    /// What each plan said of the chance of winning.
    chances: Vec<f32>,
}

fn trial(position: &Position) -> Result<Trial> {
    let mut game = Game::from_position(position.clone());
    let (mut times, mut chances) = (Vec::new(), Vec::new());
    while game.position().status() != Status::Won {
        let start = ThreadTime::now();
        let best = hints(&Sight::of(game.position()), &[]).into_iter().next();
        times.push(start.elapsed());
        let Some(best) = best else { break };
        chances.push(best.chance);
        best.plan.into_iter().try_for_each(|play| game.play(play))?;
    }
    Ok(Trial { status: game.position().status(), moves: game.scored_moves(), line: words(game.line()), times, chances })
}

pub fn run(bench: &Bench) -> Result<Report> {
    let trials = bench.map(trial)?.into_iter().collect::<Result<Vec<_>>>()?;
    let wins = || trials.iter().filter(|trial| trial.status == Status::Won);
    let rate = WinRate::new(wins().count(), trials.len());
    let median_moves = percentile(wins().map(|trial| trial.moves), 50);

    let times = || trials.iter().flat_map(|trial| trial.times.iter().copied());
    let hints = times().count();
    let mean = times().sum::<Duration>().div_f64(hints.max(1) as f64);
    let [p99, max] = [99, 100].map(|percent| percentile(times(), percent).unwrap_or_default());
    let [mean, p99, max] = [mean, p99, max].map(|time| time.as_micros() as f64 / 1000.0);

    let mut lines = vec![
        rate.to_string(),
        format!("Plans: {hints}; mean {mean:.1} ms, 99th percentile {p99:.1} ms, slowest {max:.1} ms"),
    ];
    lines.extend(median_moves.map(|moves| format!("Median scored moves in a win: {moves}")));
    let forecasts =
        trials.iter().flat_map(|trial| trial.chances.iter().map(|&chance| (chance, trial.status == Status::Won)));
    let calibration = Calibration::of(forecasts);
    lines.push(format!("\n{calibration}"));

    let results = bench.cases.iter().zip(&trials);
    let results = results.map(|(case, trial)| {
        json!({ "deal": case.name, "status": trial.status.to_string(), "moves": trial.moves, "line": trial.line })
    });
    let WinRate { deals, won, win_rate, interval } = rate;
    let json = json!({
        "deals": deals, "won": won, "win_rate": win_rate, "interval": interval, "median_moves": median_moves,
        "hints": hints, "mean_ms": mean, "p99_ms": p99, "max_ms": max, "calibration": calibration.to_json(),
        "results": results.collect::<Vec<_>>(),
    });
    Report::new(lines.join("\n"), json)
}
