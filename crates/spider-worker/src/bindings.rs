//! Jobs and replays as JavaScript sees them.

use serde::Serialize;
use spider_core::daily::{Dailies, FIRST_DAY};
use spider_core::record::Record;
use spider_core::{Game, PositionText, Rules, parse_seed};
use spider_protocol::Answer;
use spider_solver::{Solver, Verdict};
use wasm_bindgen::prelude::*;

use crate::description::to_json;
use crate::job::Job;
use crate::search::text_of;

fn deal(game: &str, suits: &str, seed: &str, relaxed: bool) -> Result<Game, JsError> {
    Ok(Game::deal(Rules { variant: game.parse()?, suits: suits.parse()?, relaxed }, parse_seed(seed)?))
}

#[wasm_bindgen]
pub struct Task(Job);

#[wasm_bindgen]
impl Task {
    #[wasm_bindgen(constructor)]
    pub fn new(
        question: &str,
        code: &str,
        entropy: u32,
        difficulty: Option<String>,
        goal: Option<String>,
    ) -> Result<Self, JsError> {
        let question = question.parse().map_err(|_| JsError::new("no such question"))?;
        Ok(Self(Job::new(question, Record::from_code(code)?, entropy, difficulty.as_deref(), goal.as_deref())))
    }

    /// Does one slice. Gives the answer so far, as bytes for the game, if it has changed.
    pub fn step(&mut self) -> Option<Vec<u8>> {
        self.0.step().then(|| self.0.answer().map(Answer::to_bytes))?
    }

    #[wasm_bindgen(js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }
}

/// The fair player cannot be asked about a suit count before it has these.
#[wasm_bindgen(js_name = supplyWeights)]
pub fn supply_weights(suits: &str, file: &[u8]) -> Result<(), JsError> {
    spider_solver::supply_weights(suits.parse()?, file);
    Ok(())
}

/// What `spider replay --json` prints.
#[wasm_bindgen]
pub fn replay(game: &str, suits: &str, seed: &str, relaxed: bool, moves: &str) -> Result<String, JsError> {
    #[derive(Serialize)]
    struct Replayed {
        position: PositionText,
        moves: u32,
        score: u32,
        status: String,
    }
    let mut game = deal(game, suits, seed, relaxed)?;
    game.play_text(moves)?;
    Ok(to_json(&Replayed {
        position: game.position().to_text(),
        moves: game.scored_moves() as u32,
        score: game.score() as u32,
        status: game.position().status().to_string(),
    }))
}

/// Days count from 1970.
#[wasm_bindgen(js_name = dailySeed)]
pub fn daily_seed(day: i32, suits: &str) -> Result<u32, JsError> {
    let day = u32::try_from(day).ok().filter(|&day| day >= FIRST_DAY);
    Ok(Dailies::new(suits.parse()?).seed(day.ok_or_else(|| JsError::new("the daily deals begin in 2026"))?))
}

/// What `spider solve --nodes` finds, for comparing this build with the native one.
#[wasm_bindgen(js_name = solveWithin)]
pub fn solve_within(game: &str, suits: &str, seed: &str, nodes: u32) -> Result<Option<String>, JsError> {
    let mut solver = Solver::new(deal(game, suits, seed, false)?.position());
    while solver.nodes() < nodes.into() && !solver.is_finished() {
        solver.run(u64::from(nodes) - solver.nodes());
    }
    let Verdict::Winnable(moves) = solver.verdict() else { return Ok(None) };
    Ok(Some(text_of(&moves)))
}
