//! Picking cards up, putting them down and dealing, by whatever means.

use spider_core::{Move, Refusal};

use super::choice::{best_place, has_useful_move};
use super::sequence::{descending, moves_for};
use super::{Hand, Response, Surface};
use crate::layout::{Spot, length_of};
use crate::notice::{Notice, Why};
use crate::settings::Setting;

impl Surface<'_> {
    pub(super) fn columns(&self) -> std::ops::Range<u8> {
        0..self.position.columns().len() as u8
    }

    /// Whether a card's face would let it go on a column.
    pub(super) fn fits(&self, spot: Spot, to: u8) -> bool {
        let end = self.position.columns()[usize::from(to)].up().last().copied();
        to != spot.column && spot.face(self.position).is_some_and(|card| self.position.check_landing(card, end).is_ok())
    }

    pub(super) fn why_not_placed(&self, spot: Spot, to: u8) -> Why {
        if self.fits(spot, to) { Why::NoRoom } else { Why::WrongRank }
    }

    /// How many cards at the end of a column one gesture may try to move.
    fn liftable(&self, column: u8) -> u8 {
        let is_mixed = self.settings.is_on(Setting::MixedMoves) && self.position.rules().variant.has_spiders_moves();
        (if is_mixed { descending(self.position, column) } else { self.position.movable(column.into()) }) as u8
    }

    fn why_not_liftable(&self, spot: Spot) -> Why {
        match self.position.columns().get(usize::from(spot.column)) {
            Some(column) if usize::from(spot.index) < column.down().len() => Why::FaceDown,
            Some(column) if usize::from(spot.index) >= column.len() => Why::NothingThere,
            Some(column) if column.len() as u8 - spot.index <= self.liftable(spot.column) => {
                if self.columns().any(|to| self.fits(spot, to)) { Why::NoRoom } else { Why::WrongRank }
            }
            Some(_) if self.settings.is_on(Setting::MixedMoves) => Why::NotARunMixed,
            Some(_) if self.position.rules().variant.mixed_runs_move() => Why::NotARunMixed,
            Some(_) => Why::NotARun,
            None => Why::NothingThere,
        }
    }
}

impl Hand {
    /// The player's own request to deal, which may be met with a question first.
    pub fn deal(&mut self, surface: &Surface) -> Response {
        let position = surface.position;
        let (why, column) = match position.check(Move::Deal) {
            _ if surface.is_read_only => return Response::Redraw,
            Ok(()) => {
                let may_ask = surface.settings.is_on(Setting::AskBeforeDeal) && surface.hint != Some(Move::Deal);
                if may_ask && has_useful_move(position) && !std::mem::replace(&mut self.was_asked_before_deal, true) {
                    return Response::Tell(Notice::AskBeforeDeal);
                }
                return Response::Play { shift: Move::Deal, moves: vec![Move::Deal] };
            }
            Err(_) if position.has_too_few_cards() => (Why::TooFewCards, 0),
            Err(Refusal::EmptyColumn { column }) => (Why::EmptyColumn, column + 1),
            Err(_) => (Why::StockEmpty, 0),
        };
        Response::Tell(Notice::Refused { why, column, index: 0 })
    }

    /// Sends a card, with those on it, where a showing hint points or else to its best place.
    pub(super) fn send(&mut self, surface: &Surface, spot: Spot) -> Response {
        let Some(count) = self.lift(surface, spot) else {
            return self.refuse(surface, surface.why_not_liftable(spot), spot);
        };
        let hinted = match surface.hint {
            Some(Move::Shift { from, to, count: hinted }) if (from, hinted) == (spot.column, count) => Some(to),
            _ => None,
        };
        match hinted.or_else(|| best_place(surface.position, spot, self.reach)) {
            Some(to) => self.place(surface, spot, to),
            None => self.refuse(surface, if self.reach == 0 { Why::WrongRank } else { Why::NoPlace }, spot),
        }
    }

    pub(super) fn select(&mut self, surface: &Surface, spot: Spot) -> Response {
        let Some((count, card)) = self.lift(surface, spot).zip(spot.face(surface.position)) else {
            return self.refuse(surface, surface.why_not_liftable(spot), spot);
        };
        (self.selected, self.opened, self.focus) = (Some(spot), None, spot);
        Response::Tell(Notice::Selected { card: card.to_string(), count })
    }

    pub(super) fn deselect(&mut self) -> Response {
        if self.selected.take().is_some() { Response::Tell(Notice::Deselected) } else { Response::Redraw }
    }

    /// Puts the cards in hand on a column; if they do not fit, the part of their run or sequence that does.
    pub(super) fn place(&mut self, surface: &Surface, held: Spot, to: u8) -> Response {
        let (position, from) = (surface.position, held.column);
        let way = |count| Some((count, moves_for(position, from, to, count)?));
        let mut other_counts = (1..=surface.liftable(from)).rev().filter(|_| length_of(position, to) > 0);
        match way(length_of(position, from) - held.index).or_else(|| other_counts.find_map(way)) {
            Some((count, moves)) => Response::Play { shift: Move::Shift { from, to, count }, moves },
            None => self.refuse(surface, surface.why_not_placed(held, to), held),
        }
    }

    /// Picks up a card with those on it, and works out where they can go. Gives how many they are. Mixed suits are
    /// picked up only if they can go somewhere.
    pub(super) fn lift(&mut self, surface: &Surface, spot: Spot) -> Option<u8> {
        let position = surface.position;
        let count = length_of(position, spot.column).checked_sub(spot.index);
        let count = count.filter(|count| (1..=surface.liftable(spot.column)).contains(count))?;
        // Empty columns are alike, so one search serves for them all.
        let (mut reach, mut to_any_gap) = (0, None);
        for to in surface.columns() {
            let can_go = || moves_for(position, spot.column, to, count).is_some();
            let is_gap = length_of(position, to) == 0;
            reach |= u16::from(if is_gap { *to_any_gap.get_or_insert_with(can_go) } else { can_go() }) << to;
        }
        self.reach = reach;
        (reach != 0 || spot.index >= Spot::head_of_run(position, spot.column).index).then_some(count)
    }

    pub(super) fn refuse(&mut self, surface: &Surface, why: Why, spot: Spot) -> Response {
        self.selected = None;
        // Its one place may lie anywhere on the table, so that lights up.
        self.sought = (why == Why::WrongRank && surface.position.rules().variant.any_card_moves()).then_some(spot);
        Response::Tell(Notice::Refused { why, column: spot.column + 1, index: spot.index })
    }
}
