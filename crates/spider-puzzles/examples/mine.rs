//! Finds puzzles in games that a hasty player plays, and prints each as a line for `data/puzzles.txt`.
//!
//! `cargo run --release --example mine -- FIRST_SEED COUNT COUNT COUNT COUNT COUNT` looks for so many of each level.

use spider_core::{Card, Event, Game, Position, Rules, SplitMix64, Suit, Suits, Variant};
use spider_puzzles::{LEVELS, Puzzle, level_of};
use spider_solver::Sight;
use spider_solver::coach::{Goal, MOST_TABLES, Reach, Scope, hasty_plan, reach};

const MOVES: std::ops::RangeInclusive<usize> = 3..=26;
/// A solution is looked for among so many tables.
const TABLES_SEARCHED: usize = 4_000;
/// So that a phone shows every rank.
const LONGEST_COLUMN: usize = 20;
/// No goal has more than this share of a level, in percent.
const MOST_OF_ONE_GOAL: usize = 42;
/// Spider's own games seldom reach a hard ending with every card in sight. These others have the same moves.
const GAMES: [(Variant, Suits); 8] = [
    (Variant::Spider, Suits::Two),
    (Variant::Spider, Suits::Four),
    (Variant::WillOTheWisp, Suits::Two),
    (Variant::Spider, Suits::Two),
    (Variant::Spider, Suits::One),
    (Variant::WillOTheWisp, Suits::Four),
    (Variant::Spider, Suits::Two),
    (Variant::WillOTheWisp, Suits::Two),
];

fn gaps(position: &Position) -> usize {
    position.columns().iter().filter(|column| column.is_empty()).count()
}

fn could_be_asked(goal: Goal, position: &Position) -> bool {
    let is_face_up = position.columns().iter().all(|column| column.down().is_empty());
    let shows = |card: Card| position.columns().iter().any(|column| column.up().contains(&card));
    match goal {
        _ if gaps(position) > 1 => false,
        Goal::TurnCard => !is_face_up,
        Goal::EmptyColumn => gaps(position) == 0,
        Goal::FinishRun => Suit::ALL.into_iter().any(|suit| Card::all_of(suit).all(shows)),
        Goal::Win => is_face_up && position.stock().is_empty(),
    }
}

/// Its difficulty, and the game with its solution.
fn puzzle(position: &Position, goal: Goal, is_wanted: impl Fn(usize) -> bool) -> Option<(u32, Game)> {
    let search = |scope, limit| reach(Sight::of(position), goal, scope, limit).finish();
    let found = search(Scope::ShortestWay, TABLES_SEARCHED);
    let way = found.way.filter(|way| MOVES.contains(&way.len()))?;
    let difficulty = (way.len() + found.quiet_moves) as u32;
    let level = level_of(difficulty);

    let mut game = Game::from_position(position.clone());
    way.iter().try_for_each(|&play| game.play(play)).ok()?;
    assert!(goal.is_reached_in(&game));
    game.undo();
    let turns_on_the_way = game.events().iter().any(|event| matches!(event, Event::Turned { .. }));
    game.seek(0);
    let is_obvious =
        || !matches!(search(Scope::PlainMoves, TABLES_SEARCHED), Reach { way: None, is_complete: true, .. });
    // The solver judges a try at a win.
    let is_small = || goal == Goal::Win || search(Scope::EveryTable, MOST_TABLES).is_complete;
    let is_fit =
        is_wanted(level) && !turns_on_the_way && (level < LEVELS || gaps(position) == 0) && !is_obvious() && is_small();
    is_fit.then_some((difficulty, game))
}

fn main() -> Result<(), &'static str> {
    let numbers: Vec<usize> = std::env::args().skip(1).filter_map(|word| word.parse().ok()).collect();
    let Some((&first_seed, wanted)) = numbers.split_first().filter(|(_, wanted)| wanted.len() == LEVELS) else {
        return Err("give the first seed, and how many of each of the five levels");
    };
    let mut counts = [[0; Goal::ALL.len()]; LEVELS];
    for (seed, &(variant, suits)) in (first_seed as u32..).zip(GAMES.iter().cycle()) {
        let mut position = Position::deal(Rules { variant, suits, relaxed: false }, seed);
        let (mut random, mut goals) = (SplitMix64::new(seed.into()), Goal::ALL.to_vec());
        // Puzzles from one game have different goals, and a deal between them.
        let mut last_stock = None;
        while let Some(plan) = hasty_plan(&Sight::of(&position), &mut random) {
            let is_readable = position.columns().iter().all(|column| column.len() <= LONGEST_COLUMN);
            let is_fresh = |goal| goal == Goal::Win || last_stock != Some(position.stock().len());
            let mut open =
                goals.iter().rev().filter(|&&goal| is_readable && is_fresh(goal) && could_be_asked(goal, &position));
            let found = open.find_map(|&goal| {
                let is_wanted = |level: usize| {
                    let (row, wanted) = (counts[level - 1], wanted[level - 1]);
                    row.iter().sum::<usize>() < wanted && 100 * row[goal as usize] < MOST_OF_ONE_GOAL * wanted
                };
                Some((goal, (1..=LEVELS).any(is_wanted).then(|| puzzle(&position, goal, is_wanted))??))
            });
            if let Some((goal, (difficulty, game))) = found {
                println!("{}", Puzzle { number: 0, goal: goal.name(), difficulty, code: &game.to_code() }.to_line());
                counts[level_of(difficulty) - 1][goal as usize] += 1;
                goals.retain(|&other| other != goal);
                last_stock = Some(position.stock().len());
            }
            plan.into_iter().try_for_each(|play| position.play(play)).map_err(|_| "a plan broke the rules")?;
        }
        if counts.iter().zip(wanted).all(|(row, &wanted)| row.iter().sum::<usize>() >= wanted) {
            break;
        }
    }
    Ok(())
}
