//! A question, and the work of answering it.

use spider_core::record::Record;
use spider_core::{Difficulty, Game, SplitMix64};
use spider_protocol::{Advice, Answer, Finding, Question};
use spider_solver::coach::{self, Goal, Sliced};
use spider_solver::{Sight, Verdict};

use crate::description::{self, Chart, to_json};
use crate::report::Reporter;
use crate::search::{Budget, Search, scored, text_of, watch};
use crate::timeline::Timeline;
use crate::{advice, exercise, puzzle};

const CHECK: Budget = Budget::to_decide(4_000_000);
const CHECK_LONGER: Budget = Budget::to_decide(40_000_000);
/// Whatever a check has won can be shown.
const SHOW: Budget = Budget { to_decide: CHECK_LONGER.to_decide, to_shorten: 700_000 };
const SHORTEST: Budget = Budget { to_decide: 8_000_000, to_shorten: 3_000_000 };
/// Generous, so that winnable deals are not just the easy ones.
const NEW_DEAL: Budget = Budget::to_decide(1_500_000);
/// One four-suit deal of Scorpion in nine can be won.
const NEW_DEAL_TRIES: u32 = 150;
/// Enough that even a game with few easy deals is all but sure to get one.
const GRADED_DEAL_TRIES: usize = 1_000;
const RESCUE_ROUNDS: &[u64] = &[60_000, 500_000];
const REVIEW_ROUNDS: &[u64] = &[60_000, 500_000, 2_500_000];

enum Work {
    /// Work with one answer, at its end.
    Sliced(Sliced<Answer>),
    Coach(Box<Reporter>),
    Search(Search),
    NewDeal {
        search: Search,
        seeds: SplitMix64,
        tries_left: u32,
    },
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
    /// The last three are those of the ask.
    pub fn new(question: Question, record: Record, entropy: u32, difficulty: Option<&str>, goal: Option<&str>) -> Self {
        let (difficulty, goal) = (difficulty.and_then(Difficulty::from_name), goal.and_then(Goal::from_name));
        let mut game = record.game().clone();
        let timeline = |end, rounds| Work::Timeline(Box::new(Timeline::new(game.clone(), end, rounds)));
        let work = match question {
            Question::Hints => Work::Sliced(match goal {
                Some(goal) => puzzle::hints(game.clone(), goal),
                None => advice::hints(&game),
            }),
            Question::Chance => Work::Sliced(coach::chance_at(Sight::of(game.position())).map(Answer::Chance)),
            Question::Coach | Question::Accuracy => {
                Work::Coach(Box::new(Reporter::new(record, question == Question::Coach)))
            }
            Question::Autoplay => Work::Sliced(coach::autoplay(game.start().clone(), |_| ()).map(|plans| {
                let moves: Vec<_> = plans.into_iter().flat_map(|hint| hint.plan).collect();
                Answer::Verdict { finding: Finding::Unknown, moves: text_of(&moves) }
            })),
            Question::SetExercise if goal.is_some() => Work::Sliced(puzzle::set(game.clone())),
            Question::SetExercise => Work::Sliced(exercise::set(game.position().clone(), entropy)),
            Question::MarkExercise => Work::Sliced(match goal {
                Some(goal) => puzzle::mark(game.clone(), goal),
                None => exercise::mark(game.clone()),
            }),
            Question::CheckLonger => Work::Search(Search::new(game.position(), CHECK_LONGER)),
            Question::Watch => {
                let position = game.position().clone();
                Work::Sliced(Sliced::new(async move { answer_of(&watch(&position).await) }))
            }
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
                        Work::Sliced(coach::deal_of_grade(game.start().rules(), wanted, seeds).map(Answer::Deal))
                    }
                    None => {
                        Work::NewDeal { search: deal_next(&mut game, &mut seeds), seeds, tries_left: NEW_DEAL_TRIES }
                    }
                }
            }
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
            Work::Sliced(work) => {
                let Some(answer) = work.step() else { return false };
                answer
            }
            Work::Coach(reporter) => {
                let Some(report) = reporter.step() else { return false };
                Answer::Report(report)
            }
            Work::Search(search) => {
                let Some(verdict) = search.step() else { return false };
                answer_of(&verdict)
            }
            Work::NewDeal { search, seeds, tries_left } => match search.step() {
                None => return false,
                Some(Verdict::Winnable(_)) => Answer::Deal(self.game.seed()),
                Some(_) if *tries_left == 0 => Answer::Deal(None),
                Some(_) => {
                    (*search, *tries_left) = (deal_next(&mut self.game, seeds), *tries_left - 1);
                    return false;
                }
            },
            Work::Timeline(timeline) => {
                let has_more = timeline.step();
                let mut chart = timeline.chart();
                if !has_more && chart.won_in.is_some() && self.question == Question::Review {
                    self.work = Work::Shortest(Search::new(self.game.start(), SHORTEST), Box::new(chart.clone()));
                } else {
                    chart.is_final = !has_more;
                }
                answer_of_chart(&chart)
            }
            Work::Shortest(search, chart) => {
                let Some(verdict) = search.step() else { return false };
                let found = if let Verdict::Winnable(moves) = verdict { Some(scored(&moves)) } else { None };
                let shortest = found.into_iter().chain(chart.won_in).min();
                answer_of_chart(&Chart { shortest, is_final: true, ..*chart.clone() })
            }
            Work::Done => return false,
        };
        if answer.is_final() {
            self.work = Work::Done;
        }
        self.answer.replace(answer) != self.answer
    }
}

fn answer_of(verdict: &Verdict) -> Answer {
    let (finding, moves) = match verdict {
        Verdict::Winnable(moves) => (Finding::Winnable, &moves[..]),
        Verdict::Unwinnable => (Finding::Unwinnable, &[][..]),
        Verdict::Unknown => (Finding::Unknown, &[][..]),
    };
    Answer::Verdict { finding, moves: text_of(moves) }
}

fn answer_of_chart(chart: &Chart) -> Answer {
    let key_move = chart.winning.clone().filter(|_| chart.is_final && chart.played.is_some()).map(|winning| Advice {
        moves: winning.text.clone(),
        description: to_json(&description::Advice { moves: vec![winning], ..Default::default() }),
    });
    let Chart { winnable_to, lost_from, is_final, .. } = *chart;
    Answer::Chart(spider_protocol::Chart { winnable_to, lost_from, key_move, is_final, description: to_json(chart) })
}

fn deal_next(game: &mut Game, seeds: &mut SplitMix64) -> Search {
    *game = Game::deal(game.start().rules(), seeds.next_u64() as u32);
    Search::new(game.position(), NEW_DEAL)
}
