//! Reasons to come back: a fresh table, the calendar's medals, and the ladder.

use spider_web::records::{Medal, Metal};

use super::*;

const FEBRUARY: u32 = 20_485;
const TODAY: u32 = 20_812;
const HOUR: u64 = 3_600_000;

fn win_daily(page: &mut Page, suits: &str, day: u32) {
    page.wait(2000);
    page.send(Intent::NewGame { deal: Options { daily: Some(day.to_string()), ..options(suits, "") } });
    page.win();
}

#[test]
fn a_game_that_has_ended_stays_through_a_reload_and_gives_way_on_a_later_visit() {
    let mut page = Page::dealt("2", "1");
    page.win();
    let key = page.key();
    assert_eq!(page.reloaded().key(), key);
    page.wait(2 * HOUR);
    let fresh = page.reloaded().progress();
    assert_eq!((fresh.suits, fresh.cursor, fresh.key == key), (2, 0, false));
    assert_eq!(page.records.stats(Variant::Spider, Suits::Two).won, 1);
}

#[test]
fn a_game_in_play_is_there_however_long_the_player_was_away() {
    let mut page = first_deal();
    page.play("deal");
    page.wait(1000 * HOUR);
    assert_eq!((page.other_tab().key(), page.reloaded().line()), (page.key(), "deal".into()));
}

#[test]
fn the_day_streak_counts_a_win_at_any_suit_count_and_a_missed_day_can_be_made_up() {
    let mut page = Page::dealt("", "");
    for (suits, day) in [("1", TODAY - 3), ("2", TODAY - 1), ("1", TODAY), ("2", TODAY)] {
        win_daily(&mut page, suits, day);
    }
    let calendar = page.records.calendar(TODAY);
    assert_eq!((calendar.streak, calendar.won), (2, vec![TODAY - 3, TODAY - 1, TODAY]));
    assert_eq!([1, 2].map(|later| page.records.calendar(TODAY + later).streak), [2, 0]);
    win_daily(&mut page, "1", TODAY - 2);
    assert_eq!(page.records.calendar(TODAY).streak, 4);
}

#[test]
fn a_month_earns_bronze_then_silver_then_gold_and_an_export_carries_them() {
    let mut page = Page::dealt("", "");
    win_daily(&mut page, "1", FEBRUARY - 1);
    for (count, day) in (1..).zip((FEBRUARY..FEBRUARY + 28).rev()) {
        win_daily(&mut page, "1", day);
        let reached =
            [(28, Metal::Gold), (20, Metal::Silver), (10, Metal::Bronze)].into_iter().find(|&(at, _)| count >= at);
        let expected =
            reached.map(|(at, metal)| Medal { month: FEBRUARY, metal, earned_by: (count == at).then_some(day) });
        assert_eq!(page.records.calendar(TODAY).medals, Vec::from_iter(expected));
    }
    let mut elsewhere = Page::dealt("", "");
    elsewhere.import(&page.records.export());
    assert_eq!(elsewhere.records.calendar(TODAY).medals, page.records.calendar(TODAY).medals);
}

#[test]
fn a_rung_is_marked_by_its_own_wins_and_three_in_a_row_suggest_the_next() {
    let mut page = Page::dealt("", "");
    let marks = |page: &Page| {
        let rungs = page.records.ladder(Variant::Spider);
        assert_eq!(rungs.len(), 9);
        assert!(rungs[2..].iter().all(|rung| !rung.won && !rung.is_suggested));
        (rungs[0].won, rungs[0].won_without_undo, rungs[1].is_suggested)
    };
    let deal = |page: &mut Page, difficulty: &str| {
        page.wait(2000);
        page.send(Intent::NewGame { deal: Options { difficulty: Some(difficulty.into()), ..options("1", "") } });
    };
    page.peek();
    page.win();
    assert_eq!(marks(&page), (false, false, false));
    deal(&mut page, "easy");
    page.play("deal");
    page.send(Command::Undo);
    page.win();
    assert_eq!(marks(&page), (true, false, false));
    for is_third in [false, true] {
        deal(&mut page, "easy");
        page.win();
        assert_eq!(marks(&page), (true, true, is_third));
    }
    deal(&mut page, "medium");
    page.win();
    assert_eq!(marks(&page), (true, true, false));
}
