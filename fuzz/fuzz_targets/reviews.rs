//! Kept reviews. The first is of a game that is really saved, so that its mistakes are looked up.
#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::{Suits, Variant};
use spider_web::records::Records;
use spider_web::{Command, Intent, MemoryHost, Options, Session};

fuzz_target!(|text: &str| {
    let host = MemoryHost::default();
    let mut session = Session::new(Box::new(host.clone()), &Options::default());
    session.dispatch(Command::Deal.into());
    let key = session.frame().progress.key;
    host.items.borrow_mut().insert("reviews".into(), format!("2.{key}{text}"));
    let records = Records::new(Box::new(host));
    records.stats(Variant::Spider, Suits::One);
    session.dispatch(Command::New.into());
    session.dispatch(Command::Tick.into());
    session.dispatch(Intent::Practise { game: Variant::Spider, suits: Suits::One });
    session.dispatch(Command::NextExercise.into());
    session.frame();
    assert_eq!(records.import(&records.export(), false).problem, None);
});
