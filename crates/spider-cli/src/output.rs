//! What commands print.

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;
use spider_core::{Column, Position};

/// A command's result, in both of its forms.
pub struct Report {
    text: String,
    json: Value,
}

impl Report {
    pub fn new(text: impl Into<String>, json: impl Serialize) -> Result<Self> {
        Ok(Self { text: text.into(), json: serde_json::to_value(json)? })
    }

    pub fn render(self, json: bool) -> String {
        if json { self.json.to_string() } else { self.text }
    }
}

/// Cards, suits or moves as text, one string each.
pub fn words<T: ToString>(items: &[T]) -> Vec<String> {
    items.iter().map(T::to_string).collect()
}

/// A share to four places, without the noise of a widened `f32`.
pub fn rounded(share: f32) -> f64 {
    (f64::from(share) * 10_000.0).round() / 10_000.0
}

/// The columns side by side, with face-down cards in brackets.
pub fn table(position: &Position) -> String {
    let (rules, columns) = (position.rules(), position.columns());
    let cell = |column: &Column, row: usize| match column.cards().get(row) {
        Some(card) if row < column.down().len() => format!("[{card}] "),
        Some(card) => format!(" {card}  "),
        None => "     ".into(),
    };
    let list = |items: Vec<String>| if items.is_empty() { "none".into() } else { items.join(" ") };

    let plural = if rules.suits.count() == 1 { "" } else { "s" };
    let dealing = if rules.relaxed { ", relaxed dealing" } else { "" };
    let mut lines = vec![format!("{}, {} suit{plural}{dealing}", rules.variant, rules.suits), String::new()];
    lines.push((1..=columns.len()).map(|number| format!("{number:>3}  ")).collect());
    for row in 0..columns.iter().map(Column::len).max().unwrap_or(0) {
        lines.push(columns.iter().map(|column| cell(column, row)).collect());
    }
    lines.push(format!("\nStock: {}", list(words(position.stock()))));
    lines.push(format!("Finished runs: {}", list(words(position.completed()))));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
