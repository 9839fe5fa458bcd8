#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::Position;

fuzz_target!(|json: &[u8]| {
    let Ok(text) = serde_json::from_slice(json) else { return };
    if let Ok(position) = Position::from_text(&text) {
        assert_eq!(Position::from_text(&position.to_text()), Ok(position));
    }
});
