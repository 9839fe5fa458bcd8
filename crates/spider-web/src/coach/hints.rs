//! The fair player's advice. It sees no hidden card. A plan counts as one hint, and is kept while it is followed.

use serde::Serialize;
use spider_core::{Move, Position, Status};
use spider_protocol::{Advice, Description, Question};
use tsify::Tsify;

use super::asks::Asks;
use crate::line::read_moves;
use crate::notice::{Notice, Source};
use crate::store::Store;
use crate::tabletop::{Change, Tabletop};

/// The plan that the table points along, with `step` of its moves played.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ShownPlan {
    #[tsify(type = "Json<Advice>")]
    pub advice: Description,
    pub step: u32,
}

struct KeptPlan {
    start: Position,
    moves: Vec<Move>,
    description: Description,
    source: Source,
    /// The step last pointed at, while each next one is pointed at without being asked for.
    showing: Option<u32>,
}

impl KeptPlan {
    /// How many of its moves lead to this position, however the table got there.
    fn step_at(&self, position: &Position) -> Option<usize> {
        let mut reached = self.start.clone();
        for (step, &play) in self.moves.iter().enumerate() {
            if reached == *position {
                return Some(step);
            }
            reached.play(play).ok()?;
        }
        None
    }
}

#[derive(Default)]
pub struct Hints {
    /// For this position, the best first, and the place of the one last shown.
    found: Option<Vec<Advice>>,
    shown: Option<usize>,
    kept: Option<KeptPlan>,
    pointed: Option<Move>,
    is_newly_pointed: bool,
    /// A script is waiting for the best move, even if the position changes first.
    is_awaited: bool,
}

impl Hints {
    pub fn pointed(&self) -> Option<Move> {
        self.pointed
    }

    pub fn take_newly_pointed(&mut self) -> Option<Move> {
        self.pointed.filter(|_| std::mem::take(&mut self.is_newly_pointed))
    }

    pub fn point_at(&mut self, play: Option<Move>) {
        (self.pointed, self.is_newly_pointed) = (play, true);
    }

    pub fn shown_plan(&self) -> Option<ShownPlan> {
        let plan = self.kept.as_ref()?;
        Some(ShownPlan { advice: plan.description.clone(), step: plan.showing? })
    }

    /// The moves of the kept plan that are still to come, if the table is on its way.
    pub fn rest_of_plan(&self, position: &Position) -> Option<Vec<Move>> {
        let plan = self.kept.as_ref()?;
        Some(plan.moves[plan.step_at(position)?..].to_vec())
    }

    pub fn forget_position(&mut self, with_plan: bool) {
        (self.found, self.shown, self.pointed) = (None, None, None);
        self.kept.take_if(|_| with_plan);
    }

    pub fn give(&mut self, is_best: bool, table: &mut Tabletop, asks: &mut Asks, store: &Store) -> Change {
        // At a plan's start, asking once more gives another.
        let wants_another = self.pointed.is_some() && !is_best;
        let step = self.kept.as_ref().and_then(|plan| plan.step_at(table.position()));
        if step.is_some_and(|step| step > 0 || !wants_another) && (self.found.is_none() || !is_best) {
            self.is_awaited = false;
            return self.show_plan(table.position());
        }
        self.is_awaited |= is_best;
        let is_won = table.position().status() == Status::Won;
        if is_won {
            self.found = Some(Vec::new());
        }
        let Some(found) = &self.found else {
            asks.ask(Question::Hints, table.shown(), store);
            return Change::default();
        };
        let rank = if std::mem::take(&mut self.is_awaited) { 0 } else { self.shown.map_or(0, |shown| shown + 1) };
        let rank = rank % found.len().max(1);
        let Some(advice) = found.get(rank).cloned() else { return Notice::NoHint { is_won }.into() };
        if self.shown.replace(rank).is_none() {
            table.count_hint(store);
        }
        self.keep(advice, Source::Hint(rank as u32), table.position())
    }

    pub fn learn(&mut self, plans: Vec<Advice>, table: &mut Tabletop, asks: &mut Asks, store: &Store) -> Change {
        (self.found, self.kept) = (Some(plans), None);
        self.give(false, table, asks, store)
    }

    /// Asks again for a script, if a change of position has cancelled its hint.
    pub fn resume(&mut self, table: &mut Tabletop, asks: &mut Asks, store: &Store) -> Change {
        if self.is_awaited && !asks.has(Question::Hints) {
            self.give(true, table, asks, store)
        } else {
            Change::default()
        }
    }

    /// Stops working on a hint, or pointing along one. The plan is still there for the next time of asking.
    pub fn put_away(&mut self, asks: &mut Asks) -> Change {
        let was_on = self.pointed.take().is_some() || asks.has(Question::Hints);
        asks.cancel(&[Question::Hints]);
        if let Some(plan) = &mut self.kept {
            plan.showing = None;
        }
        if was_on { Notice::HintDropped.into() } else { Change::default() }
    }

    pub fn keep(&mut self, advice: Advice, source: Source, position: &Position) -> Change {
        let (moves, description) = (read_moves(&advice.moves), advice.description);
        self.kept = Some(KeptPlan { start: position.clone(), moves, description, source, showing: None });
        self.show_plan(position)
    }

    /// After a change of position, points at the plan's next move, or lets the plan go.
    pub fn follow_plan(&mut self, position: &Position) -> Change {
        self.kept.take_if(|plan| plan.step_at(position).is_none());
        let goes_on = self.pointed.is_none() && self.kept.as_ref().is_some_and(|plan| plan.showing.is_some());
        if goes_on { self.show_plan(position) } else { Change::default() }
    }

    pub fn show_plan(&mut self, position: &Position) -> Change {
        let Some((step, plan)) = self.kept.as_mut().and_then(|plan| Some((plan.step_at(position)?, plan))) else {
            return Change::default();
        };
        plan.showing = Some(step as u32);
        let (play, notice) = (plan.moves[step], Notice::Pointed { source: plan.source, step: step as u32 });
        self.point_at(Some(play).filter(|&play| position.check(play).is_ok()));
        notice.into()
    }
}
