use spider_core::{ColumnText, PositionText, Rules};

use super::*;

fn tap_card(page: &mut Page, column: u8, depth: usize) {
    let point = page.point_on(column, depth);
    page.tap(point);
}

/// Drags a column's last card sideways by a number of columns, and lets go at the foot of the table.
fn drag(page: &mut Page, column: u8, columns: f32) {
    let slots = page.session.scene().slots;
    let start = page.point_on(column, 0);
    let end = Point { x: start.x + columns * (slots[1].x - slots[0].x), y: 630.0 };
    page.press(start);
    page.drag(end);
    page.wait(500);
    page.release(end);
}

fn refusal(page: &mut Page) -> Option<(Why, u8)> {
    page.notices().into_iter().find_map(|notice| match notice {
        Notice::Refused { why, column, .. } => Some((why, column)),
        _ => None,
    })
}

/// A two-suit table whose columns end as given. The other cards lie face down in the first.
fn table_ending(ends: &[&str]) -> Page {
    let mut rest: Vec<String> =
        Rules { suits: Suits::Two, ..Rules::default() }.deck().map(|card| card.to_string()).collect();
    let mut columns = vec![ColumnText { down: vec![], up: vec![] }; 10];
    for (column, end) in columns.iter_mut().zip(ends) {
        for card in end.split_whitespace() {
            column.up.push(rest.remove(rest.iter().position(|spare| spare == card).unwrap()));
        }
    }
    columns[0].down = rest;
    let text =
        PositionText { game: "spider".into(), suits: 2, relaxed: false, columns, stock: vec![], completed: vec![] };
    let mut page = first_deal();
    page.load(Position::from_text(&text).unwrap());
    page
}

