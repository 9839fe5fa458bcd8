//! A map from the keys of boards.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Only ever looked up: its order differs between platforms.
pub type KeyMap<Value> = HashMap<u64, Value, BuildHasherDefault<KeyHasher>>;

/// Keys are well mixed already.
#[derive(Default)]
pub struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
