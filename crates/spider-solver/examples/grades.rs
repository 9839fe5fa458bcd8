//! Checks the grades against a player that has no part in them: `grades SUITS DEALS [GAME]`.
//!
//! That player scores a table by counting, looks two moves ahead, and sees no hidden card.

use std::error::Error;

use spider_core::{Difficulty, Move, Position, Rules, Status};
use spider_solver::coach::grade;

const FIRST_SEED: u32 = 3_000_000;
const DEPTH: usize = 2;

fn hidden(position: &Position) -> usize {
    position.columns().iter().map(|column| column.down().len()).sum()
}

fn merit(position: &Position) -> i32 {
    let pairs = position.columns().iter().flat_map(|column| column.up().windows(2));
    let order: i32 =
        pairs.map(|pair| 3 * i32::from(pair[1].follows(pair[0])) + 4 * i32::from(pair[1].fits_on(pair[0]))).sum();
    let gaps = position.columns().iter().filter(|column| column.is_empty()).count() as i32;
    order + 6 * gaps + 120 * position.completed().len() as i32 - 12 * hidden(position) as i32
}

fn best_line(position: &Position, depth: usize) -> (i32, Vec<Move>) {
    let mut best = (4 * merit(position), Vec::new());
    for play in position.legal_moves().filter(|&play| play != Move::Deal && depth > 0) {
        let mut next = position.clone();
        if next.play(play).is_ok() {
            let (value, rest) = best_line(&next, if hidden(&next) < hidden(position) { 0 } else { depth - 1 });
            if value - 1 > best.0 {
                best = (value - 1, [&[play], &rest[..]].concat());
            }
        }
    }
    best
}

/// The least harmful move into an empty column that leaves no new one.
fn filler(position: &Position) -> Option<Move> {
    let gaps = |position: &Position| position.columns().iter().filter(|column| column.is_empty()).count();
    let after = |play| {
        let mut next = position.clone();
        next.play(play).ok().filter(|()| gaps(&next) < gaps(position)).map(|()| (merit(&next), play))
    };
    position.legal_moves().filter_map(after).max_by_key(|&(merit, _)| merit).map(|(_, play)| play)
}

fn play_out(mut position: Position) -> (bool, Vec<Move>) {
    let mut line = Vec::new();
    loop {
        let mut moves = best_line(&position, DEPTH).1;
        if moves.is_empty() && !position.stock().is_empty() {
            let mut filled = position.clone();
            while let Some(play) = filler(&filled).filter(|&play| filled.play(play).is_ok()) {
                moves.push(play);
            }
            moves.push(Move::Deal);
        }
        if moves.is_empty() || !moves.iter().all(|&play| position.play(play).inspect(|()| line.push(play)).is_ok()) {
            return (position.status() == Status::Won, line);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [suits, deals, game @ ..] = &args[..] else { return Err("give the suits and the number of deals".into()) };
    let rules =
        Rules { suits: suits.parse()?, variant: game.first().map_or("spider", |name| name).parse()?, relaxed: false };
    let mut tallies = [(0, 0); 3];
    for seed in FIRST_SEED..FIRST_SEED + deals.parse::<u32>()? {
        let deal = Position::deal(rules, seed);
        let (is_won, line) = play_out(deal.clone());
        if std::env::var("LINES_ONLY").is_ok() {
            println!("{seed} {is_won} {}", line.iter().map(Move::to_string).collect::<Vec<_>>().join(" "));
            continue;
        }
        let (won, played) = &mut tallies[grade(deal).finish().difficulty as usize];
        (*won, *played) = (*won + u32::from(is_won), *played + 1);
    }
    for (difficulty, (won, played)) in Difficulty::ALL.into_iter().zip(tallies) {
        println!("{}: won {won} of {played}", difficulty.name());
    }
    Ok(())
}
