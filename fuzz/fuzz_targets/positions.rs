#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::{PartlyKnown, Position, Rules};

fuzz_target!(|text: &str| {
    let read = match serde_json::from_str(text) {
        Ok(json) => PartlyKnown::from_text(&json).ok(),
        Err(_) => PartlyKnown::from_typed(text, Rules::default()).ok(),
    };
    if let Some(position) = read.map(|known| known.filled(0)) {
        let typed = position.to_typed();
        assert_eq!(PartlyKnown::from_typed(&typed, Rules::default()).unwrap().filled(1).to_typed(), typed);
        assert_eq!(Position::from_text(&position.to_text()), Ok(position));
    }
});
