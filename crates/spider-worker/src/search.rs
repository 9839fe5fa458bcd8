//! One search with a budget.

use spider_core::{Move, Position};
use spider_solver::coach::{plainest_gain, solve, way_to_turn};
use spider_solver::{Solver, Verdict};

/// About 3 ms on a desktop.
const SLICE: u64 = 3000;

const NODES_TO_WATCH: u64 = 300_000;

/// Work in nodes, of which a desktop does about a million a second.
#[derive(Clone, Copy)]
pub struct Budget {
    pub to_decide: u64,
    /// Spent after the first win.
    pub to_shorten: u64,
}

impl Budget {
    pub const fn to_decide(nodes: u64) -> Self {
        Self { to_decide: nodes, to_shorten: 0 }
    }
}

pub struct Search {
    solver: Solver,
    budget: Budget,
    won_at: Option<u64>,
}

impl Search {
    pub fn new(position: &Position, budget: Budget) -> Self {
        Self { solver: Solver::new(position), budget, won_at: None }
    }

    /// Does one slice. Gives the verdict once the budget is spent or nothing more can be gained.
    pub fn step(&mut self) -> Option<Verdict> {
        self.solver.run(SLICE);
        if self.won_at.is_none() && matches!(self.solver.verdict(), Verdict::Winnable(_)) {
            self.won_at = Some(self.solver.nodes());
        }
        let limit = self.won_at.map_or(self.budget.to_decide, |won_at| won_at + self.budget.to_shorten);
        (self.solver.is_finished() || self.solver.nodes() >= limit).then(|| self.solver.verdict())
    }
}

/// Unwinnable if a game with no stock is to be declared over. A proof comes so soon in the relatives that it would tell the
/// player of each mistake as it is made. So an open game is not over while a move gains anything, nor Scorpion or Wasp
/// while a card can be turned.
pub async fn watch(position: &Position) -> Verdict {
    let (variant, has_hidden) =
        (position.rules().variant, position.columns().iter().any(|column| !column.down().is_empty()));
    if variant.is_open() && plainest_gain(position).await.is_some()
        || variant.any_card_moves() && has_hidden && way_to_turn(position).await.is_some()
    {
        return Verdict::Unknown;
    }
    solve(position, NODES_TO_WATCH).await
}

pub fn scored(moves: &[Move]) -> u32 {
    moves.iter().filter(|&&play| play != Move::Deal).count() as u32
}

pub fn text_of(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
