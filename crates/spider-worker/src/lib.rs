//! The questions that the page puts to the solver, answered in slices. A search does a few thousand nodes in each; a
//! hint is one slice, of up to some hundreds of milliseconds.
//!
//! This is the second wasm module. It serves the element alone and has no stable interface.

mod answer;
mod bindings;
mod hints;
mod job;
mod search;
mod timeline;

pub use answer::{Answer, Chart, Finding};
pub use job::{Job, Question};
