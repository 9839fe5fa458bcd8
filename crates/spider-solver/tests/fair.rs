//! Hints, as a caller of the library meets them.

use std::collections::HashSet;

use serde_json::Value;
use spider_core::{ColumnText, Move, Position, PositionText, Rules, SplitMix64, Status, Suits, Variant};
use spider_solver::coach::Gain;
use spider_solver::{Hint, Sight, Solver, Verdict, hints};

fn case(name: &str) -> Position {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../spider-core/tests/data/cases.json")).unwrap();
    let case = cases.into_iter().find(|case| case["name"] == name).unwrap();
    Position::from_text(&serde_json::from_value(case["start"].clone()).unwrap()).unwrap()
}

/// One-suit Spider with these face-up columns and `finished` runs gone. All the other cards are in the stock.
fn one_suit(columns: &[&str], finished: usize, relaxed: bool) -> Position {
    let mut stock = "A23456789TJQK".repeat(8 - finished);
    for rank in columns.concat().chars() {
        stock.remove(stock.find(rank).unwrap());
    }
    let spades = |ranks: &str| ranks.chars().map(|rank| format!("{rank}S")).collect();
    let column = |index| ColumnText { down: Vec::new(), up: spades(columns.get(index).copied().unwrap_or("")) };
    let (columns, completed) = ((0..10).map(column).collect(), vec!["S".into(); finished]);
    let text = PositionText { game: "spider".into(), suits: 1, relaxed, columns, stock: spades(&stock), completed };
    Position::from_text(&text).unwrap()
}

/// The hints at `position`, after checking what must hold of any answer.
fn checked_hints(position: &Position, earlier: &[Sight]) -> Vec<Hint> {
    let found = hints(&Sight::of(position), earlier);
    assert!(found.len() <= 5);
    assert_eq!(found.iter().map(|hint| hint.play).collect::<HashSet<_>>().len(), found.len());
    for hint in &found {
        let mut next = position.clone();
        assert_eq!(next.play(hint.play), Ok(()), "{hint:?}");
        assert!(position.rules().variant.is_guessed() || !earlier.contains(&Sight::of(&next)), "{hint:?} leads back");
        assert!(hint.plan[0] == hint.play && hint.plan.starts_with(hint.until_progress()), "{hint:?}");
        assert!(hint.plan[1..].iter().all(|&play| next.play(play).is_ok()), "{hint:?}");
        assert!((0.0..=1.0).contains(&hint.chance), "{hint:?}");
    }
    let can_deal_in_time = !position.stock().is_empty() && position.status() == Status::Playing;
    assert!(!found.is_empty() || !can_deal_in_time || !earlier.is_empty(), "gave up with cards in the stock");
    found
}

/// Follows hints until there are none, and fails if a position comes twice.
fn follow(mut position: Position, remember: bool) -> (Position, Vec<Hint>) {
    let progress = |position: &Position| {
        let hidden: usize = position.columns().iter().map(|column| column.down().len()).sum();
        (hidden, position.stock().len(), position.completed().len())
    };
    let (mut seen, mut earlier, mut followed) = (HashSet::new(), Vec::new(), Vec::new());
    while let Some(hint) = checked_hints(&position, &earlier).into_iter().next() {
        let before = position.clone();
        position.play(hint.play).unwrap();
        if remember && progress(&position) == progress(&before) {
            earlier.push(Sight::of(&before));
        } else {
            earlier.clear();
        }
        assert!(seen.insert(before), "a position came twice");
        followed.push(hint);
    }
    (position, followed)
}

fn fills_for_deal(hint: &Hint) -> bool {
    matches!(hint.payoff.gains(), [.., Gain::Fill(_), Gain::ThenDeal])
}

fn plays(followed: &[Hint]) -> Vec<Move> {
    followed.iter().map(|hint| hint.play).collect()
}

/// A valid position that play may never reach: any column lengths, face-down counts, stock size and finished runs.
fn scattered(rules: Rules, random: &mut SplitMix64) -> Position {
    let mut deck: Vec<String> = rules.deck().map(|card| card.to_string()).collect();
    let finished = random.next_u64() as usize % rules.variant.runs();
    let completed = deck.drain(..13 * finished).step_by(13).map(|ace| ace[1..].into()).collect();
    if random.next_u64().is_multiple_of(4) {
        // Whole runs, some of them buried.
        deck.reverse();
    } else {
        random.shuffle(&mut deck);
    }

    let mut below = |limit: usize| (random.next_u64() % limit as u64) as usize;
    let width = rules.variant.columns();
    let stock_size = rules.variant.stock().saturating_sub(width * below(7));
    let stock = deck.split_off(deck.len().checked_sub(stock_size).unwrap_or(deck.len()));
    let column = |left| {
        let size = if left == 0 { deck.len() } else { below(2 * deck.len() / (left + 1) + 1) };
        let mut down = deck.split_off(deck.len() - size);
        let up = down.split_off(below(size.max(1)));
        ColumnText { down, up }
    };
    let columns = (0..width).rev().map(column).collect();
    let (game, suits) = (rules.variant.to_string(), rules.suits.count() as u32);
    Position::from_text(&PositionText { game, suits, relaxed: rules.relaxed, columns, stock, completed }).unwrap()
}

