//! The fair player's advice. It sees no hidden card. A plan counts as one hint, and is kept while it is followed.

use spider_core::{Move, Position, Status};

use super::{Playback, Question, read_moves};
use crate::mode::Mode;
use crate::notice::{Notice, Source};
use crate::session::Session;

const PLAN_MILLIS: u32 = 420;

struct Plan {
    start: Position,
    moves: Vec<Move>,
    source: Source,
    /// Each next move is pointed at without being asked for.
    is_showing: bool,
}

#[derive(Default)]
pub struct Hints {
    /// For this position, the best first.
    found: Option<Vec<Vec<Move>>>,
    shown: Option<usize>,
    kept: Option<Plan>,
    /// A script is waiting for the best move, even if the position changes first.
    is_awaited: bool,
}

impl Hints {
    pub fn forget_position(&mut self) {
        (self.found, self.shown) = (None, None);
    }

    pub fn forget_plan(&mut self) {
        self.kept = None;
    }
}

impl Session {
    pub(crate) fn hint(&mut self, is_best: bool) {
        // At a plan's start, asking once more gives another.
        let wants_another = self.hand.hint.is_some() && !is_best;
        let goes_on = self.rest_of_plan().is_some_and(|(step, _)| step > 0 || !wants_another);
        let (is_won, hints) = (self.position().status() == Status::Won, &mut self.assistance.hints);
        if goes_on && (hints.found.is_none() || !is_best) {
            hints.is_awaited = false;
            return self.show_plan();
        }
        hints.is_awaited |= is_best;
        if is_won {
            hints.found = Some(Vec::new());
        }
        let Some(found) = &hints.found else { return self.ask(Question::Hints) };
        let rank = if std::mem::take(&mut hints.is_awaited) { 0 } else { hints.shown.map_or(0, |shown| shown + 1) };
        let rank = rank % found.len().max(1);
        let Some(moves) = found.get(rank).cloned() else { return self.notices.push(Notice::NoHint { is_won }) };
        if hints.shown.replace(rank).is_none() && self.record.win.is_none() && !self.mode.is_review() {
            self.record.facts.hints = self.record.facts.hints.saturating_add(1);
            self.sync();
        }
        self.keep_plan(moves, Source::Hint(rank as u32));
    }

    pub(crate) fn learn_hints(&mut self, id: u32, plans: &[String]) {
        if self.assistance.asks.take(id).is_some() {
            let hints = &mut self.assistance.hints;
            (hints.found, hints.kept) = (Some(plans.iter().map(|plan| read_moves(plan)).collect()), None);
            self.hint(false);
        }
    }

    /// Stops working on a hint, or pointing along one. The plan is still there for the next time of asking.
    pub(crate) fn drop_hint(&mut self) {
        if self.hand.hint.take().is_some() || self.assistance.asks.has(Question::Hints) {
            self.notices.push(Notice::HintDropped);
        }
        self.assistance.asks.cancel(&[Question::Hints]);
        if let Some(plan) = &mut self.assistance.hints.kept {
            plan.is_showing = false;
        }
    }

    pub(crate) fn play_plan(&mut self) {
        if let Some((_, moves)) = self.rest_of_plan().filter(|_| !self.mode.is_review()) {
            self.play_out(Playback::at_pace(moves.to_vec(), PLAN_MILLIS));
        }
    }

    pub(super) fn play_out(&mut self, playback: Playback) {
        self.record.follow(self.record.node(), usize::MAX);
        self.mode = Mode::Finishing(playback);
        self.step();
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

    pub(super) fn keep_plan(&mut self, moves: Vec<Move>, source: Source) {
        self.assistance.hints.kept = Some(Plan { start: self.position().clone(), moves, source, is_showing: true });
        self.show_plan();
    }

    /// How many of the kept plan's moves are behind the table, however it got there, and those that are left.
    pub(super) fn rest_of_plan(&self) -> Option<(usize, &[Move])> {
        let Plan { start, moves, .. } = self.assistance.hints.kept.as_ref()?;
        let mut position = start.clone();
        for (step, &play) in moves.iter().enumerate() {
            if position == *self.position() {
                return Some((step, &moves[step..]));
            }
            position.play(play).ok()?;
        }
        None
    }

    /// After a change of position, points at the plan's next move, or lets the plan go.
    pub(super) fn follow_plan(&mut self) {
        if self.rest_of_plan().is_none() {
            self.assistance.hints.kept = None;
        } else if self.hand.hint.is_none() && self.assistance.hints.kept.as_ref().is_some_and(|plan| plan.is_showing) {
            self.show_plan();
        }
    }

    pub(super) fn show_plan(&mut self) {
        let Some((step, &[play, ..])) = self.rest_of_plan() else { return };
        if let Some(plan) = self.assistance.hints.kept.as_mut() {
            plan.is_showing = true;
            self.notices.push(Notice::Pointed { source: plan.source, step: step as u32 });
        }
        self.point_at(play);
    }

    pub(super) fn point_at(&mut self, play: Move) {
        if self.position().check(play).is_err() {
            return;
        }
        (self.hand.selected, self.hand.opened, self.hand.hint) = (None, None, Some(play));
        if let Move::Shift { from, .. } = play {
            self.focus = self.favourite_in(from);
        }
    }
}
