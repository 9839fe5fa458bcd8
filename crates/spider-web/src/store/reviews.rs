//! What the coach made of each game: its accuracy, and the mistakes to practise. Every review is kept.

use spider_core::Move;
use spider_core::record::{Author, Record};
use spider_protocol::Judgement;

use super::Store;
use super::ledger::Topic;
use super::results::line_digest;

/// It is followed by the line's digest, a stamp and the accuracy. Then each mistake has the digest of the moves before
/// it, and its cost in thousandths.
pub const REVIEWED: u64 = 0;
/// It is followed by the digest of the moves before the mistake.
pub const PRACTISED: u64 = 1;
/// The computer has played the same deal. It is followed by 1 if it won or else 0, and by its moves.
pub const COMPARED: u64 = 2;

/// A game that was left sooner says nothing of its player. An open game can be lost in its first few moves.
const FEWEST_MOVES: usize = 10;
const FEWEST_OPEN_MOVES: usize = 3;
/// In thousandths of the chance.
const WORTH_PRACTISING: u64 = 15;

/// Adds a mistake to a review's numbers, if the line has such a place.
pub fn push_mistake(review: &mut Vec<u64>, line: &[Move], step: usize, cost: u64) {
    if let Some([length, sum]) = line.get(..step).map(line_digest) {
        review.extend_from_slice(&[length, sum, cost]);
    }
}

impl Store {
    /// Whether the line on the table is the player's own, in a game that is counted, and has not been reviewed.
    pub fn needs_review(&self, record: &Record) -> bool {
        let line = record.game().line();
        let [length, sum] = line_digest(line);
        line.len() >= if record.rules().variant.is_open() { FEWEST_OPEN_MOVES } else { FEWEST_MOVES }
            && !record.is_assisted()
            && !record.has_moves_by(Author::Friend)
            && !self.events(Topic::Result, record).is_empty()
            && !self.events(Topic::Review, record).iter().any(|event| event.starts_with(&[REVIEWED, length, sum]))
    }

    pub fn keep_judgement(&self, reviewed: &Record, judgement: &Judgement) {
        if !self.needs_review(reviewed) {
            return;
        }
        let line = reviewed.game().line();
        let [length, sum] = line_digest(line);
        let mut review = vec![REVIEWED, length, sum, self.next_stamp(), judgement.accuracy.min(100).into()];
        for mistake in &judgement.mistakes {
            let cost = (mistake.cost * 1000.0) as u64;
            if cost >= WORTH_PRACTISING {
                push_mistake(&mut review, line, mistake.step as usize, cost);
            }
        }
        self.add_event(Topic::Review, reviewed, &review);
    }
}
