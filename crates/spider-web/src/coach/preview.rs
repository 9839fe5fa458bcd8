//! A plan acted out on a copy of the game. It stops short of a move that would show a new card.

use spider_core::{Event, Game, Move};

use super::Coach;
use crate::tabletop::{Change, Extent, Tabletop};

const MOVE_MILLIS: u32 = 850;
const LAST_LOOK_MILLIS: u32 = 2200;

pub struct Preview {
    game: Game,
    /// Those still to come, the next last.
    moves: Vec<Move>,
}

impl Preview {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game one move on, unless that is not to be seen.
    fn next(&self) -> Option<Game> {
        let mut game = self.game.clone();
        game.play(*self.moves.last()?).ok()?;
        let is_secret = |event: &Event| matches!(event, Event::Turned { .. } | Event::Dealt { .. });
        (!game.events()[self.game.events().len()..].iter().any(is_secret)).then_some(game)
    }
}

impl Coach {
    pub fn start_preview(&mut self, table: &Tabletop) -> Change {
        let Some(mut moves) = self.hints.rest_of_plan(table.position()) else { return Change::default() };
        moves.reverse();
        let preview = self.preview.insert(Preview { game: table.shown().game().clone(), moves });
        if preview.next().is_some() { self.step_preview(table) } else { Change::default() }
    }

    /// The milliseconds until its next step, if a preview is on.
    pub fn preview_wait(&self) -> Option<u32> {
        self.preview.as_ref().map(|preview| if preview.next().is_some() { MOVE_MILLIS } else { LAST_LOOK_MILLIS })
    }

    pub fn step_preview(&mut self, table: &Tabletop) -> Change {
        let Some((game, preview)) = self.preview.as_mut().and_then(|preview| Some((preview.next()?, preview))) else {
            return self.stop_preview(table);
        };
        preview.game = game;
        preview.moves.pop();
        self.hints.point_at(preview.moves.last().copied());
        Extent::Preview.into()
    }

    /// Puts the cards back, and points at the plan's first move again.
    pub fn stop_preview(&mut self, table: &Tabletop) -> Change {
        if self.preview.take().is_none() {
            return Change::default();
        }
        self.hints.show_plan(table.position()).then(Extent::Preview.into())
    }
}
