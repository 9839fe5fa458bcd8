//! The game in play. An [`Intent`] goes into a [`Session`], which changes the game and saves it; a [`Frame`] comes back
//! to be drawn.
//!
//! Two wasm modules are built from this crate: `bin/game.rs`, which the first card needs, and `bin/records.rs`, which
//! can wait. Browser calls are all in `bridge`. The crate serves the element alone and has no stable interface.

mod assistance;
pub mod bridge;
pub mod catalogue;
mod credit;
mod frame;
mod host;
mod input;
mod intent;
mod layout;
mod mode;
mod named;
mod notice;
pub mod proven;
pub mod records;
mod session;
mod settings;
mod store;

pub use assistance::{Ask, Ending, Finding, Question};
pub use credit::Credit;
pub use frame::{Frame, Progress};
pub use host::{Area, Host, MemoryHost, Saving};
pub use input::{Key, moves_for};
pub use intent::{Command, Intent, Sight};
pub use layout::{Boxes, Link, Mark, Point, Rect, Scene, Sprite};
pub use mode::Shown;
pub use notice::{Notice, Refusal, Source, Why};
pub use session::{Offer, Options, Session};
pub use settings::Setting;
pub use store::StorageProblem;

/// Smaller than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
