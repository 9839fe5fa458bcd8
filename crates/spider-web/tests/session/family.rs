//! Scorpion, Wasp, Simple Simon and Mrs Mop, and positions from elsewhere.

use spider_core::{PartlyKnown, Position, Rules};

use super::*;

fn open(game: &str, suits: &str, seed: &str) -> Page {
    Page::open(&MemoryHost::default(), &Options { game: Some(game.into()), ..options(suits, seed) })
}

fn at(typed: &str) -> Page {
    let mut page = Page::dealt("1", "1");
    page.load(PartlyKnown::from_typed(typed, Rules::default()).unwrap().filled(0));
    page.notices();
    page
}

const BURIED: &str = "scorpion, 4 suits\n? 7S KH 2D\n? 8S\n? 8H\n? 6S 5C\n? JD\n? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? 3H\n-";
const LONG: &str = "scorpion, 4 suits
KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D
KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AH\nAC AS\nAD\n-\n-\n-";

fn solvers_verdict(position: &Position) -> spider_solver::Verdict {
    let mut solver = spider_solver::Solver::new(position);
    solver.run(100_000);
    solver.verdict()
}

fn refusal(page: &mut Page) -> Option<Why> {
    page.notices()
        .into_iter()
        .find_map(|notice| if let Notice::Refused { why, .. } = notice { Some(why) } else { None })
}

#[test]
fn a_tap_takes_a_buried_card_to_its_own_suit_and_only_a_king_to_a_gap() {
    let mut page = at(BURIED);
    page.tap(page.point_on(1, 0));
    assert_eq!((refusal(&mut page), page.line()), (Some(Why::WrongRank), String::new()));
    for (column, depth) in [(1, 2), (2, 1)] {
        page.wait(1000);
        page.tap(page.point_on(column, depth));
    }
    assert_eq!(page.line(), "1-2:3 2-7:2");

    let mut wasp = at(&BURIED.replace("scorpion", "wasp"));
    wasp.tap(wasp.point_on(1, 0));
    assert_eq!(wasp.line(), "1-7:1");
}

#[test]
fn a_card_with_no_move_lights_up_the_one_that_it_needs() {
    let mut page = at(BURIED);
    page.tap(page.point_on(4, 1));
    let lit = page.session.scene().cards.into_iter().filter(|card| card.mark != Mark::Plain);
    assert_eq!(lit.map(|card| (card.column, card.index, card.mark)).collect::<Vec<_>>(), [(1, 1, Mark::Host)]);
}

#[test]
fn a_selected_card_is_not_swapped_for_another_but_a_column_key_finds_the_one_that_fits() {
    let mut page = at(BURIED);
    page.set(Setting::Tap, "select");
    page.tap(page.point_on(1, 0));
    page.wait(1000);
    page.tap(page.point_on(2, 0));
    assert_eq!((refusal(&mut page), page.line()), (Some(Why::WrongRank), String::new()));
    for column in [1, 2] {
        page.send(Intent::Activate { column, index: None });
    }
    assert_eq!(page.line(), "1-2:3");
}

#[test]
fn a_long_column_folds_its_runs_and_every_card_can_still_be_picked() {
    for (width, height) in [(354.0, 460.0), (550.0, 275.0)] {
        let mut page = at(LONG);
        page.resize(width, height);
        page.set(Setting::Tap, "select");
        let cards = page.cards_in(1);
        let strips = cards.windows(2).filter(|pair| pair[0].rank != Some(0)).map(|pair| pair[1].y - pair[0].y);
        assert_eq!(strips.filter(|&strip| strip >= 24.0).count(), 5, "the first and last of each run are easy to hit");
        for depth in 0..cards.len() {
            for _ in 0..if cards[cards.len() - 1 - depth].rank == Some(0) { 2 } else { 1 } {
                page.wait(1000);
                page.tap(page.point_on(1, depth));
            }
            assert_eq!(page.cards_in(1).iter().filter(|card| card.mark == Mark::Selected).count(), depth + 1);
            page.send(Intent::Key { key: Key::Escape });
        }
    }
}

#[test]
fn thirteen_columns_leave_a_finger_room_on_a_small_phone() {
    let mut page = open("mrs-mop", "4", "1");
    page.resize(354.0, 460.0);
    let (first, second) = (page.cards_in(1), page.cards_in(2));
    assert!(second[0].x - first[0].x >= 27.0 && first[1].y - first[0].y >= 30.0);
    assert!(page.session.scene().table.rank_size >= 13.5);
}

#[test]
fn finish_tidies_up_scorpion_too() {
    let mut page = at(LONG);
    assert!(page.progress().can_finish);
    page.send(Command::Finish);
    (0..20).for_each(|_| _ = page.send(Command::Tick));
    assert_eq!(page.progress().status, "won");
}

#[test]
fn relaxed_is_dropped_where_it_means_nothing_and_the_game_is_found_again() {
    let asked = Options { game: Some("wasp".into()), relaxed: Some("true".into()), ..options("2", "5") };
    let mut page = Page::open(&MemoryHost::default(), &asked);
    page.play("deal");
    let progress = Page::open(&page.host.reloaded(), &asked).progress();
    assert_eq!((progress.relaxed, progress.cursor), (false, 1));
}

