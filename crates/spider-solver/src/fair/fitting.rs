//! What the fitting tool needs. It is no part of the public interface.

use spider_core::{Move, SplitMix64};

use super::board::{Shift, Table};
pub use super::features::Feature;
use super::features::{self, Unseen};
pub use super::network::{BIAS_ROW, HIDDEN_ROWS, LEAK, Network, Output, Row, WIDTH, add_scaled, dot, rectify};
use super::network::{GRAIN, OUTPUT_ROWS};
use super::plan::Plan;
pub use super::search::Budget;
use super::search::find_plans;
use super::sight::Sight;

/// Two outputs for each number of deals left.
pub const ROWS: usize = OUTPUT_ROWS + 2 * 6;

impl Network {
    pub fn to_bytes(&self) -> Vec<u8> {
        let write_row = |row: &Row| {
            let largest = row.iter().fold(GRAIN, |largest, weight| weight.abs().max(largest));
            let scale = (largest / GRAIN / 127.0).ceil() as u8;
            let weights = row.map(|weight| (weight / GRAIN / f32::from(scale)).round() as i8 as u8);
            std::iter::once(scale).chain(weights)
        };
        self.rows.iter().flat_map(write_row).collect()
    }
}

/// The moves of the best plan, by the network's estimate alone.
pub fn best_plan(network: &Network, sight: &Sight, budget: Budget) -> Option<Vec<Move>> {
    Some(find_plans(network, sight, &[], budget).into_iter().max_by_key(Plan::score)?.moves)
}

/// What might be seen after `moves` and then a deal.
pub fn imagine_deal(sight: &Sight, moves: &[Move], random: &mut SplitMix64) -> Sight {
    let mut unseen = sight.unseen();
    random.shuffle(&mut unseen);
    moves.iter().fold(sight.clone(), |sight, &play| sight.shifted(play)).revealed(true, unseen.into_iter())
}

/// A board, and what the network is asked about it.
pub struct Question {
    pub features: Box<[Feature]>,
    pub output_row: usize,
}

impl Question {
    /// About the board that `moves` lead to, before any card is turned or dealt.
    pub fn new(sight: &Sight, moves: &[Move], output: Output) -> Self {
        let mut table = Table::new(sight);
        let mut board = table.board(sight);
        for &play in moves {
            if let Move::Shift { from, to, count } = play {
                board = table.after(&board, Shift { from, to, count });
            }
        }
        let mut found = Vec::with_capacity(256);
        features::of_game(sight, |feature| found.push(feature));
        for &pile in board.columns() {
            features::of_pile(&table.piles, pile, |feature| found.push(feature));
        }
        features::of_board(&table, &Unseen::of(sight), &board, |feature| found.push(feature));
        Self { features: found.as_slice().into(), output_row: output.row(table.deals_left) }
    }
}
