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