#[test]
fn hints_win_one_suit_games_of_every_kind() {
    let won = |&&variant: &&Variant| {
        let (end, _) = follow(Position::deal(Rules { variant, ..Rules::default() }, 1), true);
        end.status() == Status::Won
    };
    assert!(Variant::ALL.iter().filter(won).count() >= 9);
}

#[test]
fn the_same_moves_come_with_and_without_the_past() {
    for (variant, suits, relaxed) in [
        (Variant::WillOTheWisp, Suits::Two, false),
        (Variant::WillOTheWisp, Suits::Four, true),
        (Variant::Spiderette, Suits::Two, false),
    ] {
        let start = Position::deal(Rules { variant, suits, relaxed }, 2);
        let (_, remembering) = follow(start.clone(), true);
        let (_, forgetting) = follow(start, false);
        assert_eq!(plays(&remembering), plays(&forgetting));
    }
}

#[test]
fn shuffling_the_hidden_cards_changes_nothing() {
    let mut random = SplitMix64::new(1);
    let games = [
        (Variant::Spider, Suits::Two),
        (Variant::Spider, Suits::Four),
        (Variant::Scorpion, Suits::Two),
        (Variant::Wasp, Suits::Four),
    ];
    for (variant, suits) in games {
        let mut position = Position::deal(Rules { variant, suits, relaxed: false }, 3);
        for _ in 0..if variant == Variant::Spider { 30 } else { 8 } {
            let mut text = position.to_text();
            let downs = text.columns.iter_mut().flat_map(|column| &mut column.down);
            let places: Vec<&mut String> = downs.chain(&mut text.stock).collect();
            let mut cards: Vec<String> = places.iter().map(|card| card.to_string()).collect();
            random.shuffle(&mut cards);
            places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
            let shuffled = Position::from_text(&text).unwrap();

            assert_ne!(shuffled, position);
            assert_eq!(Sight::of(&shuffled), Sight::of(&position));
            let found = checked_hints(&position, &[]);
            assert_eq!(checked_hints(&shuffled, &[]), found);
            position.play(found[0].play).unwrap();
        }
    }
}

#[test]
fn any_valid_position_gets_a_sound_answer() {
    let mut random = SplitMix64::new(2);
    for rules in Rules::all().flat_map(|rules| [rules; 4]) {
        checked_hints(&scattered(rules, &mut random), &[]);
    }
}

#[test]
fn no_hint_leads_back_after_the_players_own_moves() {
    let mut random = SplitMix64::new(3);
    let mut position = one_suit(&["KQJT9", "T", "8765", "9", "432A", "5", "KQ", "J", "76", "8432A"], 6, false);
    let mut earlier = Vec::new();
    for _ in 0..25 {
        let fresh = |&play: &Move| {
            let mut next = position.clone();
            next.play(play).unwrap();
            play != Move::Deal && next.completed().len() == 6 && !earlier.contains(&Sight::of(&next))
        };
        let choices: Vec<Move> = position.legal_moves().filter(fresh).collect();
        earlier.push(Sight::of(&position));
        position.play(choices[(random.next_u64() % choices.len() as u64) as usize]).unwrap();
        assert!(!checked_hints(&position, &earlier).is_empty());
    }
}

#[test]
fn a_best_move_that_leads_back_gives_way_to_another() {
    let position = one_suit(&["KQJT9", "8765", "432A", "KQ", "JT", "98765432A"], 6, false);
    let mut best_next = position.clone();
    best_next.play(checked_hints(&position, &[])[0].play).unwrap();
    assert!(!checked_hints(&position, &[Sight::of(&best_next)]).is_empty());
}

#[test]
fn runs_are_split_to_fill_gaps_for_a_deal() {
    let (end, followed) = follow(case("splitting runs fills the gaps for a deal"), true);
    let deal = followed.iter().position(|hint| hint.play == Move::Deal).unwrap();
    assert!(fills_for_deal(&followed[deal - 1]));
    assert_eq!(end.status(), Status::Won);
}

