//! Whatever the coach says is checked by playing the moves through the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use serde_json::Value;
use spider_core::{Card, Column, Event, Game, Move, Position, Rules, SplitMix64, Status, Suits, Variant};
use spider_solver::coach::{Aim, Fault, Gain, Mistake, Review, Run, Stage, chance_at, stages};
use spider_solver::{Hint, Sight, hints};

/// A line that has been played, and the table just before any deal that ends it.
struct Played {
    game: Game,
    table: Position,
}

impl Played {
    fn new(start: &Position, moves: &[Move]) -> Self {
        let mut game = Game::from_position(start.clone());
        moves.iter().for_each(|&play| game.play(play).unwrap());
        let deals = moves.last() == Some(&Move::Deal);
        game.seek(moves.len() - usize::from(deals));
        Self { table: game.position().clone(), game }
    }

    fn deals(&self) -> bool {
        self.game.line().last() == Some(&Move::Deal)
    }

    fn turns(&self, column: u8) -> bool {
        self.game.events().iter().any(|event| matches!(*event, Event::Turned { column: at, .. } if at == column))
    }

    fn finishes(&self) -> bool {
        self.table.completed().len() > self.game.start().completed().len()
    }
}

fn gaps(table: &Position) -> usize {
    table.columns().iter().filter(|column| column.is_empty()).count()
}

fn lying_on(table: &Position, card: Card, test: impl Fn(Card) -> bool) -> usize {
    table
        .columns()
        .iter()
        .flat_map(|column| column.up().windows(2))
        .filter(|pair| pair[1] == card && test(pair[0]))
        .count()
}

fn copies(table: &Position, Run { head, length }: Run) -> usize {
    let windows = table.columns().iter().flat_map(|column| column.up().windows(length.into()));
    windows.filter(|cards| cards[0] == head && cards.windows(2).all(|pair| pair[1].follows(pair[0]))).count()
}

fn heads_a_column(table: &Position, card: Card) -> bool {
    table.columns().iter().any(|column| column.cards().first() == Some(&card) && column.down().is_empty())
}

fn gains_soon(position: &Position, moves: usize) -> bool {
    let gains = |play| {
        let played = Played::new(position, &[play]);
        played.finishes() || (0..13).any(|column| played.turns(column)) || gains_soon(&played.table, moves - 1)
    };
    moves > 0 && position.legal_moves().filter(|&play| play != Move::Deal).any(gains)
}

fn head(position: &Position, play: Move) -> Option<Card> {
    let Move::Shift { from, count, .. } = play else { return None };
    position.columns()[usize::from(from)].up().iter().rev().nth(usize::from(count) - 1).copied()
}

/// The free card of its own suit that the move's card could have gone on, and does not.
fn passes_home(position: &Position, play: Move) -> Option<Card> {
    let (Move::Shift { from, to, .. }, card) = (play, head(position, play)?) else { return None };
    let home =
        |column: u8| position.columns()[usize::from(column)].up().last().copied().filter(|&base| card.follows(base));
    (0..position.columns().len() as u8).filter(|&column| column != from).find_map(home).filter(|_| home(to).is_none())
}

/// Plays the plan a stage at a time.
fn check_stages(start: &Position, plan: &[Move]) {
    let (all, mut before) = (stages(&Sight::of(start), plan).0, start.clone());
    assert_eq!(all.iter().flat_map(|stage| stage.moves.clone()).collect::<Vec<_>>(), plan);
    assert!(all.len() <= 4 && (plan.len() <= 3 || all.len() > 1), "{all:?}");
    for Stage { aim, moves } in &all {
        let played = Played::new(&before, moves);
        let (end, column) = (&played.table, |column: u8| &played.table.columns()[usize::from(column)]);
        let tables = || (0..moves.len()).map(|count| Played::new(&before, &moves[..count]).table);
        let took_place_of = |card, other| {
            let was_under = |base| tables().any(|table| lying_on(&table, other, |on| on == base) > 0);
            lying_on(end, card, was_under) > 0
        };
        let holds = match *aim {
            Aim::EmptyColumn { column: number } => column(number).is_empty(),
            Aim::Swap { card, other } => {
                card.rank() == other.rank() && took_place_of(card, other) && took_place_of(other, card)
            }
            Aim::Build(run) => run.length > 1 && copies(end, run) > 0,
            Aim::Uncover(card) => {
                let mut columns = start.columns().iter().zip(end.columns());
                columns.any(|(was, is)| is.up().last() == Some(&card) && was.up() != is.up())
            }
            Aim::Shift { card, column: number } => column(number).up().contains(&card),
            Aim::TurnCard { column } => played.turns(column),
            Aim::FinishRun(suit) => played.finishes() && end.completed().last() == Some(&suit),
            Aim::Deal => played.deals(),
            Aim::Win => end.status() == Status::Won,
        };
        assert!(holds, "{aim:?} for {moves:?} in {before:?}");
        before = played.table;
    }
}

