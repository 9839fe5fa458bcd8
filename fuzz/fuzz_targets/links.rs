#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::record::Record;
use spider_core::{Game, digits};
use spider_web::MemoryHost;
use spider_web::records::Records;

fuzz_target!(|text: &str| {
    // With a sound checksum added, the fuzzer reaches what lies behind it.
    let mut signed = String::from(text);
    digits::write(&mut signed, digits::checksum(text.as_bytes(), 4), 4);
    for record in [text, &signed].into_iter().flat_map(Record::from_code) {
        assert_eq!(Record::from_code(&record.to_code()).unwrap().to_code(), record.to_code());
        assert_eq!(Game::from_code(&record.game().to_code()).unwrap().position(), record.game().position());
    }
    let records = Records::new(Box::new(MemoryHost::default()));
    let is_readable = records.read_challenge(&signed, true).problem.is_none();
    let key = records.accept_challenge(&signed, "");
    assert_eq!(key.is_some(), is_readable);
    key.and_then(|key| records.duel(&key));
});
