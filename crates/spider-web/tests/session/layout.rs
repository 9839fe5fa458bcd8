use spider_core::Rules;

use super::*;

fn strips(session: &mut Session, column: u8) -> Vec<f32> {
    cards_in(session, column).windows(2).map(|pair| pair[1].y - pair[0].y).collect()
}

#[test]
fn every_card_stays_inside_the_tableau_open_or_not() {
    let (_, mut session) = first_deal();
    session.load(case("a very tall column, for layout"));
    for (width, height) in
        [(314.0, 370.0), (470.0, 350.0), (384.0, 610.0), (1250.0, 620.0), (3760.0, 1700.0), (200.0, 120.0)]
    {
        session.resize(boxes(width, height));
        for is_pressed in [false, true] {
            if is_pressed {
                let point = point_on(&mut session, 1, 9);
                session.press(point);
            }
            let scene = session.frame().scene;
            for card in scene.cards.iter().filter(|card| card.column > 0) {
                assert!(card.x >= -0.01 && card.x + scene.card_width <= width + 0.01, "{width}x{height}");
                assert!(card.y >= 0.0 && card.y + scene.card_height <= height + 0.01, "{width}x{height}");
            }
        }
    }
}

#[test]
fn backs_are_squeezed_first_then_the_inside_of_runs() {
    let (_, mut session) = first_deal();
    session.load(case("a deal finishes a run"));
    let mut fan_at = |height| {
        session.resize(boxes(384.0, height));
        let strips = strips(&mut session, 1);
        (strips[0], strips[7], strips[8])
    };
    let (roomy, snug, tight) = (fan_at(900.0), fan_at(400.0), fan_at(300.0));
    assert!(roomy.0 > 10.0 && (roomy.1 - roomy.2).abs() < 0.01, "{roomy:?}");
    assert!(snug.0 < 10.0 && (snug.1 - snug.2).abs() < 0.01, "{snug:?}");
    assert!(tight.0 < 3.1 && tight.2 < tight.1 - 1.0, "{tight:?}");
}

#[test]
fn pressing_a_thin_strip_opens_its_column_and_moves_nothing() {
    let (host, mut session) = first_deal();
    session.load(case("a very tall column, for layout"));
    session.resize(boxes(470.0, 350.0));
    let point = point_on(&mut session, 1, 9);
    session.press(point);
    session.release(point);
    assert_eq!((session.frame().scene.opened, line(&session)), (1, String::new()));
    assert!(strips(&mut session, 1)[6..].iter().all(|strip| !(0.0..26.0).contains(strip)));

    wait(&host, 500);
    let elsewhere = Point { x: 460.0, y: 340.0 };
    session.press(elsewhere);
    session.release(elsewhere);
    assert_eq!(session.frame().scene.opened, 0);
}

#[test]
fn each_card_keeps_its_number_and_hidden_faces_stay_hidden() {
    let host = MemoryHost::default();
    let mut session = open_with(&host, &options("2", "5"));
    let start = Position::deal(Rules { suits: spider_core::Suits::Two, ..Rules::default() }, 5);
    let mut faces = vec![None; 104];
    let mut check = |session: &mut Session| {
        let frame = session.frame();
        let hidden = frame.state.stock + frame.state.columns.iter().map(|column| column.down).sum::<u32>();
        assert_eq!(frame.scene.cards.iter().filter(|card| card.face.is_none()).count(), hidden as usize);
        let mut seen = [false; 104];
        for card in frame.scene.cards {
            assert!(!std::mem::replace(&mut seen[usize::from(card.id)], true));
            if let Some(face) = card.face {
                assert_eq!(faces[usize::from(card.id)].get_or_insert(face.clone()), &face);
            }
        }
        assert_eq!(seen, [true; 104]);
    };
    for play in solution(&start) {
        session.play_text(&play.to_string()).unwrap();
        check(&mut session);
    }
    while session.undo() {
        check(&mut session);
    }
}
