//! `spider review`.

use anyhow::Result;
use serde_json::{Value, json};
use spider_core::{Game, Move};
use spider_solver::Sight;
use spider_solver::coach::{Mistake, Payoff, Review, stages};

use crate::hint::stages_as_json;
use crate::output::{Report, rounded, words};

const MISTAKES_TOLD: usize = 3;

fn sight_at(game: &Game, step: usize) -> Sight {
    let mut game = game.clone();
    game.seek(step);
    Sight::of(game.position())
}

fn to_text(game: &Game, mistake: &Mistake) -> String {
    let Mistake { step, played, better, cost, fault, gains, .. } = mistake;
    let moves = game.line()[..*step].iter().filter(|&&play| play != Move::Deal).count();
    let stages = stages(&sight_at(game, *step), better);
    let idea = if stages.0.len() > 1 { stages.to_string() } else { Payoff::new(gains.clone()).to_string() };
    let (played, better, points) = (words(played).join(" "), words(better).join(" "), 100.0 * cost);
    format!(
        "\nAfter move {moves}, {points:.1} points: {fault}.\n  Played: {played}\n  Better: {better}\n          {idea}."
    )
}

fn to_json(game: &Game, Mistake { step, played, better, cost, fault, gains, .. }: &Mistake) -> Value {
    json!({
        "step": step, "played": words(played), "better": words(better), "cost": rounded(*cost),
        "reason": fault.to_string(), "payoff": Payoff::new(gains.clone()).to_string(),
        "stages": stages_as_json(&sight_at(game, *step), better),
    })
}

pub fn run(game: &Game) -> Result<Report> {
    let review = Review::new(game).finish();
    let (accuracy, mistakes) = (review.accuracy(), review.mistakes());
    let chances: Vec<f32> = review.chances().iter().copied().flatten().collect();
    let [first, last, luck, given_up] =
        [chances[0], chances[chances.len() - 1], review.luck(), review.given_up()].map(|chance| 100.0 * chance);
    let mut lines = vec![
        format!("Accuracy: {accuracy}"),
        format!("Chance of winning: {first:.0}% at the start, {last:.0}% at the end"),
        format!("Luck: {luck:+.0} points; given up by decisions: {given_up:.0}"),
    ];
    lines.extend(mistakes.iter().take(MISTAKES_TOLD).map(|mistake| to_text(game, mistake)));
    let json = json!({
        "accuracy": accuracy, "chances": chances.into_iter().map(rounded).collect::<Vec<_>>(),
        "luck": rounded(review.luck()), "mistakes": mistakes.into_iter().map(|mistake| to_json(game, mistake)).collect::<Vec<_>>(),
    });
    Report::new(lines.join("\n"), json)
}
