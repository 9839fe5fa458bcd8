//! Puts boards to the network, working out each column's share only once.

use super::board::{Board, Table};
use super::features::{self, Unseen};
use super::network::{Network, Output, Row, WIDTH, add_scaled};
use super::sight::Sight;

/// Log odds of success, in whole units so that the planner's comparisons are exact.
pub type Score = i32;

pub const SCORE_UNITS: f32 = 10_000.0;

#[derive(Clone, Copy)]
pub struct Estimate {
    pub play_on: Score,
    pub deal_now: Score,
}

pub struct Judge<'a> {
    network: &'a Network,
    unseen: Unseen,
    game_share: Row,
    /// For each pile, its place in `pile_shares` once it has one.
    share_places: Vec<Option<u32>>,
    pile_shares: Vec<Row>,
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network, sight: &Sight) -> Self {
        let mut game_share = [0.0; WIDTH];
        features::of_game(sight, |feature| network.add_feature(&mut game_share, feature));
        Self { network, unseen: Unseen::of(sight), game_share, share_places: Vec::new(), pile_shares: Vec::new() }
    }

    pub fn estimate(&mut self, table: &Table, board: &Board) -> Estimate {
        let network = self.network;
        let mut sum = self.game_share;
        for &pile in board.columns() {
            if self.share_places.len() <= pile as usize {
                self.share_places.resize(2 * pile as usize + 1, None);
            }
            let place = *self.share_places[pile as usize].get_or_insert_with(|| {
                let mut share = [0.0; WIDTH];
                features::of_pile(&table.piles, pile, |feature| network.add_feature(&mut share, feature));
                self.pile_shares.push(share);
                self.pile_shares.len() as u32 - 1
            });
            add_scaled(&mut sum, &self.pile_shares[place as usize], 1.0);
        }
        features::of_board(table, &self.unseen, board, |feature| network.add_feature(&mut sum, feature));

        let hidden = network.hidden(&sum);
        let score = |output| (network.output(&hidden, output, table.deals_left) * SCORE_UNITS) as Score;
        Estimate { play_on: score(Output::PlayOn), deal_now: score(Output::DealNow) }
    }
}
