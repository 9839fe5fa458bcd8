//! Reads a position from a script's object, naming what is wrong with its shape.

use js_sys::Array;
use spider_core::{ColumnText, PositionText, Suits};
use wasm_bindgen::{JsCast, JsValue};

use crate::plain::{Plain, property};

/// Far beyond any real pile, yet small enough to refuse at once.
const MAX_ITEMS: u32 = 1000;

fn must_be(name: &str, kind: &str) -> String {
    ["\"", name, "\" must be ", kind].concat()
}

/// A list that is left out is empty.
fn list(object: &JsValue, name: &str) -> Result<Array, String> {
    let value = property(object, name);
    if value.is_undefined() {
        return Ok(Array::new());
    }
    let list = value.dyn_into::<Array>().ok().filter(|list| list.length() <= MAX_ITEMS);
    list.ok_or_else(|| must_be(name, "a list of at most 1,000 items"))
}

fn words(object: &JsValue, name: &str) -> Result<Vec<String>, String> {
    Plain::read(&list(object, name)?.into()).ok_or_else(|| must_be(name, "a list of strings"))
}

pub fn read_position(value: &JsValue) -> Result<PositionText, String> {
    if !value.is_object() {
        return Err("a position must be an object with game, suits, columns, stock and completed".into());
    }
    let game = property(value, "game").as_string().ok_or_else(|| must_be("game", "a game's name"))?;
    let suits = property(value, "suits");
    let in_digits = suits.as_string().and_then(|text| text.parse().ok()).map(|suits: Suits| suits.count() as f64);
    let suits = in_digits.or(suits.as_f64()).filter(|&suits| suits == f64::from(suits as u32));
    let suits = suits.ok_or_else(|| must_be("suits", "the number 1, 2 or 4"))? as u32;
    let relaxed = property(value, "relaxed");
    let relaxed = relaxed.as_bool().or(relaxed.is_undefined().then_some(false));
    let relaxed = relaxed.ok_or_else(|| must_be("relaxed", "true or false"))?;
    let mut columns = Vec::new();
    for column in list(value, "columns")?.iter() {
        if !column.is_object() || column.is_array() {
            return Err(must_be("columns", "a list of objects with down and up"));
        }
        columns.push(ColumnText { down: words(&column, "down")?, up: words(&column, "up")? });
    }
    let (stock, completed) = (words(value, "stock")?, words(value, "completed")?);
    Ok(PositionText { game, suits, relaxed, columns, stock, completed })
}
