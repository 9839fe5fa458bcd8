//! Which games were put on the table last.

use spider_core::record::Record;

use super::ledger::text_of;
use super::stamps::number_of;
use super::{GAMES, Store, key_of, parts, push_part, version_of, with_version};
use crate::host::Area;

pub const VISITS: &str = "latest";
const KEPT: usize = 8;

/// One time that a game was put on the table. With no key, it stands for none.
#[derive(Default)]
pub struct Visit(String);

impl Visit {
    pub fn new(key: &str, replaced: &str, asked: &str, stamp: u64) -> Self {
        Self([key, ":", replaced, ":", asked, ":", &text_of(&[stamp])].concat())
    }

    pub fn key(&self) -> &str {
        self.field(0)
    }

    /// The game that this one was dealt in place of, or nothing. A first move here gives that one up.
    pub fn replaced(&self) -> &str {
        self.field(1)
    }

    /// The options that the page had asked for.
    pub fn asked(&self) -> &str {
        self.field(2)
    }

    pub fn stamp(&self) -> u64 {
        number_of(self.field(3))
    }

    pub fn as_text(&self) -> &str {
        &self.0
    }

    fn field(&self, place: usize) -> &str {
        self.0.split([':']).nth(place).unwrap_or_default()
    }
}

fn read_all(body: &str) -> Vec<Visit> {
    let mut visits = Vec::new();
    parts(body).for_each(|text| visits.push(Visit(text.into())));
    visits
}

/// The latest visit to each of the latest games.
pub(super) fn merged(old: &str, new: &str) -> String {
    let (mut visits, mut body) = (read_all(&[old, ".", new].concat()), String::new());
    for _ in 0..KEPT {
        let Some(latest) = visits.iter().reduce(|one, other| if other.stamp() > one.stamp() { other } else { one })
        else {
            break;
        };
        push_part(&mut body, latest.as_text());
        let key = String::from(latest.key());
        visits.retain(|visit| visit.key() != key);
    }
    body
}

impl Store {
    /// In any tab, the latest first.
    pub fn visits(&self) -> Vec<Visit> {
        read_all(&self.read(VISITS).unwrap_or_default())
    }

    /// The latest in this tab, and in any.
    pub fn last_visits(&self) -> [Visit; 2] {
        let note = self.host.get(Area::Tab, VISITS).unwrap_or_default();
        let latest = self.read(VISITS).unwrap_or_default();
        [note.strip_prefix(version_of(VISITS)), parts(&latest).next()]
            .map(|text| Visit(text.unwrap_or_default().into()))
    }

    /// The key of the game that was on the table last, if that has been declared over and is not `next`; or nothing.
    pub fn last_if_over(&self, next: &Record) -> String {
        let [in_tab, latest] = &self.last_visits();
        let last = if in_tab.key().is_empty() { latest.key() } else { in_tab.key() };
        if last != key_of(next) && self.load_if_over(last).is_some() { last } else { "" }.into()
    }

    pub fn load_if_over(&self, key: &str) -> Option<Record> {
        self.load(key).filter(|record| self.is_over(record))
    }

    /// The game that this one was dealt in place of, or nothing.
    pub fn replaced_by(&self, key: &str) -> String {
        // The tab's own note outlives a reload even when storage is full.
        let ([in_tab, _], mut visits) = (self.last_visits(), self.visits());
        visits.push(in_tab);
        visits.iter().find(|visit| visit.key() == key).map_or("", Visit::replaced).into()
    }

    /// Whether a new game has been dealt in its place since it was last on the table.
    pub fn is_replaced(&self, key: &str) -> bool {
        self.visits().iter().take_while(|visit| visit.key() != key).any(|visit| visit.replaced() == key)
    }

    pub fn note_visit(&self, key: &str, replaced: &str) {
        let is_noted = |last: &Visit| last.key() == key && last.asked() == self.asked;
        let visit = |stamp| Visit::new(key, replaced, &self.asked, stamp).0;
        let [in_tab, latest] = &self.last_visits();
        if !is_noted(in_tab) {
            self.host.set(Area::Tab, VISITS, &with_version(VISITS, &visit(0)));
        }
        if !is_noted(latest) {
            let before = self.visits();
            self.add(VISITS, &visit(self.next_stamp()));
            // A deal that was never begun is kept only while it is among the latest.
            if let Some(oldest) = before.get(KEPT - 1).map(Visit::key)
                && !self.is_visited(oldest)
                && self.load(oldest).is_some_and(|record| !record.is_begun())
            {
                self.remove(&[GAMES, oldest].concat());
            }
        }
    }

    pub fn is_visited(&self, key: &str) -> bool {
        self.visits().iter().any(|visit| visit.key() == key)
    }
}
