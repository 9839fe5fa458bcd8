//! Lines of play that share their beginnings.

use spider_core::Move;

/// The end of a line in a [`Trail`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mark(u32);

impl Mark {
    pub const START: Self = Self(0);

    /// The mark that was made after this one.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Steps are kept in blocks, so that growing never stops to copy them all.
const BLOCK: u32 = 1 << 13;

#[derive(Default)]
pub struct Trail {
    blocks: Vec<Vec<(Mark, Move)>>,
    steps: u32,
}

impl Trail {
    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn contains(&self, mark: Mark) -> bool {
        mark.0 <= self.steps
    }

    pub fn extend(&mut self, line: Mark, play: Move) -> Mark {
        if self.steps.is_multiple_of(BLOCK) {
            self.blocks.push(Vec::with_capacity(BLOCK as usize));
        }
        self.blocks[(self.steps / BLOCK) as usize].push((line, play));
        self.steps += 1;
        Mark(self.steps)
    }

    /// The last move of a line, and the line before it.
    pub fn last(&self, line: Mark) -> Option<(Mark, Move)> {
        let step = line.0.checked_sub(1)?;
        Some(self.blocks[(step / BLOCK) as usize][(step % BLOCK) as usize])
    }

    pub fn line(&self, end: Mark) -> Vec<Move> {
        let steps = std::iter::successors(self.last(end), |&(before, _)| self.last(before));
        let mut line: Vec<Move> = steps.map(|(_, play)| play).collect();
        line.reverse();
        line
    }
}
