//! A player's past mistakes, as positions to try again.

use spider_core::record::Record;
use spider_core::{Position, Suits, Variant};

use super::Store;
use super::reviews::{KeptReview, line_digest};

/// Of the first cost. The line that a review shows may be a simpler one than the best, and must pass.
const MAY_STILL_LOSE: f32 = 0.4;

pub struct PastMistake {
    /// Its game's save, and the line of it that was reviewed.
    key: String,
    line: (u64, u64),
    /// How many moves were on the table.
    step: u64,
    /// In thousandths of the chance of winning.
    cost: u64,
}

impl PastMistake {
    /// Whether a try that gives up this much of the chance is good enough.
    pub fn is_mended_by(&self, cost: f32) -> bool {
        cost * 1000.0 <= MAY_STILL_LOSE * self.cost as f32
    }
}

impl Store {
    /// Those of games that are still saved and have ended, the costliest first.
    pub fn mistakes(&self, variant: Variant, suits: Suits) -> Vec<PastMistake> {
        let mut all: Vec<PastMistake> = Vec::new();
        for KeptReview { key, rules, line, mistakes, .. } in self.reviews() {
            // A game that was declared over can still move, but its stock is gone and it lies where it was reviewed.
            let has_gone_on = |record: Record| {
                let game = record.game();
                !game.position().stock().is_empty() || line_digest(&game.line()[..game.cursor()]) != line
            };
            if (rules.variant, rules.suits) != (variant, suits)
                || mistakes.is_empty()
                || self.code(&key).is_none()
                || self.in_play(&key).is_some_and(has_gone_on)
            {
                continue;
            }
            for (step, cost) in mistakes {
                let place = all.iter().take_while(|other| other.cost >= cost).count();
                all.insert(place, PastMistake { key: key.clone(), line, step, cost });
            }
        }
        all
    }

    /// The position that the mistake was made in.
    pub fn position_of(&self, mistake: &PastMistake) -> Option<Position> {
        let mut record = self.load(&mistake.key)?;
        let is_reviewed_line = |&tip: &usize| {
            let moves: Vec<_> = record.lines().path(tip).iter().map(|&node| record.lines().step(node).play).collect();
            moves.get(..mistake.line.0 as usize).is_some_and(|moves| line_digest(moves) == mistake.line)
        };
        let tip = record.lines().ends().find(is_reviewed_line)?;
        record.follow(tip, mistake.step as usize);
        Some(record.game().position().clone())
    }

    pub fn forget_mistake(&self, mistake: &PastMistake) {
        if let Some(mut review) = self.reviews().into_iter().find(|review| review.key == mistake.key) {
            review.mistakes.retain(|&(step, _)| step != mistake.step);
            self.keep_review(&review);
        }
    }
}
