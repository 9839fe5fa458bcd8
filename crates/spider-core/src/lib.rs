//! The rules of Spider Solitaire and its variants, with no browser, clock or I/O.
//!
//! A [`Position`] is the cards as they lie. A numbered deal is the same everywhere, for good:
//!
//! ```
//! use spider_core::{Position, Refusal, Rules, Suits};
//!
//! let mut position = Position::deal(Rules { suits: Suits::Two, ..Rules::default() }, 1);
//! assert_eq!(position.columns()[2].up()[0].to_string(), "7S");
//!
//! // Text counts columns from 1; `Move` counts them from 0.
//! let seven_on_eight = position.read_move("3-2")?;
//! position.play(seven_on_eight)?;
//! assert_eq!(position.play("1-2:1".parse()?), Err(Refusal::WrongRank));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Game`] is a start, the moves played and a cursor. Undo, redo, score, saves and links all come from it:
//!
//! ```
//! use spider_core::{Game, Rules, Status};
//!
//! let mut game = Game::deal(Rules::default(), 1);
//! game.play_text("3-2 deal")?;
//! assert_eq!((game.scored_moves(), game.score()), (1, 499));
//! game.undo();
//!
//! let mut copy = Game::from_code(&game.to_code())?;
//! assert!(copy.redo().is_some());
//! assert_eq!(copy.position().status(), Status::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod code;
#[doc(hidden)]
pub mod daily;
mod deal;
mod difficulty;
#[doc(hidden)]
pub mod digits;
mod game;
mod moves;
mod partly_known;
mod position;
mod position_text;
#[doc(hidden)]
pub mod record;
mod rules;
mod typed;
mod typed_position;
mod validity;

pub use card::{Card, Suit};
pub use code::CodeError;
#[doc(hidden)]
pub use deal::SplitMix64;
#[doc(hidden)]
pub use difficulty::Difficulty;
pub use game::{Game, ReplayError};
pub use moves::{Move, MoveError, Refusal};
pub use partly_known::PartlyKnown;
pub use position::{Column, Event, Position, Status};
pub use position_text::{ColumnText, PositionText};
pub use rules::{Rules, Suits, Variant};
pub use typed::{TextError, parse_seed};
pub use typed_position::TypedError;
pub use validity::PositionError;
