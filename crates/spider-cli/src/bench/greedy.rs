//! `spider bench --mode greedy`.

use anyhow::Result;
use spider_core::Status;
use spider_solver::coach::greedy_game;

use super::Bench;
use super::win_rate::WinRate;
use crate::output::Report;

pub fn run(bench: &Bench) -> Result<Report> {
    let wins = bench.map(|position| greedy_game(position.clone()).status() == Status::Won)?;
    let rate = WinRate::new(wins.iter().filter(|&&is_won| is_won).count(), wins.len());
    Report::new(rate.to_string(), rate)
}
