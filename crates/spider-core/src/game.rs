use thiserror::Error;

use crate::moves::{Move, MoveError, Refusal};
use crate::position::{Event, Position};
use crate::rules::Rules;
use crate::typed::is_blank;

/// The first move of a list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("move {number}: {cause}")]
#[non_exhaustive]
pub struct ReplayError {
    /// Counts from 1.
    pub number: usize,
    pub cause: MoveError,
}

/// A start, a line of moves, and a cursor that says how many of them are on the table.
#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    seed: Option<u32>,
    line: Vec<Move>,
    position: Position,
    /// What the moves before the cursor did, and where in that list each move begins.
    events: Vec<Event>,
    first_events: Vec<usize>,
    scored_moves: usize,
}

impl Game {
    pub fn deal(rules: Rules, seed: u32) -> Self {
        Self { seed: Some(seed), ..Self::from_position(Position::deal(rules, seed)) }
    }

    pub fn from_position(start: Position) -> Self {
        let position = start.clone();
        Self { start, seed: None, line: vec![], position, events: vec![], first_events: vec![], scored_moves: 0 }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// `None` for a game that began from a loaded position.
    pub fn seed(&self) -> Option<u32> {
        self.seed
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves played, then those that can be redone.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    pub fn cursor(&self) -> usize {
        self.first_events.len()
    }

    /// Everything that the moves before the cursor made happen, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Moves that cost a point: all but deals.
    pub fn scored_moves(&self) -> usize {
        self.scored_moves
    }

    pub fn score(&self) -> usize {
        Self::score_for(self.scored_moves, self.position.completed().len())
    }

    #[doc(hidden)]
    pub fn score_for(scored_moves: usize, finished_runs: usize) -> usize {
        (500 + 100 * finished_runs).saturating_sub(scored_moves)
    }

    /// Plays a move and forgets what could have been redone.
    pub fn play(&mut self, play: Move) -> Result<(), Refusal> {
        let cursor = self.cursor();
        self.advance(play)?;
        self.line.truncate(cursor);
        self.line.push(play);
        Ok(())
    }

    pub(crate) fn forget_redo(&mut self) {
        self.line.truncate(self.cursor());
    }

    /// Plays moves separated by spaces, commas or line ends. Those before a bad one stay played.
    pub fn play_text(&mut self, moves: &str) -> Result<(), ReplayError> {
        let words = moves.split(|c| is_blank(c) || c == ',').filter(|word| !word.is_empty());
        for (index, word) in words.enumerate() {
            let played = self.position.read_move(word).and_then(|play| Ok(self.play(play)?));
            played.map_err(|cause| ReplayError { number: index + 1, cause })?;
        }
        Ok(())
    }

    /// Gives the move taken back, if there was one.
    pub fn undo(&mut self) -> Option<Move> {
        let first = self.first_events.pop()?;
        for &event in self.events[first..].iter().rev() {
            self.position.revert(event);
        }
        self.events.truncate(first);
        let undone = self.line[self.cursor()];
        self.scored_moves -= usize::from(undone != Move::Deal);
        Some(undone)
    }

    /// Gives the move played again, if there was one.
    pub fn redo(&mut self) -> Option<Move> {
        let next = *self.line.get(self.cursor())?;
        self.advance(next).ok().map(|()| next)
    }

    /// Undoes or redoes until `cursor` moves are on the table, or the line ends.
    pub fn seek(&mut self, cursor: usize) {
        while self.cursor() > cursor && self.undo().is_some() {}
        while self.cursor() < cursor && self.redo().is_some() {}
    }

    fn advance(&mut self, play: Move) -> Result<(), Refusal> {
        let first = self.events.len();
        self.position.play_reporting(play, &mut |event| self.events.push(event))?;
        self.first_events.push(first);
        self.scored_moves += usize::from(play != Move::Deal);
        Ok(())
    }
}