fn is_true(gain: Gain, start: &Position, moves: &[Move]) -> bool {
    let played = Played::new(start, moves);
    let end = &played.table;
    match gain {
        Gain::Win => end.status() == Status::Won,
        Gain::FinishRun(suit) => end.completed()[start.completed().len()..].contains(&suit),
        Gain::TurnCard { column } => played.turns(column),
        Gain::FreeColumn { column } => end.columns()[usize::from(column)].is_empty() && gaps(end) > gaps(start),
        Gain::Build(run) => copies(end, run) > 0 && (copies(end, run) > copies(start, run) || played.finishes()),
        Gain::KeepGap => gaps(start) > 0 && gaps(end) == gaps(start),
        Gain::Stack { card, base } => {
            card.fits_on(base) && lying_on(end, card, |on| on == base) > lying_on(start, card, |on| on == base)
        }
        Gain::Uncover(card) => start
            .columns()
            .iter()
            .zip(end.columns())
            .any(|(was, is)| is.len() < was.len() && is.up().last() == Some(&card)),
        Gain::Fill(card) => heads_a_column(end, card),
        Gain::Shift { card, column } => end.columns()[usize::from(column)].up().contains(&card),
        Gain::Park(card) => {
            passes_home(start, moves[0]).is_some() && Some(card) == head(start, moves[0]) && moves.len() > 1
        }
        Gain::KeepFor { home, card } => {
            let lies_there = |count| lying_on(&Played::new(start, &moves[..count]).table, card, |on| on == home) > 0;
            passes_home(start, moves[0]) == Some(home) && ((2..=moves.len()).any(lies_there) || played.finishes())
        }
        Gain::KeepForTwin { home, card } => {
            let showing = start.columns().iter().flat_map(|column| column.up()).filter(|&&other| other == card);
            passes_home(start, moves[0]) == Some(home) && showing.count() > 1
        }
        Gain::LeaveFree(home) => passes_home(start, moves[0]) == Some(home),
        Gain::ThenDeal => played.deals() && moves.len() > 1,
        Gain::DealWithNoMove => start.legal_moves().eq([Move::Deal]),
        Gain::DealWithNothingToGain => moves == [Move::Deal] && !gains_soon(start, 2),
        Gain::DealRatherThanTurn { column } => {
            moves == [Move::Deal] && !start.columns()[usize::from(column)].down().is_empty()
        }
        Gain::DealRatherThanFinish => moves == [Move::Deal],
    }
}

