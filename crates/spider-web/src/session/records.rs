//! Settings, statistics, export and import.

use spider_core::{Suits, Variant};

use super::Session;
use crate::play::Play;
use crate::proven::Dailies;
use crate::stats::{Calendar, Entry, Stats};
use crate::store::{ImportPlan, Setting};

impl Session {
    pub fn settings(&self) -> Vec<Setting> {
        self.settings.list().collect()
    }

    pub fn set_setting(&mut self, name: &str, value: &str) {
        if self.settings.set(name, value) {
            self.hand.selected = None;
            self.store.save_setting(name, value);
        }
    }

    /// Saved games with moves in them, the latest played first.
    pub fn shelf(&self) -> Vec<Entry> {
        self.store.shelf().iter().filter(|play| play.begun).map(Entry::of_save).collect()
    }

    /// Strict and relaxed games count together.
    pub fn stats(&self, variant: Variant, suits: Suits) -> Stats {
        let mut results = self.store.results();
        results.retain(|result| (result.rules.variant, result.rules.suits) == (variant, suits));
        let shelf = self.store.shelf();
        let in_progress = shelf.iter().find(|play| play.rules().variant == variant).map(|play| play.id);
        Stats::of(&results, &shelf, in_progress)
    }

    pub fn calendar(&self, suits: Suits, today: u32) -> Calendar {
        Calendar::of(&self.store.results(), suits, today)
    }

    /// The day, counted from 1970, whose daily deal is on the table.
    pub fn daily_day(&self) -> Option<u32> {
        let rules = self.play.rules();
        Dailies::new(rules.suits).day(rules, self.game().seed()?, (self.store.host.now() / 1000) as u32)
    }

    /// The player's best earlier win of this deal.
    pub fn result_to_beat(&self) -> Option<Entry> {
        let results = self.store.results_for(self.play.rules(), self.game().seed()?);
        let wins = results.filter(|result| result.won && result.id != self.play.id);
        Some(Entry::of_result(&wins.min_by_key(|win| (win.moves, win.seconds))?, &[]))
    }

    pub fn export(&mut self) -> String {
        if !self.is_overtaken() {
            self.save();
        }
        self.store.export()
    }

    /// Without `apply` it only says what it would do.
    pub fn import(&mut self, file: &str, apply: bool) -> ImportPlan {
        let plan = self.store.import(file, &self.settings, apply);
        if apply && plan.problem.is_none() {
            self.settings = self.store.settings();
            self.leave_review();
            // Carry on from the file's game, unless that would push aside one begun here.
            let carries_on = |play: &Play| play.is_in_progress() && (!self.play.begun || play.slot == self.play.slot);
            if let Some(play) = self.store.shelf().into_iter().find(carries_on).filter(|_| plan.games > 0) {
                self.adopt(play);
            }
        }
        plan
    }
}
