//! Going back: lines, the timeline, slips and rescues.

use spider_web::records::{Landmark, Timeline};

use super::*;

fn timeline(page: &mut Page) -> Timeline {
    let key = page.key();
    page.records.timeline(&key).unwrap()
}

fn lost_two_suit_game() -> Page {
    let mut page = Page::dealt("2", "8");
    page.play(played("a lost two-suit game")["moves"].as_str().unwrap());
    page
}

#[test]
fn a_new_move_and_a_restart_keep_the_old_line_one_press_away() {
    let mut page = first_deal();
    page.play("3-2 4-7 deal");
    page.send(Intent::GoTo { cursor: 1 });
    page.play("4-8");
    page.send(Command::Restart);
    page.play("deal");

    let mut page = page.reloaded();
    let mut reached = Vec::new();
    for other in timeline(&mut page).lines {
        page.send(Intent::TakeLine { line: other.line });
        reached.push(page.line());
    }
    assert_eq!(reached, ["3-2:1 4-7:1 deal", "3-2:1 4-8:1"]);
    assert_eq!(timeline(&mut page).lines.iter().map(|other| other.fork).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn the_timeline_finds_the_last_landmarks_and_costs_one_undo_and_no_mark() {
    let mut page = lost_two_suit_game();
    page.send(Command::Timeline);
    for cursor in [40, 30, 20] {
        page.send(Intent::GoTo { cursor });
    }
    page.send(Command::Bookmark);
    page.send(Intent::GoTo { cursor: 999 });
    let (progress, last) = (page.progress(), timeline(&mut page.reloaded()).last);
    let at = |kind| last.iter().find(|place| place.landmark == kind).map(|place| place.at);
    assert_eq!((at(Landmark::Deal), at(Landmark::Bookmark)), (Some(progress.length - 3), Some(20)));
    assert!(at(Landmark::Turn).is_some() && at(Landmark::Gap).is_some());
    assert_eq!((progress.undos, progress.assisted), (1, false));

    page.send(Intent::GoTo { cursor: progress.length - 3 });
    let deal = timeline(&mut page).last.into_iter().find(|place| place.landmark == Landmark::Deal);
    assert_eq!(deal.map(|place| place.at), Some(progress.length - 4));
}

#[test]
fn a_rescue_is_reversed_in_one_press() {
    let mut page = lost_two_suit_game();
    let (lost, length) = (page.line(), page.progress().length);
    page.send(Command::Rescue);
    let id = page.asked(Question::Rescue).unwrap();
    let frame = page.send(Intent::Answer { id, answer: chart(Some(length - 4), Some(length - 3)) });
    assert_eq!((frame.progress.cursor, frame.offer, frame.progress.assisted), (length - 4, Some(Offer::Rescued), true));
    assert_eq!((page.send(Command::TakeBack).offer, page.line()), (None, lost));
}

#[test]
fn each_slip_is_taken_back_in_turn_by_the_offer_or_by_undo_but_not_by_a_script() {
    let mut page = first_deal();
    page.play("3-2");
    page.send(Command::Restart);
    page.new_game("", "77");
    assert!(page.send(Command::New).progress.can_undo);
    assert_ne!(page.send(Command::UndoMove).progress.seed, Some(1));
    assert_eq!(page.send(Command::TakeBack).progress.seed, Some(1), "a deal that was never begun is passed over");
    let frame = page.send(Command::Undo);
    assert_eq!((page.line(), frame.offer, page.reloaded().progress().restarted), ("3-2:1".into(), None, false));
}

#[test]
fn a_restart_starts_the_clock_again_but_an_older_line_brings_its_time_back() {
    let mut page = first_deal();
    page.play("3-2");
    page.wait(60_000);
    assert_eq!(page.send(Command::Restart).progress.millis, 0.0);
    page.wait(9000);
    page.play("4-7");
    page.wait(1000);
    assert_eq!(page.progress().millis, 1000.0);
    assert_eq!(page.send(Intent::TakeLine { line: 0 }).progress.millis, 61_000.0);
}

#[test]
fn a_review_changes_nothing_until_the_player_plays_on() {
    let mut page = first_deal();
    page.play("3-2");
    let shared = Page::dealt("4", "5").session.game().to_code();
    assert_eq!(page.send(Intent::ReviewLink { code: shared[1..].into() }).mode, Mode::Playing);
    page.send(Intent::ReviewLink { code: shared });
    page.send(Command::Deal);
    page.send(Command::Leave);
    assert_eq!((page.line(), page.progress().assisted), ("3-2:1".into(), false));

    page.send(Command::Review);
    page.send(Command::Peek);
    page.send(Intent::GoTo { cursor: 0 });
    assert_eq!(page.reloaded().line(), "3-2:1");
    page.send(Command::PlayOn);
    let progress = page.reloaded().progress();
    assert_eq!((progress.cursor, progress.length), (0, 1));
}

#[test]
fn a_lost_game_stops_the_clock_and_is_not_announced_again_on_the_way_back() {
    let mut page = lost_two_suit_game();
    let frame = page.answer(Question::Watch, Finding::Unwinnable, "");
    assert_eq!(
        (frame.ending, frame.progress.clock_runs_for > 0, frame.notices),
        (Some(Ending::Hopeless), false, vec![Notice::Lost])
    );
    page.send(Command::Undo);
    let frame = page.answer(Question::Watch, Finding::Unwinnable, "");
    assert_eq!((frame.ending, frame.notices), (None, vec![]));
    page.send(Command::Undo);
    assert!(page.answer(Question::Watch, Finding::Winnable, "").progress.clock_runs_for > 0);
}

#[test]
fn a_restart_can_be_taken_back_after_a_reload() {
    let mut page = first_deal();
    page.play("3-2 4-7");
    page.wait(9000);
    page.play("deal");
    page.send(Command::Restart);
    let mut page = page.reloaded();
    assert_eq!(page.frame().offer, Some(Offer::Restarted));
    let frame = page.send(Command::TakeBack);
    assert_eq!((page.line(), frame.offer, frame.progress.millis), ("3-2:1 4-7:1 deal".into(), None, 9000.0));
    page.send(Intent::GoTo { cursor: 0 });
    assert_eq!(page.reloaded().frame().offer, None, "Redo is the way back from there");
}

#[test]
fn tries_from_one_place_begin_differently_and_the_furthest_comes_first() {
    let mut page = first_deal();
    for moves in ["3-2", "deal deal", "4-7 3-2", "4-8", "9-10"] {
        page.send(Intent::GoTo { cursor: 0 });
        page.play(moves);
    }
    let told = |other: &records::OtherLine| (other.card.clone().unwrap_or_default(), other.column, other.unseen);
    let tries: Vec<_> = timeline(&mut page).lines.iter().map(told).collect();
    assert_eq!(tries[..2], [("".into(), None, 74), ("4H".into(), Some(7), 92)]);
    assert!(tries[2..].contains(&("7S".into(), Some(2), 93)) && tries[2..].contains(&("4H".into(), Some(8), 93)));
}

#[test]
fn a_bookmark_is_confirmed_and_so_is_its_removal() {
    let mut page = first_deal();
    for is_set in [true, false] {
        assert_eq!(page.send(Command::Bookmark).notices, [Notice::Bookmarked { is_set }]);
    }
}
