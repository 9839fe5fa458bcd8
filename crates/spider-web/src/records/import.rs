//! Merging an exported file into the player's data.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use spider_core::record::{Record, Summary};
use tsify::Tsify;

use super::Records;
use super::export::{Contents, ImportProblem};
use super::older::in_play;
use super::sorting::sorted_by_greatest;
use crate::host::{Area, Journal, Saving};
use crate::settings::{Section, Setting};
use crate::store::key_from_numbers;
use crate::store::ledger::{self, FOR_GOOD, Topic, numbers_of, page, text_of};
use crate::store::results::{GIVEN_UP, WON};
use crate::store::reviews::REVIEWED;
use crate::store::{GAMES, GameId, STAMP, Store, parts, push_part, version_of};

/// Holds, for a moment, as much as an import needs.
const ROOM: &str = "room";
/// For the settings and the stamp.
const SPARE_ROOM: usize = 100;
const RESULT: u64 = Topic::Result as u64;
const REVIEW: u64 = Topic::Review as u64;
const CHALLENGE: u64 = Topic::Challenge as u64;
const PUZZLE: u64 = Topic::Puzzle as u64;
const DELETION: u64 = Topic::Deletion as u64;

/// What an import would add, or why it cannot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct ImportSummary {
    pub problem: Option<ImportProblem>,
    /// Where the problem is, from 1.
    pub line: u32,
    pub games: u32,
    /// The games whose result or review is news.
    pub results: u32,
    pub settings: u32,
    /// The key of the latest game that it adds, of those that are neither won nor given up.
    pub latest: Option<String>,
}

/// What a file has that storage lacks.
#[derive(Default)]
pub(super) struct Additions {
    summary: ImportSummary,
    /// By page.
    facts: BTreeMap<String, String>,
    /// By key, merged with the copies that are here.
    games: BTreeMap<String, String>,
    settings: String,
}

/// The game with the arrival merged in, unless that changes nothing.
fn with_news(kept: Option<Record>, mut arrival: Record) -> Option<Record> {
    let Some(mut record) = kept else { return Some(arrival) };
    let before = record.to_code();
    if let Some(win) = arrival.win.filter(|_| record.win.is_none()) {
        // A game won elsewhere arrives as won, whatever was tried here since.
        arrival.follow(win.node, usize::MAX);
        arrival.facts.changed_at = arrival.facts.changed_at.max(record.facts.changed_at + 1);
    }
    record.merge(&arrival);
    (record.to_code() != before).then_some(record)
}

fn stamp_of(fact: &[u64]) -> u64 {
    match *fact {
        [RESULT, _, _, _, _, _, WON | GIVEN_UP, stamp, ..]
        | [REVIEW, _, _, _, _, _, REVIEWED, _, _, stamp, ..]
        | [CHALLENGE, _, _, _, _, stamp, ..]
        | [PUZZLE, _, _, _, stamp, ..] => stamp,
        _ => 0,
    }
}

impl Records {
    /// It changes all or nothing. Without `apply` it only makes the summary.
    pub fn import(&self, file: &str, apply: bool) -> ImportSummary {
        let refused = |problem, line| ImportSummary { problem: Some(problem), line, ..ImportSummary::default() };
        let additions = match Contents::read(file) {
            Ok(contents) => self.additions(contents),
            Err((problem, line)) => return refused(problem, line),
        };
        if apply {
            if !self.has_room_for(&additions) {
                return refused(ImportProblem::NoRoom, 0);
            }
            self.apply(&additions);
        }
        additions.summary
    }

    pub(super) fn additions(&self, contents: Contents) -> Additions {
        let (store, mut additions) = (&self.store, Additions::default());
        let Contents { settings, games, mut facts, old, .. } = contents;
        let era = store.era();
        facts.iter_mut().filter(|fact| fact[1] != FOR_GOOD).for_each(|fact| fact[1] = era);
        // A file deletes nothing. Its deletions only say that those games' mistakes cannot be practised.
        facts.retain(|fact| match fact[..] {
            [DELETION, _, deal, id, ..] => {
                let key = key_from_numbers(id, deal);
                !games.contains_key(&key) && store.code(&key).is_none()
            }
            _ => true,
        });
        let shelf = games.iter().map(|(key, record)| (key.clone(), Summary::of(record))).collect();
        let shelf = sorted_by_greatest(shelf, |(_, game)| game.changed_at);
        let code = |key: &str| games.get(key).map(Record::to_code).or_else(|| store.code(key));
        facts.append(&mut self.facts_of(old, &code, &in_play(&shelf)));

        let is_given_up = |fact: &&Vec<u64>| matches!(fact[..], [RESULT, _, _, _, _, _, GIVEN_UP, ..]);
        let mut given_up = BTreeSet::new();
        given_up.extend(facts.iter().filter(is_given_up).map(|fact| [fact[2], fact[5]]));
        let mut latest = 0;
        for (key, arrival) in games {
            let Some(record) = with_news(store.load(&key), arrival) else { continue };
            if store.is_deleted(&key) {
                facts.push([&Store::deletions_head(&key)[..], &[store.deletions(&key) + 1]].concat());
            }
            let is_lost = GameId::of(&record).is_some_and(|game| given_up.contains(&[game.seed.into(), game.id]));
            if record.is_in_progress() && !is_lost && record.facts.changed_at >= latest {
                (latest, additions.summary.latest) = (record.facts.changed_at, Some(key.clone()));
            }
            additions.games.insert(key, record.to_code());
        }
        additions.summary.games = additions.games.len() as u32;
        (additions.facts, additions.summary.results) = self.new_facts(&facts);
        (additions.settings, additions.summary.settings) = self.new_settings(settings);
        additions
    }

