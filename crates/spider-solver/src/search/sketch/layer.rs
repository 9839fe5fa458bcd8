//! The sketches that have made the same progress: one for each outline.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use super::Inconclusive;
use super::position::Sketch;
use nohash_hasher::IntMap;

#[derive(Default)]
pub struct Layer {
    sketches: Vec<Sketch>,
    places: IntMap<u64, u32>,
    /// Those that are new, or have gained a loose card since their last visit.
    waiting: VecDeque<u32>,
    is_waiting: Vec<bool>,
}

impl Layer {
    pub fn sketches(&self) -> &[Sketch] {
        &self.sketches
    }

    pub fn next_waiting(&mut self) -> Option<&mut Sketch> {
        let place = self.waiting.pop_front()? as usize;
        self.is_waiting[place] = false;
        Some(&mut self.sketches[place])
    }

    /// Says whether the outline is new. Two outlines with one hash end the search, rather than spoil the proof.
    pub fn merge(&mut self, sketch: Sketch) -> Result<bool, Inconclusive> {
        let place = match self.places.entry(sketch.outline.hash()) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                self.waiting.push_back(*entry.insert(self.sketches.len() as u32));
                self.sketches.push(sketch);
                self.is_waiting.push(true);
                return Ok(true);
            }
        };
        let known = &mut self.sketches[place as usize];
        if known.outline != sketch.outline {
            return Err(Inconclusive);
        }
        if sketch.loose & !known.loose != 0 {
            known.loose |= sketch.loose;
            if !std::mem::replace(&mut self.is_waiting[place as usize], true) {
                self.waiting.push_back(place);
            }
        }
        Ok(false)
    }
}
