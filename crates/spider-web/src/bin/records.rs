//! The module that can wait: statistics, timelines, links, export, import and older formats.
#![cfg_attr(target_arch = "wasm32", no_main)]

use spider_core::{Rules, Suits};
use spider_web::Answer;
use spider_web::bridge::{Browser, read_position, to_js};
use wasm_bindgen::prelude::*;

fn suits_of(count: u8) -> Suits {
    Suits::ALL.into_iter().find(|suits| suits.count() == usize::from(count)).unwrap_or_default()
}

/// A `key` names a saved game. Days count from 1970.
#[wasm_bindgen]
pub struct Records(spider_web::records::Records);

#[wasm_bindgen]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Saves")] saves: JsValue) -> Self {
        Self(spider_web::records::Records::new(Box::new(Browser::new(saves))))
    }

    /// Takes in what earlier releases have stored.
    #[wasm_bindgen(unchecked_return_type = "Migration")]
    pub fn migrate(&self) -> JsValue {
        to_js(&self.0.migrate())
    }

    #[wasm_bindgen(js_name = dropMigrated)]
    pub fn drop_migrated(&self) {
        self.0.drop_migrated();
    }

    /// `from` is what a page that saved nothing has kept in memory.
    #[wasm_bindgen(js_name = carryOver)]
    pub fn carry_over(&self, #[wasm_bindgen(unchecked_param_type = "Saves")] from: JsValue) -> Option<String> {
        self.0.carry_over(&Self::new(from).0)
    }

    #[wasm_bindgen(js_name = isRestoredLast)]
    pub fn is_restored_last(&self, key: &str) -> bool {
        spider_web::records::Records::is_restored_last(key)
    }

    #[wasm_bindgen(unchecked_return_type = "Restored")]
    pub fn restore(&self, key: &str, value: &str) -> JsValue {
        to_js(&self.0.restore(key, value))
    }

    pub fn mend(&self, key: &str) -> bool {
        self.0.mend(key)
    }

    pub fn waiting(&self, key: &str) -> Option<String> {
        self.0.waiting(key)
    }

    #[wasm_bindgen(js_name = readAhead)]
    pub fn read_ahead(&self) -> bool {
        self.0.read_ahead()
    }

    /// Reads a typed position or an object, and throws for an object of the wrong shape. The rules are the table's.
    #[wasm_bindgen(js_name = readPosition, unchecked_return_type = "ReadPosition")]
    pub fn read_position(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] position: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "GameName")] game: &str,
        suits: u8,
        relaxed: bool,
    ) -> Result<JsValue, JsError> {
        let rules = Rules { variant: game.parse().unwrap_or_default(), suits: suits_of(suits), relaxed };
        Ok(to_js(&match position.as_string() {
            Some(typed) => self.0.read_typed_position(&typed, rules),
            None => self.0.read_json_position(&read_position(position).map_err(|reason| JsError::new(&reason))?),
        }))
    }

    #[wasm_bindgen(js_name = typedTable)]
    pub fn typed_table(&self, code: &str) -> Option<String> {
        spider_web::records::typed_table(code)
    }

    #[wasm_bindgen(js_name = gamesInProgress, unchecked_return_type = "Shelved[]")]
    pub fn games_in_progress(&self) -> JsValue {
        to_js(&self.0.games_in_progress())
    }

    #[wasm_bindgen(js_name = savedGame, unchecked_return_type = "Entry | null")]
    pub fn saved_game(&self, key: &str) -> JsValue {
        to_js(&self.0.saved_game(key))
    }

    pub fn unreviewed(&self) -> Option<String> {
        self.0.unreviewed()
    }

    pub fn mistakes(&self, #[wasm_bindgen(unchecked_param_type = "GameName")] game: &str, suits: u8) -> Vec<String> {
        self.0.mistakes(game.parse().unwrap_or_default(), suits_of(suits))
    }

    pub fn lesson(&self) -> Vec<String> {
        spider_web::records::lesson()
    }

    /// `list` is the text of all the puzzles, here and below.
    #[wasm_bindgen(unchecked_return_type = "SetPuzzle | null")]
    pub fn puzzle(&self, list: &str, number: u32) -> JsValue {
        to_js(&self.0.puzzle(list, number))
    }

    #[wasm_bindgen(js_name = nextPuzzle)]
    pub fn next_puzzle(&self, list: &str, level: Option<usize>, before: Option<u32>) -> Option<u32> {
        self.0.next_puzzle(list, level, before)
    }

    #[wasm_bindgen(js_name = dailyPuzzle)]
    pub fn daily_puzzle(&self, list: &str, day: u32) -> Option<u32> {
        spider_web::records::daily_puzzle(list, day)
    }

    #[wasm_bindgen(js_name = hasSolved)]
    pub fn has_solved(&self, number: u32) -> bool {
        self.0.has_solved(number)
    }

    #[wasm_bindgen(js_name = puzzleStanding, unchecked_return_type = "PuzzleStanding")]
    pub fn puzzle_standing(&self) -> JsValue {
        to_js(&self.0.puzzle_standing())
    }

    #[wasm_bindgen(js_name = deleteGame)]
    pub fn delete_game(&self, key: &str) {
        self.0.delete_game(key);
    }

    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self, #[wasm_bindgen(unchecked_param_type = "GameName")] game: &str, suits: u8) -> JsValue {
        to_js(&self.0.stats(game.parse().unwrap_or_default(), suits_of(suits)))
    }

    #[wasm_bindgen(js_name = hasResults)]
    pub fn has_results(&self) -> bool {
        self.0.has_results()
    }

    #[wasm_bindgen(js_name = resetStats)]
    pub fn reset_stats(&self) {
        self.0.reset_stats();
    }

    #[wasm_bindgen(unchecked_return_type = "Feats | null")]
    pub fn feats(&self, key: &str) -> JsValue {
        to_js(&self.0.feats(key))
    }

    #[wasm_bindgen(js_name = resultToBeat, unchecked_return_type = "Entry | null")]
    pub fn result_to_beat(&self, key: &str) -> JsValue {
        to_js(&self.0.result_to_beat(key))
    }

    #[wasm_bindgen(unchecked_return_type = "Calendar")]
    pub fn calendar(&self, today: u32) -> JsValue {
        to_js(&self.0.calendar(today))
    }

    #[wasm_bindgen(unchecked_return_type = "Rung[]")]
    pub fn ladder(&self, #[wasm_bindgen(unchecked_param_type = "GameName")] game: &str) -> JsValue {
        to_js(&self.0.ladder(game.parse().unwrap_or_default()))
    }

    #[wasm_bindgen(js_name = computerAsk, unchecked_return_type = "Ask | null")]
    pub fn computer_ask(&self, ended: Option<String>) -> JsValue {
        to_js(&self.0.computer_ask(ended.as_deref()))
    }

    #[wasm_bindgen(js_name = learnComputer)]
    pub fn learn_computer(&self, code: &str, answer: &[u8]) {
        Answer::from_bytes(answer).into_iter().for_each(|answer| self.0.learn_computer(code, answer));
    }

    #[wasm_bindgen(js_name = computersGame, unchecked_return_type = "ComputersGame | null")]
    pub fn computers_game(&self, key: &str) -> JsValue {
        to_js(&self.0.computers_game(key))
    }

    #[wasm_bindgen(js_name = challengeCode)]
    pub fn challenge_code(&self, key: &str) -> Option<String> {
        self.0.challenge_code(key)
    }

    #[wasm_bindgen(js_name = readChallenge, unchecked_return_type = "ChallengeLink")]
    pub fn read_challenge(&self, code: &str, is_answer: bool) -> JsValue {
        to_js(&self.0.read_challenge(code, is_answer))
    }

    #[wasm_bindgen(js_name = acceptChallenge)]
    pub fn accept_challenge(&self, code: &str, on_table: &str) -> Option<String> {
        self.0.accept_challenge(code, on_table)
    }

    #[wasm_bindgen(unchecked_return_type = "Duel | null")]
    pub fn duel(&self, key: &str) -> JsValue {
        to_js(&self.0.duel(key))
    }

    #[wasm_bindgen(unchecked_return_type = "Timeline | null")]
    pub fn timeline(&self, key: &str) -> JsValue {
        to_js(&self.0.timeline(key))
    }

    #[wasm_bindgen(js_name = linkCode)]
    pub fn link_code(&self, key: &str) -> Option<String> {
        self.0.link_code(key)
    }

    #[wasm_bindgen(js_name = exportData)]
    pub fn export_data(&self) -> String {
        self.0.export()
    }

    #[wasm_bindgen(js_name = importData, unchecked_return_type = "ImportSummary")]
    pub fn import_data(&self, file: &str, apply: bool) -> JsValue {
        to_js(&self.0.import(file, apply))
    }
}

/// For the build, which writes it out as a module.
#[wasm_bindgen(unchecked_return_type = "unknown")]
pub fn catalogue() -> JsValue {
    to_js(&spider_web::catalogue::catalogue())
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
