//! Which games were on the table last.

use spider_core::Status;
use spider_core::record::Record;

use super::{Store, parts, push_part, with_version};
use crate::host::Area;

pub const RECENT: &str = "recent";
const KEPT: usize = 8;

/// The options that the page had asked for, then keys of games, the latest first.
pub struct Recent {
    pub asked: String,
    pub games: Vec<String>,
}

impl Recent {
    fn read(body: &str) -> Self {
        let (asked, games) = body.split_once(['.']).unwrap_or_default();
        let mut recent = Self { asked: asked.into(), games: Vec::new() };
        parts(games).for_each(|key| recent.games.push(key.into()));
        recent
    }
}

impl Store {
    /// In any tab.
    pub fn recent(&self) -> Recent {
        Recent::read(&self.read(RECENT).unwrap_or_default())
    }

    pub fn recent_in_tab(&self) -> Recent {
        let note = self.host.get(Area::Tab, RECENT);
        let body = note.as_deref().and_then(|note| note.strip_prefix(super::version_of(RECENT)));
        Recent::read(body.unwrap_or_default())
    }

    /// The game of this key, if it is still being played: it has not ended, nor been left for another of its kind.
    pub fn in_play(&self, key: &str) -> Option<Record> {
        let games = self.recent().games;
        let later = &games[..games.iter().position(|recent| recent == key)?];
        let record = self
            .load(key)
            .filter(|record| record.win.is_none() && record.game().position().status() == Status::Playing)?;
        let is_same_kind =
            |other: &String| self.load(other).is_some_and(|other| other.rules().variant == record.rules().variant);
        (!later.iter().any(is_same_kind)).then_some(record)
    }

    pub fn note_recent(&self, key: &str) {
        let asked = &self.asked;
        let note = with_version(RECENT, &[asked, ".", key].concat());
        if self.host.get(Area::Tab, RECENT).as_ref() != Some(&note) {
            self.host.set(Area::Tab, RECENT, &note);
        }
        self.note_latest(key, asked);
    }

    /// A deal that was never begun is kept only while it is recent.
    pub fn note_latest(&self, key: &str, asked: &str) {
        let mut body = [asked, ".", key].concat();
        let stored = self.read(RECENT).unwrap_or_default();
        if stored.starts_with(&body) {
            return;
        }
        for (place, older) in Recent::read(&stored).games.iter().filter(|older| *older != key).enumerate() {
            if place + 1 < KEPT {
                push_part(&mut body, older);
            } else if self.load(older).is_some_and(|record| !record.is_begun()) {
                self.delete(older);
            }
        }
        self.replace(RECENT, &body);
    }
}
