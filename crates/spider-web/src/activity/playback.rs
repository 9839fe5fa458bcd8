//! Moves that are played for the player, one at a time. Those not yet shown are kept here, and never reach a save.

use spider_core::{Game, Move};

use super::Mode;

const SPEEDS: [f32; 4] = [1.0, 2.0, 5.0, 0.5];

pub struct Playback {
    /// Those still to come, the next last.
    moves: Vec<Move>,
    /// Between two moves, at the usual speed.
    millis: u32,
    speed: usize,
    is_running: bool,
}

impl Playback {
    /// Slow enough to learn from.
    pub const TEACHING_MILLIS: u32 = 900;
    /// An exercise's answer cannot be paused.
    pub const ANSWER_MILLIS: u32 = 1400;
    pub const WATCHING_MILLIS: u32 = 600;
    pub const PLAN_MILLIS: u32 = 420;
    pub const FINISH_MILLIS: u32 = 110;

    pub fn new(mut moves: Vec<Move>, millis: u32) -> Self {
        moves.reverse();
        Self { moves, millis, speed: 0, is_running: true }
    }

    /// `game` is the one that it is playing on.
    pub(super) fn mode(&self, game: &Game, is_watching: bool) -> Mode {
        let left = (self.left() + game.line().len() - game.cursor()) as u32;
        Mode::Showing { left, speed: self.speed(), is_running: self.is_running, is_watching }
    }

    pub fn left(&self) -> usize {
        self.moves.len()
    }

    pub fn next(&self) -> Option<Move> {
        self.moves.last().copied()
    }

    pub fn take_next(&mut self) -> Option<Move> {
        self.moves.pop()
    }

    /// The milliseconds until the next move, unless it is paused.
    pub fn wait(&self) -> Option<u32> {
        self.is_running.then(|| (self.millis as f32 / self.speed()) as u32)
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed % SPEEDS.len()]
    }

    pub fn change_speed(&mut self) {
        self.speed += 1;
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn set_running(&mut self, is_running: bool) {
        self.is_running = is_running;
    }
}
