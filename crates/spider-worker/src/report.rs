//! The coach's review, as answers that grow fuller.

use spider_core::record::{Author, Branch, Record};
use spider_protocol::{Advice, Judgement, Mistake, Report};
use spider_solver::Sight;
use spider_solver::coach::{self, Review, Sliced, chance_at};

use crate::advice::describe_plan;
use crate::description::{self, DescribedMove, ListedMove, Loss, Tally, Try, to_json};
use crate::remarks::describe_fault;
use crate::search::text_of;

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
    /// Once it is known. Only the chances of its tries change.
    judgement: Option<(Judgement, description::Judgement)>,
}

impl Reporter {
    pub fn new(record: Record, is_watched: bool) -> Self {
        let (tries, mut try_chances): (_, Vec<_>) = tries(&record).take(TRIES_SHOWN * usize::from(is_watched)).unzip();
        try_chances.reverse();
        let review = Review::of_record(&record);
        Self { review, record, is_watched, tries, try_chances, chances_found: 0, judgement: None }
    }

    /// Does one slice, and gives a report if there is news.
    pub fn step(&mut self) -> Option<Report> {
        if !self.review.is_judged() {
            let has_news = self.review.step() && (self.is_watched || self.review.is_judged());
            self.judgement = self.review.is_judged().then(|| self.judgement());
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
        let (judgement, described) = self.judgement.clone().unzip();
        let loss = |found: &coach::Mistake| Loss {
            step: found.step as u32,
            end: (found.step + found.played.len()) as u32,
            cost: found.cost,
        };
        let description = to_json(&description::Report {
            chances: review.chances().to_vec(),
            turns: review.stretches().iter().skip(1).map(|stretch| stretch.from as u32).collect(),
            losses: review.mistakes().into_iter().map(loss).collect(),
            judgement: described.map(|described| description::Judgement { tries: self.tries.clone(), ..described }),
            is_friends: self.record.is_all_friends(),
        });
        Report { judgement, is_final, description }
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
            let better = describe_plan(position, &found.better, &found.gains);
            let advice = Advice { moves: text_of(&found.better), description: to_json(&better) };
            mistakes.push(Mistake { step, cost, better: advice });
            described.push(description::Mistake {
                step,
                moves: game.scored_moves() as u32,
                cost,
                fault: describe_fault(found.fault),
                played: DescribedMove::line(position, &found.played),
                better,
                endings: [tally(0, found.chance - cost), tally(1, found.chance)],
            });
        }
        let (accuracy, highlight) = (review.accuracy(), review.highlight() as u32);
        let line = DescribedMove::line(game.start(), game.line()).into_iter().zip(self.record.authors());
        let description = description::Judgement {
            accuracy,
            mistakes: described,
            highlight,
            line: line.map(|(play, author)| ListedMove { play, is_computers: author == Author::Solver }).collect(),
            tries: Vec::new(),
        };
        (Judgement { accuracy, mistakes, highlight }, description)
    }
}

/// The player's other lines, the longest first, each with the work of finding the chance at its end.
fn tries(record: &Record) -> impl Iterator<Item = (Try, Sliced<f32>)> {
    let mut branches: Vec<Branch> = record.branches().collect();
    branches.retain(|branch| record.lines().step(branch.first).author != Author::Solver);
    spider_solver::coach::sort_by_key(&mut branches, |branch| (branch.length, branch.line));
    let mut copy = record.clone();
    branches.into_iter().rev().map(move |Branch { line, tip, fork, length, .. }| {
        copy.follow(tip, fork);
        let first = DescribedMove::new(copy.game().position(), copy.game().line()[fork]);
        copy.seek(usize::MAX);
        let chance = chance_at(Sight::of(copy.game().position()));
        (Try { line, fork: fork as u32, first, length: length as u32, chance: None }, chance)
    })
}
