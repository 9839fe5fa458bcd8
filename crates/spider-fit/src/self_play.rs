//! Plays a game by the network's plans, and keeps what is needed to learn from it.

use spider_core::{Move, Position, SplitMix64, Status};
use spider_solver::Sight;
use spider_solver::fitting::{Budget, Network, Output, Question, best_plan, imagine_deal};

/// What a lost game can earn by getting far. It gives a direction before the first win, and in hopeless games.
const CONSOLATION: f32 = 0.3;
/// Most of the luck is in the deals, and a mean over several imagined rows takes much of it out.
const IMAGINED_ROWS: usize = 4;

/// A plan that was played.
pub struct Turn {
    pub moves: usize,
    /// Where it led. Before a deal, that is also each board from which only gaps were filled. The last comes first.
    pub endings: Vec<Question>,
    /// One of the boards on the way, for the network to guide the search by.
    pub waypoint: Question,
    /// For a deal, where the next plan would have led after other rows, if there was a plan.
    pub imagined: Vec<Option<Question>>,
    /// The reward, had the game been lost here.
    pub consolation: f32,
}

pub struct Record {
    pub turns: Vec<Turn>,
    pub won: bool,
}

pub fn play(network: &Network, mut position: Position, budget: Budget, random: &mut SplitMix64) -> Record {
    let mut turns = Vec::new();
    loop {
        let sight = Sight::of(&position);
        let Some(moves) = best_plan(network, &sight, budget) else { break };
        let mut before_filling = 0;
        for (index, &play) in moves.iter().enumerate() {
            if let Move::Shift { to, .. } = play
                && (position.rules().relaxed || !position.columns()[usize::from(to)].is_empty())
            {
                before_filling = index + 1;
            }
            position.play(play).expect("plans are legal");
        }

        let (mut endings, mut imagined) = (vec![ending(&sight, &moves)], Vec::new());
        if let [shifts @ .., Move::Deal] = moves.as_slice() {
            let filling = before_filling..shifts.len();
            endings.extend(filling.map(|played| Question::new(&sight, &shifts[..played], Output::DealNow)));
            for _ in 0..IMAGINED_ROWS {
                let dealt = imagine_deal(&sight, shifts, random);
                imagined.push(best_plan(network, &dealt, budget).map(|reply| ending(&dealt, &reply)));
            }
        }
        let waypoint =
            Question::new(&sight, &moves[..(random.next_u64() % moves.len() as u64) as usize], Output::PlayOn);
        let consolation = CONSOLATION * progress(&position);
        turns.push(Turn { moves: moves.len(), endings, waypoint, imagined, consolation });
    }
    Record { turns, won: position.status() == Status::Won }
}

fn ending(sight: &Sight, moves: &[Move]) -> Question {
    Question::new(sight, moves, if moves.last() == Some(&Move::Deal) { Output::DealNow } else { Output::PlayOn })
}

/// From 0 to 1: the share of cards turned, times the share joined in suit.
fn progress(position: &Position) -> f32 {
    let (columns, cards) = (position.columns(), 13 * position.rules().variant.runs());
    let hidden: usize = columns.iter().map(|column| column.down().len()).sum();
    let joined = columns.iter().flat_map(|column| column.up().windows(2)).filter(|pair| pair[1].follows(pair[0]));
    let turned = 1.0 - hidden as f32 / (cards - position.rules().variant.stock()) as f32;
    turned * (joined.count() + 13 * position.completed().len()) as f32 / cards as f32
}
