//! What a newcomer meets: an easy deal, the lesson, and the stock's invitation.

use spider_core::Move;

use super::*;

fn exercise(page: &mut Page) -> ExerciseView {
    let Mode::Exercising { exercise } = page.frame().mode else { panic!("no exercise is on the table") };
    exercise
}

fn begin_lesson(page: &mut Page) {
    page.send(Intent::Exercise { tasks: records::lesson() });
}

/// Taps what the table points at.
fn follow_the_arrow(page: &mut Page) {
    page.wait(1000);
    let scene = page.session.scene();
    match scene.cards.iter().find(|card| card.mark == Mark::Hinted) {
        Some(card) => page.tap(Point { x: card.x + 10.0, y: card.y + 1.0 }),
        None => {
            assert!(scene.table.stock_hinted, "nothing is pointed at");
            page.send(Intent::TapStock { repeated: false });
        }
    }
}

#[test]
fn the_first_game_is_easy_at_any_suit_count_until_a_move_is_made() {
    let mut page = Page::dealt("", "");
    assert_eq!(page.progress().difficulty, Some("easy"));
    page.new_game("4", "");
    assert_eq!((page.progress().difficulty, page.progress().next_difficulty), (Some("easy"), None));
    page.play("deal");
    assert_eq!(page.send(Command::New).progress.difficulty, None);
    assert_eq!(page.reloaded().send(Command::New).progress.difficulty, None);
}

#[test]
fn the_link_the_owner_and_the_player_each_overrule_the_easy_first_game() {
    let text = |text: &str| Some(text.to_string());
    for (options, expected) in [
        (Options { difficulty: text("hard"), ..Options::default() }, Some("hard")),
        (Options { difficulty: text("any"), ..Options::default() }, None),
        (Options { defaults: text("tap=select difficulty=any"), ..Options::default() }, None),
        (Options { defaults: text("winnable=off"), ..Options::default() }, None),
        (options("1", "5"), None),
    ] {
        assert_eq!(Page::open(&MemoryHost::default(), &options).progress().difficulty, expected, "{options:?}");
    }
    let mut page = Page::dealt("", "");
    page.set(Setting::Difficulty, "any");
    assert_eq!(page.send(Command::New).progress.difficulty, None);
}

#[test]
fn six_taps_go_through_the_lesson_and_leave_the_game_as_it_was() {
    let mut page = first_deal();
    page.play("3-2");
    let before = page.records.export();
    begin_lesson(&mut page);
    for (place, taps) in [(1, 1), (2, 1), (3, 1), (4, 2), (5, 1)] {
        for _ in 0..taps {
            assert_eq!((exercise(&mut page).place, exercise(&mut page).verdict), (place, Verdict::Open));
            follow_the_arrow(&mut page);
        }
        let view = exercise(&mut page);
        assert_eq!((view.verdict, view.count, view.kind), (Verdict::Right, 5, "lesson"));
        assert_eq!(page.progress().runs, u32::from(place == 5));
        assert!(!page.send(Command::NextExercise).notices.contains(&Notice::NothingToPractise));
    }
    assert_eq!((page.frame().mode, page.line(), page.records.export()), (Mode::Playing, "3-2:1".into(), before));
}

#[test]
fn the_first_three_steps_have_no_other_move_to_be_confused_by() {
    let mut page = first_deal();
    begin_lesson(&mut page);
    for _ in 0..3 {
        assert_eq!(page.session.game().position().legal_moves().filter(|&play| play != Move::Deal).count(), 1);
        page.send(Command::NextExercise);
    }
}

#[test]
fn a_wrong_move_in_the_lesson_can_be_undone_tried_again_or_shown_and_any_right_one_passes() {
    let mut page = first_deal();
    begin_lesson(&mut page);
    for way_back in [Command::Undo, Command::TryAgain] {
        page.play("deal");
        assert_eq!(exercise(&mut page).verdict, Verdict::Missed);
        page.send(way_back);
        assert_eq!((exercise(&mut page).verdict, page.cards_in(3)[2].mark), (Verdict::Open, Mark::Hinted));
    }
    page.send(Command::Hint);
    assert_eq!((page.asked(Question::Hints), page.asked(Question::MarkExercise)), (None, None));
    page.send(Command::ShowAnswer);
    page.send(Command::Tick);
    assert_eq!(exercise(&mut page).verdict, Verdict::Right);
    (0..3).for_each(|_| _ = page.send(Command::NextExercise));
    page.play("1-4 deal");
    assert_eq!(exercise(&mut page).verdict, Verdict::Right);
}

#[test]
fn the_stock_invites_only_when_no_move_gains_and_that_is_no_hint() {
    let mut page = Page::dealt("1", "600008");
    let turning_move = |position: &Position| {
        let turns = |play: &Move| {
            let Move::Shift { from, count, .. } = *play else { return false };
            position.columns()[usize::from(from)].up().len() == usize::from(count)
        };
        position.legal_moves().find(turns)
    };
    while let Some(play) = turning_move(page.session.game().position()) {
        assert_eq!(page.progress().nudge, None);
        page.play(&play.to_string());
    }
    assert!(page.session.game().position().legal_moves().count() > 1, "runs can still be split");
    let progress = page.progress();
    assert_eq!((progress.nudge, progress.hints, progress.credit), (Some(Nudge::Deal), 0, Credit::Unaided));
    page.set(Setting::InviteDeal, "off");
    assert_eq!(page.progress().nudge, None);
    page.set(Setting::InviteDeal, "on");
    page.load(case("no move and no stock"));
    assert_eq!(page.progress().nudge, None);
}

#[test]
fn with_every_card_turned_the_way_to_a_deal_is_pointed_out_step_by_step() {
    let cards = |ranks: &str| ranks.chars().map(|rank| format!("{rank}S")).collect::<Vec<_>>();
    let columns = ["KQJT98765432", "K", "", "", "J", "9", "7", "5", "K", "J"].map(cards);
    let mut stock = cards(&"KQJT98765432A".repeat(3));
    for card in columns.concat() {
        stock.remove(stock.iter().position(|other| *other == card).unwrap());
    }
    let columns = columns.map(|up| serde_json::json!({ "up": up }));
    let completed = ["S"; 5];
    let mut page = Page::dealt("1", "1");
    page.load(position_of(serde_json::json!({
        "game": "spider", "suits": 1, "columns": columns, "stock": stock, "completed": completed
    })));
    assert_eq!(page.progress().nudge, Some(Nudge::Fill));
    page.play("1-3:1");
    assert_eq!(page.progress().nudge, Some(Nudge::Fill));
    page.play("1-4:1");
    assert_eq!(page.progress().nudge, Some(Nudge::Deal));
}
