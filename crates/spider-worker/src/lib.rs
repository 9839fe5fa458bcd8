//! The questions that the page puts to the solver, each answered in slices of a few milliseconds.
//!
//! This is the second wasm module. It serves the element alone and has no stable interface.

mod answer;
mod bindings;
mod hints;
mod job;
mod search;
mod timeline;

pub use answer::{Answer, Finding};
pub use job::{Job, Question};
