//! `spider hint`.

use anyhow::Result;
use serde_json::{Value, json};
use spider_core::Status;
use spider_solver::{Hint, Sight, hints};

use crate::deal_args::DealArgs;
use crate::output::{Report, rounded, words};

fn to_text(hint: &Hint) -> String {
    let plan = words(hint.until_progress()).join(" ");
    format!("{:<8} {}\n         Plan: {plan}", hint.play.to_string(), hint.payoff)
}

fn to_json(hint: &Hint) -> Value {
    json!({
        "move": hint.play.to_string(), "reason": hint.payoff.to_string(),
        "plan": words(hint.until_progress()), "chance": rounded(hint.chance),
    })
}

pub fn run(deal: &DealArgs) -> Result<Report> {
    let position = deal.position()?;
    let found = hints(&Sight::of(&position), &[]);
    let Some((best, others)) = found.split_first() else {
        let (reason, chance) =
            if position.status() == Status::Won { ("The game is won", 1) } else { ("No useful move", 0) };
        return Report::new(
            reason,
            json!({ "move": null, "reason": reason, "plan": [], "chance": chance, "alternatives": [] }),
        );
    };

    let mut lines = vec![to_text(best), format!("         Chance of winning: {:.0}%", 100.0 * best.chance)];
    lines.extend((!others.is_empty()).then(|| "\nAlternatives:".into()));
    lines.extend(others.iter().map(to_text));
    let mut json = to_json(best);
    json["alternatives"] = others.iter().map(to_json).collect();
    Report::new(lines.join("\n"), json)
}