#[test]
fn a_run_is_not_finished_if_that_leaves_too_few_cards_to_deal() {
    let columns = ["KQJT98765432", "A", "K", "Q", "J"];
    let (end, followed) = follow(one_suit(&columns, 6, false), true);
    let mut before_deal = followed.iter().take_while(|hint| hint.play != Move::Deal);
    assert!(before_deal.all(|hint| !matches!(hint.payoff.gains()[0], Gain::FinishRun(_))));
    assert_eq!(end.status(), Status::Won);

    let (_, relaxed) = follow(one_suit(&columns, 6, true), true);
    assert!(relaxed.iter().all(|hint| !fills_for_deal(hint)));
}

/// Its first run is too many moves away for the search to see.
#[test]
fn hints_go_on_to_a_distant_win_when_every_card_is_face_up() {
    let start = Position::from_text(&serde_json::from_str(include_str!("data/all-face-up.json")).unwrap()).unwrap();
    assert_eq!(follow(start, false).0.status(), Status::Won);
}

#[test]
fn plans_win_the_face_up_positions_that_the_solver_wins() {
    let rules = Rules { variant: Variant::Spiderette, suits: Suits::Four, relaxed: false };
    let (mut random, mut winnable) = (SplitMix64::new(4), 0);
    for _ in 0..100 {
        let mut deck: Vec<String> = rules.deck().map(|card| card.to_string()).collect();
        let completed = deck.drain(..26).step_by(13).map(|ace| ace[1..].into()).collect();
        random.shuffle(&mut deck);
        let columns = deck.chunks(4).map(|up| ColumnText { down: Vec::new(), up: up.to_vec() }).collect();
        let game = rules.variant.to_string();
        let text = PositionText { game, suits: 4, relaxed: false, columns, stock: Vec::new(), completed };
        let mut position = Position::from_text(&text).unwrap();
        let mut solver = Solver::new(&position);
        solver.run(20_000);
        if matches!(solver.verdict(), Verdict::Winnable(_)) {
            winnable += 1;
            while let Some(hint) = hints(&Sight::of(&position), &[]).first() {
                hint.plan.iter().for_each(|&play| position.play(play).unwrap());
            }
            assert_eq!(position.status(), Status::Won, "{text:?}");
        }
    }
    assert!(winnable >= 10, "{winnable}");
}

#[test]
fn finished_games_have_no_hint() {
    let (won, followed) = follow(case("the last run wins"), true);
    assert_eq!(won.status(), Status::Won);
    assert_eq!(followed.iter().map(|hint| hint.payoff.to_string()).collect::<Vec<_>>(), ["Wins the game"]);
    for name in ["too few cards ever to deal", "no move and no stock"] {
        assert_eq!(checked_hints(&case(name), &[]), []);
    }
}

#[test]
fn a_move_that_leads_nowhere_is_no_hint() {
    // The only moves carry the 6 from one 7 to the other, and back.
    let stalled = one_suit(&["276", "27", "36A", "3A", "5K", "5K", "88T", "99T", "JJ4", "QQ4"], 6, false);
    assert_eq!(stalled.status(), Status::Playing);
    assert_eq!(checked_hints(&stalled, &[]), []);
}

#[test]
fn plans_for_the_relatives_never_go_in_circles_and_win_most_winnable_games() {
    let (mut games, mut won) = (0, 0);
    for rules in Rules::all().filter(|rules| rules.variant.is_guessed()) {
        for mut position in (1..).map(|seed| Position::deal(rules, seed)).filter(is_winnable).take(2) {
            let mut seen = HashSet::new();
            while let Some(hint) = checked_hints(&position, &[]).first() {
                assert!(seen.insert(position.clone()), "a position came twice");
                // While a card is unseen, it is enough to play the first move.
                let has_unseen =
                    !position.stock().is_empty() || position.columns().iter().any(|column| !column.down().is_empty());
                hint.plan[..if has_unseen { 1 } else { hint.plan.len() }]
                    .iter()
                    .for_each(|&play| position.play(play).unwrap());
            }
            games += 1;
            won += usize::from(position.status() == Status::Won);
        }
    }
    assert!(games == 24 && won >= 19, "{won} of {games}");
}

fn is_winnable(position: &Position) -> bool {
    let mut solver = Solver::new(position);
    solver.run(50_000);
    matches!(solver.verdict(), Verdict::Winnable(_))
}

#[test]
fn a_hint_in_an_open_game_is_a_few_moves_and_is_given_in_a_lost_one_too() {
    let rules = Rules { variant: Variant::SimpleSimon, suits: Suits::Four, relaxed: false };
    let deals = || (1..).map(|seed| Position::deal(rules, seed));
    for deal in deals().filter(is_winnable).take(10) {
        let found = checked_hints(&deal, &[]);
        assert!(found.len() == 1 && found[0].plan.len() <= 12 && found[0].chance == 1.0, "{found:?}");
    }
    let lost = deals().find(|deal| !is_winnable(deal) && deal.legal_moves().count() > 3).unwrap();
    assert_eq!(checked_hints(&lost, &[])[0].chance, 0.0);
}
