//! The solver, through its public interface. Budgets are in nodes, so nothing here depends on the machine.

use std::collections::{HashSet, VecDeque};

use spider_core::{Card, ColumnText, Move, Position, PositionText, Rules, SplitMix64, Status, Suit, Suits, Variant};
use spider_solver::{Solver, Verdict};

const FOUR_SUITS: Rules = Rules { variant: Variant::Spider, suits: Suits::Four, relaxed: false };

fn first_verdict(position: &Position, nodes: u64) -> Verdict {
    let mut solver = Solver::new(position);
    solver.run(nodes);
    solver.verdict()
}

fn run_to(solver: &mut Solver, nodes: u64, slice: u64) {
    while solver.nodes() < nodes && !solver.is_finished() {
        solver.run(slice.min(nodes - solver.nodes()));
    }
}

/// Checks that the verdict is a win from `start`, and returns every position on the way, both ends included.
#[track_caller]
fn replay(start: &Position, verdict: &Verdict) -> Vec<Position> {
    let Verdict::Winnable(line) = verdict else { panic!("{verdict:?} for {:?}", start.to_text()) };
    let mut positions = vec![start.clone()];
    for &play in line {
        let mut next = positions[positions.len() - 1].clone();
        next.play(play).unwrap();
        positions.push(next);
    }
    assert_eq!(positions[line.len()].status(), Status::Won);
    positions
}

/// Columns are `(cards, how many are face down)`; missing ones are empty. The runs not in play count as finished.
fn arrange(rules: Rules, columns: &[(Vec<Card>, usize)], stock: &[Card]) -> Position {
    let words = |cards: &[Card]| cards.iter().map(Card::to_string).collect();
    let mut finished: Vec<Card> = rules.deck().filter(|card| card.rank() == Card::KING).collect();
    for card in columns.iter().flat_map(|(cards, _)| cards).chain(stock) {
        finished.iter().position(|king| king == card).map(|index| finished.remove(index));
    }
    let mut columns: Vec<ColumnText> = columns
        .iter()
        .map(|(cards, down)| ColumnText { down: words(&cards[..*down]), up: words(&cards[*down..]) })
        .collect();
    columns.resize(rules.variant.columns(), ColumnText { down: Vec::new(), up: Vec::new() });
    Position::from_text(&PositionText {
        game: rules.variant.to_string(),
        suits: rules.suits.count() as u32,
        relaxed: rules.relaxed,
        columns,
        stock: words(stock),
        completed: finished.iter().map(|king| king.suit().to_string()).collect(),
    })
    .unwrap()
}

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

/// Two to four runs, cut into short pieces and dealt round the table, with at most one row in the stock.
fn small_position(rules: Rules, random: &mut SplitMix64) -> Position {
    let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
    let mut deck: Vec<Card> = rules.deck().take(13 * (2 + below(3))).collect();
    deck.reverse();
    // Trading cards of one rank between runs makes ladders of mixed suits.
    for _ in 0..below(12) {
        let (rank, run, other) = (below(13), below(deck.len() / 13), below(deck.len() / 13));
        deck.swap(13 * run + rank, 13 * other + rank);
    }
    let width = rules.variant.columns();
    let last_row = rules.variant.stock().checked_sub(1).map_or(0, |rest| rest % width + 1);
    let stock: Vec<Card> = (0..last_row * below(2)).map(|_| deck.remove(below(deck.len()))).collect();
    let mut pieces: Vec<&[Card]> = deck.chunks(1 + below(3)).collect();
    let mut columns = vec![(Vec::new(), 0); width];
    for turn in 0..pieces.len() {
        columns[turn % width].0.extend(pieces.swap_remove(below(pieces.len())));
    }
    for (cards, down) in &mut columns {
        *down = below(cards.len().max(1)) * below(2);
    }
    arrange(rules, &columns, &stock)
}

