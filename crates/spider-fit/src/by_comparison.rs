//! Learning what looking ahead says of rival plans. It is slow and needs fair weights to start from, but the rivals
//! meet the same guesses, so luck hardly blurs the differences between them.

use std::ops::Range;

use spider_solver::Sight;
use spider_solver::fitting::{Budget, Example, Network, Weights, rivals};

use crate::lessons::{Lesson, MOVE_DISCOUNT, Passed, Record, Trial, chance, ending};

/// Outside these log odds the game is all but decided, and only one position in ten gets a look.
const UNDECIDED: Range<f32> = -2.5..3.0;
/// How much of what later looks found is passed back to each earlier plan.
const LAMBDA: f32 = 0.7;

struct Turn {
    /// Each rival's ending, and its chance on looking ahead.
    endings: Vec<(Example, f32)>,
    played: usize,
    moves: usize,
    passed: Passed,
    /// The best chance by the network alone, which is what the look before this one counted on.
    expected: f32,
}

struct Game(Vec<Turn>);

pub fn play(network: &Network, _: &Weights, trial: &mut Trial, budget: Budget) -> Box<dyn Record> {
    let mut turns = Vec::new();
    loop {
        let sight = Sight::of(&trial.position);
        let is_sampled = trial.random.next_u64().is_multiple_of(10);
        let plans = rivals(network, &sight, budget, |estimate| is_sampled || UNDECIDED.contains(&estimate));
        let Some((played, best)) = plans.iter().enumerate().max_by_key(|(_, plan)| plan.score) else { break };
        let expected = chance(plans[0].estimate);
        let endings = plans.iter().map(|plan| (ending(&sight, &plan.moves), chance(plan.second_opinion))).collect();
        let passed = trial.play(&best.moves, expected);
        turns.push(Turn { endings, played, moves: best.moves.len(), passed, expected });
    }
    Box::new(Game(turns))
}

impl Record for Game {
    fn lessons(&self, _: &Weights) -> Vec<Lesson<'_>> {
        let mut found = Vec::new();
        let (mut correction, mut discount) = (0.0, 1.0);
        for turn in self.0.iter().rev() {
            let target = |chance: f32| ((chance + correction) * discount).clamp(0.0, 1.0);
            found.push(turn.endings.iter().map(|(ending, chance)| (ending, target(*chance))).collect());
            let worth = target(turn.endings[turn.played].1);
            found.extend(turn.passed.unfilled.iter().chain([&turn.passed.waypoint]).map(|board| vec![(board, worth)]));
            correction = LAMBDA * (worth - turn.expected);
            discount = 1.0 - MOVE_DISCOUNT * turn.moves as f32;
        }
        found
    }
}
