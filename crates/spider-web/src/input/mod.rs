//! What presses and keys mean.

mod choice;
mod hand;
mod keyboard;
mod pointer;
mod sequence;

pub use self::hand::Hand;
pub use self::keyboard::Key;
pub use self::sequence::moves_for;
