//! Plays a game by the network's plans, and turns it into examples to learn from.

use spider_core::{Move, Position, SplitMix64, Status};
use spider_solver::Sight;
use spider_solver::fitting::{Budget, Feature, Network, Output, best_plan, features_after, imagine_deal};

/// What a lost game can earn by getting far. It gives a direction before the first win, and in hopeless games.
const CONSOLATION: f32 = 0.15;
/// What each move takes off the reward, so that won games are finished briskly.
const MOVE_DISCOUNT: f32 = 0.0001;

pub struct Example {
    pub features: Vec<Feature>,
    pub output_row: usize,
    pub target: f32,
}

/// A plan that was played.
pub struct Turn {
    sight: Sight,
    deals_left: usize,
    pub moves: Vec<Move>,
    /// How many of the moves come before those that only fill gaps for a deal.
    before_filling: usize,
    expected: f32,
    /// For a deal, what the next plan expects after each of some other rows that might have come.
    after_other_rows: Vec<f32>,
}

pub struct Record {
    pub turns: Vec<Turn>,
    pub won: bool,
    reward: f32,
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn play(
    network: &Network,
    mut position: Position,
    budget: Budget,
    other_rows: usize,
    random: &mut SplitMix64,
) -> Record {
    let mut turns = Vec::new();
    loop {
        let sight = Sight::of(&position);
        let Some((moves, log_odds)) = best_plan(network, &sight, budget) else { break };
        let deals_left = position.stock().len().div_ceil(position.columns().len());
        let mut before_filling = 0;
        for (index, &play) in moves.iter().enumerate() {
            if let Move::Shift { to, .. } = play
                && (position.rules().relaxed || !position.columns()[usize::from(to)].is_empty())
            {
                before_filling = index + 1;
            }
            position.play(play).expect("plans are legal");
        }
        let imagine = |_| {
            let plan = best_plan(network, &imagine_deal(&sight, &moves, random), budget);
            plan.map_or(CONSOLATION * progress(&position), |(_, log_odds)| chance(log_odds))
        };
        let after_other_rows =
            (0..if moves.last() == Some(&Move::Deal) { other_rows } else { 0 }).map(imagine).collect();
        turns.push(Turn { sight, deals_left, moves, before_filling, expected: chance(log_odds), after_other_rows });
    }
    let won = position.status() == Status::Won;
    Record { turns, won, reward: if won { 1.0 } else { CONSOLATION * progress(&position) } }
}

/// From 0 to 1: half for cards turned, half for cards joined in suit.
fn progress(position: &Position) -> f32 {
    let (columns, cards) = (position.columns(), 13 * position.rules().variant.runs());
    let hidden: usize = columns.iter().map(|column| column.down().len()).sum();
    let joined = columns.iter().flat_map(|column| column.up().windows(2)).filter(|pair| pair[1].follows(pair[0]));
    let turned = 1.0 - hidden as f32 / (cards - position.rules().variant.stock()) as f32;
    turned * (joined.count() + 13 * position.completed().len()) as f32 / cards as f32
}

impl Record {
    /// Targets by TD(λ): each blends the next plan's estimate with, by the share `lambda`, that plan's own target.
    pub fn examples(&self, lambda: f32, random: &mut SplitMix64) -> Vec<Example> {
        let mut examples = Vec::new();
        let mut target = self.reward;
        for turn in self.turns.iter().rev() {
            let mut learn = |played: usize, output: Output, target| {
                let features = features_after(&turn.sight, &turn.moves[..played]);
                examples.push(Example { features, output_row: output.row(turn.deals_left), target });
            };
            let length = turn.moves.len();
            if turn.moves.last() == Some(&Move::Deal) {
                // Most of the luck is in the deals, and a mean over several rows takes much of it out.
                target =
                    (target + turn.after_other_rows.iter().sum::<f32>()) / (1 + turn.after_other_rows.len()) as f32;
                (turn.before_filling..length).for_each(|played| learn(played, Output::DealNow, target));
            } else {
                learn(length, Output::PlayOn, target);
            }
            let keep = |moves: usize| 1.0 - MOVE_DISCOUNT * moves as f32;
            target = lambda * target + (1.0 - lambda) * turn.expected;
            // Boards on the way guide the search.
            let played = (random.next_u64() % length as u64) as usize;
            learn(played, Output::PlayOn, target * keep(length - played));
            target *= keep(length);
        }
        examples
    }
}
