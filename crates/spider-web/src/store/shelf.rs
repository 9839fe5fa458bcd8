//! Saved games, each under a key of its own, so that starting one never overwrites another.

use spider_core::{CodeError, digits};

use super::{Store, numbered_key};
use crate::host::StorageProblem;
use crate::play::{ID_DIGITS, ID_RANDOM_BITS, Play};

const PREFIX: &str = "game:";
const CURRENT: &str = "current";
const KEPT_IN_PROGRESS: usize = 50;
const KEPT_WON: usize = 10;
const KEPT_UNTOUCHED: usize = 4;

fn key(slot: u64) -> String {
    numbered_key(PREFIX, slot, ID_DIGITS)
}

/// The game on the table, and the options that the page had asked for then.
pub struct Bookmark {
    pub slot: u64,
    pub asked: String,
}

impl Store {
    pub fn new_id(&self) -> u64 {
        (self.host.now() / 1000) << ID_RANDOM_BITS | u64::from(self.host.random() >> (32 - ID_RANDOM_BITS))
    }

    pub fn free_slot(&self) -> u64 {
        (self.new_id()..).find(|&slot| self.host.get(&key(slot)).is_none()).unwrap_or_default()
    }

    pub fn saved_text(&self, slot: u64) -> Option<String> {
        self.read(&key(slot))
    }

    pub fn load(&self, slot: u64) -> Option<Play> {
        match Play::from_text(&self.saved_text(slot)?, slot) {
            Ok(play) => return Some(play),
            Err(CodeError::Newer) => self.problem.set(Some(StorageProblem::Newer)),
            Err(_) => _ = self.set_aside(&key(slot)),
        }
        None
    }

    pub fn save(&self, slot: u64, text: &str) -> bool {
        self.write(&key(slot), text)
    }

    /// The latest played first.
    pub fn shelf(&self) -> Vec<Play> {
        let mut shelf: Vec<Play> = Vec::new();
        for key in self.host.keys() {
            let slot = key.strip_prefix(PREFIX).and_then(|slot| digits::read(&mut slot.as_bytes(), ID_DIGITS));
            if let Some(play) = slot.and_then(|slot| self.load(slot)) {
                shelf.insert(shelf.partition_point(|other| other.saved_at > play.saved_at), play);
            }
        }
        shelf
    }

    /// The latest played first. An attempt that was left for a restart is over once the restart has been won.
    pub fn games_in_progress(&self) -> Vec<Play> {
        let (mut shelf, mut won) = (self.shelf(), Vec::new());
        shelf.retain(|play| {
            won.extend(play.is_won().then_some(play.id));
            play.begun && !won.contains(&play.id)
        });
        shelf
    }

    /// Drops the oldest saves beyond the limits, but never a game's latest one in progress.
    pub fn tidy_shelf(&self, keep: &[u64]) {
        let mut room = [KEPT_IN_PROGRESS, KEPT_WON, KEPT_UNTOUCHED];
        let mut variants_seen = 0u32;
        for play in self.shelf() {
            let variant = u32::from(play.is_in_progress()) << play.rules().variant as u32;
            let is_protected = variant & !variants_seen != 0 || keep.contains(&play.slot);
            variants_seen |= variant;
            let room = &mut room[if play.begun { usize::from(play.is_won()) } else { 2 }];
            if *room == 0 && !is_protected {
                self.host.remove(&key(play.slot));
            }
            *room = room.saturating_sub(1);
        }
    }

    /// This tab's bookmark, then the latest of any tab.
    pub fn bookmarks(&self) -> impl Iterator<Item = Bookmark> {
        let tab = self.host.tab_note().and_then(|note| note.strip_prefix(super::VERSION).map(String::from));
        [tab, self.read(CURRENT)].into_iter().flatten().filter_map(|text| {
            let (slot, asked) = text.split_once(['.'])?;
            Some(Bookmark { slot: digits::read(&mut slot.as_bytes(), ID_DIGITS)?, asked: asked.into() })
        })
    }

    pub fn set_bookmark(&self, slot: u64, asked: &str) {
        let text = numbered_key("", slot, ID_DIGITS) + "." + asked;
        self.host.set_tab_note(&[super::VERSION, &text].concat());
        if self.read(CURRENT).as_ref() != Some(&text) {
            self.write(CURRENT, &text);
        }
    }
}
