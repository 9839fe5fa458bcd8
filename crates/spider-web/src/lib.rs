//! The game in play: table geometry, gestures, saves and statistics.
//!
//! Intents go into a [`Session`], which changes the game and saves it; a [`Frame`] comes back to be drawn. Only
//! `browser` and `bindings` know about the browser. The crate serves the element alone and has no stable interface.

mod bindings;
mod browser;
mod choice;
mod frame;
mod host;
mod js_position;
mod notice;
mod play;
pub mod proven;
mod session;
mod stats;
mod store;
mod table;

pub use frame::{Frame, Mark, Sprite};
pub use host::{Host, MemoryHost, StorageProblem};
pub use notice::{Notice, Why};
pub use session::{Key, Options, Session};
pub use store::ImportProblem;
pub use table::{Boxes, Point, Rect, Spot};

/// Smaller than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
