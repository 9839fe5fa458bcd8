//! The fair player of the games that the network was not fitted on. It guesses at the unseen cards, has the solver try
//! each guess, and takes the plan that wins the most. With every card in sight there is one guess, and it is right.
//!
//! Asked again after every move, it does not go in circles. A first move that is for good cannot lead to one. Any other
//! begins a plan that `ways.rs` has found, and is judged by where it ends. One move on, that plan is found again and is a
//! move shorter, so only a better one can take its place. `face_up.rs` has the one exception.

mod face_up;
mod guesses;
mod order;
mod ways;

use std::cmp::Reverse;

use spider_core::{Move, Position, SplitMix64};

pub use self::face_up::plainest_gain;
pub use self::guesses::{Guesses, Sample};
pub use self::order::is_for_good;
use self::ways::{Reach, Way, Ways};
use super::sight::Sight;
use crate::fair::sorting::sort_by_key;

/// How many ways to turn a card or finish a run are tried, and how many to deal. More win no more games.
const WAYS_TO_TURN: usize = 12;
const WAYS_TO_DEAL: usize = 6;
/// The tables that are looked at in search of them, and of the first way to turn a card.
const TABLES: usize = 300;
const TABLES_FOR_THE_FIRST: usize = 3_000;
/// The hasty player takes one of so many ways.
const HASTY_CHOICE: u64 = 2;

/// A plan, and the chance of winning after it.
pub struct Choice {
    pub moves: Vec<Move>,
    pub chance: f32,
}

/// The best first. With every card in sight there is just one, since others would only tell which moves lose.
pub async fn choices(sight: &Sight, wanted: usize) -> Vec<Choice> {
    let mut guesses = Guesses::new(sight, Sample::First);
    let chance = guesses.try_all().await;
    if sight.is_face_up() {
        return Vec::from_iter(face_up::plan(&guesses).await.map(|moves| Choice { moves, chance }));
    }
    let mut plans = candidates(guesses.any()).await;
    // Of plans that win equally often, the first is kept.
    sort_by_key(&mut plans, |way| way.cost);
    let mut best: Vec<(u32, Vec<Move>)> = Vec::new();
    for Way { moves, .. } in plans {
        let rival =
            best.iter().position(|(_, other)| other[0] == moves[0]).or((best.len() == wanted).then(|| wanted - 1));
        let Some(wins) = guesses.wins_after(&moves, rival.map(|rival| best[rival].0)).await else { continue };
        rival.into_iter().for_each(|rival| _ = best.remove(rival));
        best.push((wins, moves));
        sort_by_key(&mut best, |&(wins, _)| Reverse(wins));
    }
    // The first has the position's own chance, and the others trail it by what they lose.
    let most = best.first().map_or(1.0, |&(wins, _)| guesses.chance(wins));
    best.into_iter().map(|(wins, moves)| Choice { moves, chance: chance * guesses.chance(wins) / most }).collect()
}

/// That of the first choice, or 0 if there is none.
pub async fn chance(sight: &Sight) -> f32 {
    let mut guesses = Guesses::new(sight, Sample::First);
    let chance = guesses.try_all().await;
    let is_dead_end =
        guesses.are_all_lost() && Ways::new(guesses.any(), Reach::Progress).next(TABLES_FOR_THE_FIRST).await.is_none();
    if is_dead_end { 0.0 } else { chance }
}

/// The plainest ways to turn a card, finish a run or deal.
async fn candidates(start: &Position) -> Vec<Way> {
    let (mut ways, mut plans) = (Ways::new(start, Reach::Progress), Vec::new());
    let (mut turns, mut deals) = (0, 0);
    while turns < WAYS_TO_TURN
        && let Some(way) = ways.next(if turns > 0 { TABLES } else { TABLES_FOR_THE_FIRST }).await
    {
        let is_deal = way.moves.last() == Some(&Move::Deal);
        *(if is_deal { &mut deals } else { &mut turns }) += 1;
        if !is_deal || deals <= WAYS_TO_DEAL {
            plans.push(way);
        }
    }
    plans
}

/// A way to turn a card or finish a run, if the hints know of one.
pub async fn way_to_turn(position: &Position) -> Option<Vec<Move>> {
    candidates(position).await.into_iter().map(|way| way.moves).find(|moves| moves.last() != Some(&Move::Deal))
}

/// The plainest gain, or now and then the next, with no help from the solver.
pub async fn hasty_plan(position: &Position, random: &mut SplitMix64) -> Option<Vec<Move>> {
    let (mut ways, mut plan) = (Ways::new(position, Reach::AnyGain), None);
    for _ in 0..=random.next_u64() % HASTY_CHOICE {
        plan = ways.next(TABLES).await.map(|way| way.moves).or(plan);
    }
    plan
}
