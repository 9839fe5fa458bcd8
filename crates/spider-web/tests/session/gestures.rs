use spider_core::{ColumnText, PositionText, Rules, Suits};
use spider_web::{Key, Mark, Why};

use super::*;

fn tap(session: &mut Session, point: Point) {
    session.press(point);
    session.release(point);
}

fn tap_card(session: &mut Session, column: u8, depth: usize) {
    let point = point_on(session, column, depth);
    tap(session, point);
}

/// Drags a column's last card sideways by a number of columns, and lets go far below.
fn drag(session: &mut Session, host: &MemoryHost, column: u8, columns: f32) {
    let slots = session.frame().scene.slots;
    let start = point_on(session, column, 0);
    let end = Point { x: start.x + columns * (slots[1].x - slots[0].x), y: 2000.0 };
    session.press(start);
    session.drag(end);
    wait(host, 500);
    session.release(end);
}

fn refusal(session: &mut Session) -> Option<(Why, u8)> {
    notices(session).into_iter().find_map(|notice| match notice {
        Notice::Refused { why, column, .. } => Some((why, column)),
        _ => None,
    })
}

/// A two-suit table whose columns end as given. The other cards lie face down in the first.
fn table_ending(ends: &[&str]) -> Session {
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
    let mut session = first_deal().1;
    session.load(Position::from_text(&text).unwrap());
    session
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
        let mut session = table_ending(ends);
        tap_card(&mut session, 1, 0);
        assert_eq!(line(&session), expected, "{ends:?}");
    }
}

#[test]
fn a_tap_goes_where_a_showing_hint_points() {
    let mut session = table_ending(&["5S", "6S", "6H"]);
    session.show_hint("1-3", true).unwrap();
    tap_card(&mut session, 1, 0);
    assert_eq!(line(&session), "1-3:1");
}

#[test]
fn a_double_tap_is_one_move_and_a_later_tap_is_another() {
    let mut session = table_ending(&["KS", "QH 9S 5S", "6S", "TS"]);
    let point = point_on(&mut session, 2, 0);
    tap(&mut session, point);
    tap(&mut session, point);
    assert_eq!(line(&session), "2-3:1");
    tap(&mut session, point);
    assert_eq!(line(&session), "2-3:1 2-4:1");
}

#[test]
fn a_double_tap_on_the_stock_deals_once() {
    let (host, mut session) = first_deal();
    session.tap_stock();
    wait(&host, 200);
    session.tap_stock();
    assert_eq!(line(&session), "deal");
    wait(&host, 300);
    session.tap_stock();
    assert_eq!(line(&session), "deal deal");
}

#[test]
fn refusals_say_why() {
    let (_, mut session) = first_deal();
    tap_card(&mut session, 2, 0);
    assert_eq!(refusal(&mut session), Some((Why::NoPlace, 2)));
    tap_card(&mut session, 2, 1);
    assert_eq!(refusal(&mut session), Some((Why::FaceDown, 2)));
    for (name, expected) in [
        ("no deal with an empty column", (Why::EmptyColumn, 2)),
        ("too few cards ever to deal", (Why::TooFewCards, 0)),
        ("no move and no stock", (Why::StockEmpty, 0)),
    ] {
        session.load(case(name));
        session.deal_row();
        assert_eq!(refusal(&mut session), Some(expected));
    }
}

#[test]
fn a_drop_goes_to_the_legal_column_overlapped_most_at_any_height() {
    for (columns, expected) in [(3.0, "4-7:1"), (2.2, "4-7:1"), (3.45, "4-7:1"), (3.55, "4-8:1"), (0.1, ""), (-2.0, "")]
    {
        let (host, mut session) = first_deal();
        drag(&mut session, &host, 4, columns);
        assert_eq!(line(&session), expected, "{columns}");
    }
}

#[test]
fn a_cancelled_drag_puts_the_cards_back() {
    let (_, mut session) = first_deal();
    let start = point_on(&mut session, 3, 0);
    let over_eight = Point { x: start.x - 120.0, ..start };
    session.press(start);
    session.drag(over_eight);
    assert_eq!(cards_in(&mut session, 2).last().unwrap().mark, Mark::Aimed);
    session.cancel_press();
    session.release(over_eight);
    assert_eq!(line(&session), "");
    assert!(session.frame().scene.cards.iter().all(|card| card.mark == Mark::Plain));
}

#[test]
fn in_select_mode_two_taps_place_and_a_double_tap_still_sends() {
    let (host, mut session) = first_deal();
    session.set_setting("tap", "select");
    tap_card(&mut session, 4, 0);
    assert_eq!(line(&session), "");
    tap_card(&mut session, 8, 0);
    wait(&host, 500);
    tap_card(&mut session, 3, 0);
    tap_card(&mut session, 3, 0);
    assert_eq!(line(&session), "4-8:1 3-2:1");
}

#[test]
fn keys_choose_how_much_of_a_run_goes_to_an_empty_column() {
    let mut session = table_ending(&["9S 8S 7S"]);
    session.activate(0, None);
    session.key(Key::Down);
    session.activate(4, None);
    assert_eq!(line(&session), "1-5:2");
}

#[test]
fn the_stock_asks_first_only_while_a_useful_move_remains() {
    let (_, mut session) = first_deal();
    session.set_setting("askBeforeDeal", "on");
    session.deal_row();
    assert!(notices(&mut session).contains(&Notice::AskBeforeDeal) && line(&session).is_empty());
    session.deal_row();
    assert_eq!(line(&session), "deal");
}
