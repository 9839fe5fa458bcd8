//! `spider grade`.

use anyhow::Result;
use serde_json::json;
use spider_solver::coach::{Grade, grade};

use crate::deal_args::DealArgs;
use crate::output::{Report, rounded};

pub fn run(deal: &DealArgs) -> Result<Report> {
    let Grade { difficulty, ease } = grade(deal.position()?).finish();
    Report::new(
        format!("Difficulty: {}\nEase: {ease:.3}", difficulty.name()),
        json!({ "difficulty": difficulty.name(), "ease": rounded(ease) }),
    )
}
