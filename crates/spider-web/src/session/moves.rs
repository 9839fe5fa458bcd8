//! Moves, undo and help.

use spider_core::{Card, Event, Move, MoveError, Refusal, ReplayError, Status};

use super::Session;
use crate::choice::{best_place, has_useful_move};
use crate::notice::{Notice, Why};
use crate::store::Outcome;
use crate::table::Spot;

impl Session {
    /// Plays a move given as text. It ends a review, since a script means the real game.
    pub fn play_text(&mut self, text: &str) -> Result<(), MoveError> {
        let real = self.parked.as_ref().unwrap_or(&self.play);
        let play = real.game.position().read_move(text)?;
        self.leave_review();
        Ok(self.play(play)?)
    }

    pub fn undo(&mut self) -> bool {
        self.game().cursor().checked_sub(1).map(|cursor| self.go_to(cursor)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let cursor = self.game().cursor();
        self.go_to(cursor + 1);
        self.game().cursor() > cursor
    }

    /// Undoes or redoes up to a place in the line. Going back counts as one undo, however far.
    pub fn go_to(&mut self, cursor: usize) {
        let before = self.game().cursor();
        if self.parked.is_some() {
            self.play.game.seek(cursor);
            self.moved();
        } else if cursor < before {
            self.play.game.seek(cursor);
            self.play.undos += 1;
            self.notices.push(Notice::Undone { count: (before - cursor) as u32 });
            self.moved();
        } else {
            for _ in before..cursor {
                let first_event = self.game().events().len();
                let Some(play) = self.play.game.redo() else { break };
                self.advanced(play, first_event);
            }
        }
    }

    /// Lays moves out ahead of the cursor, for Redo to walk through.
    pub fn lay_out(&mut self, moves: &str) -> Result<(), ReplayError> {
        let mut game = self.game().clone();
        game.play_text(moves)?;
        game.seek(self.game().cursor());
        self.play.game = game;
        self.hand.hint = None;
        self.save();
        Ok(())
    }

    /// Points at a move. `is_counted` is false for one that the player did not ask for as a hint.
    pub fn show_hint(&mut self, text: &str, is_counted: bool) -> Result<(), MoveError> {
        let play = self.position().read_move(text)?;
        self.hand.selected = None;
        self.hand.opened = None;
        self.hand.hint = Some(play);
        if let Move::Shift { from, .. } = play {
            self.focus = self.favourite_in(from);
        }
        if is_counted {
            self.play.hints += 1;
            self.save();
        }
        Ok(())
    }

    /// Notes that the player had help that sees hidden cards.
    pub fn mark_assisted(&mut self) {
        self.play.assisted = true;
        self.save();
    }

    /// The player's own request to deal, which may be met with a question first.
    pub fn deal_row(&mut self) {
        if self.parked.is_some() {
            return;
        }
        let should_ask = self.settings.is("askBeforeDeal", "on")
            && !self.hand.was_asked_before_deal
            && self.hand.hint != Some(Move::Deal)
            && self.position().check(Move::Deal).is_ok()
            && has_useful_move(self.position());
        if should_ask {
            self.hand.was_asked_before_deal = true;
            self.notices.push(Notice::AskBeforeDeal);
            return;
        }
        let (why, column) = match self.play(Move::Deal) {
            Ok(()) => return,
            Err(_) if self.position().has_too_few_cards() => (Why::TooFewCards, 0),
            Err(Refusal::EmptyColumn { column }) => (Why::EmptyColumn, column + 1),
            Err(_) => (Why::StockEmpty, 0),
        };
        self.notices.push(Notice::Refused { why, column, index: 0 });
    }

    /// Sends a card, with those on it, where a showing hint points or else to its best place.
    pub(super) fn send(&mut self, spot: Spot) -> bool {
        let Some(count) = self.lift_or_refuse(spot) else { return false };
        let is_these_cards = |play: &Move| matches!(*play, Move::Shift { from, count: hinted, .. } if (from, hinted) == (spot.column, count));
        let play = self.hand.hint.filter(is_these_cards).or_else(|| best_place(self.position(), spot.column, count));
        let is_sent = play.is_some_and(|play| self.play(play).is_ok());
        if !is_sent {
            self.refuse(Why::NoPlace, spot);
        }
        is_sent
    }

    pub(super) fn select(&mut self, spot: Spot) {
        if let Some(count) = self.lift_or_refuse(spot) {
            self.hand.selected = Some(spot);
            self.hand.opened = None;
            self.focus = spot;
            let card = self.position().columns()[usize::from(spot.column)].cards()[usize::from(spot.index)];
            self.notices.push(Notice::Selected { card: card.to_string(), count });
        }
    }

    pub(super) fn deselect(&mut self) {
        if self.hand.selected.take().is_some() {
            self.notices.push(Notice::Deselected);
        }
    }

    /// Puts the selected cards on a column; if they do not fit, the part of their run that does.
    pub(super) fn place(&mut self, selected: Spot, to: u8) {
        let (from, count) = (selected.column, self.lifts(selected).unwrap_or(0));
        let exact = Move::Shift { from, to, count };
        let play = self.position().check(exact).map(|()| exact).or_else(|_| self.position().shift_between(from, to));
        if play.and_then(|play| self.play(play)).is_err() {
            self.refuse(Why::WrongRank, selected);
        }
    }

    /// The card that a player who names only the column most likely means.
    pub(super) fn favourite_in(&self, column: u8) -> Spot {
        match self.hand.hint {
            Some(Move::Shift { from, count, .. }) if from == column => {
                Spot { column, index: self.length_of(column) - count }
            }
            _ => self.head_of(column),
        }
    }

    fn lift_or_refuse(&mut self, spot: Spot) -> Option<u8> {
        let count = self.lifts(spot);
        if count.is_none() {
            let why = match self.position().columns().get(usize::from(spot.column)) {
                Some(column) if usize::from(spot.index) < column.down().len() => Why::FaceDown,
                Some(column) if usize::from(spot.index) < column.len() => Why::NotARun,
                _ => Why::NothingThere,
            };
            self.refuse(why, spot);
        }
        count
    }

    pub(super) fn refuse(&mut self, why: Why, spot: Spot) {
        self.hand.selected = None;
        self.notices.push(Notice::Refused { why, column: spot.column + 1, index: spot.index });
    }

    pub(super) fn play(&mut self, play: Move) -> Result<(), Refusal> {
        let first_event = self.game().events().len();
        let head = self.head_card(play);
        self.play.game.play(play)?;
        if let (Some(card), Move::Shift { to, count, .. }) = (head, play) {
            self.notices.push(Notice::Shifted { card: card.to_string(), count, column: to + 1 });
        }
        self.advanced(play, first_event);
        Ok(())
    }

    fn head_card(&self, play: Move) -> Option<Card> {
        let Move::Shift { from, count, .. } = play else { return None };
        let cards = self.position().columns().get(usize::from(from))?.cards();
        cards.get(cards.len().checked_sub(count.into())?).copied()
    }

    fn advanced(&mut self, play: Move, first_event: usize) {
        self.notices.push(Notice::Played { text: play.to_string() });
        let game = &self.play.game;
        for &event in &game.events()[first_event..] {
            self.notices.push(match event {
                Event::Dealt { count } => {
                    let stock = game.start().stock();
                    let row = &stock[..stock.len() - game.position().stock().len()];
                    Notice::Dealt { cards: row[row.len() - usize::from(count)..].iter().map(Card::to_string).collect() }
                }
                Event::Turned { column, card } => Notice::Turned { card: card.to_string(), column: column + 1 },
                Event::Finished { suit, .. } => Notice::Finished { suit: suit.to_string() },
                _ => continue,
            });
        }
        let is_first_move = !std::mem::replace(&mut self.play.begun, true);
        self.moved();
        if is_first_move || self.play.is_won() {
            self.store.merge_results(Outcome::of(&self.play).as_slice(), true);
        }
        self.report_status();
    }

    pub(super) fn report_status(&mut self) {
        match self.position().status() {
            Status::Won => self.notices.push(Notice::Won),
            Status::Stuck => self.notices.push(Notice::Stuck),
            Status::Playing => {}
        }
    }
}
