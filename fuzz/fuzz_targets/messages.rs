//! The text that a frame's commands carry into Rust, a command to a line. The envelope is read in TypeScript.
#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_web::{Command, Intent, MemoryHost, Options, Session};

fuzz_target!(|text: &str| {
    let mut session = Session::new(Box::new(MemoryHost::default()), &Options::default());
    for line in text.lines() {
        let (command, argument) = line.split_once(' ').unwrap_or((line, ""));
        let mut parts = argument.split('&').map(String::from).map(|part| Some(part).filter(|part| !part.is_empty()));
        let [game, suits, seed, relaxed, difficulty, daily, lock, defaults] =
            std::array::from_fn(|_| parts.next().flatten());
        let options = Options { game, suits, seed, relaxed, difficulty, daily, lock, defaults };
        session.dispatch(match command {
            "newGame" => Intent::NewGame { deal: options },
            "setOptions" => Intent::Open { games: Vec::new(), deal: options },
            "play" => Intent::Play { text: argument.into() },
            "undo" => Command::UndoMove.into(),
            "redo" => Command::Redo.into(),
            "restart" => Command::Restart.into(),
            _ => continue,
        });
        session.next_frame();
        assert_eq!(session.scene().cards.len(), session.game().start().rules().deck().count());
    }
});
