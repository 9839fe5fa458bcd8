//! What the fitting tool needs. It is no part of the public interface.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use spider_core::{Move, SplitMix64};

use super::board::{Shift, Table};
pub use super::features::Feature;
use super::features::{self, Unseen};
use super::judge::{SCORE_UNITS, Score};
use super::lookahead::{Effort, Lookahead};
pub use super::network::{BIAS_ROW, HIDDEN_ROWS, LEAK, Network, Output, Units as Row, WIDTH, dot, rectify};
use super::plan::Plan;
use super::planner::correction;
pub use super::search::Budget;
use super::search::find_plans;
use super::sight::Sight;
pub use super::weight_file::{ROWS, Weights};

const EFFORT: Effort = Effort { rows_guessed: 12, reply: 20, trust_for_deal: 60 };

/// The moves of the best plan, by the network's estimate alone.
pub fn best_plan(network: &Network, sight: &Sight, budget: Budget) -> Option<Vec<Move>> {
    Some(find_plans(network, sight, &[], budget).into_iter().max_by_key(Plan::score)?.moves)
}

/// One of several plans for a position.
pub struct Rival {
    pub moves: Vec<Move>,
    /// The network's estimate, and what looking ahead makes of it, as log odds.
    pub estimate: f32,
    pub second_opinion: f32,
    /// The player chooses the highest.
    pub score: i32,
}

/// The two best plans by the network's estimate, and two from further down, since near twins teach little.
/// If `is_worth_a_look` refuses the best estimate, there is that plan alone.
pub fn rivals(network: &Network, sight: &Sight, budget: Budget, is_worth_a_look: impl Fn(f32) -> bool) -> Vec<Rival> {
    let log_odds = |score: Score| score as f32 / SCORE_UNITS;
    let rival = |plan: &Plan, second_opinion: Score| Rival {
        moves: plan.moves.clone(),
        estimate: log_odds(plan.value),
        second_opinion: log_odds(second_opinion),
        score: plan.score_with(correction(plan, second_opinion, EFFORT)),
    };
    let mut plans = find_plans(network, sight, &[], budget);
    plans.sort_by_key(|plan| Reverse(plan.score()));
    let mut ends = BTreeSet::new();
    plans.retain(|plan| ends.insert(plan.end));
    if let Some(best) = plans.first().filter(|best| best.wins() || !is_worth_a_look(log_odds(best.value))) {
        return vec![rival(best, best.value)];
    }

    let lookahead = Lookahead::new(network, sight, EFFORT);
    let more = plans.len().saturating_sub(4);
    let chosen = [0, 1, 2 + more / 9, 3 + more * 4 / 9].into_iter().filter_map(|place| plans.get(place));
    chosen.map(|plan| rival(plan, lookahead.value(&plan.moves))).collect()
}

/// What might be seen after `moves` and then a deal.
pub fn imagine_deal(sight: &Sight, moves: &[Move], random: &mut SplitMix64) -> Sight {
    let mut unseen = sight.unseen();
    random.shuffle(&mut unseen);
    moves.iter().fold(sight.clone(), |sight, &play| sight.shifted(play)).revealed(true, unseen.into_iter())
}

/// A board, and what the network is asked about it.
pub struct Example {
    pub features: Box<[Feature]>,
    pub output_row: usize,
}

impl Example {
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
