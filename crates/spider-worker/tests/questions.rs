//! Each question, answered to its end.

use serde_json::{Value, json};
use spider_core::record::{Author, Facts, Record};
use spider_core::{Difficulty, Game, Position, Rules, Status, Suits};
use spider_protocol::{Answer, Finding, Question};
use spider_worker::Job;

fn own(game: Game) -> Record {
    Record::new(game, Author::Player, Facts::default())
}

fn ask(question: Question, game: &Game) -> Answer {
    ask_about(question, own(game.clone()))
}

fn ask_about(question: Question, record: Record) -> Answer {
    let mut job = Job::new(question, record, 7, None, None);
    while !job.is_done() {
        job.step();
    }
    // As it crosses to the game.
    Answer::from_bytes(&job.answer().unwrap().to_bytes()).unwrap()
}

fn described(description: &str) -> Value {
    serde_json::from_str(description).unwrap()
}

/// What the game is told agrees with what the page is.
fn chart(question: Question, game: &Game) -> Value {
    let Answer::Chart(chart) = ask(question, game) else { panic!("not a chart") };
    let shown = described(&chart.description);
    assert_eq!((&shown["winnableTo"], &shown["lostFrom"]), (&json!(chart.winnable_to), &json!(chart.lost_from)));
    assert_eq!(
        shown["winning"]["text"].as_str().filter(|_| !shown["played"].is_null()),
        chart.key_move.map(|key| key.moves).as_deref()
    );
    shown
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
    assert_eq!(json!([chart["winnableTo"], chart["lostFrom"], chart["runs"]]), json!([1, 2, [2]]));
    assert_eq!(chart["played"]["text"], "5-4:1");

    game.seek(1);
    game.play_text(chart["winning"]["text"].as_str().unwrap()).unwrap();
    assert_eq!(verdict(Question::Check, &game).0, Finding::Winnable);
}

#[test]
fn a_rescue_looks_no_further_than_the_cursor() {
    let mut game = trap();
    game.play_text("1-6:1 5-4:1").unwrap();
    assert_eq!(verdict(Question::Check, &game).0, Finding::Unwinnable);
    game.undo();
    let chart = chart(Question::Rescue, &game);
    assert_eq!(json!([chart["winnableTo"], chart["lostFrom"]]), json!([1, null]));
}

#[test]
fn a_win_is_compared_with_the_shortest_line() {
    let mut game = trap();
    game.play_text("1-6:1 6-7:1 7-1:1").unwrap();
    game.play_text(&verdict(Question::ShowFromHere, &game).1).unwrap();
    assert_eq!(game.position().status(), Status::Won);
    let chart = chart(Question::Review, &game);
    assert_eq!(json!([chart["wonIn"], chart["winnableTo"]]), json!([game.scored_moves(), game.cursor()]));
    assert!(chart["shortest"].as_u64() < chart["wonIn"].as_u64());
}

#[test]
fn a_new_deal_has_the_same_rules_and_can_be_won() {
    let rules = Rules { suits: Suits::Two, relaxed: true, ..Rules::default() };
    let Answer::Deal(Some(seed)) = ask(Question::NewDeal, &Game::deal(rules, 1)) else { panic!("no deal") };
    let deal = Game::deal(rules, seed);
    assert_ne!(seed, 1);
    assert_eq!(verdict(Question::Check, &deal).0, Finding::Winnable);
}

#[test]
fn hints_are_legal_and_name_their_card() {
    let game = Game::deal(Rules::default(), 1);
    let Answer::Hints(hints) = ask(Question::Hints, &game) else { panic!("no hints") };
    assert!(hints.len() > 1);
    for hint in hints {
        let (plan, moves) = (described(&hint.description), hint.moves.split(' ').collect::<Vec<_>>());
        let (play, from) = (&plan["moves"][0], plan["moves"][0]["from"].as_u64().unwrap() as usize);
        assert_eq!((&plan["stops"], &play["text"]), (&json!([moves.len()]), &json!(moves[0])));
        assert!(game.position().read_move(moves[0]).is_ok());
        assert_eq!(play["card"], json!((from > 0).then(|| game.position().columns()[from - 1].up()[0].to_string())));
    }
}

