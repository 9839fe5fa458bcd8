//! Where every card lies on the screen.

mod fan;
mod geometry;
mod identities;
mod scene;
mod sprite;

pub use self::geometry::{Boxes, Geometry, Point, Rect, Spot};
pub use self::identities::Identities;
pub use self::sprite::{Link, Mark, Scene, Sprite, Table};

#[derive(Default)]
pub struct Layout {
    pub boxes: Boxes,
    pub identities: Identities,
}

impl Layout {
    /// An empty or hidden stock has no box, but Undo may bring its cards back before it has one again.
    pub fn resize(&mut self, boxes: Boxes) {
        let Rect { x, y, width, height } = boxes.tableau;
        let corner = Rect { x: x + width - 80.0, y: y + height, width: 80.0, height: 50.0 };
        let stock =
            [boxes.stock, self.boxes.stock, corner].into_iter().find(|stock| stock.width > 0.0).unwrap_or(corner);
        self.boxes = Boxes { stock, ..boxes };
    }
}
