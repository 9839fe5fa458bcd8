//! Notices weights that are damaged or poorly fitted. A few points of win rate are beyond it: that takes the benchmark.

use spider_core::{Position, Rules, Status, Suits};

use super::network::Network;
use super::plan::Plan;
use super::search::{Budget, find_plans};
use super::sight::Sight;

/// Games won by whole plans from a small search with no look ahead, so that the weights do nearly all of the work.
fn wins(suits: Suits, deals: u32) -> usize {
    let network = Network::fitted(suits);
    let is_won = |&seed: &u32| {
        let mut position = Position::deal(Rules { suits, ..Rules::default() }, seed);
        let budget = Budget { usual: 30, utmost: 300 };
        while let Some(plan) =
            find_plans(network, &Sight::of(&position), &[], budget).into_iter().max_by_key(Plan::score)
        {
            plan.moves.into_iter().for_each(|play| position.play(play).unwrap());
        }
        position.status() == Status::Won
    };
    (1..=deals).filter(is_won).count()
}

// Each bar is over two standard errors below what good weights win, so that a sound refit passes.

#[test]
fn the_one_suit_weights_win_nearly_always() {
    let won = wins(Suits::One, 40);
    assert!(won >= 36, "{won} of 40");
}

#[test]
fn the_two_suit_weights_win_most_games() {
    let won = wins(Suits::Two, 100);
    assert!(won >= 60, "{won} of 100");
}

#[test]
fn the_four_suit_weights_win_their_share() {
    let won = wins(Suits::Four, 200);
    assert!(won >= 15, "{won} of 200");
}
