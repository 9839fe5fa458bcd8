//! Practice: a player's past mistakes, set and marked by the real solver.

use spider_core::Game;
use spider_solver::Sight;
use spider_solver::coach::{Fault, Mistake, Review};

use super::*;

fn waiting(page: &Page) -> u32 {
    page.records.stats(Variant::Spider, Suits::Two).mistakes
}

fn verdict(page: &mut Page) -> Verdict {
    let Mode::Exercising { exercise } = page.frame().mode else { panic!("no exercise is on the table") };
    exercise.verdict
}

fn play_any_move(page: &mut Page) {
    let any = page.session.game().position().legal_moves().next().unwrap();
    page.play(&any.to_string());
}

/// Plays moves in the exercise, and has the solver mark them.
fn attempt(page: &mut Page, moves: &[spider_core::Move]) -> Verdict {
    page.play(&text_of(moves));
    page.let_solver_answer(Question::MarkExercise);
    verdict(page)
}

/// A page where these moves of a two-suit deal were played and reviewed, and another game is in play. Gives the game's
/// mistakes too, the costliest first.
fn after_game(seed: &str, moves: &str) -> (Page, Game, Vec<Mistake>) {
    let mut page = Page::dealt("2", seed);
    page.play(moves);
    let game = page.session.game().clone();
    page.new_game("2", "77");
    page.play("deal");
    page.send(Command::Tick);
    page.let_solver_answer(Question::Accuracy);
    let mistakes = Review::new(&game).finish().mistakes().into_iter().cloned().collect();
    (page, game, mistakes)
}

fn after_bad_game() -> (Page, Game, Vec<Mistake>) {
    after_game("500013", played("a second try in practice")["moves"].as_str().unwrap())
}

fn practising() -> (Page, Mistake) {
    let (mut page, _, mut mistakes) = after_bad_game();
    page.practise(Suits::Two);
    page.let_solver_answer(Question::SetExercise);
    (page, mistakes.remove(0))
}

#[test]
fn an_exercise_is_the_same_sight_with_other_hidden_cards_and_goes_once_it_is_learned() {
    let (mut page, mut game, mistakes) = after_bad_game();
    let (count, before) = (waiting(&page), page.records.export());
    let accuracy = page.records.stats(Variant::Spider, Suits::Two).accuracy;
    game.seek(mistakes[0].step);
    page.practise(Suits::Two);
    assert!(page.send(Intent::Play { text: "deal".into() }).refusal.is_some(), "the real cards must not be dealt");
    page.send(Command::Deal);
    assert_eq!(page.line(), "");

    page.let_solver_answer(Question::SetExercise);
    assert_eq!(Sight::of(page.session.game().position()), Sight::of(game.position()));
    assert_ne!(page.session.game().position().stock(), game.position().stock());
    assert_eq!((attempt(&mut page, &mistakes[0].better), waiting(&page)), (Verdict::Right, count - 1));
    page.import(&before);
    assert_eq!((waiting(&page), page.records.stats(Variant::Spider, Suits::Two).accuracy), (count - 1, accuracy));
}

#[test]
fn a_try_passes_if_it_gives_up_much_less_than_the_mistake_did() {
    let (mut page, mistake) = practising();
    let count = waiting(&page);
    for (share, is_right) in [(0.75, false), (0.25, true)] {
        page.send(Command::TryAgain);
        play_any_move(&mut page);
        page.reply(
            Question::MarkExercise,
            Answer::Mark { moves: 1, cost: mistake.cost * share, fault: Some(Default::default()) },
        );
        assert_eq!((verdict(&mut page) == Verdict::Right, waiting(&page)), (is_right, count - u32::from(is_right)));
    }
}

#[test]
fn the_game_in_play_is_untouched_and_comes_back_after_done_or_a_reload() {
    let (mut page, _, mistakes) = after_bad_game();
    page.wait(5000);
    page.send(Command::Sync);
    let before = page.progress();
    let stored = page.host.items.borrow().clone();
    page.practise(Suits::Two);
    page.let_solver_answer(Question::SetExercise);
    page.wait(60_000);
    attempt(&mut page, &mistakes[0].played);
    for command in
        [Command::Undo, Command::Redo, Command::Bookmark, Command::Timeline, Command::Restart, Command::Check]
    {
        assert!(matches!(page.send(command).mode, Mode::Exercising { .. }), "{command:?}");
    }
    assert_eq!(*page.host.items.borrow(), stored);

    for after in [page.reloaded().frame(), page.send(Command::Leave)] {
        let (mode, after) = (after.mode, after.progress);
        assert_eq!((mode, &after.key, after.cursor, after.millis), (Mode::Playing, &before.key, 1, 5000.0));
    }
    let stats = page.records.stats(Variant::Spider, Suits::Two);
    assert_eq!((stats.lost, stats.in_play, page.records.games_in_progress().len()), (1, 1, 2));
}

