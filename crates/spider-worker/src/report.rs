//! The coach's review, as far as it has got.

use serde::Serialize;
use spider_core::Game;
use spider_solver::coach::{Mistake, Review};
use tsify::Tsify;

use crate::answer::Described;
use crate::remarks::{FaultSaid, GainSaid};

const LESSONS: usize = 3;

/// A decision that gave up `cost` of the chance, with `step` moves on the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Slip {
    pub step: u32,
    pub cost: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Lesson {
    pub step: u32,
    /// What the counter of moves shows there.
    pub moves: u32,
    pub cost: f32,
    pub fault: FaultSaid,
    pub played: Vec<Described>,
    pub better: Vec<Described>,
    pub gains: Vec<GainSaid>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub accuracy: u8,
    /// What the cards added to the chance, and what decisions took from it.
    pub luck: f32,
    pub given_up: f32,
    /// The costliest first.
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Report {
    /// For each position from the first.
    pub chances: Vec<f32>,
    /// The positions right after a card has turned, a run has left or a row has been dealt.
    pub turns: Vec<u32>,
    pub slips: Vec<Slip>,
    /// Only once all is known, so that it never changes.
    pub judgement: Option<Judgement>,
}

fn lesson(game: &mut Game, Mistake { step, played, better, cost, fault, gains }: &Mistake) -> Lesson {
    game.seek(*step);
    Lesson {
        step: *step as u32,
        moves: game.scored_moves() as u32,
        cost: *cost,
        fault: (*fault).into(),
        played: Described::line(game.position(), played),
        better: Described::line(game.position(), better),
        gains: gains.iter().map(GainSaid::from).collect(),
    }
}

impl Report {
    pub fn of(review: &Review, game: &mut Game) -> Self {
        let mistakes = review.mistakes();
        let judgement = review.is_done().then(|| Judgement {
            accuracy: review.accuracy(),
            luck: review.luck(),
            given_up: review.given_up(),
            lessons: mistakes.iter().take(LESSONS).map(|mistake| lesson(game, mistake)).collect(),
        });
        Self {
            chances: review.chances(),
            turns: review.stretches().iter().skip(1).map(|stretch| stretch.from as u32).collect(),
            slips: mistakes.iter().map(|mistake| Slip { step: mistake.step as u32, cost: mistake.cost }).collect(),
            judgement,
        }
    }
}
