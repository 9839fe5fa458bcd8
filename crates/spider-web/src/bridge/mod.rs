//! The browser's side: its storage and clocks, and values on their way in and out.

mod browser;
mod position;

use js_sys::{Array, Reflect};
use serde::Serialize;
use spider_core::{Suits, Variant};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};

pub use self::browser::Browser;
pub use self::position::read_position;
use crate::layout::{Boxes, Rect};
use crate::named::Named;
use crate::session::Options;

#[wasm_bindgen(typescript_custom_section)]
const CATALOGUE_TYPES: &str = "import type { GameName, SettingName, Settings } from './catalogue.js';
    export type Difficulty = Exclude<Settings['difficulty'], 'any'>;";

pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

/// A type that can be read from a plain JavaScript value.
pub trait Plain: Sized {
    fn read(value: &JsValue) -> Option<Self>;
}

fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub fn field<T: Plain>(object: &JsValue, name: &str) -> Option<T> {
    T::read(&property(object, name))
}

impl<T: Named> Plain for T {
    fn read(value: &JsValue) -> Option<Self> {
        Self::from_name(&value.as_string()?)
    }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Plain for $type {
            fn read(value: &JsValue) -> Option<Self> {
                value.as_f64().map(|number| number as Self)
            }
        }
    )+};
}

numbers!(u8, u32, f32);

impl Plain for String {
    fn read(value: &JsValue) -> Option<Self> {
        value.as_string()
    }
}

impl<T: Plain> Plain for Option<T> {
    fn read(value: &JsValue) -> Option<Self> {
        Some(T::read(value))
    }
}

impl<T: Plain> Plain for Vec<T> {
    fn read(value: &JsValue) -> Option<Self> {
        let (list, mut items) = (value.dyn_ref::<Array>()?, Self::new());
        for index in 0..list.length() {
            items.push(T::read(&list.get(index))?);
        }
        Some(items)
    }
}

impl Plain for Variant {
    fn read(value: &JsValue) -> Option<Self> {
        value.as_string()?.parse().ok()
    }
}

impl Plain for Suits {
    fn read(value: &JsValue) -> Option<Self> {
        let count = u8::read(value)?;
        Self::ALL.into_iter().find(|suits| suits.count() == usize::from(count))
    }
}

impl Plain for Options {
    fn read(value: &JsValue) -> Option<Self> {
        let text = |name| field(value, name);
        Some(Self {
            game: text("game"),
            suits: text("suits"),
            seed: text("seed"),
            relaxed: text("relaxed"),
            difficulty: text("difficulty"),
            daily: text("daily"),
            lock: text("lock"),
            defaults: text("defaults"),
        })
    }
}

/// The tableau, the stock and the foundations, each as x, y, width and height.
impl Plain for Boxes {
    fn read(value: &JsValue) -> Option<Self> {
        let numbers: Vec<f32> = Plain::read(value)?;
        let ([tableau, stock, foundations], _) = numbers.as_chunks() else { return None };
        let rect = |&[x, y, width, height]: &[f32; 4]| Rect { x, y, width, height };
        Some(Self { tableau: rect(tableau), stock: rect(stock), foundations: rect(foundations) })
    }
}
