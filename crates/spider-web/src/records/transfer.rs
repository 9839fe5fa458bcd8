//! All of a player's data as one text file.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde::Serialize;
use spider_core::record::Record;
use spider_core::{CodeError, digits};
use tsify::Tsify;

use super::{Records, Results, add_result, version_1};
use crate::host::{Area, Saving};
use crate::settings::Setting;
use crate::store::{
    GAMES, GameResult, KeptReview, REVIEWS, SETTINGS, key_of, pairs, parts, push_part, with_review, with_version,
};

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

/// What an import would add, or why it cannot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct ImportSummary {
    pub problem: Option<ImportProblem>,
    /// Where the problem is, from 1.
    pub line: u32,
    pub games: u32,
    pub results: u32,
    pub settings: u32,
    /// The key of the latest unfinished game that it adds.
    pub latest: Option<String>,
}

#[derive(Default)]
struct Contents<'a> {
    is_version_1: bool,
    settings: BTreeMap<&'a str, &'a str>,
    games: BTreeMap<String, Record>,
    results: Results,
    reviews: Vec<KeptReview>,
}

fn checked(text: &str) -> String {
    let mut line = String::from(text);
    digits::write(&mut line, digits::checksum(text.as_bytes(), CHECK_DIGITS), CHECK_DIGITS);
    line
}

fn unchecked(line: &str) -> Option<&str> {
    line.get(..line.len().saturating_sub(CHECK_DIGITS as usize)).filter(|text| checked(text) == line)
}

impl<'a> Contents<'a> {
    fn read(file: &'a str) -> Result<Self, (ImportProblem, u32)> {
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
                (TITLE, Some(version @ ("1" | "2")), None) if !has_title => {
                    contents.is_version_1 = version == "1";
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
        match kind {
            "setting" => {
                let (name, value) = value.split_once('=').ok_or(ImportProblem::Damaged)?;
                self.settings.insert(name, value);
            }
            "result" => {
                let result = self.read_result(value)?;
                add_result(&mut self.results, result);
            }
            "review" => {
                self.reviews.push(unchecked(value).and_then(KeptReview::from_text).ok_or(ImportProblem::Damaged)?)
            }
            "game" => {
                let record = if self.is_version_1 { version_1::read_save(value) } else { Record::from_code(value) }?;
                match self.games.entry(key_of(&record)) {
                    Entry::Occupied(mut known) => version_1::add_attempt(known.get_mut(), &record),
                    Entry::Vacant(place) => _ = place.insert(record),
                }
            }
            _ => return Err(ImportProblem::Damaged),
        }
        Ok(())
    }

    fn read_result(&self, value: &str) -> Result<GameResult, ImportProblem> {
        if self.is_version_1 {
            let result = version_1::read_result(value)?;
            let is_possible = !result.won || result.moves >= FEWEST_MOVES_A_RUN * result.rules.variant.runs() as u32;
            return if is_possible { Ok(result) } else { Err(ImportProblem::Damaged) };
        }
        Ok(GameResult::from_text(unchecked(value).ok_or(ImportProblem::Damaged)?)?)
    }
}

impl Records {
    pub fn export(&self) -> String {
        let (shelf, mut file) = (self.shelf(), format!("{TITLE} 2\n"));
        for (name, value) in pairs(&self.store.read(SETTINGS).unwrap_or_default()) {
            // A setting that was damaged in storage must not make the whole file unreadable.
            if name.bytes().chain(value.bytes()).all(|byte| byte.is_ascii_graphic()) {
                file += &format!("setting {name}={value}\n");
            }
        }
        for record in &shelf {
            file += &format!("game {}\n", record.to_code());
        }
        for result in self.results(&shelf).values() {
            file += &format!("result {}\n", checked(&result.to_text()));
        }
        for review in self.store.reviews() {
            file += &format!("review {}\n", checked(&review.to_text()));
        }
        file + "end\n"
    }

