//! `spider autoplay`.

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::json;
use spider_core::Status;
use spider_solver::{Sight, best_plan, explained};

use crate::deal_args::DealArgs;
use crate::hint::describe;
use crate::output::{Report, words};

pub fn run(deal: &DealArgs) -> Result<Report> {
    let mut game = deal.game()?;
    let spinner = ProgressBar::new_spinner();
    let mut lines = Vec::new();
    loop {
        let sight = Sight::of(game.position());
        let Some(plan) = best_plan(&sight) else { break };
        for hint in explained(&sight, &plan.moves) {
            game.play(hint.play)?;
            lines.push(describe(&hint));
        }
        spinner.set_message(format!("Move {}", lines.len()));
    }
    spinner.finish_and_clear();

    let (status, moves, score) = (game.position().status(), game.scored_moves(), game.score());
    let remark = if status == Status::Playing { ", but no useful move is left" } else { "" };
    lines.push(format!("\nMoves: {moves}\nScore: {score}\nStatus: {status}{remark}"));
    let json = json!({ "status": status.to_string(), "moves": words(game.line()), "score": score });
    Report::new(lines.join("\n").trim_start(), json)
}
