//! The game in play, without a browser.

mod gestures;
mod layout;
mod readers;
mod saves;
mod statistics;

use serde_json::Value;
use spider_core::{Move, Position};
use spider_solver::{Solver, Verdict};
use spider_web::{Boxes, MemoryHost, Notice, Options, Point, Rect, Session, Sprite};

fn options(suits: &str, seed: &str) -> Options {
    let given = |text: &str| (!text.is_empty()).then(|| text.to_string());
    Options { suits: given(suits), seed: given(seed), ..Options::default() }
}

fn boxes(width: f32, height: f32) -> Boxes {
    let tray = |x| Rect { x, y: height, width: width / 2.0, height: 60.0 };
    Boxes { tableau: Rect { x: 0.0, y: 0.0, width, height }, foundations: tray(0.0), stock: tray(width / 2.0) }
}

fn open_with(host: &MemoryHost, options: &Options) -> Session {
    let mut session = Session::new(Box::new(host.clone()), options);
    session.resize(boxes(1200.0, 640.0));
    session
}

/// Opens the page with no options, as a reload does.
fn reopen(host: &MemoryHost) -> Session {
    open_with(host, &Options::default())
}

/// Two suits, seed 1. The columns end in 2S 8S 7S 4H JH TH 5H 5H 2H 3H.
fn first_deal() -> (MemoryHost, Session) {
    let host = MemoryHost::default();
    let session = open_with(&host, &options("2", "1"));
    (host, session)
}

fn case(name: &str) -> Position {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../../spider-core/tests/data/cases.json")).unwrap();
    let start = cases.into_iter().find(|case| case["name"] == name).unwrap()["start"].take();
    Position::from_text(&serde_json::from_value(start).unwrap()).unwrap()
}

fn wait(host: &MemoryHost, millis: u64) {
    host.millis.set(host.millis.get() + millis);
}

fn line(session: &Session) -> String {
    let game = session.game();
    game.line()[..game.cursor()].iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn notices(session: &mut Session) -> Vec<Notice> {
    session.frame().notices
}

/// `column` counts from 1.
fn cards_in(session: &mut Session, column: u8) -> Vec<Sprite> {
    session.frame().scene.cards.into_iter().filter(|card| card.column == column).collect()
}

/// A point near the top of a card, counted from the free end.
fn point_on(session: &mut Session, column: u8, depth: usize) -> Point {
    let card = cards_in(session, column).into_iter().rev().nth(depth).unwrap();
    Point { x: card.x + 10.0, y: card.y + 1.0 }
}

fn solution(position: &Position) -> Vec<Move> {
    let mut solver = Solver::new(position);
    solver.run(20_000_000);
    let Verdict::Winnable(moves) = solver.verdict() else { panic!("the solver found no win") };
    moves
}

fn win(session: &mut Session) {
    for play in solution(session.game().position()) {
        session.play_text(&play.to_string()).unwrap();
    }
}
