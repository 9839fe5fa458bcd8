//! The session as JavaScript sees it.
//!
//! A method that can be refused gives the reason as a string. Nothing throws, so an exception means a crash.

use serde::Serialize;
use spider_core::{CodeError, Game, Suits};
use wasm_bindgen::prelude::*;

use crate::browser::Browser;
use crate::js_position;
use crate::session::{Key, Options, Session};
use crate::table::{Boxes, Point, Rect};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ game?: string; suits?: string; seed?: string; relaxed?: string }")]
    pub type DealOptions;
    #[wasm_bindgen(method, getter)]
    fn game(this: &DealOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn suits(this: &DealOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &DealOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn relaxed(this: &DealOptions) -> Option<String>;
}

fn read_options(options: &DealOptions) -> Options {
    Options { game: options.game(), suits: options.suits(), seed: options.seed(), relaxed: options.relaxed() }
}

fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

fn refusal(result: Result<(), impl ToString>) -> Option<String> {
    result.err().map(|error| error.to_string())
}

fn suits_of(count: usize) -> Suits {
    Suits::ALL.into_iter().find(|suits| suits.count() == count).unwrap_or_default()
}

#[wasm_bindgen]
pub struct Table(Session);

#[wasm_bindgen]
impl Table {
    /// `unsaved` keeps whatever storage will not.
    #[wasm_bindgen(constructor)]
    pub fn new(storage_key: &str, unsaved: js_sys::Map, options: &DealOptions) -> Self {
        Self(Session::new(Box::new(Browser::new(storage_key, unsaved)), &read_options(options)))
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self) -> JsValue {
        to_js(&self.0.frame())
    }

    /// The tableau, the stock and the foundations, each as x, y, width and height.
    pub fn resize(&mut self, boxes: &[f32]) {
        if let ([tableau, stock, foundations], _) = boxes.as_chunks() {
            let rect = |&[x, y, width, height]: &[f32; 4]| Rect { x, y, width, height };
            self.0.resize(Boxes { tableau: rect(tableau), stock: rect(stock), foundations: rect(foundations) });
        }
    }

    #[wasm_bindgen(js_name = setWatched)]
    pub fn set_watched(&mut self, is_watched: bool) {
        self.0.set_watched(is_watched);
    }

    pub fn open(&mut self, options: &DealOptions) {
        self.0.open(&read_options(options));
    }

    #[wasm_bindgen(js_name = setAsked)]
    pub fn set_asked(&mut self, options: &DealOptions) {
        self.0.set_asked(&read_options(options));
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self, options: &DealOptions) -> Option<String> {
        self.0.new_game(&read_options(options)).err()
    }

    #[wasm_bindgen(js_name = playDaily)]
    pub fn play_daily(&mut self, suits: usize, day: u32) {
        self.0.play_daily(suits_of(suits), day);
    }

    pub fn load(&mut self, #[wasm_bindgen(unchecked_param_type = "unknown")] position: JsValue) -> Option<String> {
        js_position::read(&position).map(|position| self.0.load(position)).err()
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }

    pub fn resume(&mut self, slot: f64) -> bool {
        self.0.resume(slot as u64)
    }

    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self) -> bool {
        self.0.take_back()
    }

    #[wasm_bindgen(js_name = wantsSpareDeal)]
    pub fn wants_spare_deal(&self) -> bool {
        self.0.wants_spare_deal()
    }

    #[wasm_bindgen(js_name = offerSpareDeal)]
    pub fn offer_spare_deal(&mut self, code: &str) {
        if let Ok(game) = Game::from_code(code) {
            self.0.offer_spare_deal(&game);
        }
    }

    /// The whole game, for a link or for the solver.
    pub fn code(&self) -> String {
        self.0.game().to_code()
    }

    /// The moves played and those that can be redone, with a space after each.
    pub fn line(&self) -> String {
        self.0.game().line().iter().fold(String::new(), |text, play| text + &play.to_string() + " ")
    }

    pub fn play(&mut self, text: &str) -> Option<String> {
        refusal(self.0.play_text(text))
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, cursor: usize) {
        self.0.go_to(cursor);
    }

    #[wasm_bindgen(js_name = layOut)]
    pub fn lay_out(&mut self, moves: &str) -> Option<String> {
        refusal(self.0.lay_out(moves))
    }

    #[wasm_bindgen(js_name = showHint)]
    pub fn show_hint(&mut self, text: &str, is_counted: bool) -> Option<String> {
        refusal(self.0.show_hint(text, is_counted))
    }

    #[wasm_bindgen(js_name = markAssisted)]
    pub fn mark_assisted(&mut self) {
        self.0.mark_assisted();
    }

    #[wasm_bindgen(js_name = dealRow)]
    pub fn deal_row(&mut self) {
        self.0.deal_row();
    }

    #[wasm_bindgen(js_name = tapStock)]
    pub fn tap_stock(&mut self) {
        self.0.tap_stock();
    }

    pub fn press(&mut self, x: f32, y: f32) -> bool {
        self.0.press(Point { x, y })
    }

    pub fn drag(&mut self, x: f32, y: f32) -> bool {
        self.0.drag(Point { x, y })
    }

    pub fn release(&mut self, x: f32, y: f32) {
        self.0.release(Point { x, y });
    }

    #[wasm_bindgen(js_name = cancelPress)]
    pub fn cancel_press(&mut self) {
        self.0.cancel_press();
    }

    pub fn key(&mut self, key: Key) {
        self.0.key(key);
    }

    /// `column` counts from 1.
    pub fn activate(&mut self, column: u8, index: Option<u8>) {
        self.0.activate(column.wrapping_sub(1), index);
    }

    pub fn review(&mut self) {
        self.0.review();
    }

    #[wasm_bindgen(js_name = reviewSaved)]
    pub fn review_saved(&mut self, slot: f64) -> bool {
        self.0.review_saved(slot as u64)
    }

    #[wasm_bindgen(js_name = reviewCode, unchecked_return_type = "'newer' | 'damaged' | 'tooLong' | undefined")]
    pub fn review_code(&mut self, code: &str) -> Option<String> {
        refusal(self.0.review_code(code).map_err(|error| match error {
            CodeError::Newer => "newer",
            CodeError::TooLong => "tooLong",
            _ => "damaged",
        }))
    }

    #[wasm_bindgen(js_name = leaveReview)]
    pub fn leave_review(&mut self) {
        self.0.leave_review();
    }

    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&mut self) {
        self.0.play_on();
    }

    #[wasm_bindgen(unchecked_return_type = "Setting[]")]
    pub fn settings(&self) -> JsValue {
        to_js(&self.0.settings())
    }

    #[wasm_bindgen(js_name = setSetting)]
    pub fn set_setting(&mut self, name: &str, value: &str) {
        self.0.set_setting(name, value);
    }

    #[wasm_bindgen(unchecked_return_type = "Entry[]")]
    pub fn shelf(&self) -> JsValue {
        to_js(&self.0.shelf())
    }

    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self, game: &str, suits: usize) -> JsValue {
        to_js(&self.0.stats(game.parse().unwrap_or_default(), suits_of(suits)))
    }

    #[wasm_bindgen(unchecked_return_type = "Calendar")]
    pub fn calendar(&self, suits: usize, today: u32) -> JsValue {
        to_js(&self.0.calendar(suits_of(suits), today))
    }

    #[wasm_bindgen(js_name = dailyDay)]
    pub fn daily_day(&self) -> Option<u32> {
        self.0.daily_day()
    }

    #[wasm_bindgen(js_name = resultToBeat, unchecked_return_type = "Entry | null")]
    pub fn result_to_beat(&self) -> JsValue {
        to_js(&self.0.result_to_beat())
    }

    #[wasm_bindgen(js_name = exportData)]
    pub fn export_data(&mut self) -> String {
        self.0.export()
    }

    #[wasm_bindgen(js_name = importData, unchecked_return_type = "ImportPlan")]
    pub fn import_data(&mut self, file: &str, apply: bool) -> JsValue {
        to_js(&self.0.import(file, apply))
    }
}
