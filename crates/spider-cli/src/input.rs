//! Files as people really save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use spider_core::Position;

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

pub fn position(json: &str) -> Result<Position> {
    ensure!(!json.trim().is_empty(), "it is empty, where a position in JSON should be");
    let significant = json.bytes().filter(|byte| matches!(byte, b'{' | b'[' | b',')).count();
    ensure!(
        significant <= MAX_POSITION_ITEMS,
        "it has more than a million items, where a position has about a hundred"
    );
    Ok(Position::from_text(&serde_json::from_str(json).context("not a position in JSON")?)?)
}
