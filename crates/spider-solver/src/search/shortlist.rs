//! Keeps the best few of many.

/// The lowest-scoring items offered so far. No two entries compare equal, so every platform keeps the same ones.
pub struct Shortlist<T> {
    /// The score in the high half, and the item's slot in the low.
    entries: Vec<i64>,
    slots: Vec<T>,
    free_slots: Vec<u32>,
    room: usize,
    cutoff: i32,
}

impl<T: Copy> Shortlist<T> {
    pub fn new(room: usize) -> Self {
        let room = room.max(1);
        let slots = Vec::with_capacity(Self::capacity(room));
        Self { entries: Vec::new(), slots, free_slots: Vec::new(), room, cutoff: i32::MAX }
    }

    /// Trimming in batches is cheaper than keeping a heap.
    fn capacity(room: usize) -> usize {
        room + room / 2 + 1
    }

    /// An item needs a lower score than this to stand a chance.
    pub fn cutoff(&self) -> i32 {
        self.cutoff
    }

    pub fn offer(&mut self, score: i32, item: T) {
        if score >= self.cutoff {
            return;
        }
        let slot = self.free_slots.pop().unwrap_or(self.slots.len() as u32);
        match self.slots.get_mut(slot as usize) {
            Some(old) => *old = item,
            None => self.slots.push(item),
        }
        self.entries.push(i64::from(score) << 32 | i64::from(slot));
        if self.entries.len() == Self::capacity(self.room) {
            self.cutoff = (*self.entries.select_nth_unstable(self.room).1 >> 32) as i32;
            self.free_slots.extend(self.entries.drain(self.room..).map(|entry| entry as u32));
            // The order that selection leaves them in may differ between platforms.
            self.free_slots.sort_unstable();
        }
    }

    /// Empties the list. The items move to `items`, and the indices of the best ones are returned, best first.
    pub fn take(&mut self, items: &mut Vec<T>) -> impl Iterator<Item = u32> + use<'_, T> {
        std::mem::swap(&mut self.slots, items);
        self.slots.clear();
        self.free_slots.clear();
        self.cutoff = i32::MAX;
        self.entries.sort_unstable();
        self.entries.drain(..).take(self.room).map(|entry| entry as u32)
    }
}