fn is_fair_blame(Mistake { played, better, fault, .. }: &Mistake, start: &Position) -> bool {
    let (first_played, first_better) = (played[0], better[0]);
    let (played, better) = (Played::new(start, played), Played::new(start, better));
    let (got, could) = (&played.table, &better.table);
    let hidden = |column: u8| start.columns()[usize::from(column)].down().len();
    let in_suit = |table, card: Card| lying_on(table, card, |base| card.follows(base));
    let carries = |play, card| head(start, play) == Some(card);
    match *fault {
        Fault::Trapped => got.has_too_few_cards(),
        Fault::SpoiledWin => {
            start.stock().is_empty() && (0..got.columns().len() as u8).all(|column| hidden(column) == 0)
        }
        Fault::DeadEnd => !gains_soon(got, 3),
        Fault::Tangled { card, base } => {
            card.follows(base)
                && got.columns().iter().any(|column| column.up().last() == Some(&base) && column.up().contains(&card))
        }
        Fault::DealtBeforeTurning { column } => played.deals() && better.turns(column),
        Fault::MissedRun(suit) => !played.finishes() && better.finishes() && could.completed().last() == Some(&suit),
        Fault::SpentGap(card) => heads_a_column(got, card) && gaps(got) < gaps(start) && gaps(got) < gaps(could),
        Fault::MissedGap { column } => {
            could.columns()[usize::from(column)].is_empty()
                && !start.columns()[usize::from(column)].is_empty()
                && gaps(could) > gaps(got)
        }
        Fault::DealtBeforeBuilding(run) => played.deals() && copies(could, run) > copies(got, run),
        Fault::SplitRun(card) => in_suit(got, card) < in_suit(start, card),
        Fault::OtherSuit { card, base } => {
            lying_on(got, card, |on| on == base) > 0 && in_suit(could, card) > in_suit(got, card)
        }
        Fault::TurnedTooDearly { column } => played.turns(column) && better.deals(),
        Fault::DeeperColumn { column, better: other } => {
            played.turns(column) && better.turns(other) && hidden(other) < hidden(column)
        }
        Fault::MissedBuild(run) => copies(could, run) > copies(got, run) && copies(could, run) > copies(start, run),
        Fault::WrongFiller { card, better } => heads_a_column(got, card) && heads_a_column(could, better),
        Fault::LeftMisfit { card, base } => {
            lying_on(got, card, |on| !start.rules().variant.lands_on(card, on)) > 0
                && lying_on(could, card, |on| on == base) > 0
        }
        Fault::Covered(card) => could.columns().iter().any(|column| column.up().last() == Some(&card)),
        Fault::OtherColumn { column, better: other } => played.turns(column) && better.turns(other),
        Fault::Order(card) => carries(first_better, card) && first_better != first_played,
        Fault::Needless(card) => carries(first_played, card) && first_better == Move::Deal,
    }
}

/// Follows the first hint, but for so many plans in ten, where it takes any. It checks all that it is told.
fn play(rules: Rules, seed: u32, slips: u64, kinds: &mut HashSet<std::mem::Discriminant<Gain>>) -> Game {
    let (mut game, mut random) = (Game::deal(rules, seed), SplitMix64::new(seed.into()));
    loop {
        let all = hints(&Sight::of(game.position()), &[]);
        for Hint { plan: moves, payoff, chance, .. } in &all {
            let gains = payoff.gains();
            check_stages(game.position(), moves);
            let is_excuse = |gain: &Gain| {
                matches!(gain, Gain::Park(_) | Gain::KeepFor { .. } | Gain::KeepForTwin { .. } | Gain::LeaveFree(_))
            };
            let needs_excuse = passes_home(game.position(), moves[0]).is_some() && gains != [Gain::Win];
            let fills = head(game.position(), moves[0]).is_some_and(|card| gains.contains(&Gain::Fill(card)));
            assert!(fills || gains.iter().any(is_excuse) == needs_excuse, "{payoff}");
            assert!(!gains.is_empty() && gains[0] != Gain::ThenDeal && (0.0..=1.0).contains(chance));
            for &gain in gains {
                assert!(is_true(gain, game.position(), moves), "{gain:?} for {moves:?} in {:?}", game.position());
                kinds.insert(discriminant(&gain));
            }
        }
        assert!(all.is_sorted_by(|better, worse| better.chance >= worse.chance));
        let place = if random.next_u64() % 10 < slips { random.next_u64() as usize % all.len().max(1) } else { 0 };
        let Some(chosen) = all.get(place) else { return game };
        chosen.plan.iter().for_each(|&play| game.play(play).unwrap());
    }
}

#[test]
fn every_payoff_and_every_fault_is_true() {
    let (mut gains, mut faults) = (HashSet::new(), HashSet::new());
    for (seed, &variant) in (0..24).zip(Variant::ALL[..6].iter().cycle()) {
        let suits = Suits::ALL[(seed as usize + seed as usize / 6) % 3];
        check_review(play(Rules { variant, suits, relaxed: seed % 4 == 3 }, seed, 7, &mut gains), &mut faults);
    }
    assert!(gains.len() >= 10 && faults.len() >= 8, "{} kinds of gain and {} of fault", gains.len(), faults.len());
}

