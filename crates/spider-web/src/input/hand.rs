//! Picking cards up and putting them down, by whatever means.

use spider_core::record::Author;
use spider_core::{Move, Refusal};

use super::choice::{best_place, has_useful_move};
use super::pointer::{Press, Tap};
use crate::layout::Spot;
use crate::notice::{Notice, Why};
use crate::session::Session;
use crate::settings::Setting;

/// What the player is in the middle of. Any change of position drops it all.
#[derive(Default)]
pub struct Hand {
    pub press: Option<Press>,
    pub selected: Option<Spot>,
    pub opened: Option<u8>,
    pub hint: Option<Move>,
    was_asked_before_deal: bool,
    /// The last tap that did something, whose twin must not do it again.
    pub(super) last_tap: Option<Tap>,
}

impl Session {
    /// The player's own request to deal, which may be met with a question first.
    pub(crate) fn deal_row(&mut self) {
        if self.mode.is_review() {
            return;
        }
        let should_ask = self.settings.is_on(Setting::AskBeforeDeal)
            && !self.hand.was_asked_before_deal
            && self.hand.hint != Some(Move::Deal)
            && self.position().check(Move::Deal).is_ok()
            && has_useful_move(self.position());
        if should_ask {
            self.hand.was_asked_before_deal = true;
            self.notices.push(Notice::AskBeforeDeal);
            return;
        }
        let (why, column) = match self.play(Move::Deal, Author::Player) {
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
        let is_sent = play.is_some_and(|play| self.play(play, Author::Player).is_ok());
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
        if play.and_then(|play| self.play(play, Author::Player)).is_err() {
            self.refuse(Why::WrongRank, selected);
        }
    }

    /// The card that a player who names only the column most likely means.
    pub(crate) fn favourite_in(&self, column: u8) -> Spot {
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
                Some(column) if usize::from(spot.index) >= column.len() => Why::NothingThere,
                Some(_) if self.position().rules().variant.mixed_runs_move() => Why::NotARunMixed,
                Some(_) => Why::NotARun,
                None => Why::NothingThere,
            };
            self.refuse(why, spot);
        }
        count
    }

    pub(super) fn refuse(&mut self, why: Why, spot: Spot) {
        self.hand.selected = None;
        self.notices.push(Notice::Refused { why, column: spot.column + 1, index: spot.index });
    }

    /// The first card of the run that can be picked up from a column.
    pub(crate) fn head_of(&self, column: u8) -> Spot {
        let index = self.length_of(column) - self.position().movable(column.into()) as u8;
        Spot { column, index }
    }

    pub(crate) fn length_of(&self, column: u8) -> u8 {
        self.position().columns().get(usize::from(column)).map_or(0, |column| column.len() as u8)
    }

    /// How many cards picking up this one takes, if it can be picked up.
    pub(crate) fn lifts(&self, spot: Spot) -> Option<u8> {
        let count = self.length_of(spot.column).checked_sub(spot.index)?;
        (count > 0 && usize::from(count) <= self.position().movable(spot.column.into())).then_some(count)
    }
}
