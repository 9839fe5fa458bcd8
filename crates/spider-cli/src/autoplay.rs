//! `spider autoplay`.

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::json;
use spider_core::{Event, Game, Status};
use spider_solver::{Hint, Sight, hints};

use crate::deal_args::DealArgs;
use crate::hint::describe;
use crate::output::{Report, words};

/// A game played by hints alone.
pub struct Follower {
    pub game: Game,
    earlier: Vec<Sight>,
}

impl Follower {
    pub fn new(game: Game) -> Self {
        Self { game, earlier: Vec::new() }
    }

    /// Plays the best hint, if there is one.
    pub fn step(&mut self) -> Result<Option<Hint>> {
        let sight = Sight::of(self.game.position());
        let Some(&hint) = hints(&sight, &self.earlier).first() else { return Ok(None) };
        self.game.play(hint.play)?;
        match self.game.events().last() {
            Some(Event::Shifted { .. }) => self.earlier.push(sight),
            _ => self.earlier.clear(),
        }
        Ok(Some(hint))
    }
}

pub fn run(deal: &DealArgs) -> Result<Report> {
    let mut follower = Follower::new(deal.game()?);
    let spinner = ProgressBar::new_spinner();
    let mut lines = Vec::new();
    while let Some(hint) = follower.step()? {
        lines.push(describe(&hint));
        spinner.set_message(format!("Move {}", lines.len()));
    }
    spinner.finish_and_clear();

    let game = follower.game;
    let (status, moves, score) = (game.position().status(), game.scored_moves(), game.score());
    let remark = if status == Status::Playing { ", but no useful move is left" } else { "" };
    lines.push(format!("\nMoves: {moves}\nScore: {score}\nStatus: {status}{remark}"));
    let json = json!({ "status": status.to_string(), "moves": words(game.line()), "score": score });
    Report::new(lines.join("\n").trim_start(), json)
}