#[test]
fn they_are_true_in_the_relatives_where_hints_make_no_mistakes() {
    let (mut gains, mut faults) = (HashSet::new(), HashSet::new());
    for (seed, rules) in (0..24).zip(Rules::all().filter(|rules| rules.variant.is_guessed()).cycle()) {
        if seed < 12 {
            assert_eq!(Review::new(&play(rules, seed, 0, &mut gains)).finish().accuracy(), 100, "{rules:?}");
        }
        let (mut careless, mut random) = (Game::deal(rules, seed), SplitMix64::new(seed.into()));
        for _ in 0..25 {
            let moves: Vec<Move> = careless.position().legal_moves().collect();
            moves.get(random.next_u64() as usize % moves.len().max(1)).inspect(|&&play| careless.play(play).unwrap());
        }
        check_review(careless, &mut faults);
    }
    assert!(gains.len() >= 7 && faults.len() >= 4, "{} kinds of gain and {} of fault", gains.len(), faults.len());
}

fn check_review(mut game: Game, faults: &mut HashSet<std::mem::Discriminant<Fault>>) {
    let review = Review::new(&game).finish();
    assert_eq!(review.chances().len(), game.line().len() + 1);
    for mistake in review.mistakes() {
        game.seek(mistake.step);
        assert!(game.line()[mistake.step..].starts_with(&mistake.played) && mistake.cost > 0.0);
        assert!(is_fair_blame(mistake, game.position()), "{mistake:?} in {:?}", game.position());
        check_stages(game.position(), &mistake.better);
        faults.insert(discriminant(&mistake.fault));
    }
}

#[test]
fn following_hints_scores_at_least_90_and_dealing_blindly_under_50() {
    for suits in Suits::ALL {
        let rules = Rules { suits, ..Rules::default() };
        let accuracy = Review::new(&play(rules, 5, 0, &mut HashSet::new())).finish().accuracy();
        assert!(accuracy >= 90, "{accuracy} with {suits}");
    }
    let mut game = Game::deal(Rules { suits: Suits::Two, ..Rules::default() }, 1);
    game.play_text("deal deal deal deal deal").unwrap();
    let review = Review::new(&game).finish();
    assert!(review.accuracy() < 50 && matches!(review.mistakes()[0].fault, Fault::DealtBeforeTurning { .. }));
}

#[test]
fn moves_that_are_taken_back_cost_nothing() {
    let rules = Rules { suits: Suits::Two, ..Rules::default() };
    let has_a_mistake = |game: &Game| !Review::new(game).finish().mistakes().is_empty();
    let mut straight = (3..20).map(|seed| play(rules, seed, 3, &mut HashSet::new())).find(has_a_mistake).unwrap();
    let (mut wandering, mut detours) = (Game::from_position(straight.start().clone()), 0);
    straight.seek(0);
    while let Some(next) = straight.redo() {
        let here = wandering.position().clone();
        let round_trip = |out| {
            let Move::Shift { from, to, count } = out else { return None };
            let (mut position, back) = (here.clone(), Move::Shift { from: to, to: from, count });
            (position.play(out).and_then(|()| position.play(back)).is_ok() && position == here).then_some([out, back])
        };
        let detour = here.legal_moves().find_map(round_trip);
        detours += detour.iter().len();
        detour.into_iter().flatten().chain([next]).for_each(|play| wandering.play(play).unwrap());
    }
    let [straight, wandering] = [straight, wandering].map(|game| Review::new(&game).finish());
    assert!(detours > 10, "{detours}");
    assert_eq!((wandering.accuracy(), wandering.given_up()), (straight.accuracy(), straight.given_up()));
}

#[test]
fn a_review_does_not_depend_on_cards_that_were_never_seen() {
    let mut game = Game::deal(Rules { suits: Suits::Four, ..Rules::default() }, 12);
    game.play_text("deal 9-3:1 6-3:2 deal").unwrap();
    let mut text = game.start().to_text();
    text.stock[20..].reverse();
    text.columns[0].down.swap(0, 1);
    let mut twin = Game::from_position(Position::from_text(&text).unwrap());
    game.line().iter().for_each(|&play| twin.play(play).unwrap());
    assert_eq!(Review::new(&game).finish().stretches(), Review::new(&twin).finish().stretches());
}

