//! `history RESULTS GAMES` prints the export of a player with that many one-suit results, the latest of which are still
//! saved, and have a review with two mistakes. A third of the games were given up halfway. The benchmark imports it.

use spider_core::record::{Author, Facts, Record, Win, rules_as_numbers};
use spider_core::{Game, Move, Rules, digits};
use spider_solver::{Solver, Verdict};

/// So many deals are solved, and played again and again. They cover every page of the ledger.
const DEALS: u32 = 256;

fn won_deal(seed: u32) -> Option<(u32, Vec<Move>)> {
    let mut solver = Solver::new(Game::deal(Rules::default(), seed).position());
    while solver.verdict() == Verdict::Unknown && solver.nodes() < 600_000 {
        solver.run(20_000);
    }
    if let Verdict::Winnable(moves) = solver.verdict() { Some((seed, moves)) } else { None }
}

fn print_fact(head: [u64; 6], event: &[u64]) {
    let mut fact = String::new();
    head.iter().chain(event).for_each(|&number| digits::write_number(&mut fact, number));
    let checksum = digits::checksum(fact.as_bytes(), 4);
    digits::write(&mut fact, checksum, 4);
    println!("fact {fact}");
}

fn main() {
    let counts: Vec<usize> = std::env::args().skip(1).filter_map(|count| count.parse().ok()).collect();
    let [results, saved] = counts[..] else { return eprintln!("give the number of results and of saved games") };
    let deals: Vec<_> = (1000..1000 + DEALS).take(results).filter_map(won_deal).collect();
    println!("spider-solitaire-data 3");
    for (place, (seed, moves)) in deals.iter().cycle().take(results).enumerate() {
        let (started, is_won) = (1_700_000_000 + place as u64 * 900, place % 3 > 0);
        let (id, ended) = (started << 10, (started + 800) * 1000);
        let facts = Facts { id, changed_at: ended, millis: 800_000, ..Facts::default() };
        let mut record = Record::new(Game::deal(Rules::default(), *seed), Author::Player, facts);
        for &play in &moves[..if is_won { moves.len() } else { moves.len() / 2 }] {
            record.play(play, Author::Player).expect("the solver's moves are legal");
        }
        record.win = is_won.then_some(Win { node: record.node(), at: ended, assisted: false });
        let ([game, options], moves) = (rules_as_numbers(record.rules()), record.game().scored_moves() as u64);
        let head = |topic| [topic, 1, u64::from(*seed), game, options, id];
        print_fact(head(0), &[u64::from(!is_won), ended, 0, 0, moves, 800]);
        if place + saved >= results {
            println!("game {}", record.to_code());
            // Its digests are of the right size, but of no line.
            print_fact(head(1), &[0, moves, 200_000, ended, 80, 10, 200_000, 100, 20, 200_000, 50]);
        }
    }
    println!("end");
}
