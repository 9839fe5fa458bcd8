//! The game in play, without a browser.

mod browser;
mod coach;
mod coming_back;
mod credit;
mod exercises;
mod family;
mod first_game;
mod gestures;
mod grades;
mod histories;
mod history;
mod journal;
mod layout;
mod looks;
mod owners;
mod page;
mod plans;
mod puzzles;
mod readers;
mod results;
mod rivals;
mod saves;
mod sequences;
mod shape;
mod statistics;
mod tabs;
mod transfer;
mod upgrade;

use serde_json::Value;
use spider_core::{Position, Suits, Variant};
use spider_web::*;

use self::browser::Browser;
use self::page::*;

/// Two suits, seed 1. The columns end in 2S 8S 7S 4H JH TH 5H 5H 2H 3H.
fn first_deal() -> Page {
    Page::dealt("2", "1")
}

fn named(file: &str, name: &str) -> Value {
    serde_json::from_str::<Vec<Value>>(file).unwrap().into_iter().find(|case| case["name"] == name).unwrap()
}

fn position_of(json: Value) -> Position {
    Position::from_text(&serde_json::from_value(json).unwrap()).unwrap()
}

fn case(name: &str) -> Position {
    position_of(named(include_str!("../../../spider-core/tests/data/cases.json"), name)["start"].take())
}

/// A late position or a whole game.
fn played(name: &str) -> Value {
    named(include_str!("../../../spider-core/tests/data/play.json"), name)
}