    /// It changes all or nothing. Without `apply` it only makes the summary.
    pub fn import(&self, file: &str, apply: bool) -> ImportSummary {
        let refused = |problem, line| ImportSummary { problem: Some(problem), line, ..ImportSummary::default() };
        let contents = match Contents::read(file) {
            Ok(contents) => contents,
            Err((problem, line)) => return refused(problem, line),
        };
        let (mut summary, mut additions) = (ImportSummary::default(), BTreeMap::<String, String>::new());

        let mut known = self.results(&self.shelf());
        for result in contents.results.into_values().filter(|&result| add_result(&mut known, result)) {
            summary.results += 1;
            push_part(additions.entry(GameResult::bucket(result.seed)).or_default(), &result.to_text());
        }
        for review in &contents.reviews {
            let body = additions.get(REVIEWS).cloned().or_else(|| self.store.read(REVIEWS)).unwrap_or_default();
            let known = parts(&body).filter_map(KeptReview::from_text).find(|known| known.key == review.key);
            if known.is_none_or(|known| review.replaces(&known)) {
                additions.insert(REVIEWS.into(), with_review(&body, review));
            }
        }

        let mut settings = self.store.settings();
        for (name, value) in contents.settings {
            let Ok(setting) = name.parse::<Setting>() else { continue };
            let is_change = settings.get(setting) != value;
            // Even a usual value is a choice, which overrules an owner's default.
            if settings.set(setting, value) {
                summary.settings += u32::from(is_change);
                push_part(additions.entry(SETTINGS.into()).or_default(), &format!("{name}={value}"));
            }
        }
        let mut latest = 0;
        for (key, arrival) in contents.games {
            let Some(record) = with_news(self.store.load(&key), arrival) else { continue };
            summary.games += 1;
            additions.insert([GAMES, &key].concat(), record.to_code());
            if record.is_in_progress() && record.facts.changed_at >= latest {
                (latest, summary.latest) = (record.facts.changed_at, Some(key));
            }
        }
        if apply && !self.add_all(&additions) { refused(ImportProblem::NoRoom, 0) } else { summary }
    }

    /// Gives whether there was room for them all; if not, it puts back what was there.
    fn add_all(&self, additions: &BTreeMap<String, String>) -> bool {
        let (host, mut undo) = (self.store.host(), Vec::new());
        if host.saving() != Saving::On {
            additions.iter().for_each(|(key, body)| self.store.add(key, body));
            return true;
        }
        for (key, body) in additions {
            let value = with_version(key, &self.store.merged(key, self.store.read(key), body));
            let before = host.get(Area::Local, key);
            if self.store.is_newer_at(key) {
                continue;
            }
            if !host.set(Area::Local, key, &value) {
                for (key, before) in undo.into_iter().rev() {
                    match before {
                        Some::<String>(value) => _ = host.set(Area::Local, key, &value),
                        None => host.remove(Area::Local, key),
                    }
                }
                return false;
            }
            undo.push((key, before));
        }
        undo.iter().for_each(|(key, _)| host.remove(Area::Unsaved, key));
        true
    }
}

/// The game with the arrival merged in, if that adds a line, a win or a mark.
fn with_news(kept: Option<Record>, mut arrival: Record) -> Option<Record> {
    let Some(mut record) = kept else { return Some(arrival) };
    let substance =
        |record: &Record| (record.lines().moves(), record.win, record.facts.assisted, record.facts.hints > 0);
    let before = substance(&record);
    if let Some(win) = arrival.win.filter(|_| record.win.is_none()) {
        // A game won elsewhere arrives as won, whatever was tried here since.
        arrival.follow(win.node, usize::MAX);
        arrival.facts.changed_at = arrival.facts.changed_at.max(record.facts.changed_at + 1);
    }
    record.merge(&arrival);
    (substance(&record) != before).then_some(record)
}
