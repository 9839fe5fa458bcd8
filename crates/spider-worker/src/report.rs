//! The coach's review, as answers that grow fuller.

use spider_core::record::{Author, Node, Record};
use spider_protocol::{Judgement, Mistake, Report};
use spider_solver::Sight;
use spider_solver::coach::{self, Review, Sliced, chance_at};

use crate::advice::{advice, describe_plan};
use crate::description::{self, DescribedMove, ListedMove, Loss, Tally, Try, to_json};
use crate::remarks::describe_fault;

const MISTAKES_SHOWN: usize = 3;
/// The longest of them.
const TRIES_SHOWN: usize = 40;
/// A judged report is long, so the chances that follow it come in batches.
const CHANCES_IN_A_BATCH: usize = 16;

pub struct Reporter {
    record: Record,
    review: Review,
    /// Somebody is watching it fill in. Otherwise only the judgement is wanted.
    is_watched: bool,
    tries: Vec<Try>,
    /// For the tries whose chances are still to come, the next last.
    try_chances: Vec<Sliced<f32>>,
    chances_found: usize,
}

impl Reporter {
    pub fn new(record: Record, is_watched: bool) -> Self {
        let (tries, mut try_chances): (_, Vec<_>) = tries(&record).take(TRIES_SHOWN * usize::from(is_watched)).unzip();
        try_chances.reverse();
        Self { review: Review::of_record(&record), record, is_watched, tries, try_chances, chances_found: 0 }
    }

    /// Does one slice, and gives a report if there is news.
    pub fn step(&mut self) -> Option<Report> {
        if !self.review.is_judged() {
            let has_news = self.review.step() && (self.is_watched || self.review.is_judged());
            return has_news.then(|| self.report());
        }
        if let Some(work) = self.try_chances.last_mut() {
            let (chance, place) = (work.step()?, self.tries.len() - self.try_chances.len());
            self.tries[place].chance = Some(chance);
            self.try_chances.pop();
        } else if !self.review.step() {
            return None;
        }
        self.chances_found += 1;
        (self.is_final() || self.chances_found.is_multiple_of(CHANCES_IN_A_BATCH)).then(|| self.report())
    }

    fn is_final(&self) -> bool {
        if self.is_watched { self.review.is_done() && self.try_chances.is_empty() } else { self.review.is_judged() }
    }

    fn report(&self) -> Report {
        let (review, is_final) = (&self.review, self.is_final());
        let (judgement, described) = review.is_judged().then(|| self.judgement()).unzip();
        let loss = |found: &coach::Mistake| Loss {
            step: found.step as u32,
            end: (found.step + found.played.len()) as u32,
            cost: found.cost,
        };
        let description = to_json(&description::Report {
            chances: review.chances().to_vec(),
            turns: review.stretches().iter().skip(1).map(|stretch| stretch.from as u32).collect(),
            losses: review.mistakes().into_iter().map(loss).collect(),
            judgement: described,
            is_friends: self.authors().all(|author| author == Author::Friend),
            is_final,
        });
        Report { judgement, is_final, description }
    }

    fn authors(&self) -> impl Iterator<Item = Author> {
        self.record.path().iter().map(|&node| self.record.lines().step(node).author)
    }

    fn judgement(&self) -> (Judgement, description::Judgement) {
        let (review, mut game) = (&self.review, self.record.game().clone());
        let (mut mistakes, mut described) = (Vec::new(), Vec::new());
        for found in review.mistakes().into_iter().take(MISTAKES_SHOWN) {
            game.seek(found.step);
            let (step, cost, position) = (found.step as u32, found.cost, game.position());
            let tally = |place: usize, chance| {
                let coach::Tally { gaps, links } = found.endings[place];
                Tally { chance, gaps: gaps as u32, links: links as u32 }
            };
            mistakes.push(Mistake { step, cost, better: advice(position, &found.better, &found.gains) });
            described.push(description::Mistake {
                step,
                moves: game.scored_moves() as u32,
                cost,
                fault: describe_fault(found.fault),
                played: DescribedMove::line(position, &found.played),
                better: describe_plan(position, &found.better, &found.gains),
                endings: [tally(0, found.chance - cost), tally(1, found.chance)],
            });
        }
        let (accuracy, highlight) = (review.accuracy(), review.highlight() as u32);
        let line = DescribedMove::line(game.start(), game.line()).into_iter().zip(self.authors());
        let description = description::Judgement {
            accuracy,
            mistakes: described,
            highlight,
            line: line.map(|(play, author)| ListedMove { play, is_computers: author == Author::Solver }).collect(),
            tries: self.tries.clone(),
        };
        (Judgement { accuracy, mistakes, highlight }, description)
    }
}

/// The player's other lines, the longest first, each with the work of finding the chance at its end.
fn tries(record: &Record) -> impl Iterator<Item = (Try, Sliced<f32>)> {
    let lines = record.lines();
    let branch = |(line, tip): (u32, Node)| {
        let path = lines.path(tip);
        let fork = path.iter().zip(record.path()).take_while(|(its, ours)| its == ours).count();
        (lines.step(*path.get(fork)?).author != Author::Solver).then_some((path.len() - fork, line, tip, fork))
    };
    let mut branches: Vec<_> = (0..).zip(lines.ends()).filter_map(branch).collect();
    branches.sort_unstable();
    let mut copy = record.clone();
    branches.into_iter().rev().map(move |(length, line, tip, fork)| {
        copy.follow(tip, fork);
        let first = DescribedMove::new(copy.game().position(), copy.game().line()[fork]);
        copy.seek(usize::MAX);
        let chance = chance_at(Sight::of(copy.game().position()));
        (Try { line, fork: fork as u32, first, length: length as u32, chance: None }, chance)
    })
}