/// Plays hints from a deal that cannot be won.
#[test]
fn an_open_game_is_over_only_when_no_move_gains_anything() {
    let is_lost = |page: &Page| {
        let position = page.session.game().position();
        solvers_verdict(position) == spider_solver::Verdict::Unwinnable && position.legal_moves().count() > 3
    };
    let mut page = (1..).map(|seed: u32| open("simple-simon", "4", &seed.to_string())).find(is_lost).unwrap();
    page.set(Setting::Meter, "on");
    assert!(!page.progress().is_metered);
    let mut plans = 0;
    while let Some(hint) = spider_solver::hints(&spider_solver::Sight::of(page.session.game().position()), &[]).first()
    {
        if page.asked(Question::Watch).is_some() {
            page.let_solver_answer(Question::Watch);
        }
        assert!(!page.progress().is_over);
        page.play(&text_of(&hint.plan));
        plans += 1;
    }
    if page.asked(Question::Watch).is_some() {
        page.let_solver_answer(Question::Watch);
    }
    assert!(plans > 1 && page.progress().is_over && !page.progress().assisted, "after {plans} plans");
}

#[test]
fn a_review_of_an_open_game_in_play_is_help_and_asks_first() {
    let mut page = open("simple-simon", "2", "1");
    page.play(&text_of(&solution(page.session.game().position())[..3]));
    assert!(page.send(Command::Review).notices.contains(&Notice::AskBeforePeek));
    assert_eq!(page.asked(Question::Coach), None);
    page.send(Command::Peek);
    page.let_solver_answer(Question::Coach);
    assert!(page.send(Command::Leave).progress.assisted && page.reloaded().progress().assisted);
}

#[test]
fn a_typed_position_is_shown_as_far_as_it_goes_and_copied_without_its_hidden_cards() {
    let mut page = Page::dealt("2", "1");
    let rules = page.session.game().start().rules();
    let wrong = page.records.read_typed_position("? (4H) 8S\n\n-\n7H 7X 2S", rules);
    let problem = wrong.problem.unwrap();
    assert_eq!(wrong.columns, ["# # 8S", "", "7H"]);
    assert_eq!((problem.kind, problem.line, problem.text.as_str(), wrong.code), ("unreadable", Some(4), "7X", None));

    assert_eq!(problem.column, Some(3));

    let key = page.key();
    let typed = records::typed_table(&page.records.link_code(&key).unwrap()).unwrap();
    assert!(typed.starts_with("spider, 2 suits\n1: ? ? ? ? ? 2S\n") && !typed.contains("stock"), "{typed}");
    let read = page.records.read_typed_position(&typed, Rules::default());
    let frame = page.send(Intent::Load { code: read.code.unwrap(), shuffled: read.shuffled });
    assert!(frame.notices.contains(&Notice::UnknownShuffled) && frame.progress.seed.is_none());
    assert_eq!(page.reloaded().session.game().position().to_typed(), typed);
}

#[test]
fn scorpion_is_not_declared_lost_on_cards_that_can_still_be_turned() {
    let mut page = open("scorpion", "4", "1");
    page.play("deal");
    let position = page.session.game().position().clone();
    assert_eq!(solvers_verdict(&position), spider_solver::Verdict::Unwinnable);
    assert!(!page.let_solver_answer(Question::Watch).progress.is_over);
    let rest = spider_solver::coach::autoplay(position, |_| ()).finish();
    page.play(&text_of(&rest.iter().flat_map(|hint| hint.plan.clone()).collect::<Vec<_>>()));
    if page.asked(Question::Watch).is_some() {
        page.let_solver_answer(Question::Watch);
    }
    assert!(page.progress().is_over);
}

#[test]
fn an_open_game_that_is_lost_at_once_gives_an_exercise_which_one_good_gain_passes() {
    let mut page = open("simple-simon", "4", "600000");
    let is_lost = |position: &Position| solvers_verdict(position) == spider_solver::Verdict::Unwinnable;
    assert!(!is_lost(page.session.game().position()));
    while !is_lost(page.session.game().position()) {
        let position = page.session.game().position().clone();
        let gains: Vec<_> =
            position.legal_moves().filter(|&play| spider_solver::coach::is_for_good(&position, play)).collect();
        let spoils = gains.iter().find(|&&play| {
            let mut next = position.clone();
            next.play(play).is_ok() && is_lost(&next)
        });
        page.play(&spoils.unwrap_or(&gains[0]).to_string());
    }
    page.new_game("", "1");
    page.play(&text_of(&solution(page.session.game().position())[..1]));
    page.send(Command::Tick);
    page.let_solver_answer(Question::Accuracy);
    page.send(Intent::Exercise { tasks: page.records.mistakes(Variant::SimpleSimon, Suits::Four) });
    page.let_solver_answer(Question::SetExercise);
    let better = spider_solver::hints(&spider_solver::Sight::of(page.session.game().position()), &[]).remove(0).plan;
    page.play(&text_of(&better));
    let mode = page.let_solver_answer(Question::MarkExercise).mode;
    assert!(matches!(mode, Mode::Exercising { exercise: ExerciseView { verdict: Verdict::Right, .. } }), "{mode:?}");
}
