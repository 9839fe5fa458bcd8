//! Chooses between the plans that the search finds.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use spider_core::Move;

use super::budgets::{FACE_UP_BUDGET, budget, effort};

use super::endgame::Endgame;
use super::judge::Score;
use super::lookahead::{Effort, Look, Lookahead};
use super::network::Network;
use super::plan::Plan;
use super::search::{Budget, PlanSearch, key_of};
use super::shortcut::{shortened, without_idle_moves};
use super::sight::Sight;
use super::sorting::sort_by_key;

/// The most that looking ahead may add to a plan's value. Plans that trail by more need no look.
const LOOKAHEAD_MARGIN: Score = 2_000;
/// A plan whose value is outside these gets no look, since the game is all but decided.
const UNDECIDED: Range<Score> = -35_000..45_000;
/// About one point of chance at even odds.
const NEARLY_LEVEL: Score = 400;
/// How far to trust the second opinion on a turned card, in percent.
const TRUST_FOR_TURN: Score = 90;

/// The choice of a plan, worked out in slices of a few milliseconds. To cancel, drop it.
pub struct Thinking {
    network: &'static Network,
    budget: Budget,
    effort: Effort,
    sight: Sight,
    visited: Vec<u64>,
    /// The past is consulted only when it is in the way, so that it does not change the moves of one who follows hints.
    avoids_visited: bool,
    task: Task,
    plans: Vec<Plan>,
    first_impression: Option<Score>,
}

enum Task {
    Search(Box<PlanSearch<'static>>),
    Endgame(Box<Endgame>),
    Compare(Box<Comparison>),
    Finished,
}

impl Thinking {
    /// No plan will pass through `earlier`.
    pub fn new(sight: &Sight, earlier: &[Sight]) -> Self {
        let suits = sight.rules.suits;
        let budget = if sight.is_face_up() { FACE_UP_BUDGET } else { budget(suits) };
        Self::with(Network::fitted(suits), sight, earlier, budget, effort(suits))
    }

    fn with(network: &'static Network, sight: &Sight, earlier: &[Sight], budget: Budget, effort: Effort) -> Self {
        let visited = earlier.iter().filter(|old| old.stock == sight.stock).map(key_of).collect();
        let task = Task::Search(Box::new(PlanSearch::new(network, sight, &[], budget)));
        Self {
            network,
            budget,
            effort,
            sight: sight.clone(),
            visited,
            avoids_visited: false,
            task,
            plans: Vec::new(),
            first_impression: None,
        }
    }

    /// Does a slice of the work, and says whether it has finished.
    pub fn step(&mut self) -> bool {
        match &mut self.task {
            Task::Search(search) => {
                if search.step() {
                    self.plans = search.plans();
                    self.task = self.after_search();
                }
            }
            Task::Endgame(endgame) => {
                if endgame.step() {
                    self.plans.splice(..0, endgame.win.take());
                    self.task = self.after_choice();
                }
            }
            Task::Compare(comparison) => {
                if let Some(best) = comparison.step(&mut self.plans) {
                    let best = in_suit_instead(&self.sight, &self.plans, best).unwrap_or(best);
                    self.plans[..=best].rotate_right(1);
                    self.task = self.after_choice();
                }
            }
            Task::Finished => (),
        }
        matches!(self.task, Task::Finished)
    }

    /// The value of the plan that scored best before any look ahead, once the search is over.
    pub fn first_impression(&self) -> Option<Score> {
        self.first_impression
    }

    /// The best first, each made as short as it can be when it is taken. It does any work that is left.
    pub fn into_plans(mut self) -> impl Iterator<Item = Plan> {
        while !self.step() {}
        let mut distinct: Vec<Plan> = Vec::new();
        for plan in std::mem::take(&mut self.plans).into_iter().filter(|plan| !self.goes_back(plan)) {
            // A longer way to the same place is no real alternative.
            let repeats = |better: &Plan| {
                better.moves[0] == plan.moves[0] || better.end == plan.end && better.moves.len() < plan.moves.len()
            };
            if !distinct.iter().any(repeats) {
                distinct.push(plan);
            }
        }
        self.visited.push(key_of(&self.sight));
        distinct.into_iter().map(move |plan| {
            let moves = shortened(&self.sight, &plan.moves, &self.visited).unwrap_or(plan.moves);
            Plan { moves: without_idle_moves(self.network, &self.sight, &moves).unwrap_or(moves), ..plan }
        })
    }

    fn goes_back(&self, plan: &Plan) -> bool {
        plan.route.iter().any(|key| self.visited.contains(key))
    }

    fn after_search(&mut self) -> Task {
        sort_by_key(&mut self.plans, |plan| Reverse((plan.score(), plan.end)));
        self.first_impression = self.first_impression.or(self.plans.first().map(|plan| plan.value));
        let avoid = if self.avoids_visited { &self.visited[..] } else { &[] };
        if let Some(endgame) = Endgame::new(&self.sight, avoid, &self.plans) {
            return Task::Endgame(Box::new(endgame));
        }
        if self.plans.is_empty() {
            return Task::Finished;
        }
        Task::Compare(Box::new(Comparison::new(self.network, &self.sight, self.effort)))
    }

