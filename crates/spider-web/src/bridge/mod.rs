//! The browser's side: its storage and clocks, and values on their way in and out.

mod browser;
mod position;
mod values;

use serde::Serialize;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

pub use self::browser::Browser;
pub use self::position::read_position;
pub use crate::plain::{Plain, field};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTED_TYPES: &str = "import type { GameName, SettingName, Settings } from './catalogue.js';
import type { Saves } from '../src/engine/storage.ts';
import type { Advice, Chart, Fault, Report } from './spider-worker.js';
/** The JSON of a `T`. */
export type Json<T> = string & { readonly parsed?: T };
export type Difficulty = Exclude<Settings['difficulty'], 'any'>;";

pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}
