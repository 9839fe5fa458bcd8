//! One short record for each game played.
//!
//! Records are spread over buckets by seed, so a move rewrites few of them and a seed's best result is one read.

use std::collections::BinaryHeap;

use spider_core::digits::{read, write};
use spider_core::{Game, Rules};

use super::{Store, numbered_key};
use crate::play::{ID_DIGITS, ID_RANDOM_BITS, Play, pack_flags, unpack_flags};

const BUCKETS: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub id: u64,
    pub rules: Rules,
    pub seed: u32,
    pub moves: u32,
    pub seconds: u32,
    pub won: bool,
    /// Undo or restart was used.
    pub undone: bool,
    pub hinted: bool,
    pub assisted: bool,
}

impl Outcome {
    /// `None` for a loaded position, which is not a fair deal.
    pub fn of(play: &Play) -> Option<Self> {
        Some(Self {
            id: play.id,
            rules: play.rules(),
            seed: play.game.seed()?,
            moves: play.game.scored_moves() as u32,
            seconds: (play.millis / 1000) as u32,
            won: play.is_won(),
            undone: play.undos > 0 || play.restarted,
            hinted: play.hints > 0,
            assisted: play.assisted,
        })
    }

    /// The score, if it was won.
    pub fn score(&self) -> Option<u32> {
        self.won.then(|| Game::score_for(self.moves as usize, self.rules.variant.runs()) as u32)
    }

    /// Seconds since 1970.
    pub fn started(&self) -> u32 {
        (self.id >> ID_RANDOM_BITS) as u32
    }

    /// A game counts once: its first win replaces its start, and nothing replaces a win.
    fn replaces(&self, earlier: &Self) -> bool {
        self.won && !earlier.won
    }

    pub(super) fn write(&self, text: &mut String) {
        write(text, self.id, ID_DIGITS);
        write(text, self.rules.index(), 1);
        write(text, self.seed.into(), 6);
        write(text, self.moves.into(), 3);
        write(text, self.seconds.into(), 3);
        write(text, pack_flags(&[self.won, self.undone, self.hinted, self.assisted]), 1);
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let digits = &mut text.as_bytes();
        let (id, rules) = (read(digits, ID_DIGITS)?, Rules::from_index(read(digits, 1)?)?);
        let seed = read(digits, 6)?.try_into().ok()?;
        let (moves, seconds) = (read(digits, 3)? as u32, read(digits, 3)? as u32);
        let [won, undone, hinted, assisted] = unpack_flags(read(digits, 1)?);
        digits.is_empty().then_some(Self { id, rules, seed, moves, seconds, won, undone, hinted, assisted })
    }
}

fn bucket_key(seed: u32) -> String {
    numbered_key("results:", (seed % BUCKETS).into(), 1)
}

impl Store {
    /// The readable records, and whether it is safe to write over the bucket.
    fn bucket(&self, key: &str) -> (Vec<Outcome>, bool) {
        let Some(body) = self.read(key) else { return (Vec::new(), true) };
        let records: Vec<Outcome> = body.split(['.']).filter_map(Outcome::read).collect();
        let is_whole = body.is_empty() || records.len() == body.split(['.']).count();
        let is_writable = is_whole || (self.set_aside(key) && self.write_bucket(key, &records));
        (records, is_writable)
    }

    fn write_bucket(&self, key: &str, records: &[Outcome]) -> bool {
        let mut body = String::new();
        for record in records {
            record.write(&mut body);
            body.push('.');
        }
        body.pop();
        self.write(key, &body)
    }

    pub fn results_for(&self, rules: Rules, seed: u32) -> impl Iterator<Item = Outcome> {
        self.bucket(&bucket_key(seed)).0.into_iter().filter(move |record| (record.rules, record.seed) == (rules, seed))
    }

    /// Oldest first.
    pub fn results(&self) -> Vec<Outcome> {
        let mut records = Vec::new();
        for bucket in 0..BUCKETS {
            records.extend_from_slice(&self.bucket(&bucket_key(bucket)).0);
        }
        // A heap, because `sort` weighs several kilobytes in wasm.
        let order: BinaryHeap<(u64, usize)> = records.iter().map(|record| record.id).zip(0..).collect();
        order.into_sorted_vec().into_iter().map(|(_, index)| records[index]).collect()
    }

    /// Gives how many of the records are news. With `apply` they are stored.
    pub fn merge_results(&self, incoming: &[Outcome], apply: bool) -> u32 {
        let mut total = 0;
        for bucket in 0..BUCKETS {
            let mut arrivals = incoming.iter().filter(|record| record.seed % BUCKETS == bucket).peekable();
            if arrivals.peek().is_none() {
                continue;
            }
            let key = bucket_key(bucket);
            let ((mut records, is_writable), before) = (self.bucket(&key), total);
            for &arrival in arrivals {
                match records.iter_mut().find(|record| (record.id, record.seed) == (arrival.id, arrival.seed)) {
                    Some(record) if arrival.replaces(record) => *record = arrival,
                    Some(_) => continue,
                    None => records.push(arrival),
                }
                total += 1;
            }
            if apply && is_writable && total > before {
                self.write_bucket(&key, &records);
            }
        }
        total
    }
}
