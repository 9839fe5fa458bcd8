//! A question, and the work of answering it.

use spider_core::{Difficulty, Game, Move, SplitMix64};
use spider_solver::coach::{self, Review, Sliced};
use spider_solver::{Sight, Verdict};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{Answer, Chart, Finding};
use crate::hints::{Advice, advise};
use crate::report::Report;
use crate::search::{Budget, Search, scored};
use crate::timeline::Timeline;

const WATCH: Budget = Budget::to_decide(300_000);
const CHECK: Budget = Budget::to_decide(4_000_000);
const CHECK_LONGER: Budget = Budget::to_decide(40_000_000);
/// Whatever a check has won can be shown.
const SHOW: Budget = Budget { to_decide: CHECK_LONGER.to_decide, to_shorten: 700_000 };
const SHORTEST: Budget = Budget { to_decide: 8_000_000, to_shorten: 3_000_000 };
/// Generous, so that winnable deals are not just the easy ones.
const NEW_DEAL: Budget = Budget::to_decide(1_500_000);
const NEW_DEAL_TRIES: u32 = 30;
/// Enough that even a game with few easy deals is all but sure to get one.
const GRADED_DEAL_TRIES: usize = 400;
const RESCUE_ROUNDS: &[u64] = &[60_000, 500_000];
const REVIEW_ROUNDS: &[u64] = &[60_000, 500_000, 2_500_000];

#[wasm_bindgen]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Hints = "hints",
    /// Asked after every move once the stock is gone: is the game over?
    Watch = "watch",
    Check = "check",
    CheckLonger = "checkLonger",
    ShowFromHere = "showFromHere",
    ShowFromStart = "showFromStart",
    /// A fresh winnable deal with the same rules.
    NewDeal = "newDeal",
    /// The latest winnable position up to the cursor.
    Rescue = "rescue",
    /// Where the game was won or lost, seeing every card.
    Review = "review",
    /// How well it was played, seeing what the player saw.
    Coach = "coach",
    Chance = "chance",
}

enum Work {
    Hints(Sliced<Vec<coach::Advice>>),
    Chance(Sliced<f32>),
    Coach(Box<Review>),
    GradedDeal(Sliced<Option<u32>>),
    Search(Search),
    NewDeal { search: Search, seeds: SplitMix64, tries_left: u32 },
    Timeline(Box<Timeline>),
    Shortest(Search, Box<Chart>),
    Done,
}

pub struct Job {
    question: Question,
    game: Game,
    work: Work,
    answer: Option<Answer>,
}

impl Job {
    /// `entropy` picks the seeds that `NewDeal` tries, and `difficulty` is the grade that it looks for.
    pub fn new(question: Question, mut game: Game, entropy: u32, difficulty: Option<Difficulty>) -> Self {
        let timeline = |end, rounds| Work::Timeline(Box::new(Timeline::new(game.clone(), end, rounds)));
        let work = match question {
            Question::Hints => Work::Hints(advise(&game)),
            Question::Chance => Work::Chance(coach::chance_at(Sight::of(game.position()))),
            Question::Coach => Work::Coach(Box::new(Review::new(&game))),
            Question::CheckLonger => Work::Search(Search::new(game.position(), CHECK_LONGER)),
            Question::Watch => Work::Search(Search::new(game.position(), WATCH)),
            Question::Check => Work::Search(Search::new(game.position(), CHECK)),
            Question::ShowFromHere => Work::Search(Search::new(game.position(), SHOW)),
            Question::ShowFromStart => Work::Search(Search::new(game.start(), SHOW)),
            Question::Rescue => timeline(game.cursor(), RESCUE_ROUNDS),
            Question::Review => timeline(game.line().len(), REVIEW_ROUNDS),
            Question::NewDeal => {
                let mut seeds = SplitMix64::new(entropy.into());
                match difficulty {
                    Some(wanted) => {
                        let seeds = (0..GRADED_DEAL_TRIES).map(move |_| seeds.next_u64() as u32);
                        Work::GradedDeal(coach::deal_of_grade(game.start().rules(), wanted, seeds))
                    }
                    None => {
                        Work::NewDeal { search: deal_next(&mut game, &mut seeds), seeds, tries_left: NEW_DEAL_TRIES }
                    }
                }
            }
            _ => Work::Done,
        };
        Self { question, game, work, answer: None }
    }

    /// The answer so far.
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    pub fn is_done(&self) -> bool {
        matches!(self.work, Work::Done)
    }

    /// Does one slice. Gives whether the answer has changed.
    pub fn step(&mut self) -> bool {
        let answer = match &mut self.work {
            Work::Hints(work) => {
                let Some(all) = work.step() else { return false };
                Answer::Hints { hints: all.iter().map(|advice| Advice::new(&self.game, advice)).collect() }
            }
            Work::Chance(work) => {
                let Some(chance) = work.step() else { return false };
                Answer::Chance { chance }
            }
            Work::GradedDeal(work) => {
                let Some(seed) = work.step() else { return false };
                Answer::Proven { seed }
            }
            Work::Coach(review) => {
                if !review.step() {
                    return false;
                }
                let answer = Answer::Report { report: Report::of(review, &mut self.game) };
                if !review.is_done() {
                    self.answer = Some(answer);
                    return true;
                }
                answer
            }
            Work::Search(search) => {
                let Some(verdict) = search.step() else { return false };
                answer_of(&verdict)
            }
            Work::NewDeal { search, seeds, tries_left } => match search.step() {
                None => return false,
                Some(Verdict::Winnable(_)) => Answer::Proven { seed: self.game.seed() },
                Some(_) if *tries_left == 0 => Answer::Proven { seed: None },
                Some(_) => {
                    (*search, *tries_left) = (deal_next(&mut self.game, seeds), *tries_left - 1);
                    return false;
                }
            },
            Work::Timeline(timeline) => {
                let has_more = timeline.step();
                let chart = timeline.chart();
                if !has_more && chart.won_in.is_some() && self.question == Question::Review {
                    self.work = Work::Shortest(Search::new(self.game.start(), SHORTEST), Box::new(chart.clone()));
                } else if !has_more {
                    self.work = Work::Done;
                }
                return self.answer.replace(Answer::Chart { chart }) != self.answer || self.is_done();
            }
            Work::Shortest(search, chart) => {
                let Some(verdict) = search.step() else { return false };
                let found = if let Verdict::Winnable(moves) = verdict { Some(scored(&moves)) } else { None };
                Answer::Chart {
                    chart: Chart { shortest: found.into_iter().chain(chart.won_in).min(), ..*chart.clone() },
                }
            }
            Work::Done => return false,
        };
        (self.answer, self.work) = (Some(answer), Work::Done);
        true
    }
}

fn answer_of(verdict: &Verdict) -> Answer {
    let (finding, moves) = match verdict {
        Verdict::Winnable(moves) => (Finding::Winnable, &moves[..]),
        Verdict::Unwinnable => (Finding::Unwinnable, &[][..]),
        Verdict::Unknown => (Finding::Unknown, &[][..]),
    };
    Answer::Verdict { finding, moves: moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ") }
}

fn deal_next(game: &mut Game, seeds: &mut SplitMix64) -> Search {
    *game = Game::deal(game.start().rules(), seeds.next_u64() as u32);
    Search::new(game.position(), NEW_DEAL)
}