    /// Those that the ledger lacks, by page, and how many games they are about.
    pub(super) fn new_facts(&self, facts: &[Vec<u64>]) -> (BTreeMap<String, String>, u32) {
        let mut arrivals = BTreeMap::<String, BTreeSet<String>>::new();
        for fact in facts {
            arrivals.entry(page(fact[0], fact[2])).or_default().insert(text_of(fact));
        }
        let (mut pages, mut games, mut has_other_news) = (BTreeMap::<String, String>::new(), BTreeSet::new(), false);
        for (key, texts) in arrivals {
            let known = self.store.read(&key).unwrap_or_default();
            let all = ledger::merged(&known, &Vec::from_iter(texts).join("."));
            let mut known = parts(&known).peekable();
            let is_new = |text: &&str| {
                while known.next_if(|known| known < text).is_some() {}
                known.peek() != Some(text)
            };
            for text in parts(&all).filter(is_new) {
                push_part(pages.entry(key.clone()).or_default(), text);
                match numbers_of(text).unwrap_or_default()[..] {
                    [RESULT | REVIEW, _, seed, _, _, id, ..] => _ = games.insert([seed, id]),
                    [DELETION, ..] => {}
                    _ => has_other_news = true,
                }
            }
        }
        (pages, (games.len() as u32).max(has_other_news.into()))
    }

    /// As pairs, and how many of the player's choices they change.
    fn new_settings(&self, arrivals: BTreeMap<&str, &str>) -> (String, u32) {
        let (mut settings, mut pairs, mut changes) = (self.store.settings(), String::new(), 0);
        for (name, value) in arrivals {
            let Ok(setting) = name.parse::<Setting>() else { continue };
            let place = |value| setting.choices().iter().position(|&choice| choice == value);
            let (before, after) = (place(settings.get(setting)), place(value));
            // The game's own notes of what it has said only ever go forward.
            let is_note = setting.section() == Section::Unlisted;
            // Even a usual value is a choice, which overrules an owner's default.
            if (!is_note || after > before) && settings.set(setting, value) {
                changes += u32::from(!is_note && after != before);
                push_part(&mut pairs, &format!("{name}={value}"));
            }
        }
        (pairs, changes)
    }

    /// It asks for all the room at once, so that other tabs never see a part of an import that is then taken back.
    fn has_room_for(&self, Additions { facts, games, settings, .. }: &Additions) -> bool {
        let host = self.store.host();
        if host.saving() != Saving::On || host.journal() == Journal::Working {
            return true;
        }
        let size = |key: &str| host.get(Area::Local, key).map(|value| value.len());
        let of_new_key = |key: &str| host.key_overhead() + key.len() + version_of(key).len();
        let for_facts = facts.iter().map(|(key, body)| body.len() + size(key).map_or_else(|| of_new_key(key), |_| 1));
        let for_games = games.iter().map(|(key, code)| {
            let key = [GAMES, key].concat();
            size(&key).map_or_else(|| of_new_key(&key) + code.len(), |old| (code.len() + 2).saturating_sub(old))
        });
        let needed = for_facts.chain(for_games).sum::<usize>() + settings.len();
        let has_room = needed == 0 || host.set(Area::Local, ROOM, &" ".repeat(needed + SPARE_ROOM));
        host.remove(Area::Local, ROOM);
        has_room
    }

    pub(super) fn apply(&self, Additions { facts, games, settings, .. }: &Additions) {
        let store = &self.store;
        self.add_pages(facts);
        for (key, code) in games {
            let key = [GAMES, key].concat();
            // The journal is spared the new games that storage takes, which may be thousands. The file still has them.
            if store.read(&key).is_some() || !store.put(&key, code) {
                store.replace(&key, code);
            }
        }
        if !settings.is_empty() {
            store.save_settings(settings);
        }
    }

    /// What the player does from now on comes after these facts, whatever the clocks said.
    pub(super) fn add_pages(&self, pages: &BTreeMap<String, String>) {
        let facts = pages.values().flat_map(|body| parts(body)).filter_map(numbers_of);
        if let Some(stamp) = facts.map(|fact| stamp_of(&fact)).max().filter(|&stamp| stamp > 0) {
            self.store.raise(STAMP, stamp);
        }
        pages.iter().for_each(|(key, body)| self.store.add(key, body));
    }
}
