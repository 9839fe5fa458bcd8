//! The fair player: hints from what a player can see. docs/hints.md tells how it works.

mod board;
mod budgets;
mod chance;
pub mod coach;
mod disorder;
mod endgame;
mod features;
mod fitted;
#[cfg(feature = "fitting")]
pub mod fitting;
mod guessing;
mod judge;
mod log_odds;
mod lookahead;
mod network;
mod outlook;
mod piles;
mod plan;
mod planner;
#[cfg(test)]
mod rules_tests;
mod search;
mod shortcut;
mod sight;
mod sorting;
#[cfg(test)]
mod strength_tests;
#[cfg(any(test, feature = "fitting"))]
mod weight_file;

#[cfg(feature = "fetched-weights")]
pub use fitted::supply_weights;
pub use sight::Sight;
