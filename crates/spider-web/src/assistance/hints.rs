//! The fair player's advice. It sees no hidden card, and counts once for each position.

use spider_core::{Move, Status};

use super::{Question, read_moves};
use crate::notice::Notice;
use crate::session::Session;

#[derive(Default)]
pub struct Hints {
    /// For this position, the best first.
    moves: Option<Vec<Move>>,
    shown: Option<usize>,
    /// A script is waiting for the best move, even if the position changes first.
    is_awaited: bool,
}

impl Hints {
    pub fn forget(&mut self) {
        (self.moves, self.shown) = (None, None);
    }
}

impl Session {
    pub(crate) fn hint(&mut self, is_best: bool) {
        let (is_won, hints) = (self.position().status() == Status::Won, &mut self.assistance.hints);
        hints.is_awaited |= is_best;
        if is_won {
            hints.moves = Some(Vec::new());
        }
        let Some(moves) = &hints.moves else { return self.ask(Question::Hints) };
        let rank = if std::mem::take(&mut hints.is_awaited) { 0 } else { hints.shown.map_or(0, |shown| shown + 1) };
        let rank = rank % moves.len().max(1);
        let Some(&play) = moves.get(rank) else { return self.notices.push(Notice::NoHint { is_won }) };
        if hints.shown.replace(rank).is_none() && self.record.win.is_none() && !self.mode.is_review() {
            self.record.facts.hints = self.record.facts.hints.saturating_add(1);
            self.sync();
        }
        self.point_at(play, Some(rank as u32));
    }

    pub(crate) fn learn_hints(&mut self, id: u32, moves: &str) {
        if self.assistance.asks.take(id).is_some() {
            self.assistance.hints.moves = Some(read_moves(moves));
            self.hint(false);
        }
    }

    pub(super) fn resume_best_hint(&mut self) {
        if self.assistance.hints.is_awaited && !self.assistance.asks.has(Question::Hints) {
            self.hint(true);
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        let record = self.shown().clone();
        self.assistance.asks.ask(question, &record);
    }

    pub(super) fn point_at(&mut self, play: Move, rank: Option<u32>) {
        if self.position().check(play).is_err() {
            return;
        }
        (self.hand.selected, self.hand.opened, self.hand.hint) = (None, None, Some(play));
        if let Move::Shift { from, .. } = play {
            self.focus = self.favourite_in(from);
        }
        self.notices.push(Notice::Pointed { rank });
    }
}
