//! Picking cards up and putting them down, by whatever means.

use spider_core::record::Author;
use spider_core::{Card, Move, Refusal};

use super::choice::{best_place, has_useful_move};
use super::pointer::{Press, Tap};
use super::sequence::{descending, moves_for};
use crate::layout::Spot;
use crate::notice::{Notice, Why};
use crate::session::Session;
use crate::settings::Setting;

/// What the player is in the middle of. Any change of position drops it all.
#[derive(Default)]
pub struct Hand {
    pub press: Option<Press>,
    pub selected: Option<Spot>,
    /// The set of columns that the cards last picked up can go to.
    pub reach: u16,
    /// The card whose rank is lit up.
    pub sought: Option<Spot>,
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
    pub(super) fn send(&mut self, spot: Spot) {
        let Some(count) = self.lift_or_refuse(spot) else { return };
        let hinted = match self.hand.hint {
            Some(Move::Shift { from, to, count: hinted }) if (from, hinted) == (spot.column, count) => Some(to),
            _ => None,
        };
        match hinted.or_else(|| best_place(self.position(), spot, self.hand.reach)) {
            Some(to) => self.place(spot, to),
            None => self.refuse(Why::NoPlace, spot),
        }
    }

    pub(super) fn select(&mut self, spot: Spot) {
        if let Some((count, card)) = self.lift_or_refuse(spot).zip(self.face_at(spot)) {
            (self.hand.selected, self.hand.opened, self.focus) = (Some(spot), None, spot);
            self.notices.push(Notice::Selected { card: card.to_string(), count });
        }
    }

    pub(super) fn deselect(&mut self) {
        if self.hand.selected.take().is_some() {
            self.notices.push(Notice::Deselected);
        }
    }

    /// Puts the cards in hand on a column; if they do not fit, the part of their run or sequence that does.
    pub(super) fn place(&mut self, held: Spot, to: u8) {
        let (position, from) = (self.position(), held.column);
        let plan = |count| Some((count, moves_for(position, from, to, count)?));
        let mut others = (1..=self.liftable(from)).rev().filter(|_| self.length_of(to) > 0);
        match plan(self.length_of(from) - held.index).or_else(|| others.find_map(plan)) {
            Some((count, moves)) => self.play_as_one(Move::Shift { from, to, count }, &moves, Author::Player),
            None => self.refuse(if self.fits(held, to) { Why::NoRoom } else { Why::WrongRank }, held),
        }
    }

    fn fits(&self, spot: Spot, to: u8) -> bool {
        let end = self.position().columns()[usize::from(to)].up().last();
        to != spot.column && self.face_at(spot).is_some_and(|card| end.is_none_or(|&end| card.fits_on(end)))
    }

    /// How many cards at the end of a column one gesture may try to move.
    fn liftable(&self, column: u8) -> u8 {
        let (position, is_mixed) = (self.position(), self.settings.is_on(Setting::MixedMoves));
        (if is_mixed { descending(position, column) } else { position.movable(column.into()) }) as u8
    }

    /// Picks up a card with those on it, and works out where they can go. Gives how many they are. Mixed suits are
    /// picked up only if they can go somewhere.
    pub(super) fn lift(&mut self, spot: Spot) -> Option<u8> {
        let count = self
            .length_of(spot.column)
            .checked_sub(spot.index)
            .filter(|count| (1..=self.liftable(spot.column)).contains(count))?;
        let (mut reach, mut to_any_gap) = (0, None);
        for to in 0..self.position().columns().len() as u8 {
            let can_go = || moves_for(self.position(), spot.column, to, count).is_some();
            reach |= u16::from(if self.length_of(to) == 0 { *to_any_gap.get_or_insert_with(can_go) } else { can_go() })
                << to;
        }
        self.hand.reach = reach;
        (reach != 0 || spot.index >= self.head_of(spot.column).index).then_some(count)
    }

    /// Lights up a card's rank. Gives whether that changes anything.
    pub(super) fn seek_rank(&mut self, spot: Option<Spot>) -> bool {
        let spot = spot.filter(|&spot| self.face_at(spot).is_some());
        std::mem::replace(&mut self.hand.sought, spot) != spot
    }

    pub(crate) fn find_focused_rank(&mut self) {
        let (spot, position) = (self.focus, self.position());
        let Some(card) = self.face_at(spot) else { return };
        let (mut columns, mut targets) = (Vec::new(), Vec::new());
        for (column, cards) in (0..).zip(position.columns()) {
            if cards.up().iter().any(|other| other.rank() == card.rank()) {
                columns.push(column + 1);
            }
            if self.fits(spot, column) {
                targets.push(column + 1);
            }
        }
        self.notices.push(Notice::Found { card: card.to_string(), columns, targets });
        self.seek_rank(Some(spot));
    }

    /// `None` for a card that is face down.
    pub(crate) fn face_at(&self, spot: Spot) -> Option<Card> {
        let column = self.position().columns().get(usize::from(spot.column))?;
        column.up().get(usize::from(spot.index).checked_sub(column.down().len())?).copied()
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
        let count = self.lift(spot);
        if count.is_none() {
            let why = match self.position().columns().get(usize::from(spot.column)) {
                Some(column) if usize::from(spot.index) < column.down().len() => Why::FaceDown,
                Some(column) if usize::from(spot.index) >= column.len() => Why::NothingThere,
                Some(_) if self.length_of(spot.column) - spot.index <= self.liftable(spot.column) => {
                    let columns = 0..self.position().columns().len() as u8;
                    if { columns }.any(|to| self.fits(spot, to)) { Why::NoRoom } else { Why::NoPlace }
                }
                Some(_) if self.settings.is_on(Setting::MixedMoves) => Why::NotARunMixed,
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
}