#[test]
fn a_repeated_mistake_can_be_taken_back_and_put_right() {
    for way_back in [Command::Undo, Command::TryAgain] {
        let (mut page, mistake) = practising();
        let count = waiting(&page);
        assert!(matches!(attempt(&mut page, &mistake.played), Verdict::Wrong { .. }));
        while page.progress().cursor > 0 {
            page.send(way_back);
        }
        assert_eq!((verdict(&mut page), waiting(&page)), (Verdict::Open, count));
        assert_eq!((attempt(&mut page, &mistake.better), waiting(&page)), (Verdict::Right, count - 1));
    }
}

#[test]
fn the_meter_stays_out_of_an_exercise_and_does_not_count_against_it() {
    let (mut page, mistake) = practising();
    let count = waiting(&page);
    page.set(Setting::Meter, "on");
    assert_eq!((page.asked(Question::Chance), page.progress().is_metered), (None, false));
    assert_eq!((attempt(&mut page, &mistake.better), waiting(&page)), (Verdict::Right, count - 1));
    assert!(page.send(Command::Leave).progress.is_metered);
}

#[test]
fn after_a_hint_or_the_answer_a_right_try_passes_but_the_mistake_comes_again() {
    for help in [Command::Hint, Command::ShowAnswer] {
        let (mut page, _) = practising();
        let count = waiting(&page);
        page.send(help);
        if help == Command::Hint {
            page.let_solver_answer(Question::Hints);
            page.send(Command::PlayPlan);
        }
        while page.send(Command::Tick).tick.is_some() {}
        assert_eq!(matches!(verdict(&mut page), Verdict::Answered { .. }), help == Command::ShowAnswer);

        let shown = page.session.game().line().to_vec();
        page.send(Command::TryAgain);
        assert_eq!((attempt(&mut page, &shown), waiting(&page)), (Verdict::Right, count), "{help:?}");
        assert_eq!(page.send(Command::Leave).progress.hints, 0);
    }
}

#[test]
fn next_goes_round_those_still_to_learn_and_ends_in_the_game() {
    let (mut page, _) = practising();
    let (count, first) = (waiting(&page), Sight::of(page.session.game().position()));
    assert!(count > 1);
    for passed in 1..=count {
        page.send(Command::NextExercise);
        assert_eq!(Sight::of(page.session.game().position()) == first, passed == count);
    }
    for _ in 0..count {
        page.let_solver_answer(Question::SetExercise);
        play_any_move(&mut page);
        page.reply(Question::MarkExercise, Answer::Mark { moves: 1, cost: 0.0, fault: None });
        page.send(Command::NextExercise);
    }
    assert!(page.notices().contains(&Notice::NothingToPractise));
    assert_eq!((page.frame().mode, page.line(), waiting(&page)), (Mode::Playing, "deal".into(), 0));
}

#[test]
fn a_repeated_dead_end_gets_a_verdict_and_no_exercise_starts_lost() {
    let (mut page, _, mistakes) = after_game("500014", played("a dead end in practice")["moves"].as_str().unwrap());
    let dead_end = &mistakes[0];
    assert_eq!(dead_end.fault, Fault::DeadEnd);
    for _ in 0..5 {
        page.practise(Suits::Two);
        page.let_solver_answer(Question::SetExercise);
        solution(page.session.game().position());
    }
    let Verdict::Wrong { fault } = attempt(&mut page, &dead_end.played) else { panic!("it passed") };
    assert_eq!((fault.contains("deadEnd"), page.frame().ending, page.asked(Question::Watch)), (true, None, None));
}

#[test]
fn a_position_that_was_lost_already_is_not_set() {
    let mut page = Page::dealt("2", "8");
    page.play(played("a lost two-suit game")["moves"].as_str().unwrap());
    let end = page.progress().cursor;
    page.new_game("2", "77");
    page.send(Command::Tick);
    page.reply(Question::Accuracy, report(50, &[(end, 0.03, "")]));
    page.practise(Suits::Two);
    let frame = page.let_solver_answer(Question::SetExercise);
    assert!(frame.mode == Mode::Playing && frame.notices.contains(&Notice::NothingToPractise));
}

#[test]
fn only_games_that_have_ended_give_mistakes_to_practise() {
    let review = |page: &mut Page| {
        page.send(Command::Review);
        page.reply(Question::Coach, report(50, &[(2, 0.2, "")]));
        page.send(Command::Leave);
    };
    let mut page = Page::dealt("2", "8");
    let lost = played("a lost two-suit game");
    let moves: Vec<&str> = lost["moves"].as_str().unwrap().split(' ').collect();
    page.play(&moves[..20].join(" "));
    review(&mut page);
    let key = page.key();
    page.send(Intent::NewGame { deal: Options { game: Some("scarab".into()), ..Options::default() } });
    page.send(Command::Tick);
    assert_eq!((waiting(&page), page.asked(Question::Accuracy)), (0, None), "another kind of game only sets it aside");

    page.send(Intent::Resume { key });
    page.play(&moves[20..].join(" "));
    page.answer(Question::Watch, Finding::Unwinnable, "");
    review(&mut page);
    assert_eq!(waiting(&page), 1);
    page.send(Intent::GoTo { cursor: 30 });
    assert_eq!(waiting(&page), 0, "it is in play again");
}
