//! Answers the game's questions, in slices of a few milliseconds. `spider-protocol` says what they are.
//!
//! This is the solver's wasm module. It serves the element alone and has no stable interface.

mod advice;
mod bindings;
mod description;
mod exercise;
mod job;
mod puzzle;
mod remarks;
mod report;
mod search;
mod timeline;

pub use job::Job;
