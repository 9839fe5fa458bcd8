//! How likely a position is to be won.

use spider_core::{Move, Position};

use super::outcome::Outcome;
use super::sliced::{Sliced, pause};
use crate::fair::board::{Shift, Table};
use crate::fair::budgets::budget;
use crate::fair::chance::chance;
use crate::fair::guessing;
use crate::fair::judge::{Judge, Score};
use crate::fair::network::Network;
use crate::fair::plan::{Plan, WIN};
use crate::fair::search::{Budget, PlanSearch};
use crate::fair::sight::Sight;
use crate::{Solver, Verdict};

const NODES_WHEN_FACE_UP: u64 = 100_000;
const NODES_IN_A_SLICE: u64 = 4_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Worth {
    Lost,
    Estimated(Score),
    Won,
}

impl Worth {
    pub fn of_plan(plan: &Plan) -> Self {
        if plan.value == WIN { Self::Won } else { Self::Estimated(plan.value) }
    }

    pub fn chance(self, sight: &Sight) -> f32 {
        match self {
            Self::Lost => 0.0,
            Self::Estimated(value) => chance(sight, value),
            Self::Won => 1.0,
        }
    }
}

pub async fn solve(position: &Position, nodes: u64) -> Verdict {
    solved(position, nodes).await.verdict()
}

/// The solver, at its first verdict or after so many nodes.
pub async fn solved(position: &Position, nodes: u64) -> Solver {
    let mut solver = Solver::new(position);
    while solver.verdict() == Verdict::Unknown && solver.nodes() < nodes && !solver.is_finished() {
        solver.run(NODES_IN_A_SLICE.min(nodes));
        pause().await;
    }
    solver
}

/// With every card in sight, the solver sees no more than the player does.
pub async fn proven(sight: &Sight) -> Option<Verdict> {
    if sight.stock > 0 || sight.hidden() > 0 {
        return None;
    }
    Some(solve(&sight.whole_position()?, NODES_WHEN_FACE_UP).await).filter(|verdict| *verdict != Verdict::Unknown)
}

async fn proven_worth(sight: &Sight) -> Option<Worth> {
    proven(sight).await.map(|verdict| if verdict == Verdict::Unwinnable { Worth::Lost } else { Worth::Won })
}

pub async fn search(sight: &Sight, budget: Budget) -> Vec<Plan> {
    let mut search = PlanSearch::new(Network::fitted(sight.rules.suits), sight, &[], budget);
    while !search.step() {
        pause().await;
    }
    search.plans()
}

/// By a hint's search, but with no look ahead.
pub async fn best_found(sight: &Sight) -> Option<Plan> {
    search(sight, budget(sight.rules.suits)).await.into_iter().max_by_key(|plan| (plan.score(), plan.end))
}

/// With the best play from here.
pub async fn worth(sight: &Sight) -> Worth {
    match proven_worth(sight).await {
        Some(worth) => worth,
        None => best_found(sight).await.as_ref().map_or(Worth::Lost, Worth::of_plan),
    }
}

/// After `moves`, which end in a turned card, a finished run or a deal, but before the new cards are seen.
pub async fn worth_after(start: &Sight, moves: &[Move]) -> Worth {
    if let Some(worth) = proven_worth(&Outcome::of(start, moves).table).await {
        return worth;
    }
    let mut table = Table::new(start);
    let mut board = table.board(start);
    for &play in moves {
        if let Move::Shift { from, to, count } = play {
            board = table.after(&board, Shift { from, to, count });
        }
    }
    let estimate = Judge::new(Network::fitted(start.rules.suits), start).estimate(&table, &board);
    match moves.last() {
        _ if table.is_trapped(&board) => Worth::Lost,
        Some(Move::Deal) => Worth::Estimated(estimate.deal_now),
        _ => Worth::Estimated(estimate.play_on),
    }
}

/// The chance of winning with good play, from 0 to 1.
pub fn chance_at(sight: Sight) -> Sliced<f32> {
    Sliced::new(async move { best_chance(&sight).await })
}

pub async fn best_chance(sight: &Sight) -> f32 {
    if sight.is_guessed() { guessing::chance(sight).await } else { worth(sight).await.chance(sight) }
}
