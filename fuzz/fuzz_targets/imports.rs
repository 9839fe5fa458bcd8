#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_core::{Suits, Variant, digits};
use spider_web::records::Records;
use spider_web::{MemoryHost, Options, Session};

/// Gives each fact the checksum that it needs to be read at all.
fn with_checksums(file: &str) -> String {
    let line = |line: &str| {
        let mut checked = String::from(line);
        if let Some(fact) = line.strip_prefix("fact ") {
            digits::write(&mut checked, digits::checksum(fact.as_bytes(), 4), 4);
        }
        checked + "\n"
    };
    file.lines().map(line).collect()
}

fuzz_target!(|file: &str| {
    let file = &with_checksums(file);
    let host = MemoryHost::default();
    let records = Records::new(Box::new(host.clone()));
    if records.import(file, true).problem.is_some() {
        assert!(host.items.borrow().is_empty());
    }
    assert_eq!(records.import(&records.export(), false).problem, None);
    records.stats(Variant::Spider, Suits::One);
    records.mistakes(Variant::Spider, Suits::One);
    Session::new(Box::new(host), &Options::default()).frame();
});
