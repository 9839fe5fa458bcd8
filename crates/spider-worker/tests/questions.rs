//! Each question, answered to its end.

use serde_json::{Value, json};
use spider_core::{Difficulty, Game, Position, Rules, Status, Suits};
use spider_worker::{Answer, Chart, Finding, Job, Question};

fn ask(question: Question, game: &Game) -> Answer {
    let mut job = Job::new(question, game.clone(), 7, None);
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
        let play = &hint.moves[0];
        assert_eq!((hint.stages.len(), &hint.stops[..]), (hint.moves.len(), &[hint.moves.len() as u32][..]));
        assert!(game.position().read_move(&play.text).is_ok());
        let free_card = |from: u8| game.position().columns()[usize::from(from) - 1].up()[0].to_string();
        assert_eq!(play.card, (play.from > 0).then(|| free_card(play.from)));
    }
}

#[test]
fn the_coach_never_takes_back_what_it_has_said_and_judges_only_at_the_end() {
    let mut game = Game::deal(Rules { suits: Suits::Two, ..Rules::default() }, 1);
    game.play_text("3-2 4-7 deal deal deal").unwrap();
    let (mut job, mut said) = (Job::new(Question::Coach, game, 0, None), Vec::new());
    while !job.is_done() {
        let (true, Some(Answer::Report { report })) = (job.step(), job.answer()) else { continue };
        assert!(report.chances.starts_with(&said) && report.chances.len() > said.len());
        assert_eq!(report.judgement.is_some(), job.is_done());
        said = report.chances.clone();
    }
    assert_eq!(said.len(), 6);
}

#[test]
fn a_graded_deal_has_its_grade_and_can_be_won() {
    let rules = Rules::default();
    for wanted in Difficulty::ALL {
        let mut job = Job::new(Question::NewDeal, Game::deal(rules, 1), 7, Some(wanted));
        while !job.step() {}
        let Some(&Answer::Proven { seed: Some(seed) }) = job.answer() else { panic!("no deal") };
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
