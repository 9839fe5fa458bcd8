//! What the fair player can teach: plans with their payoffs, reviews, puzzles and grades. docs/coach.md tells how.
//!
//! It serves the page and the tool, and is no part of the stable interface.

mod autoplay;
mod english;
mod faults;
mod gains;
mod grade;
mod guessed_verdict;
mod hasty;
mod hint;
mod novice;
mod outcome;
mod reach;
mod review;
mod sliced;
mod stages;
mod verdict;
mod worth;

pub use super::guessing::{is_for_good, plainest_gain, way_to_turn};
pub use super::sorting::sort_by_key;
pub use autoplay::autoplay;
pub use faults::Fault;
pub use gains::{Gain, Payoff};
pub use grade::{Grade, deal_of_grade, ease, grade, is_proven};
pub use hasty::hasty_plan;
pub use hint::{Hint, hints, hints_in_slices};
pub use novice::greedy_game;
pub use outcome::Run;
pub(super) use outcome::tables;
pub use reach::{Goal, MOST_TABLES, Reach, Scope, reach};
pub use review::{Review, Stretch};
pub use sliced::{Sliced, pause};
pub use stages::{Aim, Stage, Stages, stages};
pub use verdict::{Mistake, Tally};
pub(super) use worth::solved;
pub use worth::{chance_at, solve};
