//! Positions as people type them, and unknown cards.

use serde_json::json;
use spider_core::{Game, PartlyKnown, Position, PositionText, Rules, Suits, Variant};

const TWO_SUITS: Rules = Rules { variant: Variant::Spider, suits: Suits::Two, relaxed: false };
const TABLE: &str = "Spider, 2 suits
? ? ? 8S 7H
(4H) KS QS
-
? ? TH 9H
? ? ? ? 2S
AS
? 5H 4S
? ? ? JS
? ? 6H
? ? ? ? ? ? ? ? ? ? ? ? 3S
finished S";

fn read(text: &str) -> Result<PartlyKnown, String> {
    PartlyKnown::from_typed(text, Rules::default()).map_err(|error| error.to_string())
}

#[test]
fn the_cards_left_over_are_an_unknown_stock() {
    let position = read(TABLE).unwrap().filled(1);
    assert_eq!((position.rules(), position.stock().len(), position.completed().len()), (TWO_SUITS, 50, 1));
    assert_eq!(json!(position.to_text().columns[1]), json!({ "down": ["4H"], "up": ["KS", "QS"] }));
    assert!(position.columns()[2].is_empty());
}

#[test]
fn case_commas_blank_lines_and_numbers_do_not_matter() {
    let expected = read(TABLE).unwrap().filled(1);
    let numbered = |mark: &str| {
        let line =
            |(place, line)| if (1..=10).contains(&place) { format!("{place}{mark}{line}") } else { String::from(line) };
        TABLE.lines().enumerate().map(line).collect::<Vec<_>>().join("\n")
    };
    for text in [
        TABLE.to_lowercase(),
        TABLE.replace(' ', ", "),
        TABLE.replace(' ', "\t").replace('\n', "\r\n\r\n"),
        TABLE.replace('\n', "\r"),
        format!("\u{feff}\n{}\n", TABLE.replace("TH", "10♥\u{fe0f}").replace("(4H)", "[4H]")),
        TABLE.replace("Spider, 2 suits", "two-suit Spider Solitaire").replace("finished", "Finished:"),
        TABLE.replace("? ? ? 8S", "(? ?)(?) 8S"),
        numbered(": "),
        numbered("."),
    ] {
        assert_eq!(read(&text).unwrap().filled(1), expected, "{text}");
    }
    let headless = TABLE.replace("Spider, 2 suits", "");
    assert_eq!(PartlyKnown::from_typed(&headless, TWO_SUITS).unwrap().filled(1), expected);
}

#[test]
fn an_error_names_the_card_and_its_line() {
    for (right, wrong, message) in [
        ("5H 4S", "5H 4X", "line 8: \"4X\" is not a card: use a rank and a suit, such as 7H or TS"),
        ("5H 4S", "5H 4D", "line 8: one 4D, the deck has none"),
        ("5H 4S", "KS KS KS", "line 8: five KS, the deck has four"),
        ("5H 4S", "5H ? 4S", "line 8: column 7 has a face-down or unknown card among its face-up ones"),
        ("5H 4S", "5H (4S)", "line 8: column 7 has a face-down or unknown card among its face-up ones"),
        ("? 5H 4S", "? ? ?", "line 8: column 7 has face-down cards with no face-up card on them"),
        ("? 5H 4S", "? 5H 4S ?? 3H", "line 8: \"??\" is not a card: use a rank and a suit, such as 7H or TS"),
        (
            "? 5H 4S",
            "5H 4S",
            "51 cards are left over for the stock, but the game starts with 50 and deals 10 at a time",
        ),
        ("\n-", "", "9 columns, the game has 10"),
        ("\n-", "\n-\n-", "line 12: 11 columns, the game has 10"),
        (
            "finished S",
            "stock ? ? ?",
            "line 12: a stock of 3 cards, but the game starts with 50 and deals 10 at a time",
        ),
        ("finished S", "finished S\nstock -", "27 cards are given as ?, but 77 are missing from the deck"),
        ("2 suits", "3 suits", "line 1: \"3\" is not a number of suits: use 1, 2 or 4"),
    ] {
        assert_eq!(read(&TABLE.replace(right, wrong)).unwrap_err(), message);
    }
    assert!(read(&TABLE.replace("Spider", "Klondike")).unwrap_err().starts_with("line 1: \"Klondike\" is not a game"));
    let simon =
        Position::deal(Rules { variant: Variant::SimpleSimon, suits: Suits::Four, relaxed: false }, 1).to_typed();
    let (cut, card) = simon.split_at(simon.len() - 2);
    assert_eq!(read(cut).unwrap_err(), format!("no {card}, the deck has one"));
}

#[test]
fn what_needs_every_card_names_the_unknown_ones() {
    let mut text = json!(Position::deal(TWO_SUITS, 1).to_text());
    (text["suits"], text["stock"][0], text["columns"][0]["down"][0]) = (json!("2"), json!("?"), json!("?"));
    let text: PositionText = serde_json::from_value(text).unwrap();
    let with_point = json!(text).to_string().replace("\"suits\":2", "\"suits\":2.0");
    assert_eq!(serde_json::from_str::<PositionText>(&with_point).unwrap(), text);
    assert!(Position::from_text(&text).unwrap_err().to_string().contains("2 unknown"));

    let partly = PartlyKnown::from_text(&text).unwrap();
    let mut game = Game::from_position(partly.filled(0));
    assert_eq!(partly.masked(game.position()), Some(text));
    game.play_text("3-2").unwrap();
    assert_eq!(partly.masked(game.position()).unwrap().stock[0], "?");
    game.play_text("deal").unwrap();
    assert_eq!(partly.masked(game.position()), None);
}
