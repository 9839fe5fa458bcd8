//! A fresh winnable deal, found while the game before it is played.

use spider_core::record::Record;
use spider_protocol::Question;

use super::asks::Asks;
use crate::dealer::DealKind;
use crate::store::Store;

#[derive(Default)]
pub struct Spare {
    /// What has been asked for.
    kind: Option<DealKind>,
    seed: Option<u32>,
}

impl Spare {
    /// `record` is a game with the rules that are wanted.
    pub fn seek(&mut self, kind: DealKind, record: &Record, asks: &mut Asks, store: &Store) {
        if kind.is_winnable && self.kind != Some(kind) {
            *self = Self { kind: Some(kind), seed: None };
            asks.ask_with_grade(Question::NewDeal, record, kind.difficulty, store);
        }
    }

    /// Without a seed, the built-in pool goes on serving.
    pub fn learn(&mut self, seed: Option<u32>) {
        self.seed = seed;
    }

    pub fn take(&mut self, kind: DealKind) -> Option<u32> {
        self.seed.filter(|_| self.kind == Some(kind)).inspect(|_| *self = Self::default())
    }
}
