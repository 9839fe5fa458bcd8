//! Keeping the game on the table and its save the same, whoever else writes there.

use spider_core::record::Record;

use super::Session;
use crate::notice::Notice;
use crate::settings::Setting;
use crate::store::StorageProblem;

#[derive(Default)]
pub struct Saved {
    /// The page's options, as a word that is empty when there are none.
    pub asked: String,
    /// The save as this tab last read or wrote it. Anything else there is another's work.
    code: String,
    /// The game's result has been written since it came on the table.
    pub is_counted: bool,
    /// How often this page has changed what an export would hold.
    pub changes: u32,
    unsaved: Option<StorageProblem>,
    problems_told: [bool; 4],
}

impl Saved {
    pub fn forget_game(&mut self) {
        (self.code, self.is_counted) = (String::new(), false);
    }
}

impl Session {
    /// Nothing tells a page that its own storage has been freed.
    pub(crate) const RETRY_SAVE_MILLIS: u32 = 2000;

    fn changed_elsewhere(&self) -> Option<Record> {
        self.store.code(&self.key).filter(|code| *code != self.saved.code).and_then(|_| self.store.load(&self.key))
    }

    /// Takes in other tabs' lines and marks, but stays where the player has just gone.
    pub(super) fn claim_place(&mut self) {
        let theirs = self.changed_elsewhere();
        let latest = theirs.as_ref().map_or(0, |theirs| theirs.facts.changed_at).max(self.record.facts.changed_at);
        self.record.facts.changed_at = self.store.host.now().max(latest + 1);
        if let Some(theirs) = theirs {
            self.record.merge(&theirs);
        }
    }

    pub(crate) fn save_place(&mut self) {
        self.claim_place();
        self.write();
        self.store.note_recent(&self.key, &self.saved.asked);
    }

    pub(super) fn write(&mut self) {
        self.wind_clock();
        let code = self.record.to_code();
        if code != self.saved.code {
            self.store.save(&self.key, &code);
            self.saved.code = code;
            self.saved.changes += u32::from(self.record.is_begun());
        }
    }

    /// Saves, and follows the game if it has moved on elsewhere.
    pub(crate) fn sync(&mut self) {
        self.follow();
        self.write();
        self.store.catch_up();
        self.forget_deleted_slips();
    }

    fn follow(&mut self) {
        self.wind_clock();
        let Some(theirs) = self.changed_elsewhere() else { return };
        let place = (self.record.node(), self.record.tip());
        self.record.merge(&theirs);
        self.saved.code = theirs.to_code();
        if place != (self.record.node(), self.record.tip()) && !self.mode.is_review() {
            self.stop_playback();
            self.slips.clear();
            self.show_another(false);
        }
    }

    /// Writes nothing of its own, or two tabs would answer each other for ever.
    pub(super) fn hear_of(&mut self, key: &str, values: &[Option<String>]) {
        values.iter().flatten().for_each(|value| self.store.mend(key, value));
        self.store.catch_up();
        self.settings = self.store.settings();
        self.follow();
    }

    /// Carries on from the file's game, unless that would push aside one begun here.
    pub(super) fn after_import(&mut self, key: Option<String>) {
        self.settings = self.store.settings();
        self.leave();
        self.sync();
        let latest = key.filter(|_| !self.record.is_begun()).and_then(|key| self.store.load(&key));
        if let Some(record) = latest.filter(|record| self.is_offered(record)) {
            self.switch_to(record, false);
        }
    }

    pub(super) fn set(&mut self, setting: Setting, value: &str) {
        if self.settings.set(setting, value) {
            self.hand.selected = None;
            self.terms.difficulty.take_if(|_| setting == Setting::Difficulty);
            self.saved.changes += 1;
            self.store.save_setting(setting, value);
            self.store.catch_up();
        }
        // Every graded deal is a winnable one, so the two choices move together.
        let (is_graded, is_winnable) = (self.wanted_difficulty().is_some(), self.settings.is_on(Setting::Winnable));
        match setting {
            Setting::Winnable if is_graded && !is_winnable => self.set(Setting::Difficulty, "any"),
            Setting::Difficulty if is_graded && !is_winnable => self.set(Setting::Winnable, "on"),
            _ => (),
        }
    }

    /// Gives why something is not in storage. That is told each time it begins; other trouble, once.
    pub(crate) fn report_storage(&mut self) -> Option<StorageProblem> {
        if self.store.unsaved() == Some(StorageProblem::Full) {
            self.store.catch_up();
            let count = self.store.make_room();
            if count > 0 {
                self.notices.push(Notice::Evicted { count });
            }
        }
        let unsaved = self.store.unsaved();
        let is_untold =
            |&problem: &StorageProblem| !std::mem::replace(&mut self.saved.problems_told[problem as usize], true);
        let begun = unsaved.filter(|_| unsaved != self.saved.unsaved);
        for problem in self.store.take_problem().filter(is_untold).into_iter().chain(begun) {
            self.notices.push(Notice::Storage { problem });
        }
        self.saved.unsaved = unsaved;
        unsaved
    }
}
