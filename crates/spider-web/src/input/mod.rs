//! What presses and keys mean.

mod choice;
mod hand;
mod keyboard;
mod pointer;

pub use self::hand::Hand;
pub use self::keyboard::Key;
