//! Numbered deals and the awkward rules, against known results.

use serde_json::{Value, json};
use spider_core::{Card, CodeError, Game, Move, MoveError, Position, Refusal, Rules, Suits, Variant, parse_seed};

fn data(text: &str) -> Vec<Value> {
    serde_json::from_str(text).unwrap()
}

fn read(position: &Value) -> Result<Position, String> {
    let text = serde_json::from_value(position.clone()).map_err(|error| error.to_string())?;
    Position::from_text(&text).map_err(|error| error.to_string())
}

fn case(name: &str) -> Value {
    data(include_str!("data/cases.json")).into_iter().find(|case| case["name"] == name).unwrap()["start"].take()
}

#[test]
fn numbered_deals_keep_their_cards() {
    let deals = data(include_str!("data/deals.json"));
    assert_eq!(deals.len(), 32);
    for deal in deals {
        let rules = read(&deal["position"]).unwrap().rules();
        let dealt = Position::deal(rules, deal["seed"].as_u64().unwrap() as u32);
        assert_eq!(json!(dealt.to_text()), deal["position"]);
    }
}

#[test]
fn awkward_rules_give_the_right_results() {
    let cases = data(include_str!("data/cases.json"));
    assert_eq!(cases.len(), 25);
    for case in cases {
        let mut game = Game::from_position(read(&case["start"]).unwrap());
        let moves: Vec<&str> = case["moves"].as_array().unwrap().iter().map(|play| play.as_str().unwrap()).collect();
        let result = match game.play_text(&moves.join(" ")) {
            Err(_) => json!("illegal"),
            Ok(()) => json!({
                "position": game.position().to_text(),
                "moves": game.scored_moves(),
                "score": game.score(),
                "status": game.position().status().to_string(),
            }),
        };
        assert_eq!(result, case["result"], "{}", case["name"]);
    }
}

#[test]
fn a_refused_move_says_why() {
    let position = read(&case("a mixed run does not move")).unwrap();
    for (text, why) in [
        ("1-2:2", Refusal::NotARun),
        ("4-5:1", Refusal::WrongRank),
        ("4-5", Refusal::WrongRank),
        ("1-1:1", Refusal::SameColumn),
        ("1-11:1", Refusal::NoSuchColumn),
        ("0-2", Refusal::NoSuchColumn),
        ("257-2:1", Refusal::NoSuchColumn),
        ("2-1:3", Refusal::NotEnoughCards),
        ("2-1:257", Refusal::NotEnoughCards),
    ] {
        assert_eq!(position.read_move(text), Err(MoveError::Refused(why)), "{text}");
    }
    let scorpion = read(&case("in scorpion only a king fills a gap")).unwrap();
    assert_eq!(scorpion.read_move("2-7:1"), Err(Refusal::NotAKing.into()));
    assert_eq!(scorpion.read_move("1-3:3"), Err(Refusal::NotNextInSuit.into()));
    assert_eq!(scorpion.read_move("1-7"), Ok(Move::Shift { from: 0, to: 6, count: 2 }));
    let gap = read(&case("no deal with an empty column")).unwrap();
    assert_eq!(gap.check(Move::Deal).unwrap_err().to_string(), "no deal while column 2 is empty");
    assert_eq!(read(&case("the last run wins")).unwrap().check(Move::Deal), Err(Refusal::StockEmpty));
}

#[test]
fn a_move_without_a_count_takes_what_fits() {
    let position = read(&case("splitting runs fills the gaps for a deal")).unwrap();
    assert_eq!(position.read_move("1-2").unwrap().to_string(), "1-2:8");
    assert_eq!(position.read_move(" 1-3 ").unwrap().to_string(), "1-3:12");
}

#[test]
fn lists_of_moves_take_any_separator_and_name_the_bad_one() {
    let mut game = Game::deal(Rules::default(), 1);
    game.play_text("\u{feff}3-2,  DEAL\r\n").unwrap();
    assert_eq!(game.cursor(), 2);
    let error = game.play_text("deal 3>7").unwrap_err();
    assert_eq!(error.to_string(), "move 2: \"3>7\" is not a move: use FROM-TO:COUNT, such as 3-7:2, or deal");
}

