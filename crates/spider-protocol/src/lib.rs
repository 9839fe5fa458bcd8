//! What the game and the solver say to each other. They are two wasm modules, and both are built with this crate.
//!
//! The game lists each [`Ask`] in its frame. The page hands it to the solver's worker, and hands the [`Answer`] back as
//! bytes that it does not read. The crate serves the element alone and has no stable interface.

mod answer;
mod question;

pub use answer::{Advice, Answer, Chart, Description, Finding, Judgement, Mistake, Report};
pub use question::{Ask, Question};