    fn after_choice(&mut self) -> Task {
        if self.avoids_visited || !self.plans.first().is_some_and(|best| self.goes_back(best)) {
            return Task::Finished;
        }
        self.avoids_visited = true;
        Task::Search(Box::new(PlanSearch::new(self.network, &self.sight, &self.visited, self.budget)))
    }
}

/// Finds the best of the shortlisted plans on looking ahead.
struct Comparison {
    lookahead: Lookahead<'static>,
    effort: Effort,
    next: usize,
    look: Option<Look>,
    second_opinions: BTreeMap<u64, Score>,
    best: Option<(Score, usize)>,
}

impl Comparison {
    fn new(network: &'static Network, sight: &Sight, effort: Effort) -> Self {
        let lookahead = Lookahead::new(network, sight, effort);
        Self { lookahead, effort, next: 0, look: None, second_opinions: BTreeMap::new(), best: None }
    }

    /// Plays one guess, and gives the best plan's place after the last. `plans` come best first, by the network.
    fn step(&mut self, plans: &mut [Plan]) -> Option<usize> {
        let mut rest = plans.iter().enumerate().skip(self.next).filter(|(_, plan)| plan.shortlisted);
        let can_lead = |plan: &Plan| self.best.is_none_or(|(score, _)| plan.score_with(LOOKAHEAD_MARGIN) > score);
        let Some((place, plan)) = rest.next().filter(|(_, plan)| can_lead(plan)) else {
            return Some(self.best.map_or(0, |(_, place)| place));
        };
        let is_twin = |(_, other): (_, &Plan)| (other.end, other.value) == (plan.end, plan.value);
        if self.best.is_none() && (plan.wins() || rest.all(is_twin)) {
            return Some(place);
        }

        let second_opinion = match self.second_opinions.get(&plan.end) {
            _ if !UNDECIDED.contains(&plan.value) => plan.value,
            Some(&known) => known,
            None => {
                let value = self.lookahead.step(self.look.get_or_insert_with(|| self.lookahead.begin(&plan.moves)))?;
                *self.second_opinions.entry(plan.end).or_insert(value)
            }
        };
        (self.look, self.next) = (None, place + 1);
        let correction = correction(plan, second_opinion, self.effort);
        let score = plan.score_with(correction);
        plans[place].correction = Some(correction);
        if self.best.is_none_or(|(best, _)| score > best) {
            self.best = Some((score, place));
        }
        None
    }
}

/// If the best plan's first card passes over a free card of its own suit: the plan that puts it there, if that is nearly
/// as good. The network's liking for either is then no greater than its noise.
fn in_suit_instead(sight: &Sight, plans: &[Plan], best: usize) -> Option<usize> {
    let Move::Shift { from, count, .. } = plans[best].moves[0] else { return None };
    let card = *sight.columns[usize::from(from)].up.iter().rev().nth(usize::from(count) - 1)?;
    let is_home = |to: u8| sight.columns[usize::from(to)].up.last().is_some_and(|&base| card.follows(base));
    let goes_home = |plan: &Plan| {
        matches!(plan.moves[0], Move::Shift { from: its_from, to, count: its_count }
            if (its_from, its_count) == (from, count) && is_home(to))
    };
    let other = plans.iter().position(goes_home).filter(|_| !goes_home(&plans[best]))?;
    // Looking ahead counts only if both have had a look.
    let corrections = plans[best].correction.zip(plans[other].correction).unwrap_or_default();
    (plans[best].score_with(corrections.0) - plans[other].score_with(corrections.1) <= NEARLY_LEVEL).then_some(other)
}

/// What a second opinion adds to a plan's value.
pub fn correction(plan: &Plan, second_opinion: Score, effort: Effort) -> Score {
    let trust = if plan.moves.last() == Some(&Move::Deal) { effort.trust_for_deal } else { TRUST_FOR_TURN };
    ((second_opinion - plan.value) * trust / 100).min(LOOKAHEAD_MARGIN)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use spider_core::{Position, Rules, Suits, Variant};

    use super::*;

    /// A small budget cuts most searches short, which is when a plan could be lost between one move and the next.
    #[test]
    fn planning_afresh_after_every_move_never_repeats_a_position() {
        for (seed, &variant) in (0..24).zip(Variant::ALL.iter().filter(|variant| !variant.is_guessed()).cycle()) {
            let suits = Suits::ALL[seed as usize / 6 % 3];
            let budget = Budget { usual: 3 + seed as usize, utmost: 200 };
            let effort = Effort { rows_guessed: 4, reply: 4, trust_for_deal: 60 };
            let mut position = Position::deal(Rules { variant, suits, relaxed: seed >= 18 }, seed);
            let mut seen = HashSet::new();
            while let Some(plan) =
                Thinking::with(Network::fitted(suits), &Sight::of(&position), &[], budget, effort).into_plans().next()
            {
                assert!(seen.insert(position.clone()), "seed {seed}");
                position.play(plan.moves[0]).unwrap();
            }
        }
    }
}
