//! Whose win it is.

use spider_core::Game;
use spider_core::record::Record;

use super::*;

fn link(page: &mut Page) -> String {
    let key = page.key();
    page.records.link_code(&key).unwrap()
}

#[test]
fn finish_is_only_for_tidying() {
    let widow = Options { game: Some("black-widow".into()), ..options("1", "3") };
    let mut page = Page::open(&MemoryHost::default(), &widow);
    page.play("deal deal deal deal deal");
    assert!(!page.send(Command::Finish).progress.can_finish && page.progress().moves == 0);

    for variant in Variant::ALL {
        let mut page = Page::open(
            &MemoryHost::default(),
            &Options { game: Some(variant.name().into()), ..options("2", "500001") },
        );
        let mut moves = solution(page.session.game().position()).into_iter();
        while !page.progress().can_finish {
            page.play(&moves.next().unwrap().to_string());
        }
        let mut frame = page.send(Command::Finish);
        while frame.tick.is_some() {
            frame = page.send(Command::Tick);
        }
        assert_eq!((frame.ending, frame.progress.credit), (Some(Ending::Won), Credit::Unaided), "{variant}");
    }
}

#[test]
fn a_solution_that_is_taken_over_leaves_only_what_was_played() {
    let mut page = Page::dealt("1", "1");
    page.show(false, 5);
    page.send(Command::Back);
    assert_eq!(page.send(Command::Leave).mode, Mode::Playing);
    assert_eq!(Game::from_code(&link(&mut page)).unwrap().line().len(), 4);
    assert_eq!(page.send(Command::Review).progress.length, 4);
}

#[test]
fn watching_a_solution_after_a_win_leaves_that_win_alone() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    page.win();
    let own = page.line();
    page.show(true, usize::MAX);
    assert_eq!((page.progress().credit, page.wins_told()), (Credit::Helped, 1));
    assert_ne!(page.line(), own);

    let stats = page.stats();
    assert_eq!((stats.played, stats.unaided), (1, 1));
    let frame = page.send(Intent::ReviewSaved { key: stats.recent[0].key.clone().unwrap() });
    assert_eq!((text_of(page.session.game().line()), frame.progress.assisted), (own, false));
}

#[test]
fn a_friends_moves_never_make_the_viewers_result() {
    let mut friend = Page::dealt("1", "1");
    friend.win();
    for back in [0, 3] {
        let mut page = first_deal();
        let length = page.send(Intent::ReviewLink { code: link(&mut friend) }).progress.length;
        page.send(Intent::GoTo { cursor: length - back });
        page.send(Command::PlayOn);
        page.win();
        assert_eq!((page.progress().credit, page.wins_told(), page.stats().played), (Credit::Borrowed, 0, 0));

        page.send(Command::Restart);
        page.win();
        assert_eq!((page.progress().credit, page.wins_told(), page.stats().won), (Credit::Helped, 1, 1));
    }
}

#[test]
fn a_link_shows_the_senders_true_marks() {
    for is_assisted in [false, true] {
        let mut friend = first_deal();
        friend.play("3-2 4-7");
        friend.send(Command::Undo);
        if is_assisted {
            friend.peek();
        }
        let (code, mut page) = (link(&mut friend), Page::dealt("1", "9"));
        assert_eq!(Record::from_code(&code).unwrap().facts.id, 0);
        page.send(Intent::ReviewLink { code });
        page.send(Command::ReviewAllCards);
        let id = page.asked(Question::Review).unwrap();
        let progress = page.send(Intent::Answer { id, answer: chart(Some(2), None) }).progress;
        assert_eq!((progress.assisted, progress.undos), (is_assisted, 1));
        assert!(!page.send(Command::Leave).progress.assisted);
    }
}

#[test]
fn a_daily_deal_won_by_the_solver_is_shown_as_helped_and_makes_no_streak() {
    let mut page = first_deal();
    page.send(daily(20_812));
    page.show(false, usize::MAX);
    let (calendar, stats) = (page.records.calendar(20_812), page.stats());
    assert_eq!((calendar.won, calendar.helped, calendar.streak), (vec![], vec![20_812], 0));
    assert_eq!((stats.won, stats.streak, stats.best_score), (1, 0, None));
}

#[test]
fn a_peek_travels_with_the_game_to_another_tab_and_another_device() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    let mut others = [page.other_tab(), Page::dealt("4", "4")];
    others[1].import(&page.records.export());
    page.peek();
    others[1].import(&page.records.export());
    for mut other in others {
        other.win();
        assert_eq!((other.progress().credit, other.stats().helped), (Credit::Helped, 1));
    }
}

#[test]
fn the_first_peek_is_asked_about_and_marks_only_once_something_is_shown() {
    let mut page = Page::dealt("1", "1");
    page.play("deal");
    let key = page.key();
    for (before, command) in
        [(Command::Sync.into(), Command::Check), (Intent::ReviewSaved { key }, Command::ReviewAllCards)]
    {
        page.send(before);
        assert_eq!(page.send(command).notices, [Notice::AskBeforePeek]);
        assert_eq!((page.asked(Question::Check), page.asked(Question::Review)), (None, None));
        page.send(Command::Peek);
        page.send(Command::StopLooking);
        assert!(!page.send(Command::Leave).progress.assisted);
    }
    page.send(Command::Check);
    page.send(Command::Peek);
    assert!(!page.answer(Question::Check, Finding::Unknown, "").progress.assisted);

    page.send(Command::Review);
    page.send(Command::ReviewAllCards);
    page.send(Command::Peek);
    let id = page.asked(Question::Review).unwrap();
    page.send(Intent::Answer { id, answer: chart(Some(1), None) });
    assert!(page.send(Command::Leave).progress.assisted && page.reloaded().progress().assisted);
    assert!(page.send(Command::Check).notices.is_empty() && page.asked(Question::Check).is_some());
}

#[test]
fn a_game_wins_once_however_it_is_undone_and_redone() {
    let mut page = Page::dealt("1", "1");
    page.win();
    page.send(Command::Undo);
    page.send(Command::Redo);
    page.send(Command::Undo);
    assert_eq!(page.wins_told(), 1);
    let mut page = page.reloaded();
    assert_eq!((page.send(Command::Redo).progress.credit, page.wins_told()), (Credit::Unaided, 0));
}

#[test]
fn input_stops_a_solution_but_its_own_controls_do_not() {
    let stopping = [
        Intent::Press { x: 1.0, y: 1.0 },
        Intent::Key { key: Key::ArrowLeft },
        Intent::See { visibility: Visibility::Covered },
        Command::Hint.into(),
    ];
    let going_on = [
        Command::Speed.into(),
        Command::Step.into(),
        Intent::See { visibility: Visibility::Hidden },
        Command::Sync.into(),
    ];
    for (intents, stops) in [(stopping, true), (going_on, false)] {
        for intent in intents {
            let mut page = Page::dealt("1", "1");
            page.show(false, 2);
            assert_eq!(page.send(intent.clone()).mode == Mode::Playing, stops, "{intent:?}");
        }
    }
}
