//! Files as people really save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use spider_core::Position;

const MAX_MEGABYTES: u64 = 64;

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
        let text = decode(&bytes).context("it is not UTF-8 or UTF-16 text")?;
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    };
    read_text().with_context(|| format!("cannot read {}", name(path)))
}

/// Windows PowerShell writes UTF-16 when output is sent to a file.
fn decode(bytes: &[u8]) -> Option<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>()).ok()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    }
}

pub fn position(json: &str) -> Result<Position> {
    ensure!(!json.trim().is_empty(), "it is empty, where a position in JSON should be");
    Ok(Position::from_text(&serde_json::from_str(json).context("not a position in JSON")?)?)
}
