//! The module that can wait: statistics, timelines, links, export, import and older formats.
#![cfg_attr(target_arch = "wasm32", no_main)]

use spider_core::{Game, Suits};
use spider_web::bridge::{Browser, Plain, read_position, to_js};
use wasm_bindgen::prelude::*;

fn suits_of(count: u8) -> Suits {
    Suits::read(&count.into()).unwrap_or_default()
}

/// A `key` names a saved game. Days count from 1970.
#[wasm_bindgen]
pub struct Records(spider_web::records::Records);

#[wasm_bindgen]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn new(prefix: Option<String>, unsaved: js_sys::Object) -> Self {
        Self(spider_web::records::Records::new(Box::new(Browser::new(prefix, unsaved))))
    }

    #[wasm_bindgen(js_name = migrateVersion1, unchecked_return_type = "StorageProblem | null")]
    pub fn migrate_version_1(&self) -> JsValue {
        to_js(&self.0.migrate_version_1())
    }

    /// `from` is what a page that saved nothing has kept in memory.
    #[wasm_bindgen(js_name = carryOver)]
    pub fn carry_over(&self, from: js_sys::Object) -> Option<String> {
        self.0.carry_over(&Self::new(None, from).0)
    }

    /// The code of a script's position. It throws for a bad one, with the reason.
    #[wasm_bindgen(js_name = positionCode)]
    pub fn position_code(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] position: &JsValue,
    ) -> Result<String, JsError> {
        Ok(Game::from_position(read_position(position).map_err(|reason| JsError::new(&reason))?).to_code())
    }

    #[wasm_bindgen(js_name = gamesInProgress, unchecked_return_type = "Entry[]")]
    pub fn games_in_progress(&self) -> JsValue {
        to_js(&self.0.games_in_progress())
    }

    #[wasm_bindgen(js_name = deleteGame)]
    pub fn delete_game(&self, key: &str) {
        self.0.delete_game(key);
    }

    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self, #[wasm_bindgen(unchecked_param_type = "GameName")] game: &str, suits: u8) -> JsValue {
        to_js(&self.0.stats(game.parse().unwrap_or_default(), suits_of(suits)))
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
    pub fn calendar(&self, suits: u8, today: u32) -> JsValue {
        to_js(&self.0.calendar(suits_of(suits), today))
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
