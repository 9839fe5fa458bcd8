//! `spider hint`.

use anyhow::Result;
use serde_json::{Value, json};
use spider_core::Status;
use spider_solver::{Hint, Sight, hints};

use crate::deal_args::DealArgs;
use crate::output::Report;

pub fn describe(hint: &Hint) -> String {
    format!("{:<8} {}", hint.play.to_string(), hint.reason)
}

fn to_json(hint: &Hint) -> Value {
    json!({ "move": hint.play.to_string(), "reason": hint.reason.to_string() })
}

pub fn run(deal: &DealArgs) -> Result<Report> {
    let position = deal.position()?;
    let found = hints(&Sight::of(&position), &[]);
    let Some((best, others)) = found.split_first() else {
        let reason = if position.status() == Status::Won { "The game is won" } else { "No useful move" };
        return Report::new(reason, json!({ "move": null, "reason": reason, "alternatives": [] }));
    };

    let mut lines = vec![describe(best)];
    lines.extend((!others.is_empty()).then(|| "\nAlternatives:".into()));
    lines.extend(others.iter().map(describe));
    let mut json = to_json(best);
    json["alternatives"] = others.iter().map(to_json).collect();
    Report::new(lines.join("\n"), json)
}
