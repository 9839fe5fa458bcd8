//! All of a player's data as one text file, and reading such a file.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::Serialize;
use spider_core::record::Record;
use spider_core::{CodeError, digits};
use tsify::Tsify;

use super::Records;
use super::older::{OldResults, version_1, version_2};
use crate::store::ledger::{FOR_GOOD, LEDGER, numbers_of, text_of};
use crate::store::{GAMES, SETTINGS, SETTINGS_STAMP, key_of, pairs, parts};

const TITLE: &str = "spider-solitaire-data";
/// Several times what any browser will store.
const MAX_BYTES: usize = 50_000_000;
const CHECK_DIGITS: u32 = 4;
/// Version 1 results have no checksum, but no deal can be won in so few moves for each run.
const FEWEST_MOVES_A_RUN: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ImportProblem {
    NotOurs,
    Newer,
    TooLarge,
    Damaged,
    CutShort,
    NoRoom,
}

impl From<CodeError> for ImportProblem {
    fn from(error: CodeError) -> Self {
        if error == CodeError::Newer { Self::Newer } else { Self::Damaged }
    }
}

#[derive(Default)]
pub struct Contents<'a> {
    version: &'a str,
    pub settings: BTreeMap<&'a str, &'a str>,
    pub games: BTreeMap<String, Record>,
    pub facts: Vec<Vec<u64>>,
    pub old: OldResults,
}

fn checked(text: &str) -> String {
    let mut line = String::from(text);
    digits::write(&mut line, digits::checksum(text.as_bytes(), CHECK_DIGITS), CHECK_DIGITS);
    line
}

fn unchecked(line: &str) -> Result<&str, ImportProblem> {
    let text = line.get(..line.len().saturating_sub(CHECK_DIGITS as usize));
    text.filter(|text| checked(text) == line).ok_or(ImportProblem::Damaged)
}

/// It has a topic, an era and a subject, at least.
fn read_fact(text: &str) -> Option<Vec<u64>> {
    numbers_of(text).filter(|fact| matches!(fact[..], [0..64, _, _, ..]))
}

impl<'a> Contents<'a> {
    /// A problem comes with its line, counted from 1.
    pub fn read(file: &'a str) -> Result<Self, (ImportProblem, u32)> {
        if file.len() > MAX_BYTES {
            return Err((ImportProblem::TooLarge, 0));
        }
        let mut contents = Self::default();
        let (mut has_title, mut has_end) = (false, false);
        let line_end = if file.contains('\n') { '\n' } else { '\r' };
        for (line, number) in file.trim_start_matches('\u{feff}').split(line_end).zip(1..) {
            let mut words = line.split_ascii_whitespace();
            let Some(kind) = words.next() else { continue };
            let read = match (kind, words.next(), words.next()) {
                (TITLE, Some(version @ ("1" | "2" | "3")), None) if !has_title => {
                    contents.version = version;
                    Ok(())
                }
                (TITLE, Some(_), None) if !has_title => Err(ImportProblem::Newer),
                _ if !has_title => Err(ImportProblem::NotOurs),
                ("end", None, _) if !has_end => Ok(()),
                (_, Some(value), None) if !has_end => contents.add(kind, value),
                _ => Err(ImportProblem::Damaged),
            };
            read.map_err(|problem| (problem, number))?;
            (has_title, has_end) = (true, kind == "end");
        }
        match (has_title, has_end) {
            (_, true) => Ok(contents),
            (true, _) => Err((ImportProblem::CutShort, 0)),
            _ => Err((ImportProblem::NotOurs, 0)),
        }
    }

    fn add(&mut self, kind: &str, value: &'a str) -> Result<(), ImportProblem> {
        use ImportProblem::Damaged;
        match (kind, self.version) {
            ("setting", _) => {
                let (name, value) = value.split_once('=').ok_or(Damaged)?;
                self.settings.insert(name, value);
            }
            ("game", "1") => self.add_game(version_1::read_save(value)?),
            ("game", _) => self.add_game(Record::from_code(value)?),
            ("result", "1") => {
                let result = version_1::read_result(value)?;
                if result.won && result.moves < FEWEST_MOVES_A_RUN * result.game.rules.variant.runs() as u32 {
                    return Err(Damaged);
                }
                self.old.add_result(result);
            }
            ("result", "2") => self.old.add_result(version_2::read_result(unchecked(value)?)?),
            ("review", "2") => self.old.reviews.push(version_2::read_review(unchecked(value)?)?),
            ("fact", "3") => self.facts.push(read_fact(unchecked(value)?).ok_or(Damaged)?),
            _ => return Err(Damaged),
        }
        Ok(())
    }

    fn add_game(&mut self, record: Record) {
        match self.games.entry(key_of(&record)) {
            Entry::Occupied(mut known) => version_1::add_attempt(known.get_mut(), &record),
            Entry::Vacant(place) => _ = place.insert(record),
        }
    }
}

impl Records {
    pub fn export(&self) -> String {
        let mut file = format!("{TITLE} 3\n");
        for (name, value) in pairs(&self.store.read(SETTINGS).unwrap_or_default()) {
            // A setting that was damaged in storage must not make the whole file unreadable.
            if name != SETTINGS_STAMP && name.bytes().chain(value.bytes()).all(|byte| byte.is_ascii_graphic()) {
                file += &format!("setting {name}={value}\n");
            }
        }
        for code in self.shelf().iter().filter_map(|(key, _)| self.store.read(&[GAMES, key].concat())) {
            file += &format!("game {}\n", code.trim());
        }
        let era = self.store.era();
        for body in self.keys(LEDGER).iter().filter_map(|key| self.store.read(key)) {
            for mut fact in parts(&body).filter_map(read_fact).filter(|fact| [FOR_GOOD, era].contains(&fact[1])) {
                // A file knows nothing of this browser's resets.
                fact[1] = fact[1].min(1);
                file += &format!("fact {}\n", checked(&text_of(&fact)));
            }
        }
        file + "end\n"
    }
}
