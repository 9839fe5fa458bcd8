//! Whatever the coach says is checked by playing the moves through the rules.

use std::collections::HashSet;
use std::mem::discriminant;

use spider_core::{Card, Event, Game, Move, Position, Rules, SplitMix64, Status, Suits, Variant};
use spider_solver::coach::{Fault, Gain, Mistake, Review, Run};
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
        played.finishes() || (0..10).any(|column| played.turns(column)) || gains_soon(&played.table, moves - 1)
    };
    moves > 0 && position.legal_moves().filter(|&play| play != Move::Deal).any(gains)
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
        Gain::Fill(card) => heads_a_column(end, card),
        Gain::Shift { card, column } => end.columns()[usize::from(column)].up().contains(&card),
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
    let carries = |play, card| matches!(play, Move::Shift { from, count, .. } if start.columns()[usize::from(from)].up().iter().rev().nth(usize::from(count) - 1) == Some(&card));
    match *fault {
        Fault::Trapped => got.has_too_few_cards(),
        Fault::SpoiledWin => {
            start.stock().is_empty() && (0..got.columns().len() as u8).all(|column| hidden(column) == 0)
        }
        Fault::DeadEnd => !gains_soon(got, 3),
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
            lying_on(got, card, |on| !card.fits_on(on)) > 0 && lying_on(could, card, |on| on == base) > 0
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
            assert!(!gains.is_empty() && gains[0] != Gain::ThenDeal && (0.0..=1.0).contains(chance));
            for &gain in gains {
                assert!(is_true(gain, game.position(), moves), "{gain:?} for {moves:?} in {:?}", game.position());
                kinds.insert(discriminant(&gain));
            }
        }
        let place = if random.next_u64() % 10 < slips { random.next_u64() as usize % all.len().max(1) } else { 0 };
        let Some(chosen) = all.get(place) else { return game };
        chosen.plan.iter().for_each(|&play| game.play(play).unwrap());
    }
}

#[test]
fn every_payoff_and_every_fault_is_true() {
    let (mut gains, mut faults) = (HashSet::new(), HashSet::new());
    for (seed, &variant) in (0..24).zip(Variant::ALL.iter().cycle()) {
        let suits = Suits::ALL[(seed as usize + seed as usize / 6) % 3];
        let mut game = play(Rules { variant, suits, relaxed: seed % 4 == 3 }, seed, 7, &mut gains);
        let review = Review::new(&game).finish();
        assert_eq!(review.chances().len(), game.line().len() + 1);
        for mistake in review.mistakes() {
            game.seek(mistake.step);
            assert!(game.line()[mistake.step..].starts_with(&mistake.played) && mistake.cost > 0.0);
            assert!(is_fair_blame(mistake, game.position()), "{mistake:?} in {:?}", game.position());
            faults.insert(discriminant(&mistake.fault));
        }
    }
    assert!(gains.len() >= 10 && faults.len() >= 8, "{} kinds of gain and {} of fault", gains.len(), faults.len());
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
