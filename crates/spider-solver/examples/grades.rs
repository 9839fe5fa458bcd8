//! Checks the grades against a player that has no part in them: `grades SUITS DEALS TABLES`.
//!
//! That player scores a table by counting, searches TABLES tables for a better one, and sees no hidden card.

use std::collections::{BinaryHeap, HashSet};
use std::error::Error;

use spider_core::{Column, Difficulty, Move, Position, Rules, Status};
use spider_solver::coach::grade;

const FIRST_SEED: u32 = 3_000_000;

fn hidden(position: &Position) -> usize {
    position.columns().iter().map(|column| column.down().len()).sum()
}

fn gaps(position: &Position) -> usize {
    position.columns().iter().filter(|column| column.is_empty()).count()
}

fn merit(position: &Position) -> i32 {
    let of_column = |column: &Column| {
        let runs = column.up().chunk_by(|under, over| over.follows(*under)).map(|run| run.len() as i32);
        let sequences = column.up().chunk_by(|under, over| over.fits_on(*under)).count() as i32;
        let hidden = column.down().len() as i32;
        let order: i32 = runs.map(|length| length * length / 8 - 5).sum();
        order - 6 * sequences - hidden * (22 - hidden) - 8 * i32::from(!column.is_empty())
    };
    position.columns().iter().map(of_column).sum::<i32>() + 60 * position.completed().len() as i32
}

/// Leaves out moves that would only swamp the search: splitting a run for no join, and all empty columns but one.
fn is_worth_trying(position: &Position, play: Move) -> bool {
    let Move::Shift { from, to, count } = play else { return false };
    let columns = position.columns();
    let source = columns[usize::from(from)].up();
    let (staying, moving) = source.split_at(source.len() - usize::from(count));
    let splits = staying.last().is_some_and(|&under| moving[0].follows(under));
    match columns[usize::from(to)].up().last() {
        Some(&base) => !splits || moving[0].follows(base),
        None => !splits && !columns[..usize::from(to)].iter().any(Column::is_empty),
    }
}

/// The way to the best table found. A line stops where a card turns. With the stock gone it tries ten times harder.
fn best_line(start: &Position, effort: usize) -> Vec<Move> {
    let (mut tables, mut seen) = (vec![(start.clone(), Vec::new())], HashSet::from([start.clone()]));
    let (mut queue, mut best) = (BinaryHeap::from([(0, 0)]), (8 * merit(start), 0));
    for _ in 0..effort * if start.stock().is_empty() { 10 } else { 1 } {
        let Some((_, place)) = queue.pop() else { break };
        let (table, line) = tables[place].clone();
        for play in table.legal_moves().filter(|&play| is_worth_trying(&table, play)) {
            let mut next = table.clone();
            if next.play(play).is_err() || !seen.insert(next.clone()) {
                continue;
            }
            let entry = (8 * merit(&next) - line.len() as i32 - 1, tables.len());
            if entry.0 > best.0 {
                best = entry;
            }
            if hidden(&next) == hidden(start) {
                queue.push(entry);
            }
            tables.push((next, [&line[..], &[play]].concat()));
        }
    }
    tables.swap_remove(best.1).1
}

/// Fills each empty column in the least harmful way, then deals.
fn deal(position: &mut Position) -> bool {
    while !position.stock().is_empty() {
        if position.play(Move::Deal).is_ok() {
            return true;
        }
        let after = |play| {
            let mut next = position.clone();
            (next.play(play).is_ok() && gaps(&next) < gaps(position)).then_some(next)
        };
        let Some(filled) = position.legal_moves().filter_map(after).max_by_key(merit) else { break };
        *position = filled;
    }
    false
}

fn wins(mut position: Position, effort: usize) -> bool {
    loop {
        let line = best_line(&position, effort);
        if line.is_empty() && !deal(&mut position) || line.into_iter().any(|play| position.play(play).is_err()) {
            return position.status() == Status::Won;
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [suits, deals, tables] = &args[..] else { return Err("give the suits, the deals and the tables".into()) };
    let (rules, effort) = (Rules { suits: suits.parse()?, ..Rules::default() }, tables.parse()?);
    let mut tallies = [(0, 0); 3];
    for seed in FIRST_SEED..FIRST_SEED + deals.parse::<u32>()? {
        let deal = Position::deal(rules, seed);
        let (won, played) = &mut tallies[grade(deal.clone()).finish().difficulty as usize];
        (*won, *played) = (*won + u32::from(wins(deal, effort)), *played + 1);
    }
    for (difficulty, (won, played)) in Difficulty::ALL.into_iter().zip(tallies) {
        println!("{}: won {won} of {played}", difficulty.name());
    }
    Ok(())
}
