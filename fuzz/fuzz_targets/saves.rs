#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::{Suits, Variant};
use spider_web::records::Records;
use spider_web::{Command, MemoryHost, Options, Session};

fuzz_target!(|json: &[u8]| {
    let Ok(items) = serde_json::from_slice(json) else { return };
    let host = MemoryHost::default();
    host.items.replace(items);
    let records = Records::new(Box::new(host.clone()));
    records.migrate();
    let mut session = Session::new(Box::new(host), &Options::default());
    records.timeline(&session.frame().progress.key);
    records.stats(Variant::Spider, Suits::One);
    records.games_in_progress();
    records.unreviewed();
    records.mistakes(Variant::Spider, Suits::One);
    records.calendar(20_812);
    session.dispatch(Command::New.into());
    session.dispatch(Command::Deal.into());
    assert_eq!(session.frame().progress.cursor, 1);
    assert_eq!(records.import(&records.export(), false).problem, None);
});
