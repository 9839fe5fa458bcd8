//! Prices one stretch of a game whose advice comes from guesses.

use spider_core::Move;

use super::hint::best_plan;
use super::outcome::tables;
use super::verdict::{Mistake, costliest, share};
use crate::fair::guessing::{Guesses, Sample};
use crate::fair::sight::Sight;

/// A smaller share of the chance is within the luck of the guesses.
const LEAST_SHARE: f32 = 0.1;

/// As [`super::verdict::mistake`].
pub async fn mistake(start: &Sight, moves: &[Move], chances: &mut Vec<f32>) -> Option<Mistake> {
    let best = chances[0];
    if best == 0.0 || start.is_face_up() && best < 1.0 {
        return None;
    }
    let played = Guesses::new(start, Sample::First).chance_after(moves).await;
    if share(best - played, best) < LEAST_SHARE {
        return None;
    }
    let tables = tables(start, moves);
    let step = costliest(&tables, chances, played).await;
    let (sight, chance) = (&tables[step], chances[step]);
    // With every card in sight, what follows the move that lost the win has no bearing on it.
    let blamed = if start.is_face_up() { &moves[step..=step] } else { &moves[step..] };
    let better = best_plan(sight).await.filter(|better| !better.starts_with(blamed))?;
    let second_look = async |moves| Guesses::new(sight, Sample::Second).chance_after(moves).await;
    let cost =
        if start.is_face_up() { chance - played } else { second_look(&better).await - second_look(blamed).await };
    let cost = cost.min(chance).min(best);
    if share(cost, best) < LEAST_SHARE || step > 0 && best_plan(start).await.is_some_and(|hint| hint.starts_with(moves))
    {
        return None;
    }
    let is_lost = start.is_face_up() && chances.get(step + 1).unwrap_or(&played) == &0.0;
    Some(Mistake { step, chance, cost, ..Mistake::between(sight, blamed, &better, is_lost) })
}
