//! Where every card lies on the screen, and how it is marked.

mod fan;
mod geometry;
mod highlights;
mod identities;
mod scene;
mod spot;
mod sprite;
mod tray;

use spider_core::{Game, Variant};

pub use self::geometry::{Boxes, Geometry, Point, Rect};
pub use self::highlights::{Drag, Highlights, is_kin};
use self::identities::Identities;
use self::scene::Painter;
pub use self::spot::{Spot, deals_left, length_of};
pub use self::sprite::{Link, Mark, Scene, Sprite, Table};

#[derive(Default)]
pub struct Layout {
    boxes: Boxes,
    has_large_print: bool,
    identities: Identities,
    /// Rises whenever the cards on the table change.
    revision: u32,
}

impl Layout {
    /// Gives whether the columns have moved.
    pub fn resize(&mut self, boxes: Boxes) -> bool {
        let Rect { x, y, width, height } = boxes.tableau;
        // An empty or hidden stock has no box, but Undo may bring its cards back before it has one again.
        let corner = Rect { x: x + width - 80.0, y: y + height, width: 80.0, height: 50.0 };
        let stock =
            [boxes.stock, self.boxes.stock, corner].into_iter().find(|stock| stock.width > 0.0).unwrap_or(corner);
        std::mem::replace(&mut self.boxes, Boxes { stock, ..boxes }).tableau != boxes.tableau
    }

    /// Follows every change of the cards on the table. It is quicker if the game has only gone forward.
    pub fn follow(&mut self, game: &Game, has_only_advanced: bool) {
        self.revision += 1;
        if has_only_advanced { self.identities.follow(game) } else { self.identities = Identities::of(game) }
    }

    pub fn set_large_print(&mut self, has_large_print: bool) {
        self.has_large_print = has_large_print;
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn geometry(&self, variant: Variant) -> Geometry {
        Geometry::new(self.boxes, variant, self.has_large_print)
    }

    /// `last_gesture` is the place in the line where the moves that are marked as the last begin.
    pub fn scene(&self, game: &Game, last_gesture: usize, highlights: Highlights) -> Scene {
        let geometry = self.geometry(game.start().rules().variant);
        Painter { game, last_gesture, highlights, geometry, identities: &self.identities }.scene()
    }
}
