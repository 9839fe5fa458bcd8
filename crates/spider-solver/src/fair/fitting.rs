//! What the fitting tool needs. It is no part of the public interface.

use spider_core::{Move, SplitMix64};

use super::board::{Shift, Table};
pub use super::features::Feature;
use super::features::{self, Unseen};
use super::judge::SCORE_UNITS;
pub use super::network::{BIAS_ROW, HIDDEN_ROWS, LEAK, Network, Output, ROWS, Row, WIDTH, add_scaled, dot, rectify};
pub use super::planner::Budget;
use super::planner::plans;
use super::sight::Sight;

/// The moves of the best plan, and its log odds of success.
pub fn best_plan(network: &Network, sight: &Sight, budget: Budget) -> Option<(Vec<Move>, f32)> {
    let plan = plans(network, sight, &[], budget).into_iter().next()?;
    Some((plan.moves, plan.score as f32 / SCORE_UNITS))
}

/// What might be seen after `moves`, which end in a deal.
pub fn imagine_deal(sight: &Sight, moves: &[Move], random: &mut SplitMix64) -> Sight {
    let mut unseen = sight.unseen();
    random.shuffle(&mut unseen);
    moves.iter().fold(sight.clone(), |sight, &play| sight.shifted(play)).revealed(true, unseen.into_iter())
}

/// The features of the board that `moves` lead to, before any card turns.
pub fn features_after(sight: &Sight, moves: &[Move]) -> Vec<Feature> {
    let mut table = Table::new(sight);
    let mut board = table.board(sight);
    for &play in moves {
        if let Move::Shift { from, to, count } = play {
            board = table.after(&board, Shift { from, to, count });
        }
    }
    let mut found = Vec::with_capacity(192);
    features::of_game(sight, |feature| found.push(feature));
    for &pile in board.columns() {
        features::of_pile(&table.piles, pile, |feature| found.push(feature));
    }
    features::of_board(&table, &Unseen::of(sight), &board, |feature| found.push(feature));
    found
}