/// A whole deal after careless play, which leaves even the roomiest games with few positions to reach.
fn spoilt_position(rules: Rules, random: &mut SplitMix64) -> Position {
    let mut position = Position::deal(rules, random.next_u64() as u32);
    for _ in 0..200 {
        let moves: Vec<Move> = position.legal_moves().collect();
        if moves.len() < 3 && position.stock().is_empty() || moves.is_empty() {
            break;
        }
        position.play(moves[random.next_u64() as usize % moves.len()]).unwrap();
    }
    position
}

/// The fewest moves and deals that win, by trying everything with `spider-core` alone. `Err` if there is too much.
fn brute_force(start: &Position, limit: usize) -> Result<Option<usize>, ()> {
    let (mut seen, mut queue) = (HashSet::from([start.clone()]), VecDeque::from([(start.clone(), 0)]));
    while let Some((position, depth)) = queue.pop_front() {
        if position.status() == Status::Won {
            return Ok(Some(depth));
        }
        for play in position.legal_moves() {
            let mut next = position.clone();
            next.play(play).unwrap();
            if seen.insert(next.clone()) {
                queue.push_back((next, depth + 1));
            }
        }
        if seen.len() > limit {
            return Err(());
        }
    }
    Ok(None)
}

#[test]
fn verdicts_agree_with_brute_force() {
    let mut random = SplitMix64::new(1);
    let (mut lost, mut won, mut slow) = (Vec::new(), Vec::new(), 0);
    for (index, rules) in Rules::all().cycle().take(1_100).enumerate() {
        let position =
            if index < 900 { small_position(rules, &mut random) } else { spoilt_position(rules, &mut random) };
        let verdict = first_verdict(&position, 10_000);
        if let Verdict::Winnable(_) = verdict {
            replay(&position, &verdict);
            won.push(rules.variant);
            continue;
        }
        match brute_force(&position, 3_000) {
            Ok(None) => {
                // Sketches are tried first, and now and then there are far more of them than of positions.
                slow += usize::from(verdict == Verdict::Unknown);
                assert_eq!(first_verdict(&position, 4_000_000), Verdict::Unwinnable, "{:?}", position.to_text());
                lost.push(rules.variant);
            }
            Ok(Some(_)) => panic!("{verdict:?} for {:?}", position.to_text()),
            Err(()) => {}
        }
    }
    assert!(lost.len() > 50 && won.len() > 100, "{lost:?} lost and {won:?} won are too few to mean much");
    assert!(slow * 20 < lost.len(), "{slow} of {} small positions took long to prove lost", lost.len());
    assert!(Variant::ALL.iter().all(|variant| lost.contains(variant) && won.contains(variant)), "{lost:?}");
}

/// Brute force reaches few wins, so this is the sharper test of the proof's shortcuts: it runs first, on tight spots.
#[test]
fn no_position_on_a_winning_line_is_called_unwinnable() {
    let mut random = SplitMix64::new(2);
    let mut checked = 0;
    for (seed, rules) in (0..480).zip(Rules::all().cycle()) {
        let start = if seed < 48 { Position::deal(rules, seed) } else { small_position(rules, &mut random) };
        let verdict @ Verdict::Winnable(_) = first_verdict(&start, 20_000) else { continue };
        for position in replay(&start, &verdict) {
            if position.stock().len() <= 10 && position.columns().iter().all(|column| !column.is_empty()) {
                assert_ne!(first_verdict(&position, 200), Verdict::Unwinnable, "{:?}", position.to_text());
                checked += 1;
            }
        }
    }
    assert!(checked > 2_000, "only {checked} positions");
}

/// Visiting its positions one by one takes hundreds of thousands of nodes.
#[test]
fn a_dead_game_with_many_moves_left_is_soon_proven_lost() {
    let position = Position::from_text(&serde_json::from_str(include_str!("data/dead-game.json")).unwrap()).unwrap();
    assert_eq!(position.status(), Status::Playing);
    assert_eq!(first_verdict(&position, 2_000), Verdict::Unwinnable);
}

