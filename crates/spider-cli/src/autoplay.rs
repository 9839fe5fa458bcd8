//! `spider autoplay`.

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::json;
use spider_core::{Game, Status};
use spider_solver::coach::{Hint, autoplay};

use crate::deal_args::DealArgs;
use crate::output::{Report, words};

pub fn run(deal: &DealArgs) -> Result<Report> {
    let mut game = Game::from_position(deal.position()?);
    let spinner = ProgressBar::new_spinner();
    let (mut lines, counter) = (Vec::new(), spinner.clone());
    let count = move |hint: &Hint| {
        counter.inc(hint.plan.len() as u64);
        counter.set_message(format!("Move {}", counter.position()));
    };
    for hint in autoplay(game.position().clone(), count).finish() {
        for (step, &play) in (1..).zip(&hint.plan) {
            game.play(play)?;
            let place =
                if hint.plan.len() > 1 { format!(" (step {step} of {})", hint.plan.len()) } else { String::new() };
            lines.push(format!("{:<8} {}{place}", play.to_string(), hint.payoff));
        }
    }
    spinner.finish_and_clear();

    let (status, moves, score) = (game.position().status(), game.scored_moves(), game.score());
    let remark = if status == Status::Playing { ", but no useful move is left" } else { "" };
    lines.push(format!("\nMoves: {moves}\nScore: {score}\nStatus: {status}{remark}"));
    let json = json!({ "status": status.to_string(), "moves": words(game.line()), "score": score });
    Report::new(lines.join("\n").trim_start(), json)
}
