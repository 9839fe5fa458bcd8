//! The first wasm module: a session as JavaScript sees it. Nothing throws, so an exception means a crash.
#![cfg_attr(target_arch = "wasm32", no_main)]

use std::cell::Cell;

use spider_web::bridge::{Browser, Plain, to_js};
use spider_web::{Intent, Options, Session};
use wasm_bindgen::prelude::*;

thread_local! {
    /// Each element has an instance of its own, and the session lasts as long as that does.
    static SESSION: Cell<Option<&'static mut Session>> = const { Cell::new(None) };
}

fn with_session<T>(work: impl FnOnce(&mut Session) -> T) -> Option<T> {
    let session = SESSION.take()?;
    let result = work(session);
    SESSION.set(Some(session));
    Some(result)
}

/// `unsaved` keeps whatever storage will not.
#[wasm_bindgen]
pub fn open(
    prefix: Option<String>,
    unsaved: js_sys::Object,
    #[wasm_bindgen(unchecked_param_type = "DealText")] deal: &JsValue,
) {
    let session = Session::new(Box::new(Browser::new(prefix, unsaved)), &Options::read(deal).unwrap_or_default());
    SESSION.set(Some(Box::leak(Box::new(session))));
}

/// Gives whether there is a new frame to draw.
#[wasm_bindgen]
pub fn dispatch(#[wasm_bindgen(unchecked_param_type = "Intent")] intent: &JsValue) -> bool {
    Intent::read(intent).and_then(|intent| with_session(|session| session.dispatch(intent))) == Some(true)
}

#[wasm_bindgen(unchecked_return_type = "FrameChanges")]
pub fn frame() -> JsValue {
    to_js(&with_session(Session::frame))
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
