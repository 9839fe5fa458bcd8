#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::{Game, Rules};

fuzz_target!(|text: &str| {
    let mut game = Game::deal(Rules::default(), 1);
    let _ = game.play_text(text);
    game.seek(0);
    assert_eq!(game.position(), game.start());
});
