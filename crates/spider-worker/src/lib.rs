//! The questions that the page puts to the solver, answered in slices. Each takes a few milliseconds.
//!
//! This is the second wasm module. It serves the element alone and has no stable interface.

mod answer;
mod bindings;
mod hints;
mod job;
mod remarks;
mod report;
mod search;
mod timeline;

pub use answer::{Answer, Chart, Finding};
pub use job::{Job, Question};
