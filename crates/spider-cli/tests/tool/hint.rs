//! `spider hint`, `spider autoplay` and `spider bench --mode hint`.

use serde_json::{Value, json};
use spider_core::{Game, Position, Rules, Variant};

use crate::{answer, spider};

const SPIDERETTE: &str = "--game spiderette --seed 4";

fn hint_at(position: &Position) -> Value {
    answer("hint --position -", &serde_json::to_string(&position.to_text()).unwrap())
}

#[test]
fn autoplay_begins_with_the_hint_and_plays_to_the_end() {
    let mut game = Game::deal(Rules { variant: Variant::Spiderette, ..Rules::default() }, 4);
    let played = answer(&format!("autoplay {SPIDERETTE}"), "");
    let moves = played["moves"].as_array().unwrap();
    assert_eq!(hint_at(game.position())["move"], moves[0]);
    for play in moves {
        game.play_text(play.as_str().unwrap()).unwrap();
    }
    assert_eq!(
        hint_at(game.position()),
        json!({ "move": null, "reason": "The game is won", "plan": [], "stages": [], "chance": 1, "alternatives": [] })
    );
    assert_eq!(played, json!({ "status": "won", "moves": moves, "score": game.score() }));
}

#[test]
fn a_stuck_game_has_no_useful_move() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../../spider-core/tests/data/cases.json")).unwrap();
    let stuck = cases.iter().find(|case| case["name"] == "no move and no stock").unwrap()["start"].to_string();
    assert_eq!(spider("hint --position -", &stuck).stdout, b"No useful move\n");
    let played = answer("autoplay --position -", &stuck);
    assert_eq!((&played["status"], &played["moves"]), (&json!("stuck"), &json!([])));
}

#[test]
fn the_text_gives_the_move_and_its_reason() {
    let hint = answer(&format!("hint {SPIDERETTE}"), "");
    let text = String::from_utf8(spider(&format!("hint {SPIDERETTE}"), "").stdout).unwrap();
    let (play, reason) = text.lines().next().unwrap().split_once(' ').unwrap();
    assert_eq!((json!(play), json!(reason.trim())), (hint["move"].clone(), hint["reason"].clone()));
}

#[test]
fn bench_counts_the_games_that_autoplay_wins() {
    let bench = answer("bench --mode hint --game spiderette --suits 2 --seeds 1..4", "");
    let status = |seed| answer(&format!("autoplay --game spiderette --suits 2 --seed {seed}"), "")["status"].clone();
    let won = (1..=4).filter(|&seed| status(seed) == "won").count();
    assert_eq!((&bench["deals"], &bench["won"]), (&json!(4), &json!(won)));

    let number = |value: &Value| value.as_f64().unwrap();
    assert!((number(&bench["interval"][0])..=number(&bench["interval"][1])).contains(&number(&bench["win_rate"])));
    assert!(number(&bench["p99_ms"]) <= number(&bench["max_ms"]));
}

#[test]
fn bad_input_is_one_line_of_error() {
    for (args, input) in [("hint", ""), ("autoplay --position -", "{}"), ("bench --mode hint", "")] {
        let output = spider(args, input);
        assert!(!output.status.success() && output.stdout.is_empty());
        assert_eq!(String::from_utf8(output.stderr).unwrap().lines().count(), 1);
    }
}
