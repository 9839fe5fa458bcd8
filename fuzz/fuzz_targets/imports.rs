#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_web::records::Records;
use spider_web::{MemoryHost, Options, Session};

fuzz_target!(|file: &str| {
    let host = MemoryHost::default();
    let records = Records::new(Box::new(host.clone()));
    if records.import(file, true).problem.is_some() {
        assert!(host.items.borrow().is_empty());
    }
    assert_eq!(records.import(&records.export(), false).problem, None);
    Session::new(Box::new(host), &Options::default()).frame();
});
