//! Puts boards to the network, working out each column's share only once.

use super::board::{Board, MAX_COLUMNS, Table};
use super::features::{self, Feature, MOST_OF_BOARD, Unseen};
use super::network::{Network, Output, Row, add_rows};
use super::piles::PileId;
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
    scratch: Vec<Feature>,
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network, sight: &Sight) -> Self {
        let (mut game_share, mut scratch) = (Row::ZERO, Vec::with_capacity(64));
        features::of_game(sight, |feature| scratch.push(feature));
        network.add_features(&mut game_share, &scratch);
        let (share_places, pile_shares) = (vec![None; 512], Vec::with_capacity(128));
        Self { network, unseen: Unseen::of(sight), game_share, share_places, pile_shares, scratch }
    }

    fn share_place(&mut self, table: &Table, pile: PileId) -> u32 {
        if self.share_places.len() <= pile as usize {
            self.share_places.resize(2 * pile as usize, None);
        }
        *self.share_places[pile as usize].get_or_insert_with(|| {
            let mut share = Row::ZERO;
            self.scratch.clear();
            features::of_pile(&table.piles, pile, |feature| self.scratch.push(feature));
            self.network.add_features(&mut share, &self.scratch);
            self.pile_shares.push(share);
            self.pile_shares.len() as u32 - 1
        })
    }

    pub fn estimate(&mut self, table: &Table, board: &Board) -> Estimate {
        let network = self.network;
        let mut places = [0; MAX_COLUMNS];
        for (place, &pile) in places.iter_mut().zip(board.columns()) {
            *place = self.share_place(table, pile);
        }
        let mut sum = self.game_share;
        add_rows(&mut sum, &self.pile_shares, &places[..board.columns().len()]);
        let (mut found, mut count) = ([0; MOST_OF_BOARD], 0);
        features::of_board(table, &self.unseen, board, |feature| {
            found[count % MOST_OF_BOARD] = feature;
            count += 1;
        });
        network.add_features(&mut sum, &found[..count]);

        let units = network.units(&sum);
        let score = |output| (network.output(&units, output, table.deals_left) * SCORE_UNITS) as Score;
        Estimate { play_on: score(Output::PlayOn), deal_now: score(Output::DealNow) }
    }
}
