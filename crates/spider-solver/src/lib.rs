//! Plays Spider Solitaire, with no clock, threads or I/O.
//!
//! A [`Solver`] sees every card. It works in slices of the caller's choosing:
//!
//! ```
//! use spider_core::{Position, Rules, Status};
//! use spider_solver::{Solver, Verdict};
//!
//! let mut position = Position::deal(Rules::default(), 1);
//! let mut solver = Solver::new(&position);
//! while solver.verdict() == Verdict::Unknown {
//!     solver.run(5_000);
//! }
//!
//! let Verdict::Winnable(line) = solver.verdict() else { panic!("this deal can be won") };
//! line.into_iter().try_for_each(|play| position.play(play))?;
//! assert_eq!(position.status(), Status::Won);
//! # Ok::<(), spider_core::Refusal>(())
//! ```
//!
//! [`hints`] works from a [`Sight`], which holds only what a player can see:
//!
//! ```
//! use spider_core::{Position, Rules};
//! use spider_solver::{Sight, hints};
//!
//! let mut position = Position::deal(Rules::default(), 1);
//! let best = &hints(&Sight::of(&position), &[])[0];
//! println!("{}: {}, with a chance of {:.0}%", best.play, best.payoff, 100.0 * best.chance);
//! best.plan.iter().try_for_each(|&play| position.play(play))?;
//! # Ok::<(), spider_core::Refusal>(())
//! ```

mod fair;
mod search;
#[cfg(test)]
mod walks;

pub use fair::Sight;
#[doc(hidden)]
pub use fair::coach;
pub use fair::coach::{Hint, Payoff, hints};
#[cfg(feature = "fitting")]
#[doc(hidden)]
pub use fair::fitting;
#[cfg(feature = "fetched-weights")]
#[doc(hidden)]
pub use fair::supply_weights;
pub use search::{Solver, Verdict};
