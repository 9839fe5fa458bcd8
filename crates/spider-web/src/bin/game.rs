//! The first wasm module: a session as JavaScript sees it. Nothing throws, so an exception means a crash.
#![cfg_attr(target_arch = "wasm32", no_main)]

use spider_web::bridge::{Browser, Plain, to_js};
use spider_web::{Intent, Options, Session};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Engine(Session);

#[wasm_bindgen]
impl Engine {
    /// `unsaved` keeps whatever storage will not.
    #[wasm_bindgen(constructor)]
    pub fn new(
        prefix: Option<String>,
        unsaved: js_sys::Object,
        #[wasm_bindgen(unchecked_param_type = "DealText")] deal: &JsValue,
    ) -> Self {
        Self(Session::new(Box::new(Browser::new(prefix, unsaved)), &Options::read(deal).unwrap_or_default()))
    }

    /// Gives whether there is a new frame to draw.
    pub fn dispatch(&mut self, #[wasm_bindgen(unchecked_param_type = "Intent")] intent: &JsValue) -> bool {
        Intent::read(intent).is_some_and(|intent| self.0.dispatch(intent))
    }

    #[wasm_bindgen(unchecked_return_type = "FrameChanges")]
    pub fn frame(&mut self) -> JsValue {
        to_js(&self.0.frame())
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
