//! Files as people really save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::value::RawValue;
use spider_core::{PartlyKnown, Position, PositionText, Rules};

const MAX_MEGABYTES: u64 = 64;
/// Parsed, an item of three bytes can take fifty of memory.
const MAX_POSITION_ITEMS: usize = 1_000_000;

pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// Reads a text file, or standard input for `-`.
pub fn read(path: &Path) -> Result<String> {
    let read_text = || {
        let source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let limit = MAX_MEGABYTES << 20;
        let mut bytes = Vec::new();
        source.take(limit + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= limit, "it is larger than {MAX_MEGABYTES} MB");
        // A byte-order mark overrules UTF-8: Windows PowerShell writes UTF-16 when output is sent to a file.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!is_malformed, "it is not UTF-8 or UTF-16 text");
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    };
    read_text().with_context(|| format!("cannot read {}", name(path)))
}

/// JSON, or else a typed position, whose rules are `rules` unless it names its own.
pub fn position(text: &str, rules: Rules) -> Result<PartlyKnown> {
    ensure!(!text.trim().is_empty(), "it is empty, where a position should be");
    ensure_short(text)?;
    if !is_json(text) {
        return Ok(PartlyKnown::from_typed(text, rules)?);
    }
    ensure!(!is_list(text), "it is a list, where one position should be; spider bench --positions reads a list");
    Ok(PartlyKnown::from_text(&serde_json::from_str(text).context("not a position in JSON")?)?)
}

/// A JSON array of positions, or one to a line. Each comes with its place in the file.
pub fn positions(text: &str) -> Result<Vec<(String, Position)>> {
    let known = |name: String, read: Result<PositionText>| {
        let position = read.and_then(|text| Ok(Position::from_text(&text)?)).with_context(|| name.clone())?;
        Ok((name, position))
    };
    let parse =
        |json: &str| ensure_short(json).and_then(|()| serde_json::from_str(json).context("not a position in JSON"));
    if is_list(text) {
        let items: Vec<&RawValue> = serde_json::from_str(text).context("not a list of positions in JSON")?;
        return (1..).zip(items).map(|(number, item)| known(format!("position {number}"), parse(item.get()))).collect();
    }
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| known(format!("line {number}"), parse(line))).collect()
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{') || is_list(text)
}

/// A typed column may begin with a bracket too, but then a card follows.
fn is_list(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', ']']))
}

fn ensure_short(position: &str) -> Result<()> {
    let significant = position.bytes().filter(|byte| matches!(byte, b'{' | b'[' | b',' | b'\n')).count();
    ensure!(
        significant <= MAX_POSITION_ITEMS,
        "it has more than a million items, where a position has about a hundred"
    );
    Ok(())
}
