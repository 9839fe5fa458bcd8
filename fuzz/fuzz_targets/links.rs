#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::{Game, digits};

fuzz_target!(|text: &str| {
    // With a sound checksum added, the fuzzer reaches what lies behind it.
    let mut signed = String::from(text);
    digits::write(&mut signed, digits::checksum(text.as_bytes(), 4), 4);
    for game in [text, &signed].into_iter().flat_map(Game::from_code) {
        assert_eq!(Game::from_code(&game.to_code()).unwrap().position(), game.position());
    }
});
