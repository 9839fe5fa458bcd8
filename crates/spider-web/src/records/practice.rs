//! A player's past mistakes, as positions to try again.

use std::cmp::Reverse;

use serde::Serialize;
use spider_core::{Game, Position, SplitMix64, Suits, Variant};
use tsify::Tsify;

use super::Records;
use super::reviews::{Reviewed, line_digest};

/// Of the first cost. The line that a review shows may be a simpler one than the best, and must pass.
const MAY_STILL_LOSE: f32 = 0.4;

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Exercise {
    /// The position, for `load`.
    pub code: String,
    /// The game and the place that it comes from.
    pub key: String,
    pub step: u32,
    /// How many there are in all.
    pub count: u32,
}

/// The player may remember the real cards, and may yet go on with the real game.
fn reshuffled(position: &Position, seed: u32) -> Option<Position> {
    let mut text = position.to_text();
    let unseen = text.columns.iter_mut().flat_map(|column| &mut column.down).chain(&mut text.stock);
    let places: Vec<&mut String> = unseen.collect();
    let mut cards: Vec<String> = places.iter().map(|card| (*card).clone()).collect();
    SplitMix64::new(seed.into()).shuffle(&mut cards);
    places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
    Position::from_text(&text).ok()
}

impl Records {
    /// Those whose games are still saved, the costliest first.
    pub(super) fn mistakes(&self, variant: Variant, suits: Suits) -> Vec<(Reviewed, u64)> {
        let mut all = Vec::new();
        for review in self.reviews() {
            if (review.rules.variant, review.rules.suits) == (variant, suits) && self.store.code(&review.key).is_some()
            {
                all.extend(review.mistakes.iter().map(|&(step, cost)| (cost, review.clone(), step)));
            }
        }
        all.sort_by_key(|&(cost, ..)| Reverse(cost));
        all.into_iter().map(|(_, review, step)| (review, step)).collect()
    }

    fn position_at(&self, review: &Reviewed, step: u64) -> Option<Position> {
        let mut record = self.store.load(&review.key)?;
        let is_reviewed_line = |&tip: &usize| {
            let moves: Vec<_> = record.lines().path(tip).iter().map(|&node| record.lines().step(node).play).collect();
            moves.get(..review.line.0 as usize).is_some_and(|moves| line_digest(moves) == review.line)
        };
        let tip = record.lines().ends().find(is_reviewed_line)?;
        record.follow(tip, step as usize);
        Some(record.game().position().clone())
    }

    /// The costliest, after passing over so many.
    pub fn exercise(&self, variant: Variant, suits: Suits, passed: u32) -> Option<Exercise> {
        let mut all = self.mistakes(variant, suits);
        let count = all.len();
        all.rotate_left((passed as usize).checked_rem(count)?);
        all.into_iter().find_map(|(review, step)| {
            let position = reshuffled(&self.position_at(&review, step)?, self.store.host.random())?;
            let code = Game::from_position(position).to_code();
            Some(Exercise { code, key: review.key, step: step as u32, count: count as u32 })
        })
    }

    /// Gives whether a try that gave up `cost` was good enough. If it was the player's own, the mistake is learned.
    pub fn mark_try(&self, key: &str, step: u32, cost: f32, is_own: bool) -> bool {
        let review = self.reviews().into_iter().find(|review| review.key == key);
        let is_mended = |&(at, first_cost): &(u64, u64)| {
            at == u64::from(step) && cost * 1000.0 <= MAY_STILL_LOSE * first_cost as f32
        };
        let Some(mut review) = review.filter(|review| review.mistakes.iter().any(is_mended)) else {
            return cost == 0.0;
        };
        if is_own {
            review.mistakes.retain(|mistake| !is_mended(mistake));
            self.keep_review(&review);
        }
        true
    }
}
