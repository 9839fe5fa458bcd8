//! Kept reviews. The first is of a game that is really saved, so that its mistakes are looked up.
#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::{Suits, Variant};
use spider_web::records::Records;
use spider_web::{Command, MemoryHost, Options, Session};

fuzz_target!(|text: &str| {
    let host = MemoryHost::default();
    let mut session = Session::new(Box::new(host.clone()), &Options::default());
    session.dispatch(Command::Deal.into());
    let key = session.frame().progress.key;
    host.items.borrow_mut().insert("reviews".into(), format!("2.{key}{text}"));
    let records = Records::new(Box::new(host));
    records.stats(Variant::Spider, Suits::One);
    records.unreviewed();
    if let Some(exercise) = records.exercise(Variant::Spider, Suits::One, text.len() as u32) {
        records.mark_try(&exercise.key, exercise.step, 0.0, true);
    }
    assert_eq!(records.import(&records.export(), false).problem, None);
});
