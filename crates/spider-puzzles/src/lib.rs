//! The list of puzzles. docs/puzzles.md tells how they are found and what their levels mean.
//!
//! It serves the page and the tool, and has no stable interface.

/// A line for each puzzle. Its place is its number, which links and ratings hold, so the list only ever grows at its end.
pub const LIST: &str = include_str!("../data/puzzles.txt");

pub const LEVELS: usize = 5;
/// The greatest difficulty of each level but the last.
const LEVEL_ENDS: [u32; LEVELS - 1] = [5, 7, 10, 15];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle<'a> {
    /// From 1.
    pub number: u32,
    /// `turn-card`, `empty-column`, `finish-run` or `win`.
    pub goal: &'a str,
    /// The moves of the shortest solution, counting twice each that gains nothing by itself.
    pub difficulty: u32,
    /// A game at its start, with that solution as the moves to redo.
    pub code: &'a str,
}

impl<'a> Puzzle<'a> {
    pub fn all(list: &'a str) -> impl Iterator<Item = Self> {
        (1..).zip(list.lines()).filter_map(|(number, line)| {
            let mut words = line.split(' ');
            Some(Self { number, goal: words.next()?, difficulty: words.next()?.parse().ok()?, code: words.next()? })
        })
    }

    pub fn level(&self) -> usize {
        level_of(self.difficulty)
    }

    pub fn to_line(&self) -> String {
        format!("{} {} {}", self.goal, self.difficulty, self.code)
    }
}

/// From 1 to 5.
pub fn level_of(difficulty: u32) -> usize {
    1 + LEVEL_ENDS.iter().filter(|&&end| difficulty > end).count()
}
