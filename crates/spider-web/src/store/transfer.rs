//! All of a player's data as one text file.

use serde::Serialize;
use spider_core::CodeError;
use tsify::Tsify;

use super::settings::pairs;
use super::{Outcome, Settings, Store};
use crate::play::Play;

const TITLE: &str = "spider-solitaire-data";
const MAX_BYTES: usize = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ImportProblem {
    NotOurs,
    Newer,
    TooLarge,
    Damaged,
    CutShort,
}

impl From<CodeError> for ImportProblem {
    fn from(error: CodeError) -> Self {
        if error == CodeError::Newer { Self::Newer } else { Self::Damaged }
    }
}

/// What an import would add, or why it cannot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct ImportPlan {
    pub problem: Option<ImportProblem>,
    /// Where the problem is, from 1.
    pub line: u32,
    pub games: u32,
    pub results: u32,
    pub settings: u32,
}

#[derive(Default)]
struct Contents<'a> {
    settings: Vec<(&'a str, &'a str)>,
    games: Vec<Play>,
    results: Vec<Outcome>,
}

impl<'a> Contents<'a> {
    fn read(file: &'a str) -> Result<Self, (ImportProblem, u32)> {
        if file.len() > MAX_BYTES {
            return Err((ImportProblem::TooLarge, 0));
        }
        let mut contents = Self::default();
        let (mut has_title, mut has_end) = (false, false);
        let line_end = if file.contains(['\n']) { '\n' } else { '\r' };
        for (line, number) in file.trim_start_matches(['\u{feff}']).split([line_end]).zip(1..) {
            let mut words = line.split_ascii_whitespace();
            let Some(kind) = words.next() else { continue };
            let read = match (kind, words.next(), words.next()) {
                (TITLE, Some("1"), None) if !has_title => Ok(()),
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
            "setting" => self.settings.push(value.split_once(['=']).ok_or(ImportProblem::Damaged)?),
            "result" => self.results.push(Outcome::read(value)?),
            "game" => self.games.push(Play::from_text(value, 0)?),
            _ => return Err(ImportProblem::Damaged),
        }
        Ok(())
    }
}

impl Store {
    pub fn export(&self) -> String {
        let mut file = [TITLE, " 1\n"].concat();
        for (name, value) in pairs(&self.settings_text()).flatten() {
            file += &["setting ", name, "=", value, "\n"].concat();
        }
        for play in self.shelf().iter().filter(|play| play.begun) {
            file += &["game ", &play.to_text(), "\n"].concat();
        }
        for result in self.results() {
            file += "result ";
            result.write(&mut file);
            file.push('\n');
        }
        file + "end\n"
    }

    /// Reads the whole file first, so a bad one changes nothing. Without `apply` it only makes the plan.
    pub fn import(&self, file: &str, settings: &Settings, apply: bool) -> ImportPlan {
        let contents = match Contents::read(file) {
            Ok(contents) => contents,
            Err((problem, line)) => return ImportPlan { problem: Some(problem), line, ..ImportPlan::default() },
        };
        let mut plan = ImportPlan { results: self.merge_results(&contents.results, apply), ..ImportPlan::default() };
        for (name, value) in contents.settings {
            if !settings.is(name, value) && settings.clone().set(name, value) {
                plan.settings += 1;
                if apply {
                    self.save_setting(name, value);
                }
            }
        }
        let shelf = self.shelf();
        for play in contents.games.iter().filter(|play| !shelf.iter().any(|kept| kept.includes(play))) {
            plan.games += 1;
            if apply {
                let earlier = shelf.iter().find(|kept| play.includes(kept) && kept.restarted == play.restarted);
                self.save(earlier.map_or_else(|| self.free_slot(), |kept| kept.slot), &play.to_text());
            }
        }
        plan
    }
}