#[test]
fn wins_a_deal_of_every_game() {
    for rules in Rules::all() {
        // Some one-deck deals cannot be won.
        let mut deals = (1..=20).map(|seed| Position::deal(rules, seed));
        let won = deals.find_map(|deal| match first_verdict(&deal, 100_000) {
            verdict @ Verdict::Winnable(_) => Some(replay(&deal, &verdict)),
            _ => None,
        });
        assert!(won.is_some(), "{rules:?}");
    }
}

#[test]
fn wins_four_suit_deals_quickly_and_without_detours() {
    let mut won = 0;
    for seed in 1..=20 {
        let deal = Position::deal(FOUR_SUITS, seed);
        let verdict @ Verdict::Winnable(_) = first_verdict(&deal, 200_000) else { continue };
        won += 1;
        let positions = replay(&deal, &verdict);
        assert!(positions.len() < 220, "seed {seed} took {} moves", positions.len());
        for (index, position) in positions.iter().enumerate() {
            for play in position.legal_moves() {
                let mut next = position.clone();
                next.play(play).unwrap();
                assert_ne!(positions.get(index + 2), Some(&next), "seed {seed}: {play} saves a move");
            }
        }
    }
    assert!(won >= 18, "won {won} of 20");
}

#[test]
fn stops_at_the_first_win_and_then_shortens_it() {
    let deal = Position::deal(FOUR_SUITS, 1);
    let mut solver = Solver::new(&deal);
    assert_eq!((solver.verdict(), solver.nodes()), (Verdict::Unknown, 0));
    solver.run(u64::MAX);
    let first = replay(&deal, &solver.verdict()).len();
    assert!(!solver.is_finished());
    solver.run(400_000);
    assert!(replay(&deal, &solver.verdict()).len() < first);
}

