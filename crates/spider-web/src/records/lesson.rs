//! The lesson: five small tables, each with one thing to do.

use spider_core::{ColumnText, Game, Position, PositionText};

use crate::goal::Goal;

/// Each step has its goal, one way to it, and its columns, with `#` for a card that is face down. They hold 21 cards, so
/// that the rest make a whole stock of Will o' the Wisp, whose seven columns give large cards on a phone.
const STEPS: [(Goal, &str, [&str; 7]); 5] = [
    (Goal::MoveCard, "3-5:1", ["# # KS", "# # 2H", "# JS 7H", "# # 4S", "# # 8S", "# # TH", "# # 2S"]),
    (Goal::TurnCard, "3-5:1", ["# # QH", "# # 9H", "# # 5S", "# # AS", "# # 6S", "# # QS", "# # 3H"]),
    (Goal::MoveRun, "2-5:3", ["# # KH", "# 9S 8S 7S", "# # 4H", "# # 2S", "# TS", "# # 4S", "# # KS"]),
    (Goal::Deal, "2-4:1 deal", ["# # # 9H", "# # KS", "# # # 5S", "", "# # 2H", "# # # JS", "# # 7H"]),
    (Goal::FinishRun, "5-3:6", ["# 9H", "JH", "KS QS JS TS 9S 8S 7S", "9H", "# 6S 5S 4S 3S 2S AS", "# KH", "JH"]),
];

fn position(columns: [&str; 7]) -> Option<Position> {
    let of_suit = |suit: char| "A23456789TJQK".chars().map(move |rank| String::from_iter([rank, suit]));
    let mut unseen: Vec<String> = "SHSH".chars().flat_map(of_suit).collect();
    let faces = |column: &str| column.split_whitespace().filter(|&card| card != "#").map(String::from).collect();
    let showing: [Vec<String>; 7] = columns.map(faces);
    for card in showing.iter().flatten() {
        unseen.swap_remove(unseen.iter().position(|other| other == card)?);
    }
    let mut lay = |(column, up): (&&str, Vec<String>)| ColumnText {
        down: unseen.split_off(unseen.len() - column.matches('#').count()),
        up,
    };
    let columns = columns.iter().zip(showing).map(&mut lay).collect();
    let game = "will-o-the-wisp".into();
    let text = PositionText { game, suits: 2, relaxed: false, columns, stock: unseen, completed: Vec::new() };
    Position::from_text(&text).ok()
}

/// As the intent `exercise` takes them.
pub fn lesson() -> Vec<String> {
    let task = |&(goal, moves, columns): &(Goal, &str, _)| {
        let mut text = Game::from_position(position(columns)?).to_code();
        text.extend(['/', goal.letter()]);
        Some(text + moves)
    };
    STEPS.iter().filter_map(task).collect()
}
