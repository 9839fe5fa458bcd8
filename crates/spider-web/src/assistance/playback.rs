//! Playing the solver's moves one at a time. Those not yet shown are kept here, and never reach the record.

use spider_core::record::Author;
use spider_core::{Game, Move};

use super::Preview;
use crate::mode::Mode;
use crate::session::Session;

const SHOW_MILLIS: u32 = 900;
const SPEEDS: [f32; 4] = [1.0, 2.0, 5.0, 0.5];

pub struct Playback {
    moves: Vec<Move>,
    played: usize,
    /// Between two moves, at the usual speed.
    millis: u32,
    speed: usize,
    pub is_running: bool,
}

impl Playback {
    pub fn at_pace(moves: Vec<Move>, millis: u32) -> Self {
        Self { moves, played: 0, millis, speed: 0, is_running: true }
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed % SPEEDS.len()]
    }

    pub fn change_speed(&mut self) {
        self.speed += 1;
    }

    pub fn left(&self, game: &Game) -> u32 {
        (self.moves.len() - self.played + game.line().len() - game.cursor()) as u32
    }
}

impl Session {
    pub(super) fn show(&mut self, moves: Vec<Move>) {
        self.record.follow(self.record.node(), usize::MAX);
        self.mode = Mode::Showing(Playback::at_pace(moves, SHOW_MILLIS));
        self.hand.hint = None;
        self.record.facts.assisted = true;
        self.save_place();
    }

    pub(crate) fn with_playback(&mut self, change: fn(&mut Playback)) {
        if let Mode::Showing(playback) = &mut self.mode {
            change(playback);
        }
    }

    /// In milliseconds, if a playback is running in sight.
    pub(crate) fn next_step(&self) -> Option<u32> {
        match &self.mode {
            _ if self.clock.is_out_of_sight => None,
            Mode::Showing(playback) | Mode::Finishing(playback) if playback.is_running => {
                Some((playback.millis as f32 / playback.speed()) as u32)
            }
            _ => self.assistance.preview.as_ref().map(Preview::wait),
        }
    }

    pub(crate) fn step_by_hand(&mut self, is_forward: bool) {
        self.with_playback(|playback| playback.is_running = false);
        if is_forward { self.step() } else { self.undo() }
    }

    pub(crate) fn step(&mut self) {
        let is_at_tip = self.record.node() == self.record.tip();
        let (true, Mode::Showing(playback) | Mode::Finishing(playback)) = (is_at_tip, &mut self.mode) else {
            return self.redo();
        };
        let next = playback.moves.get(playback.played).copied();
        playback.played += 1;
        if playback.played >= playback.moves.len() {
            self.mode = Mode::Playing;
        }
        if next.is_none_or(|play| self.play(play, Author::Solver).is_err()) {
            self.mode = Mode::Playing;
        }
    }

    /// Hands the game back to the player. Gives whether it had been taken.
    pub(crate) fn stop_playback(&mut self) -> bool {
        let was_playing = self.mode.is_playback();
        if was_playing {
            self.mode = Mode::Playing;
            let has_gone_back = self.record.node() != self.record.tip();
            if has_gone_back && self.record.lines().step(self.record.tip()).author == Author::Solver {
                self.record.follow(self.record.node(), usize::MAX);
                self.save_place();
            }
        }
        was_playing
    }
}