#[test]
fn slicing_changes_nothing() {
    let results = [1, 777, u64::MAX].map(|slice| {
        let mut solver = Solver::new(&Position::deal(FOUR_SUITS, 2));
        run_to(&mut solver, 80_000, slice);
        (solver.nodes(), solver.verdict())
    });
    assert!(matches!(results[0].1, Verdict::Winnable(_)));
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn a_slice_keeps_to_its_budget() {
    let mut solver = Solver::new(&Position::deal(FOUR_SUITS, 3));
    solver.run(0);
    assert_eq!(solver.nodes(), 0);
    for _ in 0..500 {
        let before = solver.nodes();
        solver.run(100);
        assert!((1..300).contains(&(solver.nodes() - before)));
    }
}

#[test]
fn finishes_an_endgame_in_the_fewest_moves() {
    // Six pieces lie apart from their parents, so six moves are needed.
    let table = ["KS QS JS 4H 3H 2H AH", "KH QH TS 9S", "JH TH 9H 3S 2S AS", "8S 7S 6S 5S 4S", "8H 7H 6H 5H"];
    let endgame = arrange(FOUR_SUITS, &table.map(|column| (cards(column), 0)), &[]);
    let mut solver = Solver::new(&endgame);
    run_to(&mut solver, 2_000_000, u64::MAX);
    assert!(solver.is_finished());
    assert_eq!(replay(&endgame, &solver.verdict()).len() - 1, 6);
}

#[test]
fn a_won_position_needs_no_moves() {
    let solver = Solver::new(&arrange(FOUR_SUITS, &[], &[]));
    assert_eq!((solver.verdict(), solver.is_finished()), (Verdict::Winnable(Vec::new()), true));
}

#[test]
fn too_few_cards_lose_only_when_dealing_is_strict() {
    let (table, stock) = ([(cards("KS QS JS"), 0)], cards("TS 9S 8S 7S 6S 5S 4S 3S 2S AS"));
    assert_eq!(first_verdict(&arrange(Rules::default(), &table, &stock), 100), Verdict::Unwinnable);
    let relaxed = arrange(Rules { relaxed: true, ..Rules::default() }, &table, &stock);
    replay(&relaxed, &first_verdict(&relaxed, 50_000));
}

#[test]
fn holds_back_a_run_that_would_leave_too_few_cards() {
    let table = [(cards("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"), 0), (cards("AS"), 0), (cards("KS QS JS"), 0)];
    let position = arrange(Rules::default(), &table, &cards("TS 9S 8S 7S 6S 5S 4S 3S 2S AS"));
    replay(&position, &first_verdict(&position, 200_000));
}

#[test]
fn whole_runs_buried_in_a_column_leave_one_after_another() {
    let mut column: Vec<Card> = (0..8).flat_map(|_| Card::all_of(Suit::Spades).rev()).collect();
    column.swap(102, 103);
    let position = arrange(Rules::default(), &[(column, 0)], &[]);
    let verdict = first_verdict(&position, 50_000);
    replay(&position, &verdict);
    assert!(
        matches!(&verdict, Verdict::Winnable(line) if line.len() == 3 && !line.contains(&Move::Deal)),
        "{verdict:?}"
    );
}

#[test]
fn copes_with_every_card_in_one_column() {
    let (mut random, mut won) = (SplitMix64::new(3), 0);
    for (turn, rules) in Rules::all().enumerate() {
        let mut deck: Vec<Card> = rules.deck().collect();
        random.shuffle(&mut deck);
        let stock = deck.split_off(deck.len() - if turn % 3 == 0 { rules.variant.stock() } else { 0 });
        let down = if turn % 4 < 2 { deck.len() - 1 } else { 0 };
        let position = arrange(rules, &[(deck, down)], &stock);
        let mut solver = Solver::new(&position);
        run_to(&mut solver, 20_000, 20_000);
        match solver.verdict() {
            Verdict::Unknown => assert!(solver.nodes() >= 20_000, "it gave up early on {:?}", position.to_text()),
            Verdict::Unwinnable => {
                assert!(!matches!(brute_force(&position, 2_000), Ok(Some(_))), "{:?}", position.to_text())
            }
            verdict => won += usize::from(!replay(&position, &verdict).is_empty()),
        }
    }
    assert!(won >= 10, "{won} wins are too few");
}

#[test]
fn a_mixed_run_is_the_way_out_only_in_scarab() {
    let table = "5S 4H, 3S 3H 4S 6H 5H 6S, TS JS, TH JH, 7S 8S, 7H 8H, QS KS, QH KH, 9S AS 2S, 9H AH 2H";
    let table: Vec<_> = table.split(',').map(|column| (cards(column), 0)).collect();
    assert_eq!(first_verdict(&arrange(FOUR_SUITS, &table, &[]), 100), Verdict::Unwinnable);
    let scarab = arrange(Rules { variant: Variant::Scarab, ..FOUR_SUITS }, &table, &[]);
    replay(&scarab, &first_verdict(&scarab, 50_000));
}

#[test]
fn verdicts_on_the_relatives_are_those_of_other_searches() {
    let known: serde_json::Value = serde_json::from_str(include_str!("data/family.json")).unwrap();
    for (game, verdicts) in known.as_object().unwrap() {
        for (name, seeds) in verdicts.as_object().unwrap() {
            for seed in seeds.as_array().unwrap() {
                let rules = Rules { variant: game.parse().unwrap(), ..FOUR_SUITS };
                let deal = Position::deal(rules, seed.as_u64().unwrap() as u32);
                match first_verdict(&deal, 2_000_000) {
                    Verdict::Unwinnable => assert_eq!(name, "unwinnable", "{game} {seed}"),
                    verdict => assert!(name == "winnable" && replay(&deal, &verdict).len() > 1, "{game} {seed}"),
                }
            }
        }
    }
}

#[test]
fn a_win_at_scorpion_is_shortened_in_any_slices_and_then_left_alone() {
    let deal = Position::deal(Rules { variant: Variant::Wasp, ..FOUR_SUITS }, 2);
    let results = [1, u64::MAX].map(|slice| {
        let mut solver = Solver::new(&deal);
        run_to(&mut solver, 2_000_000, slice);
        assert!(solver.is_finished());
        (solver.nodes(), solver.verdict())
    });
    assert_eq!(results[0], results[1]);
    assert!(replay(&deal, &results[0].1).len() < replay(&deal, &first_verdict(&deal, 100_000)).len());
}
