#![no_main]

use libfuzzer_sys::fuzz_target;
use spider_web::{MemoryHost, Options, Session};

fuzz_target!(|file: &str| {
    let host = MemoryHost::default();
    let mut session = Session::new(Box::new(host.clone()), &Options::default());
    let before = host.items.borrow().clone();
    if session.import(file, true).problem.is_some() {
        assert_eq!(*host.items.borrow(), before);
    }
    session.frame();
});
