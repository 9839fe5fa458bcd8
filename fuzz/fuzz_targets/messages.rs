//! The text that a frame's commands carry into Rust, a command to a line. The envelope is read in TypeScript.
#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_web::{MemoryHost, Options, Session};

fuzz_target!(|text: &str| {
    let mut session = Session::new(Box::new(MemoryHost::default()), &Options::default());
    for line in text.lines() {
        let (command, argument) = line.split_once(' ').unwrap_or((line, ""));
        let mut parts = argument.split('&').map(String::from);
        let options = Options { game: parts.next(), suits: parts.next(), seed: parts.next(), relaxed: parts.next() };
        match command {
            "newGame" => _ = session.new_game(&options),
            "setOptions" => session.open(&options),
            "play" => _ = session.play_text(argument),
            "undo" => _ = session.undo(),
            "redo" => _ = session.redo(),
            "restart" => session.restart(),
            _ => continue,
        }
        assert_eq!(session.frame().scene.cards.len(), session.game().start().rules().deck().count());
    }
});
