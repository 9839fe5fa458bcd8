//! A row of piles: the stock or the finished runs. In a tall box they go downwards, like a column.

use super::geometry::{Point, Rect, between};

/// A box this much taller than it is wide has its piles one below another.
const UPRIGHT: f32 = 1.7;

#[derive(Clone, Copy, Debug)]
pub struct Tray {
    /// The size of its cards, as a share of the tableau's.
    pub scale: f32,
    first: Point,
    step: Point,
}

impl Tray {
    /// `card` is a card's width and height. `widest` is the greatest step across and downwards, as shares of those.
    /// Each pile covers the one before it, so a step across that is less than 0 leaves the top pile at the left.
    pub fn new(area: Rect, card: Point, piles: usize, widest: Point) -> Self {
        let scale = between((area.width / card.x).min(area.height / card.y), 0.05, 1.0);
        let (width, height, steps) = (card.x * scale, card.y * scale, piles as f32 - 1.0);
        let (across, down) = (area.width - width, area.height - height);
        if area.height > area.width * UPRIGHT {
            let step = Point { x: 0.0, y: between(down / steps, 0.0, height * widest.y) };
            return Self { scale, first: Point { x: area.x + across / 2.0, y: area.y }, step };
        }
        let x = between(across / steps, 0.0, width * widest.x.abs()).copysign(widest.x);
        let first = Point { x: area.x + (across - x * steps) / 2.0, y: area.y + down / 2.0 };
        Self { scale, first, step: Point { x, y: 0.0 } }
    }

    pub fn place(&self, pile: usize) -> Point {
        Point { x: self.first.x + self.step.x * pile as f32, y: self.first.y + self.step.y * pile as f32 }
    }
}
