#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::{Suits, Variant};
use spider_web::{MemoryHost, Options, Session};

fuzz_target!(|json: &[u8]| {
    let Ok(items) = serde_json::from_slice(json) else { return };
    let host = MemoryHost::default();
    host.items.replace(items);
    let mut session = Session::new(Box::new(host), &Options::default());
    session.frame();
    session.stats(Variant::Spider, Suits::One);
    session.calendar(Suits::One, 20_812);
    session.new_game(&Options::default()).unwrap();
    session.play_text("deal").unwrap();
});
