//! The coach's review, and what is kept of it.

use super::*;

/// A long game that was left for another, and reviewed with this accuracy and one mistake.
fn reviewed(page: &mut Page, accuracy: u8) {
    page.play(&text_of(&solution(page.session.game().position())[..20]));
    page.send(Command::Tick);
    assert_eq!(page.asked(Question::Accuracy), None, "it is still in play");
    let key = page.key();
    page.new_game("1", "");
    page.send(Command::Tick);
    page.reply(Question::Accuracy, report(accuracy, &[(12, 0.2, ""), (3, 0.001, "")]));
    page.send(Command::Tick);
    assert_eq!(page.asked(Question::Accuracy), None);

    page.send(Intent::ReviewSaved { key: key.clone() });
    page.reply(Question::Coach, report(1, &[]));
    page.send(Command::Leave);
    let entry = page.stats().recent.into_iter().find(|entry| entry.key.as_ref() == Some(&key)).unwrap();
    assert_eq!(entry.accuracy, Some(accuracy), "a second review of the same line changes nothing");
}

#[test]
fn a_review_counts_as_one_hint_and_leaves_its_better_line_in_view() {
    let mut page = first_deal();
    page.play("deal deal");
    assert!(!page.send(Command::Review).notices.contains(&Notice::AskBeforePeek));
    page.reply(Question::Coach, Answer::Report(Default::default()));
    page.reply(Question::Coach, report(50, &[(0, 0.1, "3-2:1")]));
    let pointed = Notice::Pointed { source: Source::Mistake(0), step: 0 };
    assert_eq!(page.send(Intent::GoTo { cursor: 0 }).notices, std::slice::from_ref(&pointed));
    assert!(page.send(Command::PlayOn).notices.contains(&pointed));
    assert_eq!(page.cards_in(3).last().unwrap().mark, Mark::Hinted);
    let progress = page.reloaded().progress();
    assert_eq!((progress.cursor, progress.length, progress.hints, progress.assisted), (0, 2, 1, false));
}

#[test]
fn a_review_of_a_win_leaves_it_unaided() {
    let mut page = Page::dealt("1", "1");
    page.win();
    page.send(Command::Review);
    page.reply(Question::Coach, report(100, &[]));
    assert_eq!(page.send(Command::Leave).progress.credit, Credit::Unaided);
}

#[test]
fn a_review_of_a_win_opens_on_its_highlight_unless_the_player_has_gone_elsewhere() {
    let mut page = Page::dealt("1", "1");
    page.win();
    assert_eq!(page.send(Command::Review).progress.cursor, 0);
    assert_eq!(page.reply(Question::Coach, report(100, &[])).progress.cursor, 7);
    page.send(Command::Review);
    page.send(Intent::GoTo { cursor: 30 });
    assert_eq!(page.reply(Question::Coach, report(100, &[])).progress.cursor, 30);
}

#[test]
fn another_try_can_be_reviewed_for_nothing_and_to_play_on_from_it_is_an_undo() {
    let mut page = first_deal();
    page.play("3-2 4-7");
    page.send(Intent::GoTo { cursor: 0 });
    page.play("deal");
    page.send(Command::Review);
    page.reply(Question::Coach, report(50, &[]));
    page.send(Intent::TakeLine { line: 0 });
    assert_eq!((page.line().as_str(), page.asked(Question::Coach).is_some()), ("3-2:1 4-7:1", true));
    assert_eq!((page.send(Command::Leave).progress.undos, page.line().as_str()), (1, "deal"));
    page.send(Command::Review);
    page.send(Intent::TakeLine { line: 0 });
    assert_eq!((page.send(Command::PlayOn).progress.undos, page.line().as_str()), (2, "3-2:1 4-7:1"));
}

#[test]
fn the_meter_gives_no_chance_to_a_game_that_is_about_to_be_declared_over() {
    let mut page = first_deal();
    page.set(Setting::Meter, "on");
    page.play("deal deal deal deal deal");
    assert_eq!(page.asked(Question::Chance), None);
    page.answer(Question::Watch, Finding::Unknown, "");
    assert_eq!(page.reply(Question::Chance, Answer::Chance(0.03)).progress.chance, Some(3));
    page.send(Command::Undo);
    page.send(Command::Redo);
    let progress = page.answer(Question::Watch, Finding::Unwinnable, "").progress;
    assert_eq!((progress.is_metered, progress.chance, page.asked(Question::Chance)), (false, None, None));
}

#[test]
fn accuracy_is_kept_in_order_travels_in_an_export_and_is_reset() {
    let mut page = Page::dealt("1", "1");
    for accuracy in [61, 88] {
        reviewed(&mut page, accuracy);
    }
    page.play("deal");
    let mut other = Page::dealt("4", "4");
    for _ in 0..2 {
        other.import(&page.records.export());
        let stats = other.stats();
        let latest = stats.recent.iter().find_map(|entry| entry.accuracy);
        assert_eq!((stats.accuracy, stats.mistakes, latest), (vec![61, 88], 2, Some(88)));
    }
    let damaged = page.records.export().replace("\nfact B", "\nfact BA");
    assert_eq!(other.import(&damaged).problem, Some(records::ImportProblem::Damaged));
    other.records.reset_stats();
    assert_eq!((other.stats().accuracy, other.stats().mistakes), (vec![], 0));
}

#[test]
fn an_owner_who_hides_hints_and_statistics_spares_the_solver_their_work() {
    let mut page = Page::dealt("1", "1");
    page.set(Setting::Meter, "on");
    page.send(Intent::Controls { shown: vec!["undo".into()] });
    page.win();
    page.new_game("", "");
    let frame = page.send(Command::Tick);
    assert_eq!((page.asked(Question::Chance), page.asked(Question::Accuracy), frame.tick), (None, None, None));
    page.send(Intent::Controls { shown: vec!["hint".into(), "stats".into()] });
    page.send(Command::Tick);
    assert!(page.asked(Question::Chance).is_some() && page.asked(Question::Accuracy).is_some());
}

#[test]
fn stored_reviews_open() {
    let host = MemoryHost::default();
    host.items.borrow_mut().insert("reviews".into(), include_str!("../data/reviews-v2.txt").trim().into());
    assert_eq!(Page::open(&host, &Options::default()).stats().accuracy, [61, 88]);
}
