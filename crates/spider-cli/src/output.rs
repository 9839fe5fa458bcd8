//! What commands print.

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;
use spider_core::{ColumnText, PositionText};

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
pub fn table(position: &PositionText) -> String {
    let PositionText { game, suits, relaxed, columns, stock, completed } = position;
    let cell = |ColumnText { down, up }: &ColumnText, row: usize| match row.checked_sub(down.len()) {
        None => format!("[{:2}] ", down[row]),
        Some(place) => format!(" {:4}", up.get(place).map_or("", String::as_str)),
    };
    let list = |items: &[String]| if items.is_empty() { "none".into() } else { items.join(" ") };

    let plural = if *suits == 1 { "" } else { "s" };
    let dealing = if *relaxed { ", relaxed dealing" } else { "" };
    let mut lines = vec![format!("{game}, {suits} suit{plural}{dealing}"), String::new()];
    lines.push((1..=columns.len()).map(|number| format!("{number:>3}  ")).collect());
    for row in 0..columns.iter().map(|column| column.down.len() + column.up.len()).max().unwrap_or(0) {
        lines.push(columns.iter().map(|column| cell(column, row)).collect());
    }
    lines.push(format!("\nStock: {}", list(stock)));
    lines.push(format!("Finished runs: {}", list(completed)));
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