#[test]
fn a_tap_prefers_the_longest_suited_run_then_another_suit_then_an_empty_column() {
    for (ends, expected) in [
        (&["5S", "", "6H", "6S", "8S 7S 6S"][..], "1-5:1"),
        (&["5S", "", "8H 7H 6H", "6S"], "1-4:1"),
        (&["5S", "", "6H"], "1-3:1"),
        (&["5S", "KH"], "1-3:1"),
        (&["AS", "4S 3S 2S", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"], "1-3:1"),
    ] {
        let mut page = table_ending(ends);
        tap_card(&mut page, 1, 0);
        assert_eq!(page.line(), expected, "{ends:?}");
    }
}

#[test]
fn a_tap_goes_where_a_showing_hint_points() {
    let mut page = table_ending(&["5S", "6S", "6H"]);
    page.hint("1-3:1");
    tap_card(&mut page, 1, 0);
    assert_eq!(page.line(), "1-3:1");
}

#[test]
fn a_quick_run_of_taps_is_one_move_and_a_later_tap_is_another() {
    let mut page = table_ending(&["KS", "QH 9S 5S", "6S", "TS"]);
    let point = page.point_on(2, 0);
    for _ in 0..4 {
        page.wait(300);
        page.tap(point);
    }
    assert_eq!(page.line(), "2-3:1");
    page.wait(400);
    page.tap(point);
    assert_eq!(page.line(), "2-3:1 2-4:1");
}

#[test]
fn a_double_tap_on_the_stock_deals_once() {
    let mut page = first_deal();
    page.send(Intent::TapStock { repeated: false });
    page.wait(200);
    page.send(Intent::TapStock { repeated: false });
    assert_eq!(page.line(), "deal");
    page.wait(500);
    page.send(Intent::TapStock { repeated: false });
    assert_eq!(page.line(), "deal");
    page.wait(550);
    page.send(Intent::TapStock { repeated: false });
    assert_eq!(page.line(), "deal deal");
}

#[test]
fn a_click_that_the_system_counts_as_repeated_deals_nothing_however_slow() {
    let mut page = first_deal();
    for repeated in [false, true] {
        page.wait(700);
        page.send(Intent::TapStock { repeated });
    }
    assert_eq!(page.line(), "deal");
}

#[test]
fn a_press_on_what_a_tap_has_just_put_there_is_stray() {
    for (millis, x, is_stray) in [(300, 110.0, true), (400, 110.0, false), (300, 140.0, false)] {
        let mut page = first_deal();
        page.send(Intent::Tapped { x: 100.0, y: 100.0 });
        // The tap may well have changed the cards.
        page.send(Command::New);
        page.wait(millis);
        assert_eq!(page.send(Intent::PressAfterChange { x, y: 100.0 }).notices == [Notice::StrayTap], is_stray);
    }
}

#[test]
fn refusals_say_why() {
    let mut page = first_deal();
    tap_card(&mut page, 2, 0);
    assert_eq!(refusal(&mut page), Some((Why::WrongRank, 2)));
    tap_card(&mut page, 2, 1);
    assert_eq!(refusal(&mut page), Some((Why::FaceDown, 2)));
    let mut broken = table_ending(&["KS", "9S 5S", "9H 8S"]);
    for (column, setting, expected) in
        [(2, "on", Why::NotARunMixed), (2, "off", Why::NotARun), (3, "off", Why::NotARun)]
    {
        broken.set(Setting::MixedMoves, setting);
        broken.notices();
        tap_card(&mut broken, column, 1);
        assert_eq!(refusal(&mut broken), Some((expected, column)));
    }
    for (name, expected) in [
        ("no deal with an empty column", (Why::EmptyColumn, 2)),
        ("too few cards ever to deal", (Why::TooFewCards, 0)),
        ("no move and no stock", (Why::StockEmpty, 0)),
    ] {
        page.load(case(name));
        page.send(Command::Deal);
        assert_eq!(refusal(&mut page), Some(expected));
    }
}

#[test]
fn a_drop_goes_to_the_legal_column_clearly_overlapped_at_any_height() {
    for (columns, expected) in
        [(3.0, "4-7:1"), (2.7, "4-7:1"), (2.1, ""), (3.45, "4-7:1"), (3.55, "4-8:1"), (0.1, ""), (-2.0, "")]
    {
        let mut page = first_deal();
        drag(&mut page, 4, columns);
        assert_eq!(page.line(), expected, "{columns}");
    }
}

#[test]
fn a_cancelled_drag_puts_the_cards_back() {
    let mut page = first_deal();
    let start = page.point_on(3, 0);
    let over_eight = Point { x: start.x - 120.0, ..start };
    page.press(start);
    page.drag(over_eight);
    assert_eq!(page.cards_in(2).last().unwrap().mark, Mark::Aimed);
    page.send(Command::CancelPress);
    page.release(over_eight);
    assert_eq!(page.line(), "");
    assert!(page.session.scene().cards.iter().all(|card| card.mark == Mark::Plain));
}

#[test]
fn in_select_mode_two_taps_place_and_a_double_tap_still_sends() {
    let mut page = first_deal();
    page.set(Setting::Tap, "select");
    tap_card(&mut page, 4, 0);
    assert_eq!(page.line(), "");
    tap_card(&mut page, 8, 0);
    page.wait(500);
    tap_card(&mut page, 3, 0);
    tap_card(&mut page, 3, 0);
    assert_eq!(page.line(), "4-8:1 3-2:1");
}

#[test]
fn keys_choose_how_much_of_a_run_goes_to_an_empty_column() {
    let mut page = table_ending(&["9S 8S 7S"]);
    page.send(Intent::Activate { column: 1, index: None });
    page.send(Intent::Key { key: Key::ArrowDown });
    page.send(Intent::Activate { column: 5, index: None });
    assert_eq!(page.line(), "1-5:2");
}

#[test]
fn the_stock_asks_first_only_while_a_useful_move_remains() {
    let mut page = first_deal();
    page.set(Setting::AskBeforeDeal, "on");
    page.send(Command::Deal);
    assert!(page.notices().contains(&Notice::AskBeforeDeal) && page.line().is_empty());
    page.send(Command::Deal);
    assert_eq!(page.line(), "deal");
}

#[test]
fn a_drop_squarely_on_a_wrong_column_near_home_or_off_the_table_goes_back() {
    let mut page = Page::dealt("1", "500000");
    let (scene, end) = (page.session.scene(), |page: &Page, column| *page.cards_in(column).last().unwrap());
    let (width, nine, ten, jack) = (scene.table.card_width, end(&page, 1), end(&page, 4), end(&page, 5));
    for (grip, x, y, expected) in [
        (0.5, jack.x + width / 2.0, jack.y + 50.0, ""),
        (0.95, jack.x + width / 2.0, jack.y + 50.0, ""),
        (0.5, nine.x + width * 0.9, nine.y + 50.0, ""),
        (0.5, ten.x + width / 2.0, 670.0, ""),
        (0.5, ten.x + width / 2.0, -30.0, ""),
        (0.5, ten.x + width, 600.0, "1-4:1"),
    ] {
        page.press(Point { x: nine.x + width * grip, y: nine.y + 30.0 });
        page.wait(500);
        page.release(Point { x, y });
        assert_eq!(page.line(), expected, "{grip} {x} {y}");
    }
}

#[test]
fn a_long_press_lights_up_a_rank_and_its_places_and_moves_nothing() {
    let mut page = table_ending(&["KS", "9S 5S", "5H 2S", "6H", "6S 3H"]);
    let Point { x, y } = page.point_on(2, 0);
    page.press(Point { x, y });
    page.send(Intent::Dwell { x, y });
    page.release(Point { x, y });
    let scene = page.session.scene();
    let marked = |mark| scene.cards.iter().filter(|card| card.mark == mark).map(|card| card.column).collect::<Vec<_>>();
    assert_eq!([Mark::Kin, Mark::Target, Mark::Host].map(marked), [vec![2, 3], vec![4], vec![5]]);
    assert_eq!((scene.slots[5].mark, page.line()), (Mark::Target, String::new()));
}

#[test]
fn a_tip_does_not_drop_the_cards_in_hand() {
    let mut page = first_deal();
    page.send(Intent::Activate { column: 3, index: None });
    page.set(Setting::TipsSeen, "2");
    page.send(Intent::Activate { column: 2, index: None });
    assert_eq!(page.line(), "3-2:1");
}

#[test]
fn a_mixed_sequence_with_no_room_is_refused_alike_by_pointer_and_by_keys() {
    // It can go on the ten, by way of the empty column, but not into that column itself.
    let mut page = table_ending(&["KS 9H 8S", "", "TS", "KH", "KH", "KS", "AS", "AS", "AH", "AH"]);
    let (start, gap) = (page.point_on(1, 1), page.session.scene().slots[1]);
    let end = Point { x: gap.x + 10.0, y: 300.0 };
    page.press(start);
    page.drag(end);
    assert!(page.progress().is_dragging);
    page.release(end);
    assert_eq!(refusal(&mut page), Some((Why::NoRoom, 1)));
    let index = Some(page.cards_in(1).len() as u8 - 2);
    page.send(Intent::Activate { column: 1, index });
    page.send(Intent::Activate { column: 2, index: None });
    assert_eq!(refusal(&mut page), Some((Why::NoRoom, 1)));
}

#[test]
fn a_card_lifted_in_an_opened_column_and_put_back_goes_back() {
    let mut page = table_ending(&["KS 2S QS 3S JS 4S TS AS 9S KH 2H QH 3H JH 4H TH AH 9H 5S", "6S", "6H"]);
    page.resize(640.0, 220.0);
    tap_card(&mut page, 1, 3);
    page.wait(1000);
    let start = page.point_on(1, 0);
    assert!(start.x > page.session.scene().slots[1].x, "it lies over a column that would take it");
    page.press(start);
    page.drag(Point { y: start.y - 60.0, ..start });
    page.wait(500);
    page.release(Point { x: start.x + 3.0, y: start.y + 2.0 });
    assert_eq!((page.line(), refusal(&mut page)), (String::new(), None));
}
