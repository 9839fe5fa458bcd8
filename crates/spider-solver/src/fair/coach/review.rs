//! A game judged by what its player could see.

use spider_core::Game;

use super::outcome::Outcome;
use super::sliced::Sliced;
use super::verdict::{Mistake, mistake, share, stake};
use super::worth::worth;
use crate::fair::sight::Sight;

/// How much of the accuracy comes from the game as a whole, so that one great blunder is not lost in the mean.
const WEIGHT_OF_WHOLE: f32 = 0.25;

/// The moves up to a turned card, a finished run, a deal or the end of the line.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    /// How many moves are on the table before it, and after.
    pub from: usize,
    pub to: usize,
    /// Of winning, with the best play from its start.
    pub chance: f32,
    pub mistake: Option<Mistake>,
}

impl Stretch {
    fn cost(&self) -> f32 {
        self.mistake.as_ref().map_or(0.0, |mistake| mistake.cost)
    }
}

/// It goes from the first move to the last, and never changes what it has said.
pub struct Review {
    game: Game,
    /// When all is done, the last has no moves, and gives the chance at the end.
    stretches: Vec<Stretch>,
    work: Option<Sliced<Stretch>>,
}

impl Review {
    /// Of the game's whole line, wherever its cursor is.
    pub fn new(game: &Game) -> Self {
        let mut review = Self { game: game.clone(), stretches: Vec::new(), work: None };
        review.begin_stretch(0);
        review
    }

    /// Works for a few milliseconds. Gives whether another stretch has been judged.
    pub fn step(&mut self) -> bool {
        let Some(stretch) = self.work.as_mut().and_then(Sliced::step) else { return false };
        self.work = None;
        if stretch.to > stretch.from {
            self.begin_stretch(stretch.to);
        }
        self.stretches.push(stretch);
        true
    }

    pub fn is_done(&self) -> bool {
        self.work.is_none()
    }

    pub fn finish(mut self) -> Self {
        while !self.is_done() {
            self.step();
        }
        self
    }

    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// One for each position so far. Within a stretch it falls only at a mistake; between two, the change is luck.
    pub fn chances(&self) -> Vec<f32> {
        let positions = |stretch: &Stretch| {
            let (chance, cost) = (stretch.chance, stretch.cost());
            let slip = stretch.mistake.as_ref().map_or(usize::MAX, |mistake| mistake.step);
            (stretch.from..stretch.to.max(stretch.from + 1))
                .map(move |at| if at > slip { chance - cost } else { chance })
        };
        self.stretches.iter().flat_map(positions).collect()
    }

    /// The costliest first.
    pub fn mistakes(&self) -> Vec<&Mistake> {
        let mut mistakes: Vec<&Mistake> = self.stretches.iter().flat_map(|stretch| &stretch.mistake).collect();
        mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        mistakes
    }

    /// What the cards turned and dealt added to the chance, in all.
    pub fn luck(&self) -> f32 {
        self.stretches.windows(2).map(|pair| pair[1].chance - (pair[0].chance - pair[0].cost())).sum()
    }

    /// What decisions took from it.
    pub fn given_up(&self) -> f32 {
        self.stretches.iter().map(Stretch::cost).sum()
    }

    /// From 0 to 100.
    pub fn accuracy(&self) -> u8 {
        let (mut marks, mut stakes, mut kept_in_all) = (0.0, 0.0, 1.0);
        for stretch in self.stretches.iter().filter(|stretch| stretch.to > stretch.from) {
            let kept = 1.0 - share(stretch.cost(), stretch.chance);
            marks += stake(stretch.chance) * (kept * kept) * (kept * kept);
            stakes += stake(stretch.chance);
            kept_in_all *= kept;
        }
        let mean = if stakes > 0.0 { marks / stakes } else { 1.0 };
        (100.0 * (mean + WEIGHT_OF_WHOLE * (kept_in_all - mean))).round() as u8
    }

    fn begin_stretch(&mut self, from: usize) {
        self.game.seek(from);
        let (start, rest) = (Sight::of(self.game.position()), &self.game.line()[from..]);
        let moves = rest[..Outcome::of(&start, rest).moves].to_vec();
        let to = from + moves.len();
        self.work = Some(Sliced::new(async move {
            let chance = worth(&start).await.chance(&start);
            let found = if moves.is_empty() { None } else { mistake(&start, &moves, chance).await };
            Stretch { from, to, chance, mistake: found.map(|found| Mistake { step: from + found.step, ..found }) }
        }));
    }
}
