//! How hard a deal is, by how players who do not peek fare on it.

use spider_core::{Difficulty, Position, Rules, SplitMix64, Status, Suits};

use super::autoplay::autoplay;
use super::sliced::{Sliced, pause};
use super::worth::solve;
use super::{hasty, novice};
use crate::Verdict;
use crate::fair::sight::Sight;

const NOVICE_GAMES: u32 = 48;
const HASTY_GAMES: u32 = 8;
const NODES_TO_PROVE: u64 = 1_000_000;
/// For each game and suit count, the ease under which a fifth of the winnable deals fall, and that over which a fifth do.
/// `examples/bounds.rs` writes it.
const BOUNDS: &str = include_str!("bounds.txt");

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub difficulty: Difficulty,
    /// From 0 to 1.
    pub ease: f32,
}

/// A win counts 1, and any other game up to a half, by the cards turned and joined.
fn success(start: &Sight, end: &Position) -> f32 {
    if end.status() == Status::Won {
        return 1.0;
    }
    let end = Sight::of(end);
    let (done, all) = (start.hidden() - end.hidden() + end.links(), start.hidden() + 12 * start.rules.variant.runs());
    done as f32 / all as f32 / 2.0
}

/// A deal has the same ease under relaxed dealing, since it is always played strictly here.
async fn measure(start: &Position) -> f32 {
    let strict = spider_core::PositionText { relaxed: false, ..start.to_text() };
    let start = Position::from_text(&strict).unwrap_or_else(|_| start.clone());
    let (sight, mut random, mut ease) = (Sight::of(&start), SplitMix64::new(0), 0.0);
    for (games, play_out) in [(NOVICE_GAMES, novice::play_out as fn(&mut _, &mut _)), (HASTY_GAMES, hasty::play_out)] {
        for _ in 0..games {
            let mut position = start.clone();
            play_out(&mut position, &mut random);
            ease += success(&sight, &position) / games as f32 / 2.0;
            pause().await;
        }
    }
    ease
}

fn band(rules: Rules, ease: f32) -> Difficulty {
    let line = BOUNDS.lines().nth(rules.variant as usize * Suits::ALL.len() + rules.suits as usize);
    let mut bounds = line.unwrap_or_default().split(' ').filter_map(|word| word.parse::<u32>().ok());
    match (bounds.next(), bounds.next(), (ease * 10_000.0) as u32) {
        (Some(low), _, ease) if ease < low => Difficulty::Hard,
        (_, Some(high), ease) if ease >= high => Difficulty::Easy,
        _ => Difficulty::Medium,
    }
}

async fn hints_win(start: &Position) -> bool {
    let mut position = start.clone();
    let plans = autoplay(start.clone(), |_| ()).await;
    plans.iter().flat_map(|hint| &hint.plan).all(|&play| position.play(play).is_ok())
        && position.status() == Status::Won
}

pub async fn is_proven(deal: &Position) -> bool {
    matches!(solve(deal, NODES_TO_PROVE).await, Verdict::Winnable(_))
}

pub fn ease(start: Position) -> Sliced<f32> {
    Sliced::new(async move { measure(&start).await })
}

/// A deal that hints lose is never Easy. The grade says nothing of whether the others can be won.
pub fn grade(start: Position) -> Sliced<Grade> {
    Sliced::new(async move {
        let ease = measure(&start).await;
        let difficulty = match band(start.rules(), ease) {
            Difficulty::Easy if !hints_win(&start).await => Difficulty::Medium,
            difficulty => difficulty,
        };
        Grade { difficulty, ease }
    })
}

/// The first of the seeds whose deal has this grade and is proven winnable.
pub fn deal_of_grade(
    rules: Rules,
    wanted: Difficulty,
    seeds: impl Iterator<Item = u32> + 'static,
) -> Sliced<Option<u32>> {
    Sliced::new(async move {
        for seed in seeds {
            let deal = Position::deal(rules, seed);
            let is_fit = is_proven(&deal).await
                && band(rules, measure(&deal).await) == wanted
                && (wanted != Difficulty::Easy || hints_win(&deal).await);
            if is_fit {
                return Some(seed);
            }
        }
        None
    })
}
