//! Where every card lies on the screen.

mod fan;
mod geometry;
mod identities;

pub use self::geometry::{Boxes, Geometry, Point, Rect, Spot};
pub use self::identities::Identities;
