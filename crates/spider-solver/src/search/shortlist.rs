//! Keeps the best few of many.

/// The lowest-scoring items offered so far. Ties go to the earlier one, so every platform keeps the same items.
pub struct Shortlist<T> {
    /// The score in the high half, and the item's index in the low.
    order: Vec<i64>,
    items: Vec<T>,
    room: usize,
    cutoff: i32,
}

impl<T: Copy> Shortlist<T> {
    pub fn new(room: usize) -> Self {
        Self { order: Vec::new(), items: Vec::new(), room: room.max(1), cutoff: i32::MAX }
    }

    /// An item needs a lower score than this to stand a chance.
    pub fn cutoff(&self) -> i32 {
        self.cutoff
    }

    pub fn offer(&mut self, score: i32, item: T) {
        self.order.push(i64::from(score) << 32 | self.items.len() as i64);
        self.items.push(item);
        if self.order.len() > self.room + self.room / 2 {
            self.trim();
        }
    }

    fn trim(&mut self) {
        if self.order.len() > self.room {
            self.cutoff = (*self.order.select_nth_unstable(self.room).1 >> 32) as i32;
            self.order.truncate(self.room);
        }
    }

    /// Empties the list into `best`, best first. Returns the best score.
    pub fn drain_into(&mut self, best: &mut Vec<T>) -> Option<i32> {
        self.trim();
        self.order.sort_unstable();
        let least = self.order.first().map(|entry| (entry >> 32) as i32);
        best.clear();
        best.extend(self.order.drain(..).map(|entry| self.items[entry as u32 as usize]));
        self.items.clear();
        self.cutoff = i32::MAX;
        least
    }
}
