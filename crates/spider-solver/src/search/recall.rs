//! What a beam remembers, by hash and inexactly. A slip here costs time or a chance, never a wrong answer.

/// The positions met lately.
pub struct Seen(Vec<u32>);

impl Seen {
    pub fn new(width: u32) -> Self {
        Self(vec![0; (width as usize * 64).next_power_of_two()])
    }

    /// Returns whether the key is new.
    pub fn insert(&mut self, key: u64) -> bool {
        let (slot, check) = (key as usize & (self.0.len() - 1), (key >> 32) as u32 | 1);
        std::mem::replace(&mut self.0[slot], check) != check
    }
}

/// How many positions of each kind a layer has met. Without it, variations on one idea fill the beam.
pub struct Census(Vec<u8>);

impl Census {
    pub fn new(width: u32) -> Self {
        Self(vec![0; (width as usize * 16).next_power_of_two()])
    }

    /// Counts one more of `kind`, and returns how many came before it.
    pub fn count(&mut self, kind: u64) -> u8 {
        let slot = (kind.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 44) as usize & (self.0.len() - 1);
        let earlier = self.0[slot];
        self.0[slot] = earlier.saturating_add(1);
        earlier
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }
}
