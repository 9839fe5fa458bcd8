//! The game in play. An [`Intent`] goes into a [`Session`], which changes the game and saves it; a [`Frame`] comes back
//! to be drawn. docs/architecture.md follows a tap, a hint and a save through it.
//!
//! Two wasm modules are built from this crate: `bin/game.rs`, which the first card needs, and `bin/records.rs`, which
//! can wait. The crate serves the element alone and has no stable interface.
//!
//! The modules stack one way: each uses only those of the groups above its own. A test holds them to that.

// Plain values and rules.
mod clock;
mod credit;
mod goal;
mod host;
mod layout;
mod plain;
pub mod proven;
mod settings;

// Storage.
mod store;

// What is worked out from storage alone, and what the session tells.
pub mod catalogue;
mod notice;
pub mod records;

// What a player or a page asks for, and one game's moves.
mod hand;
mod line;
mod options;
mod storage_warnings;

// Games, and what else can be on the table.
mod activity;
mod dealer;
mod saved_game;

// What is on the table now.
mod tabletop;

// Help.
mod coach;

// What goes in and what comes out.
mod frame;
mod intent;

// The way from one to the other.
mod session;

// The browser.
pub mod bridge;

pub use activity::{ExerciseView, Mode, Verdict};
pub use clock::Visibility;
pub use coach::{Ending, ShownPlan};
pub use credit::Credit;
pub use frame::{Frame, Progress, Sent};
pub use hand::{Key, Nudge, moves_for};
pub use host::{Area, Host, Journal, MemoryHost, Saving};
pub use intent::{Command, Intent};
pub use layout::{Boxes, Link, Mark, Point, Rect, Scene, Sprite};
pub use notice::{Notice, Refusal, Source, Why};
pub use options::Options;
pub use session::Session;
pub use settings::Setting;
pub use spider_protocol::{Answer, Ask, Finding, Question};
pub use store::{StorageProblem, Store};
pub use tabletop::Offer;

/// Smaller than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
