use spider_core::Rules;

use super::*;

fn strips(page: &mut Page, column: u8) -> Vec<f32> {
    page.cards_in(column).windows(2).map(|pair| pair[1].y - pair[0].y).collect()
}

#[test]
fn every_card_stays_inside_the_tableau_open_or_not() {
    let mut page = first_deal();
    page.load(case("a very tall column, for layout"));
    for (width, height) in
        [(314.0, 370.0), (470.0, 350.0), (384.0, 610.0), (1250.0, 620.0), (3760.0, 1700.0), (200.0, 120.0)]
    {
        page.resize(width, height);
        for is_pressed in [false, true] {
            if is_pressed {
                let point = page.point_on(1, 9);
                page.press(point);
            }
            let scene = page.session.scene();
            for card in scene.cards.iter().filter(|card| card.column > 0) {
                assert!(card.x >= -0.01 && card.x + scene.table.card_width <= width + 0.01, "{width}x{height}");
                assert!(
                    card.y >= 0.0 && card.y + card.height.unwrap_or(scene.table.card_height) <= height + 0.01,
                    "{width}x{height}"
                );
            }
        }
    }
}

#[test]
fn backs_give_way_first_then_the_last_card_and_a_column_has_one_size_of_rank() {
    let mut page = first_deal();
    page.load(position_of(played("a column of 25")["position"].take()));
    let mut fan_at = |height| {
        page.resize(384.0, height);
        let (strips, cards) = (strips(&mut page, 8), page.cards_in(8));
        assert!(strips[2..].iter().all(|strip| (strip - strips[2]).abs() < 0.01), "{strips:?}");
        assert!(cards[2..].iter().all(|card| card.rank == cards[2].rank));
        (strips[0], strips[2], cards[24].height.is_some())
    };
    let (roomy, snug, tight) = (fan_at(1000.0), fan_at(660.0), fan_at(450.0));
    assert!(roomy.0 > 10.0 && !roomy.2, "{roomy:?}");
    assert!(snug.0 == 0.0 && page.cards_in(8)[1].backs == 2 && snug.1 >= 26.5 && !snug.2, "{snug:?}");
    assert!(tight.1 >= 18.0 && tight.2, "{tight:?}");
}

#[test]
fn cards_show_their_runs_changes_of_suit_and_breaks_and_the_last_move() {
    let mut page = first_deal();
    page.load(position_of(played("a column of 25")["position"].take()));
    // KD QD JD TS KH
    let column = page.cards_in(2);
    let links: Vec<_> = column[..5].iter().map(|card| (card.link, card.suited)).collect();
    let (run, other, broken) = (Some(Link::Run), Some(Link::OtherSuit), Some(Link::Break));
    assert_eq!(links, [(None, true), (run, true), (run, true), (other, false), (broken, false)]);

    let moved = |page: &Page| {
        page.session.scene().cards.iter().filter(|card| card.moved).map(|card| card.column).collect::<Vec<_>>()
    };
    page.play("10-1:3");
    assert_eq!(moved(&page), [1, 1, 1]);
    page.send(Command::Undo);
    assert!(moved(&page).is_empty());
}

#[test]
fn pressing_a_thin_strip_opens_its_column_and_moves_nothing() {
    let mut page = first_deal();
    page.load(case("a very tall column, for layout"));
    page.resize(470.0, 350.0);
    let point = page.point_on(1, 9);
    page.press(point);
    page.release(point);
    assert_eq!((page.session.scene().table.opened, page.line()), (1, String::new()));
    assert!(strips(&mut page, 1)[6..].iter().all(|strip| !(0.0..26.0).contains(strip)));

    page.wait(500);
    let elsewhere = Point { x: 460.0, y: 340.0 };
    page.press(elsewhere);
    page.release(elsewhere);
    assert_eq!(page.session.scene().table.opened, 0);
}

#[test]
fn each_card_keeps_its_number_and_hidden_faces_stay_hidden() {
    let mut page = Page::dealt("2", "5");
    let start = Position::deal(Rules { suits: Suits::Two, ..Rules::default() }, 5);
    let mut faces = vec![None; 104];
    let mut check = |page: &mut Page| {
        let (scene, position) = (page.session.scene(), page.session.game().position());
        let hidden =
            position.stock().len() + position.columns().iter().map(|column| column.down().len()).sum::<usize>();
        assert_eq!(scene.cards.iter().filter(|card| card.face.is_none()).count(), hidden);
        let mut seen = [false; 104];
        for card in scene.cards {
            assert!(!std::mem::replace(&mut seen[usize::from(card.id)], true));
            if let Some(face) = card.face {
                assert_eq!(faces[usize::from(card.id)].get_or_insert(face), &face);
            }
        }
        assert_eq!(seen, [true; 104]);
    };
    for play in solution(&start) {
        page.play(&play.to_string());
        check(&mut page);
    }
    while page.progress().cursor > 0 {
        page.send(Command::Undo);
        check(&mut page);
    }
}

#[test]
fn a_frame_carries_only_the_cards_that_changed() {
    let mut page = first_deal();
    let frame = page.send(Intent::Play { text: "3-2".into() });
    assert!((3..=12).contains(&frame.cards.len()), "{}", frame.cards.len());
    assert!(frame.table.is_none() && frame.settings.is_none() && page.frame().cards.is_empty());
}
