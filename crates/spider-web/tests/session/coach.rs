//! The coach's review, and what is kept of it.

use spider_core::Game;
use spider_web::records::Records;

use super::*;

const MISTAKE: u32 = 12;

/// A long game that was left for another, and reviewed with this accuracy and one mistake.
fn reviewed(page: &mut Page, accuracy: u8) -> String {
    page.play(&text_of(&solution(page.session.game().position())[..20]));
    assert!(page.records.unreviewed().is_none(), "it is still in play");
    page.new_game("1", "");
    let game = page.records.unreviewed().unwrap();
    assert!(page.records.note_review(&game.key, &game.code, accuracy, &[MISTAKE, 3], &[0.2, 0.001]));
    assert!(page.records.unreviewed().is_none() && !page.records.note_review(&game.key, &game.code, 1, &[], &[]));
    game.code
}

#[test]
fn a_review_counts_as_one_hint_and_leaves_its_better_line_in_view() {
    let mut page = first_deal();
    page.play("deal deal");
    assert!(!page.send(Command::Review).notices.contains(&Notice::AskBeforePeek));
    let id = page.asked(Question::Coach).unwrap();
    page.send(Intent::Lessons { id, places: vec![], lines: vec![] });
    page.send(Intent::Lessons { id, places: vec![0], lines: vec!["3-2:1".into()] });
    let pointed = Notice::Pointed { source: Source::Lesson(0), step: 0 };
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
    page.send(Intent::Lessons { id: page.asked(Question::Coach).unwrap(), places: vec![], lines: vec![] });
    assert_eq!(page.send(Command::Leave).progress.credit, Credit::Unaided);
}

#[test]
fn accuracy_is_kept_in_order_travels_in_an_export_and_is_reset() {
    let mut page = Page::dealt("1", "1");
    for accuracy in [61, 88] {
        reviewed(&mut page, accuracy);
    }
    let mut other = Page::dealt("4", "4");
    for _ in 0..2 {
        other.import(&page.records.export());
        let stats = other.stats();
        assert_eq!((stats.accuracy, stats.mistakes, stats.recent[0].accuracy), (vec![61, 88], 2, Some(88)));
    }
    let damaged = page.records.export().replace("\nreview ", "\nreview A");
    assert_eq!(other.import(&damaged).problem, Some(records::ImportProblem::Damaged));
    other.records.reset_stats();
    assert_eq!((other.stats().accuracy, other.stats().mistakes), (vec![], 0));
}

#[test]
fn an_exercise_is_the_same_sight_with_other_hidden_cards_and_goes_once_it_is_learned() {
    let mut page = Page::dealt("1", "1");
    let mut game = Game::from_code(&reviewed(&mut page, 50)).unwrap();
    game.seek(MISTAKE as usize);
    let exercise = page.records.exercise(Variant::Spider, Suits::One, 7).unwrap();
    let set = Game::from_code(&exercise.code).unwrap();
    assert_eq!(spider_solver::Sight::of(set.position()), spider_solver::Sight::of(game.position()));
    assert_ne!(set.position().stock(), game.position().stock());

    let before = page.records.export();
    for (cost, is_own, is_good, left) in [(0.15, true, false, 1), (0.0, false, true, 1), (0.05, true, true, 0)] {
        assert_eq!(
            (page.records.mark_try(&exercise.key, exercise.step, cost, is_own), page.stats().mistakes),
            (is_good, left)
        );
    }
    page.import(&before);
    assert!(page.records.exercise(Variant::Spider, Suits::One, 0).is_none());
    assert_eq!(page.stats().accuracy, [50]);
}

#[test]
fn stored_reviews_open() {
    let host = MemoryHost::default();
    host.items.borrow_mut().insert("reviews".into(), include_str!("../data/reviews-v2.txt").trim().into());
    assert_eq!(Records::new(Box::new(host)).stats(Variant::Spider, Suits::One).accuracy, [61, 88]);
}
