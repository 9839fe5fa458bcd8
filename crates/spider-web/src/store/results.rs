//! One short record for each game played.
//!
//! Records are spread over buckets by seed, so a move rewrites few of them and a seed's best result is one read.

use std::collections::BinaryHeap;

use spider_core::digits::{read, write};
use spider_core::{CodeError, Game, Rules};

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

    pub(super) fn read(text: &str) -> Result<Self, CodeError> {
        let (rules, outcome) = Self::read_fields(&mut text.as_bytes()).ok_or(CodeError::Damaged)?;
        Ok(Self { rules: Rules::from_index(rules).ok_or(CodeError::Newer)?, ..outcome })
    }

    /// The rules come apart, as their number, since they may belong to a game added later.
    fn read_fields(digits: &mut &[u8]) -> Option<(u64, Self)> {
        let (id, rules) = (read(digits, ID_DIGITS)?, read(digits, 1)?);
        let seed = read(digits, 6)?.try_into().ok()?;
        let (moves, seconds) = (read(digits, 3)? as u32, read(digits, 3)? as u32);
        let [won, undone, hinted, assisted] = unpack_flags(read(digits, 1)?);
        let outcome = Self { id, rules: Rules::default(), seed, moves, seconds, won, undone, hinted, assisted };
        digits.is_empty().then_some((rules, outcome))
    }
}

#[derive(Default)]
struct Bucket {
    records: Vec<Outcome>,
    /// The records of games that a later release added, as they were written, each with its dot.
    later: String,
    /// It is damaged and could not be set aside, so writing over it would lose something.
    is_locked: bool,
}

fn bucket_key(seed: u32) -> String {
    numbered_key("results:", (seed % BUCKETS).into(), 1)
}

impl Store {
    fn bucket(&self, key: &str) -> Bucket {
        let (mut bucket, mut is_whole) = (Bucket::default(), true);
        let Some(body) = self.read(key).filter(|body| !body.is_empty()) else { return bucket };
        for text in body.split(['.']) {
            match Outcome::read(text) {
                Ok(record) => bucket.records.push(record),
                Err(CodeError::Newer) => bucket.later += &[text, "."].concat(),
                Err(_) => is_whole = false,
            }
        }
        bucket.is_locked = !(is_whole || (self.set_aside(key) && self.write_bucket(key, &bucket)));
        bucket
    }

    fn write_bucket(&self, key: &str, Bucket { records, later, .. }: &Bucket) -> bool {
        let mut body = later.clone();
        for record in records {
            record.write(&mut body);
            body.push('.');
        }
        body.pop();
        self.write(key, &body)
    }

    pub fn results_for(&self, rules: Rules, seed: u32) -> impl Iterator<Item = Outcome> {
        self.bucket(&bucket_key(seed))
            .records
            .into_iter()
            .filter(move |record| (record.rules, record.seed) == (rules, seed))
    }

    /// Oldest first.
    pub fn results(&self) -> Vec<Outcome> {
        let mut records = Vec::new();
        for bucket in 0..BUCKETS {
            records.extend_from_slice(&self.bucket(&bucket_key(bucket)).records);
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
            let (mut stored, before) = (self.bucket(&key), total);
            for &arrival in arrivals {
                match stored.records.iter_mut().find(|record| (record.id, record.seed) == (arrival.id, arrival.seed)) {
                    Some(record) if arrival.replaces(record) => *record = arrival,
                    Some(_) => continue,
                    None => stored.records.push(arrival),
                }
                total += 1;
            }
            if apply && !stored.is_locked && total > before {
                self.write_bucket(&key, &stored);
            }
        }
        total
    }
}