#[test]
fn the_coach_never_takes_back_what_it_has_said() {
    let mut game = Game::deal(Rules { suits: Suits::Two, ..Rules::default() }, 1);
    game.play_text("3-2 4-7 deal deal deal").unwrap();
    let (mut job, mut said) = (Job::new(Question::Coach, own(game), 0, None, None), vec![Value::Null; 6]);
    while !job.is_done() {
        let (true, Some(Answer::Report(report))) = (job.step(), job.answer()) else { continue };
        let chances = described(&report.description)["chances"].as_array().unwrap().clone();
        assert!(said.iter().zip(&chances).all(|(before, now)| before.is_null() || before == now));
        assert_eq!(report.is_final, job.is_done());
        said = chances;
    }
    assert!(said.len() == 6 && said.iter().all(Value::is_number));
}

fn report_on(record: Record) -> Value {
    let Answer::Report(report) = ask_about(Question::Coach, record) else { panic!("not a report") };
    described(&report.description)
}

#[test]
fn only_ones_own_moves_are_judged_as_ones_own() {
    let blind_deals = |authors: [Author; 3]| {
        let mut record = own(Game::deal(Rules { suits: Suits::Two, ..Rules::default() }, 1));
        authors.into_iter().for_each(|author| record.play(spider_core::Move::Deal, author).unwrap());
        let report = report_on(record);
        let mut steps: Vec<_> = report["losses"].as_array().unwrap().iter().map(|loss| loss["step"].as_u64()).collect();
        steps.sort();
        json!([steps, report["isFriends"]])
    };
    use Author::{Friend, Player, Solver};
    assert_eq!(blind_deals([Player, Player, Player]), json!([[0, 1, 2], false]));
    assert_eq!(blind_deals([Player, Solver, Solver]), json!([[0], false]));
    assert_eq!(blind_deals([Friend, Friend, Player]), json!([[2], false]));
    assert_eq!(blind_deals([Friend, Friend, Friend]), json!([[0, 1, 2], true]));
}

#[test]
fn a_review_lists_each_other_try_with_the_chance_at_its_end() {
    let mut game = Game::deal(Rules { suits: Suits::Two, ..Rules::default() }, 1);
    game.play_text("3-2 4-7 deal").unwrap();
    let (Answer::Chance(chance), mut record) = (ask(Question::Chance, &game), own(game)) else { panic!("no chance") };
    record.seek(1);
    record.play(spider_core::Move::Deal, Author::Player).unwrap();
    let tries = report_on(record)["judgement"]["tries"].take();
    assert_eq!(
        json!([tries[0]["fork"], tries[0]["length"], tries[0]["first"]["text"], tries[1]]),
        json!([1, 2, "4-7:1", null])
    );
    assert_eq!(tries[0]["chance"].as_f64().unwrap() as f32, chance);
}

#[test]
fn a_graded_deal_has_its_grade_and_can_be_won() {
    let rules = Rules::default();
    for wanted in Difficulty::ALL {
        let mut job = Job::new(Question::NewDeal, own(Game::deal(rules, 1)), 7, Some(wanted.name()), None);
        while !job.step() {}
        let Some(&Answer::Deal(Some(seed))) = job.answer() else { panic!("no deal") };
        assert_eq!(spider_solver::coach::grade(Position::deal(rules, seed)).finish().difficulty, wanted);
        assert_eq!(verdict(Question::Check, &Game::deal(rules, seed)).0, Finding::Winnable);
    }
}

#[test]
fn looking_longer_wins_a_hard_deal() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../spider-core/tests/data/play.json")).unwrap();
    let mut game = load(cases.into_iter().find(|case| case["name"] == "a hard deal").unwrap()["position"].take());
    game.play_text(&verdict(Question::CheckLonger, &game).1).unwrap();
    assert_eq!(game.position().status(), Status::Won);
}
