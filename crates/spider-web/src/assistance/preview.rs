//! A plan acted out on a copy of the game. It stops short of a move that would show a new card.

use spider_core::{Event, Game, Move};

use crate::session::Session;

const MOVE_MILLIS: u32 = 850;
const LAST_LOOK_MILLIS: u32 = 2200;

pub struct Preview {
    pub game: Game,
    /// Those still to come, the next last.
    moves: Vec<Move>,
}

impl Preview {
    /// The game one move on, unless that is not to be seen.
    fn next(&self) -> Option<Game> {
        let mut game = self.game.clone();
        game.play(*self.moves.last()?).ok()?;
        let is_secret = |event: &Event| matches!(event, Event::Turned { .. } | Event::Dealt { .. });
        (!game.events()[self.game.events().len()..].iter().any(is_secret)).then_some(game)
    }

    pub fn wait(&self) -> u32 {
        if self.next().is_some() { MOVE_MILLIS } else { LAST_LOOK_MILLIS }
    }
}

impl Session {
    pub(crate) fn preview(&mut self) {
        if let Some((_, moves)) = self.rest_of_plan() {
            let moves = moves.iter().rev().copied().collect();
            self.assistance.preview = Some(Preview { game: self.game().clone(), moves });
            if self.assistance.preview.as_ref().and_then(Preview::next).is_some() {
                self.step_preview();
            }
        }
    }

    pub(crate) fn step_preview(&mut self) {
        let Some(preview) = &mut self.assistance.preview else { return };
        let Some(game) = preview.next() else {
            self.stop_preview();
            return;
        };
        preview.game = game;
        preview.moves.pop();
        let next = preview.moves.last().copied();
        self.redraw(false);
        if let Some(play) = next {
            self.point_at(play);
        }
    }

    /// Gives whether there was one.
    pub(crate) fn stop_preview(&mut self) -> bool {
        let was_on = self.assistance.preview.take().is_some();
        if was_on {
            self.redraw(false);
            self.show_plan();
        }
        was_on
    }
}
