//! `spider hint`.

use anyhow::Result;
use serde_json::{Value, json};
use spider_core::Status;
use spider_solver::coach::{Advice, Payoff, advise};
use spider_solver::{Hint, Sight};

use crate::deal_args::DealArgs;
use crate::output::{Report, rounded, words};

pub fn describe(hint: &Hint) -> String {
    format!("{:<8} {}", hint.play.to_string(), hint.reason)
}

fn to_text(advice: &Advice) -> String {
    let plan = words(&advice.moves[..advice.stretch]).join(" ");
    format!("{:<8} {}\n         Plan: {plan}", advice.moves[0].to_string(), Payoff(&advice.gains))
}

fn to_json(advice: &Advice) -> Value {
    json!({
        "move": advice.moves[0].to_string(), "reason": Payoff(&advice.gains).to_string(),
        "plan": words(&advice.moves[..advice.stretch]), "chance": rounded(advice.chance),
    })
}

pub fn run(deal: &DealArgs) -> Result<Report> {
    let position = deal.position()?;
    let found = advise(Sight::of(&position), Vec::new()).finish();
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
