//! `spider puzzle`.

use anyhow::{Context, Result};
use serde_json::json;
use spider_core::Game;
use spider_puzzles::{LIST, Puzzle};
use spider_solver::Sight;
use spider_solver::coach::stages;

use crate::output::{self, Report, words};

#[derive(clap::Args)]
pub struct Args {
    /// Which puzzle, from 1
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    number: String,
}

pub fn run(Args { number }: &Args) -> Result<Report> {
    let puzzle = Puzzle::all(LIST).find(|puzzle| number.trim().parse() == Ok(puzzle.number));
    let count = LIST.lines().count();
    let puzzle = puzzle.with_context(|| format!("there is no puzzle \"{number}\": use a number from 1 to {count}"))?;
    let (Puzzle { number, goal, .. }, level, game) = (puzzle, puzzle.level(), Game::from_code(puzzle.code)?);
    let (position, solution) = (game.start(), words(game.line()));
    let text = format!(
        "Puzzle {number}, level {level}. Goal: {goal}\n\n{}\n\nSolution: {}\n          {}.",
        output::table(&position.to_text()),
        solution.join(" "),
        stages(&Sight::of(position), game.line()),
    );
    let position = position.to_text();
    Report::new(
        text,
        json!({ "number": number, "position": position, "goal": goal, "level": level, "solution": solution }),
    )
}
