//! Where the weights come from. The page's solver fetches those that it needs; every other build has them all.

use std::sync::OnceLock;

use spider_core::Suits;

use super::network::Network;

static NETWORKS: [OnceLock<Network>; 3] = [const { OnceLock::new() }; 3];

impl Network {
    pub fn fitted(suits: Suits) -> &'static Self {
        NETWORKS[suits as usize].get_or_init(|| Self::from_trusted_bytes(built_in(suits)))
    }
}

#[cfg(not(all(feature = "fetched-weights", target_arch = "wasm32")))]
fn built_in(suits: Suits) -> &'static [u8] {
    match suits {
        Suits::One => include_bytes!("weights/1.bin"),
        Suits::Two => include_bytes!("weights/2.bin"),
        Suits::Four => include_bytes!("weights/4.bin"),
    }
}

#[cfg(all(feature = "fetched-weights", target_arch = "wasm32"))]
fn built_in(_: Suits) -> &'static [u8] {
    panic!("the weights were not supplied")
}

/// `file` is one of this release's own files of weights.
#[cfg(feature = "fetched-weights")]
pub fn supply_weights(suits: Suits, file: &[u8]) {
    NETWORKS[suits as usize].get_or_init(|| Network::from_trusted_bytes(file));
}
