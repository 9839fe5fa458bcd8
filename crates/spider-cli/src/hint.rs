//! `spider hint`.

use anyhow::Result;
use serde_json::{Value, json};
use spider_core::{Move, Status};
use spider_solver::coach::{Stage, stages};
use spider_solver::{Hint, Sight, hints};

use crate::deal_args::DealArgs;
use crate::output::{Report, rounded, words};

fn to_text(sight: &Sight, hint: &Hint) -> String {
    let stages = stages(sight, hint.until_progress());
    let lines = [
        Some(format!("{:<8} {}", hint.play.to_string(), hint.payoff)),
        Some(format!("Plan: {}", words(hint.until_progress()).join(" "))),
        (stages.0.len() > 1).then(|| format!("Stages: {stages}")),
        Some(format!(
            "Chance of winning: {:.0}%{}",
            100.0 * hint.chance,
            if hint.is_near_tie { ", a near tie" } else { "" }
        )),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n         ")
}

pub fn stages_as_json(sight: &Sight, plan: &[Move]) -> Value {
    let stage = |Stage { aim, moves }| json!({ "name": aim.to_string(), "moves": words(&moves) });
    stages(sight, plan).0.into_iter().map(stage).collect()
}

fn to_json(sight: &Sight, hint: &Hint) -> Value {
    json!({
        "move": hint.play.to_string(), "reason": hint.payoff.to_string(), "plan": words(hint.until_progress()),
        "stages": stages_as_json(sight, hint.until_progress()), "chance": rounded(hint.chance),
    })
}

pub fn run(deal: &DealArgs) -> Result<Report> {
    let position = deal.after("")?.game.position().clone();
    let sight = &Sight::of(&position);
    let found = hints(sight, &[]);
    let Some((best, others)) = found.split_first() else {
        let (reason, chance) =
            if position.status() == Status::Won { ("The game is won", 1) } else { ("No useful move", 0) };
        return Report::new(
            reason,
            json!({ "move": null, "reason": reason, "plan": [], "stages": [], "chance": chance, "alternatives": [] }),
        );
    };

    let mut lines = vec![to_text(sight, best)];
    lines.extend((!others.is_empty()).then(|| "\nAlternatives:".into()));
    lines.extend(others.iter().map(|hint| to_text(sight, hint)));
    let mut json = to_json(sight, best);
    json["alternatives"] = others.iter().map(|hint| to_json(sight, hint)).collect();
    Report::new(lines.join("\n"), json)
}
