//! A plan acted out on a copy of the game. It stops short of a deal, and the card that it would turn stays face down.

use spider_core::{Event, Game, Move};

use super::Coach;
use crate::tabletop::{Change, Extent, Tabletop};

const MOVE_MILLIS: u32 = 850;
const LAST_LOOK_MILLIS: u32 = 2200;

pub struct Preview {
    game: Game,
    /// Those still to come, the next last.
    moves: Vec<Move>,
    /// It goes on by itself, and then puts the cards back.
    is_running: bool,
}

impl Preview {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Gives whether there was a move to play.
    fn advance(&mut self) -> bool {
        let next = self.moves.pop_if(|play| *play != Move::Deal);
        next.is_some_and(|play| self.game.play(play).is_ok())
    }
}

impl Coach {
    /// With a number of moves, it goes straight there and stays.
    pub fn start_preview(&mut self, moves: Option<u32>, table: &Tabletop) -> Change {
        let Some(mut plan) = self.hints.rest_of_plan(table.position()) else { return Change::default() };
        plan.reverse();
        let mut preview = Preview { game: table.shown().game().clone(), moves: plan, is_running: moves.is_none() };
        (0..moves.unwrap_or(1)).all(|_| preview.advance());
        self.hints.point_at(preview.moves.last().copied());
        self.preview = Some(preview);
        Extent::Preview.into()
    }

    /// The columns, from 0, whose last cards a preview has turned. They are not to be seen.
    pub fn secret_columns(&self, table: &Tabletop) -> impl Iterator<Item = u8> {
        let known = table.shown().game().events().len();
        let events = self.previewed_game().and_then(|game| game.events().get(known..)).unwrap_or_default();
        events.iter().filter_map(|event| if let Event::Turned { column, .. } = event { Some(*column) } else { None })
    }

    /// The milliseconds until its next step, if a preview is running.
    pub fn preview_wait(&self) -> Option<u32> {
        let preview = self.preview.as_ref().filter(|preview| preview.is_running)?;
        Some(if matches!(preview.moves.last(), Some(Move::Shift { .. })) { MOVE_MILLIS } else { LAST_LOOK_MILLIS })
    }

    pub fn step_preview(&mut self, table: &Tabletop) -> Change {
        let Some(next) =
            self.preview.as_mut().and_then(|preview| preview.advance().then(|| preview.moves.last().copied()))
        else {
            return self.stop_preview(table);
        };
        self.hints.point_at(next);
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
