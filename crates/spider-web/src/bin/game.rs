//! The first wasm module: a session as JavaScript sees it. A player's mistake comes back in the frame, so an exception
//! means a fault in the program.
#![cfg_attr(target_arch = "wasm32", no_main)]

use std::cell::Cell;

use spider_web::bridge::{Browser, Plain, field, to_js};
use spider_web::{Intent, Options, Sent, Session, Store};
use wasm_bindgen::prelude::*;

thread_local! {
    /// Each element has an instance of its own, and the session lasts as long as that does.
    static OPEN: Cell<Option<&'static mut (Session, Sent)>> = const { Cell::new(None) };
}

fn with_session<T>(work: impl FnOnce(&mut Session, &mut Sent) -> T) -> Result<T, JsError> {
    let open = OPEN.take().ok_or_else(|| JsError::new("no game is open"))?;
    let result = work(&mut open.0, &mut open.1);
    OPEN.set(Some(open));
    Ok(result)
}

/// The program has sent something that no intent is.
fn malformed(intent: &JsValue) -> JsError {
    let kind = field::<String>(intent, "kind").unwrap_or_default();
    JsError::new(&["malformed intent \"", &kind, "\""].concat())
}

/// Whether there are saves that only the records module can read.
#[wasm_bindgen(js_name = needsMigration)]
pub fn needs_migration(#[wasm_bindgen(unchecked_param_type = "Saves")] saves: JsValue) -> bool {
    Store::new(Box::new(Browser::new(saves))).needs_migration()
}

#[wasm_bindgen]
pub fn open(
    #[wasm_bindgen(unchecked_param_type = "Saves")] saves: JsValue,
    #[wasm_bindgen(unchecked_param_type = "DealText")] deal: &JsValue,
) -> Result<(), JsError> {
    let options = Options::read(deal).ok_or_else(|| JsError::new("malformed deal"))?;
    let session = Session::new(Box::new(Browser::new(saves)), &options);
    OPEN.set(Some(Box::leak(Box::new((session, Sent::default())))));
    Ok(())
}

/// Gives whether there is a new frame to draw.
#[wasm_bindgen]
pub fn dispatch(#[wasm_bindgen(unchecked_param_type = "Intent")] intent: &JsValue) -> Result<bool, JsError> {
    let intent = Intent::read(intent).ok_or_else(|| malformed(intent))?;
    with_session(|session, _| session.dispatch(intent))
}

/// Each notice is given once.
#[wasm_bindgen(js_name = nextFrame, unchecked_return_type = "FrameChanges")]
pub fn next_frame() -> Result<JsValue, JsError> {
    with_session(|session, sent| to_js(&sent.changes(session.next_frame())))
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
