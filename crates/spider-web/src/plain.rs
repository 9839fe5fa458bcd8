//! Reads plain JavaScript values. serde could, but its reader does not fit in the first download.

use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue};

/// A type that can be read from a plain JavaScript value. `None` means that the value is of another type.
pub trait Plain: Sized {
    fn read(value: &JsValue) -> Option<Self>;
}

pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub fn field<T: Plain>(object: &JsValue, name: &str) -> Option<T> {
    T::read(&property(object, name))
}

impl Plain for bool {
    fn read(value: &JsValue) -> Option<Self> {
        value.as_bool()
    }
}

impl Plain for f32 {
    fn read(value: &JsValue) -> Option<Self> {
        value.as_f64().map(|number| number as Self)
    }
}

impl Plain for u32 {
    fn read(value: &JsValue) -> Option<Self> {
        value.as_f64().filter(|&number| number == f64::from(number as Self)).map(|number| number as Self)
    }
}

impl Plain for u8 {
    fn read(value: &JsValue) -> Option<Self> {
        u32::read(value)?.try_into().ok()
    }
}

impl Plain for String {
    fn read(value: &JsValue) -> Option<Self> {
        value.as_string()
    }
}

impl<T: Plain> Plain for Option<T> {
    fn read(value: &JsValue) -> Option<Self> {
        if value.is_null_or_undefined() { Some(None) } else { T::read(value).map(Some) }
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
