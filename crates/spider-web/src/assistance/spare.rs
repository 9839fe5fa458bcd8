//! A fresh winnable deal, found while the game before it is played.

use spider_core::{Difficulty, Rules};

use super::Question;
use crate::session::Session;
use crate::settings::Setting;

pub struct Spare {
    kind: (Rules, Option<Difficulty>),
    /// Once it is found.
    seed: Option<u32>,
}

impl Session {
    /// Whether a fresh deal must be proven winnable, as every graded one is.
    pub(crate) fn wants_winnable(&self) -> bool {
        self.settings.is_on(Setting::Winnable) || self.wanted_difficulty().is_some()
    }

    pub(super) fn seek_spare_deal(&mut self) {
        let kind = (self.record.rules(), self.wanted_difficulty());
        if self.wants_winnable() && self.assistance.spare.as_ref().is_none_or(|spare| spare.kind != kind) {
            self.assistance.spare = Some(Spare { kind, seed: None });
            self.assistance.asks.ask_for(Question::NewDeal, &self.record, kind.1);
        }
    }

    /// Without a seed, the built-in pool goes on serving.
    pub(crate) fn learn_spare_deal(&mut self, id: u32, seed: Option<u32>) {
        if let (Some(Question::NewDeal), Some(spare)) = (self.assistance.asks.take(id), &mut self.assistance.spare) {
            spare.seed = seed;
        }
    }

    pub(crate) fn take_spare_deal(&mut self, rules: Rules) -> Option<u32> {
        let kind = (rules, self.wanted_difficulty());
        self.assistance.spare.take_if(|spare| spare.kind == kind && spare.seed.is_some())?.seed
    }
}
