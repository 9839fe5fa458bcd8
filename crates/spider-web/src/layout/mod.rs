//! Where every card lies on the screen.

mod fan;
mod geometry;
mod identities;
mod scene;
mod sprite;

pub use self::geometry::{Boxes, Geometry, Point, Rect, Spot};
pub use self::identities::Identities;
pub use self::sprite::{Mark, Scene, Sprite, Table};

#[derive(Default)]
pub struct Layout {
    pub boxes: Boxes,
    pub identities: Identities,
}