#[test]
fn an_opening_hint_keeps_a_card_in_its_suit_24_times_in_25() {
    for suits in [Suits::Two, Suits::Four] {
        let (mut homes, mut passed) = (0, Vec::new());
        for seed in 1..=400 {
            let position = Position::deal(Rules { suits, ..Rules::default() }, seed);
            let play = hints(&Sight::of(&position), &[])[0].play;
            let is_home = |column: &Column| head(&position, play).is_some_and(|card| card.follows(column.up()[0]));
            homes += usize::from(position.columns().iter().any(is_home));
            passed.extend(passes_home(&position, play).map(|_| seed));
        }
        assert!(25 * passed.len() <= homes && !(suits == Suits::Two && passed.contains(&77)), "{passed:?} of {homes}");
    }
}

/// Two suits, with these cards face up and all the rest face down in the first column.
fn game_showing(showing: [&str; 10]) -> Game {
    let mut text = Position::deal(Rules { suits: Suits::Two, ..Rules::default() }, 1).to_text();
    let mut cards: Vec<String> =
        text.columns.iter().flat_map(|column| [&column.down[..], &column.up].concat()).collect();
    cards.append(&mut text.stock);
    for (column, names) in text.columns.iter_mut().zip(showing) {
        let mut take = |name| cards.swap_remove(cards.iter().position(|card| card == name).unwrap());
        (column.down, column.up) = (Vec::new(), names.split(' ').map(&mut take).collect());
    }
    text.columns[0].down = cards;
    Game::from_position(Position::from_text(&text).unwrap())
}

#[test]
fn a_run_that_grows_is_named_once() {
    let mut game = game_showing(["KS", "9S 5H", "9S 4H", "9H 3H", "9H 2H", "QS AH", "KS", "KH", "KH", "QS"]);
    game.play_text("3-2:1 4-2:1 5-2:1 6-2:1").unwrap();
    let told = stages(&Sight::of(game.start()), game.line()).to_string().to_lowercase();
    assert_eq!(told.matches("build").count(), 1, "{told}");
}

#[test]
fn stages_tell_the_idea_of_a_plan() {
    let mut game = game_showing(["8S 7H", "8H 7S", "2S", "3H", "KS", "KS", "KH", "KH", "AS", "AH"]);
    game.play_text("3-4:1 1-3:1 2-1:1 3-2:1 1-3:2").unwrap();
    assert_eq!(
        stages(&Sight::of(game.start()), game.line()).to_string(),
        "Empty column 3, swap the 7 of hearts and the 7 of spades, then turn a card in column 1"
    );
    check_stages(game.start(), game.line());
}

#[test]
fn a_position_has_one_chance_and_the_move_that_is_blamed_for_a_dead_end_leads_to_one() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../spider-core/tests/data/play.json")).unwrap();
    let case = cases.iter().find(|case| case["name"] == "a false reason").unwrap();
    let mut game = Game::deal(Rules { suits: Suits::Two, ..Rules::default() }, case["seed"].as_u64().unwrap() as u32);
    game.play_text(case["moves"].as_str().unwrap()).unwrap();
    let review = Review::new(&game).finish();
    for (place, &charted) in review.chances().iter().enumerate() {
        game.seek(place);
        let sight = Sight::of(game.position());
        let hinted = hints(&sight, &[]).first().map_or(0.0, |hint| hint.chance);
        assert_eq!((charted, chance_at(sight).finish()), (Some(hinted), hinted), "at {place}");
    }
    let Mistake { step, played, fault, chance, cost, .. } = review.mistakes()[0];
    assert_eq!((fault, played.len(), chance - cost), (&Fault::DeadEnd, 1, 0.0));
    assert_eq!(review.chances()[*step..][..2], [Some(*chance), Some(0.0)]);
}

#[test]
fn a_table_unlike_any_deal_gets_no_certainty() {
    let mut text = Position::deal(Rules::default(), 1).to_text();
    let mut buried: Vec<String> = text.columns.iter_mut().flat_map(|column| std::mem::take(&mut column.down)).collect();
    buried.extend(text.stock.drain(..10));
    text.columns[0].down = buried;
    assert!(chance_at(Sight::of(&Position::from_text(&text).unwrap())).finish() < 0.1);
}
