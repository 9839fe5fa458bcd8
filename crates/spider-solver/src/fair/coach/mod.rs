//! What the fair player can teach: plans with their payoffs, reviews and grades. docs/coach.md tells how.
//!
//! It serves the page and the tool, and is no part of the stable interface.

mod autoplay;
mod english;
mod faults;
mod gains;
mod grade;
mod hint;
mod novice;
mod outcome;
mod review;
mod sliced;
mod verdict;
mod worth;

pub use autoplay::autoplay;
pub use faults::Fault;
pub use gains::{Gain, Payoff};
pub use grade::{Grade, deal_of_grade, ease, grade};
pub use hint::{Hint, hints, hints_in_slices};
pub use outcome::Run;
pub use review::{Review, Stretch};
pub use sliced::{Sliced, pause};
pub use verdict::Mistake;
pub use worth::chance_at;