#[test]
fn cards_and_seeds_read_as_people_type_them() {
    for text in ["TH", "10H", "th", " 10♥ ", "10♥\u{fe0f}"] {
        assert_eq!(text.parse::<Card>().unwrap().to_string(), "TH");
    }
    for text in ["", "H", "1H", "11H", "TX", "T"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
    for text in ["1234", " #1,234 ", "# 1 234", "1\u{202f}234", "01234", "１２３４", "\u{200f}١٬٢٣٤\u{200e}", "१२३४"]
    {
        assert_eq!(parse_seed(text), Ok(1234), "{text}");
    }
    assert_eq!(parse_seed("1,23,456"), Ok(123_456));
    assert_eq!(parse_seed("4,294,967,295"), Ok(u32::MAX));
    for text in ["", "#", "-1", "+1", "1.234", "1,23", "1e3", "4294967296", "NaN", "12,", "1,23,456,789", ",123"] {
        assert!(parse_seed(text).is_err(), "{text}");
    }
    assert_eq!("Will o' the Wisp".parse(), Ok(Variant::WillOTheWisp));
}

#[test]
fn an_invalid_position_names_its_fault() {
    let valid = json!(Position::deal(Rules { suits: Suits::Four, ..Rules::default() }, 1).to_text());
    let fault = |change: fn(&mut Value)| {
        let mut position = valid.clone();
        change(&mut position);
        read(&position).unwrap_err()
    };
    assert_eq!(fault(|p| p["stock"][0] = json!("7H")), "three 7H, the deck has two");
    assert_eq!(fault(|p| p["columns"][0]["down"] = json!([])), "one 5S, the deck has two");
    assert_eq!(fault(|p| p["suits"] = json!(1)), "two AH, the deck has none");
    assert_eq!(fault(|p| p["game"] = json!("spiderette")), "10 columns, the game has 7");
    assert_eq!(
        fault(|p| p["columns"][2]["up"] = json!([])),
        "column 3 has face-down cards with no face-up card on them"
    );
    assert!(fault(|p| p["stock"] = json!(["AS"])).starts_with("a stock of 1 cards"));
    assert!(fault(|p| p["completed"] = json!(["X"])).starts_with("\"X\" is not a suit"));
}

#[test]
fn a_finished_run_leaves_as_a_position_loads() {
    let mut start = case("the last run wins");
    start["columns"][0]["up"] =
        json!("K Q J T 9 8 7 6 5 4 3 2 A".split(' ').map(|rank| format!("{rank}S")).collect::<Vec<_>>());
    start["columns"][1]["up"] = json!([]);
    start["unknown"] = json!(true);
    assert_eq!(read(&start).unwrap().completed().len(), 8);
}

#[test]
fn a_version_1_code_opens_whole() {
    let game = Game::from_code(include_str!("data/code-v1.txt")).unwrap();
    let mut expected = Game::deal(Rules { suits: Suits::Two, ..Rules::default() }, 1);
    expected.play_text("3-2 deal deal").unwrap();
    expected.undo();
    assert_eq!((game.line(), game.cursor(), game.position()), (expected.line(), 2, expected.position()));
}

#[test]
fn a_code_from_a_later_release_is_told_from_a_damaged_one() {
    let mut code = String::from("3anything");
    let check = spider_core::digits::checksum(code.as_bytes(), 4);
    spider_core::digits::write(&mut code, check, 4);
    assert_eq!(Game::from_code(&code).unwrap_err(), CodeError::Newer);
    assert_eq!(Game::from_code(&code[1..]).unwrap_err(), CodeError::Damaged);
    assert_eq!(Game::from_code(&"A".repeat(2_000_001)).unwrap_err(), CodeError::TooLong);
}

#[test]
fn an_unknown_game_is_answered_with_every_known_one() {
    let message = "klondike".parse::<Variant>().unwrap_err().to_string();
    let words: Vec<&str> = message.split([' ', ',']).collect();
    for variant in Variant::ALL {
        assert!(words.contains(&variant.name()), "{message}");
    }
}

#[test]
fn relaxed_reads_as_false_where_it_means_nothing() {
    for variant in [Variant::Scorpion, Variant::Wasp, Variant::SimpleSimon, Variant::MrsMop] {
        let [strict, relaxed] =
            [false, true].map(|relaxed| Game::deal(Rules { variant, relaxed, ..Rules::default() }, 1));
        assert_eq!((relaxed.position(), relaxed.to_code()), (strict.position(), strict.to_code()));
    }
    assert!(Variant::ALL.iter().all(|variant| variant.columns() <= Variant::MOST_COLUMNS));
}

#[test]
fn a_code_keeps_a_long_move_and_the_thirteenth_column() {
    for (name, moves) in [("a scorpion move of eighteen cards", "1-2:18"), ("mrs mop's thirteenth column", "")] {
        let mut game = Game::from_position(read(&case(name)).unwrap());
        game.play_text(moves).unwrap();
        let to_last = game
            .position()
            .legal_moves()
            .find(|play| matches!(play, Move::Shift { from: 12, .. } | Move::Shift { to: 12, .. }));
        to_last.into_iter().for_each(|play| game.play(play).unwrap());
        assert_eq!(game.line().len(), 1);
        assert_eq!(Game::from_code(&game.to_code()).unwrap().line(), game.line());
    }
}
