//! `spider review`.

use anyhow::Result;
use serde_json::{Value, json};
use spider_core::{Game, Move};
use spider_solver::coach::{Mistake, Payoff, Review};

use crate::output::{Report, rounded, words};

const MISTAKES_TOLD: usize = 3;

fn to_text(game: &Game, mistake: &Mistake) -> String {
    let Mistake { step, played, better, cost, fault, gains } = mistake;
    let moves = game.line()[..*step].iter().filter(|&&play| play != Move::Deal).count();
    let (played, better) = (words(played).join(" "), words(better).join(" "));
    format!(
        "\nAfter move {moves}, {:.1} points: {fault}.\n  Played: {played}\n  Better: {better}\n          {}.",
        100.0 * cost,
        Payoff::new(gains.clone())
    )
}

fn to_json(Mistake { step, played, better, cost, fault, gains }: &Mistake) -> Value {
    json!({
        "step": step, "played": words(played), "better": words(better), "cost": rounded(*cost),
        "reason": fault.to_string(), "payoff": Payoff::new(gains.clone()).to_string(),
    })
}

pub fn run(game: &Game) -> Result<Report> {
    let review = Review::new(game).finish();
    let (accuracy, chances, mistakes) = (review.accuracy(), review.chances(), review.mistakes());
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
        "luck": rounded(review.luck()), "mistakes": mistakes.into_iter().map(to_json).collect::<Vec<_>>(),
    });
    Report::new(lines.join("\n"), json)
}
