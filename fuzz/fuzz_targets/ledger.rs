//! Entries of the journal, one `KEY VALUE` to a line. `GAME` stands for what a really saved game's facts begin with.
#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::{Suits, Variant};
use spider_web::records::Records;
use spider_web::{Command, Intent, MemoryHost, Options, Session};

fuzz_target!(|text: &str| {
    let host = MemoryHost::default();
    let deal = Options { suits: Some("1".into()), seed: Some("1".into()), ..Options::default() };
    let mut session = Session::new(Box::new(host.clone()), &deal);
    (0..3).for_each(|_| _ = session.dispatch(Command::Deal.into()));
    let game = host.items.borrow()["ledger:AB"]["3.A".len()..].to_string();
    let records = Records::new(Box::new(host));
    for (key, value) in text.lines().filter_map(|line| line.split_once(' ')) {
        records.restore(key, &value.replace("GAME", &game));
    }
    session.dispatch(Command::Restored.into());
    session.dispatch(Command::New.into());
    session.dispatch(Command::Deal.into());
    session.dispatch(Intent::Assess { code: records.unreviewed() });
    records.stats(Variant::Spider, Suits::One);
    records.calendar(20_812);
    records.puzzle_standing();
    session.dispatch(Intent::Exercise { tasks: records.mistakes(Variant::Spider, Suits::One) });
    session.dispatch(Command::NextExercise.into());
    session.frame();
    assert_eq!(records.import(&records.export(), true).problem, None);
    records.reset_stats();
});
