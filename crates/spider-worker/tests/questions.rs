//! Each question, answered to its end.

use serde_json::{Value, json};
use spider_core::{Game, Position, Rules, Status, Suits};
use spider_worker::{Answer, Chart, Finding, Job, Question};

fn ask(question: Question, game: &Game) -> Answer {
    let mut job = Job::new(question, game.clone(), 7);
    while !job.is_done() {
        job.step();
    }
    job.answer().unwrap().clone()
}

fn chart(question: Question, game: &Game) -> Chart {
    let Answer::Chart { chart } = ask(question, game) else { panic!("not a chart") };
    chart
}

fn verdict(question: Question, game: &Game) -> (Finding, String) {
    let Answer::Verdict { finding, moves } = ask(question, game) else { panic!("not a verdict") };
    (finding, moves)
}

fn load(position: Value) -> Game {
    Game::from_position(Position::from_text(&serde_json::from_value(position).unwrap()).unwrap())
}

/// Finishing the run in column 4 before the last deal leaves too few cards ever to deal.
fn trap() -> Game {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../spider-core/tests/data/cases.json")).unwrap();
    let mut start =
        cases.into_iter().find(|case| case["name"] == "too few cards ever to deal").unwrap()["start"].take();
    let run = |ranks: &str| json!(ranks.chars().map(|rank| format!("{rank}S")).collect::<Vec<_>>());
    start["columns"][3]["up"] = run("KQJT98765432");
    start["columns"][4]["up"] = run("A");
    start["completed"] = json!(["S", "S", "S", "S", "S", "S"]);
    load(start)
}

#[test]
fn the_review_names_the_losing_move_and_one_that_wins() {
    let mut game = trap();
    game.play_text("1-6:1 5-4:1 2-1:1").unwrap();
    let chart = chart(Question::Review, &game);
    assert_eq!((chart.winnable_to, chart.lost_from, chart.runs), (Some(1), Some(2), vec![2]));
    assert_eq!(chart.played.unwrap().text, "5-4:1");

    game.seek(1);
    game.play_text(&chart.winning.unwrap().text).unwrap();
    assert_eq!(verdict(Question::Check, &game).0, Finding::Winnable);
}

#[test]
fn a_rescue_looks_no_further_than_the_cursor() {
    let mut game = trap();
    game.play_text("1-6:1 5-4:1").unwrap();
    assert_eq!(verdict(Question::Check, &game).0, Finding::Unwinnable);
    game.undo();
    let chart = chart(Question::Rescue, &game);
    assert_eq!((chart.winnable_to, chart.lost_from), (Some(1), None));
}

#[test]
fn a_win_is_compared_with_the_shortest_line() {
    let mut game = trap();
    game.play_text("1-6:1 6-7:1 7-1:1").unwrap();
    game.play_text(&verdict(Question::ShowFromHere, &game).1).unwrap();
    assert_eq!(game.position().status(), Status::Won);
    let chart = chart(Question::Review, &game);
    assert_eq!((chart.won_in, chart.winnable_to), (Some(game.scored_moves() as u32), Some(game.cursor() as u32)));
    assert!(chart.shortest < chart.won_in);
}

#[test]
fn a_new_deal_has_the_same_rules_and_can_be_won() {
    let rules = Rules { suits: Suits::Two, relaxed: true, ..Rules::default() };
    let Answer::Proven { seed: Some(seed) } = ask(Question::NewDeal, &Game::deal(rules, 1)) else { panic!("no deal") };
    let deal = Game::deal(rules, seed);
    assert_ne!(seed, 1);
    assert_eq!(verdict(Question::Check, &deal).0, Finding::Winnable);
}

#[test]
fn hints_are_legal_and_name_their_card() {
    let game = Game::deal(Rules::default(), 1);
    let Answer::Hints { hints } = ask(Question::Hints, &game) else { panic!("no hints") };
    assert!(hints.len() > 1);
    for hint in hints {
        assert!(game.position().read_move(&hint.play.text).is_ok());
        let free_card = |from: u8| game.position().columns()[usize::from(from) - 1].up()[0].to_string();
        assert_eq!(hint.play.card, (hint.play.from > 0).then(|| free_card(hint.play.from)));
    }
}
