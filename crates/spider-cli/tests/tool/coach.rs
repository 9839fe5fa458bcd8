//! `spider review`, `spider grade`, `spider puzzle`, and the plan of `spider hint`.

use serde_json::Value;
use spider_core::{Game, Position, Rules, Suits};
use spider_solver::coach::Goal;

use crate::{answer, run_for_json, spider};

fn line(moves: &Value) -> String {
    moves.as_array().unwrap().iter().map(|play| play.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

fn first_deal() -> Game {
    Game::deal(Rules { suits: Suits::Two, ..Rules::default() }, 1)
}

#[test]
fn a_hint_has_a_plan_and_a_chance() {
    let (hint, mut game) = (answer("hint --suits 2 --seed 1", ""), first_deal());
    game.play_text(&line(&hint["plan"])).unwrap();
    assert_eq!(hint["plan"][0], hint["move"]);
    assert!(matches!(game.events().last(), Some(spider_core::Event::Turned { .. })));
    assert!((0.5..1.0).contains(&hint["chance"].as_f64().unwrap()));
}

#[test]
fn a_review_lists_playable_mistakes_the_worst_first() {
    let review = run_for_json(&["review", "--suits", "2", "--seed", "1", "--moves", "3-2 deal deal deal"], &[]);
    let mistakes = review["mistakes"].as_array().unwrap();
    assert_eq!(review["chances"].as_array().unwrap().len(), 5);
    assert!(review["accuracy"].as_u64().unwrap() < 70 && mistakes.len() > 1);
    assert!(mistakes.is_sorted_by(|one, other| one["cost"].as_f64() >= other["cost"].as_f64()));
    for (mistake, which) in mistakes.iter().flat_map(|mistake| [(mistake, "played"), (mistake, "better")]) {
        let mut game = first_deal();
        game.play_text("3-2 deal deal deal").unwrap();
        game.seek(mistake["step"].as_u64().unwrap() as usize);
        game.play_text(&line(&mistake[which])).unwrap();
    }
    assert_eq!(answer("review --seed 1", "")["accuracy"], 100);
    assert!(String::from_utf8(spider("review --seed 1 --moves 1-1", "").stderr).unwrap().contains("move 1"));
}

#[test]
fn hints_win_a_deal_that_is_graded_easy() {
    let grade = |seed: &u32| answer(&format!("grade --game spiderette --suits 2 --seed {seed}"), "");
    let [easy, hard] = ["easy", "hard"].map(|name| (1..200).find(|seed| grade(seed)["difficulty"] == name).unwrap());
    assert!(grade(&easy)["ease"].as_f64() > grade(&hard)["ease"].as_f64());
    assert_eq!(answer(&format!("autoplay --game spiderette --suits 2 --seed {easy}"), "")["status"], "won");
}

#[test]
fn a_long_plan_comes_in_stages_that_make_it_up() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../../spider-core/tests/data/play.json")).unwrap();
    let position = &cases.iter().find(|case| case["name"] == "a column of 25").unwrap()["position"];
    let hint = answer("hint --position -", &position.to_string());
    let stages = hint["stages"].as_array().unwrap();
    assert!(stages.len() > 1 && stages.iter().all(|stage| stage["name"].is_string()));
    assert_eq!(stages.iter().map(|stage| line(&stage["moves"])).collect::<Vec<_>>().join(" "), line(&hint["plan"]));
}

#[test]
fn a_puzzle_is_printed_with_a_solution_that_plays() {
    let puzzle = answer("puzzle --number 1", "");
    let position = Position::from_text(&serde_json::from_value(puzzle["position"].clone()).unwrap()).unwrap();
    let mut game = Game::from_position(position);
    game.play_text(&line(&puzzle["solution"])).unwrap();
    assert!(Goal::from_name(puzzle["goal"].as_str().unwrap()).unwrap().is_reached_in(&game));
    assert!(puzzle["number"] == 1 && (1..=5).contains(&puzzle["level"].as_u64().unwrap()));
    for number in ["0", "-1", "99999999999", "one"] {
        let error = String::from_utf8(spider(&format!("puzzle --number {number}"), "").stderr).unwrap();
        assert!(error.contains("use a number from 1 to"), "{error}");
    }
}
