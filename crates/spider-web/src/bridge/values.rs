//! How the game's own types are read from JavaScript.

use js_sys::Uint8Array;
use spider_core::Variant;
use spider_protocol::Answer;
use strum::{VariantArray, VariantNames};
use wasm_bindgen::prelude::*;

use crate::clock::Visibility;
use crate::hand::Key;
use crate::intent::Command;
use crate::layout::{Boxes, Rect};
use crate::options::Options;
use crate::plain::{Plain, field};
use crate::settings::Setting;
use crate::store::StorageProblem;

macro_rules! read_by_name {
    ($($type:ty),+) => {$(
        impl Plain for $type {
            fn read(value: &JsValue) -> Option<Self> {
                place_among(<Self as VariantNames>::VARIANTS, value).map(|place| <Self as VariantArray>::VARIANTS[place])
            }
        }
    )+};
}

read_by_name!(Command, Key, Setting, StorageProblem, Visibility);

fn place_among(names: &[&str], value: &JsValue) -> Option<usize> {
    let word = value.as_string()?;
    names.iter().position(|&name| name == word)
}

impl Plain for Variant {
    fn read(value: &JsValue) -> Option<Self> {
        value.as_string()?.parse().ok()
    }
}

impl Plain for Options {
    fn read(value: &JsValue) -> Option<Self> {
        let mut texts = [const { None }; 8];
        for (text, name) in
            texts.iter_mut().zip(["game", "suits", "seed", "relaxed", "difficulty", "daily", "lock", "defaults"])
        {
            *text = field(value, name)?;
        }
        let [game, suits, seed, relaxed, difficulty, daily, lock, defaults] = texts;
        value.is_object().then_some(Self { game, suits, seed, relaxed, difficulty, daily, lock, defaults })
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

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Uint8Array, js_name = from)]
    fn bytes_of(array: &Uint8Array) -> Vec<u8>;
}

impl Plain for Answer {
    fn read(value: &JsValue) -> Option<Self> {
        Self::from_bytes(&bytes_of(value.dyn_ref()?))
    }
}
