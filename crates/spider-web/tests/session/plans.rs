//! Hints as plans that are kept, previewed and played.

use super::*;

fn pointed(page: &mut Page) -> Vec<u32> {
    let step = |notice| if let Notice::Pointed { step, .. } = notice { Some(step) } else { None };
    page.notices().into_iter().filter_map(step).collect()
}

/// A page that shows a plan of two moves that bring nothing to light, then one that turns a card.
fn with_plan() -> (Page, Vec<String>) {
    let mut page = first_deal();
    page.play("3-2 4-7 deal");
    let start = page.session.game().position().clone();
    let hidden = |position: &Position| position.columns().iter().map(|column| column.down().len()).sum::<usize>();
    let mut lines = vec![(start.clone(), Vec::new())];
    for index in 0.. {
        let (position, line) = lines[index].clone();
        for play in position.legal_moves().filter(|&play| play != spider_core::Move::Deal) {
            let (mut next, line) = (position.clone(), [line.clone(), vec![play.to_string()]].concat());
            next.play(play).unwrap();
            if hidden(&next) < hidden(&start) && line.len() == 3 {
                page.hint(&line.join(" "));
                return (page, line);
            } else if hidden(&next) == hidden(&start) && lines.iter().all(|(known, _)| *known != next) {
                lines.push((next, line));
            }
        }
    }
    unreachable!()
}

#[test]
fn a_plan_is_kept_while_it_is_followed_and_counts_once() {
    let (mut page, plan) = with_plan();
    page.play(&plan[0]);
    page.send(Command::Hint);
    page.send(Command::BestHint);
    page.play(&plan[1]);
    page.send(Command::Undo);
    assert_eq!(pointed(&mut page), [0, 1, 1, 1, 2, 1]);
    assert_eq!((page.asked(Question::Hints), page.progress().hints), (None, 1));

    page.play("deal");
    page.send(Command::Hint);
    assert!(pointed(&mut page).is_empty() && page.asked(Question::Hints).is_some());
}

#[test]
fn a_dropped_hint_stops_pointing_but_comes_back_the_same() {
    let (mut page, plan) = with_plan();
    page.notices();
    assert_eq!(page.send(Command::DropHint).notices, [Notice::HintDropped]);
    page.play(&plan[0]);
    assert!(pointed(&mut page).is_empty());
    page.send(Command::Hint);
    assert_eq!(pointed(&mut page), [1]);

    page.play("deal");
    page.send(Command::Hint);
    page.send(Command::DropHint);
    assert_eq!((page.asked(Question::Hints), page.progress().hints), (None, 1));
}

#[test]
fn a_preview_shows_no_new_card_and_changes_nothing() {
    let (mut page, plan) = with_plan();
    let faces = |page: &Page| page.session.scene().cards.iter().filter(|card| card.face.is_some()).count();
    let (before, shown, stored) = (page.line(), faces(&page), page.host.items.borrow().clone());
    let mut frame = page.send(Command::Preview);
    let mut seen = Vec::new();
    while frame.progress.is_previewing {
        // Resting on the card that would turn must not light up its rank.
        let Point { x, y } = page.point_on(plan[2].split('-').next().unwrap().parse().unwrap(), 0);
        page.send(Intent::Dwell { x, y });
        assert!(page.session.scene().cards.iter().all(|card| card.mark != Mark::Kin));
        assert_eq!((faces(&page), frame.progress.cursor, frame.tick.is_some()), (shown, 3, true));
        seen.push(page.line());
        frame = page.send(Command::Tick);
    }
    assert_eq!(seen, [1, 2, 3].map(|count| format!("{before} {}", plan[..count].join(" "))));
    assert_eq!((page.line(), &*page.host.items.borrow()), (before.clone(), &stored));

    page.send(Command::Preview);
    page.tap(page.point_on(5, 0));
    assert_eq!((page.line(), page.progress().is_previewing), (before, false));
}

#[test]
fn a_plan_can_be_stepped_through_both_ways_and_stays_where_it_is_put() {
    let (mut page, plan) = with_plan();
    let before = page.line();
    for moves in [2, 3, 1, 9] {
        page.send(Intent::PreviewAt { moves });
        page.send(Command::Tick);
        assert_eq!(page.line(), format!("{before} {}", plan[..3.min(moves as usize)].join(" ")));
    }
    assert!(page.send(Command::Sync).progress.is_previewing, "a look at storage must not move the cards");
    assert_eq!((page.send(Command::StopPreview).progress.is_previewing, page.line()), (false, before));
}

#[test]
fn a_played_plan_is_no_peek() {
    let (mut page, plan) = with_plan();
    let before = page.line();
    page.send(Command::PlayPlan);
    while page.send(Command::Tick).mode != Mode::Playing {}
    assert_eq!((page.line(), page.progress().credit), (format!("{before} {}", plan.join(" ")), Credit::Own));
}

#[test]
fn the_meter_follows_the_position_and_counts_as_one_hint() {
    let mut page = first_deal();
    assert_eq!(page.asked(Question::Chance), None);
    page.set(Setting::Meter, "on");
    let old = page.asked(Question::Chance).unwrap();
    page.play("3-2");
    assert_eq!(page.send(Intent::Answer { id: old, answer: Answer::Chance(0.1) }).progress.chance, None);
    for (percent, moves) in [(70, "4-7"), (60, "deal")] {
        let progress = page.reply(Question::Chance, Answer::Chance(f32::from(percent) / 100.0)).progress;
        assert_eq!((progress.chance, progress.hints, progress.assisted), (Some(percent), 1, false));
        page.play(moves);
    }
    page.set(Setting::Meter, "off");
    assert_eq!((page.progress().chance, page.asked(Question::Chance)), (None, None));
}

#[test]
fn a_check_that_cannot_tell_may_look_longer_once() {
    let mut page = first_deal();
    for (command, question, may) in
        [(Command::CheckNow, Question::Check, true), (Command::CheckLonger, Question::CheckLonger, false)]
    {
        page.send(command);
        let notices = page.answer(question, Finding::Unknown, "").notices;
        assert_eq!(notices, [Notice::Checked { finding: Finding::Unknown, can_rescue: false, can_look_longer: may }]);
    }
}

#[test]
fn a_preview_that_is_cut_short_by_another_position_leaves_no_hint() {
    for command in [Command::Restart, Command::New, Command::Review, Command::Deal] {
        let (mut page, _) = with_plan();
        page.send(Command::Preview);
        page.notices();
        page.send(command);
        assert!(pointed(&mut page).is_empty(), "{command:?}");
    }
}
