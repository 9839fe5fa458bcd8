//! What the coach made of each game: its accuracy, and the mistakes that are still to be practised.

use serde::Serialize;
use spider_core::digits::{checksum, read, read_number, write_number};
use spider_core::record::{Author, Record, read_rules, write_rules};
use spider_core::{Game, Move, Rules, Status};
use tsify::Tsify;

use super::Records;
use crate::store::{key_of, parts, push_part};

pub const REVIEWS: &str = "reviews";
const KEPT: usize = 300;
const KEY_DIGITS: usize = 10;
/// A game that was left sooner says nothing of its player.
const FEWEST_MOVES: usize = 10;
/// In thousandths of the chance.
const WORTH_PRACTISING: u64 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewed {
    pub key: String,
    pub rules: Rules,
    /// When the game was last played, in seconds since 1970.
    pub when: u64,
    /// The length and the checksum of the line.
    pub line: (u64, u64),
    pub accuracy: u64,
    /// The place of each, and its cost in thousandths.
    pub mistakes: Vec<(u64, u64)>,
}

pub fn line_digest(moves: &[Move]) -> (u64, u64) {
    (moves.len() as u64, checksum(moves.iter().map(Move::to_string).collect::<String>().as_bytes(), 3))
}

impl Reviewed {
    pub fn to_text(&self) -> String {
        let mut text = self.key.clone();
        write_rules(&mut text, self.rules);
        let mistakes = self.mistakes.iter().flat_map(|&(step, cost)| [step, cost]);
        for number in [self.when, self.line.0, self.line.1, self.accuracy].into_iter().chain(mistakes) {
            write_number(&mut text, number);
        }
        text
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let (key, rest) = text.split_at_checked(KEY_DIGITS)?;
        read(&mut key.as_bytes(), KEY_DIGITS as u32)?;
        let digits = &mut rest.as_bytes();
        let rules = read_rules(digits).ok()?;
        let mut pair = || read_number(digits).zip(read_number(digits));
        let ((when, length), (sum, accuracy)) = pair().zip(pair()).filter(|(_, (_, accuracy))| *accuracy <= 100)?;
        Some(Self {
            key: key.into(),
            rules,
            when,
            line: (length, sum),
            accuracy,
            mistakes: std::iter::from_fn(pair).collect(),
        })
    }

    /// Of two for one game, the later stands, or the one with more of its mistakes practised.
    fn replaces(&self, other: &Self) -> bool {
        (self.when, other.mistakes.len()) > (other.when, self.mistakes.len())
    }
}

/// `body` with the arrival in its place by date. `None` if that is no news. What cannot be read stays.
pub fn with_review(body: &str, arrival: &Reviewed, is_newest: bool) -> Option<String> {
    let mut all: Vec<(Option<Reviewed>, String)> =
        parts(body).map(|text| (Reviewed::from_text(text), text.into())).collect();
    if let Some(place) = all.iter().position(|(known, _)| known.as_ref().is_some_and(|known| known.key == arrival.key))
    {
        all.remove(place).0.filter(|known| is_newest || arrival.replaces(known))?;
    }
    let place = all.iter().rposition(|(known, _)| known.as_ref().is_some_and(|known| known.when <= arrival.when));
    all.insert(place.map_or(0, |place| place + 1), (None, arrival.to_text()));
    let mut merged = String::new();
    all[all.len().saturating_sub(KEPT)..].iter().for_each(|(_, text)| push_part(&mut merged, text));
    (merged != body).then_some(merged)
}

/// A game for the coach to go through unasked.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Unreviewed {
    pub key: String,
    pub code: String,
    pub suits: u32,
}

fn is_players_own(record: &Record) -> bool {
    let is_long = record.game().line().len() >= FEWEST_MOVES;
    is_long && record.game().seed().is_some() && !record.is_assisted() && !record.has_moves_by(Author::Friend)
}

impl Records {
    /// The oldest first.
    pub(super) fn reviews(&self) -> Vec<Reviewed> {
        parts(&self.store.read(REVIEWS).unwrap_or_default()).filter_map(Reviewed::from_text).collect()
    }

    pub(super) fn keep_review(&self, review: &Reviewed) {
        if let Some(body) = with_review(&self.store.read(REVIEWS).unwrap_or_default(), review, true) {
            self.store.replace(REVIEWS, &body);
        }
    }

    /// A won game is judged by the line that won it.
    fn to_judge(&self, key: &str) -> Option<Record> {
        let mut record = self.store.load(key)?;
        if let Some(win) = record.win {
            record.follow(win.node, usize::MAX);
        }
        Some(record).filter(is_players_own)
    }

    /// The latest game that has ended or been left since it was last reviewed.
    pub fn unreviewed(&self) -> Option<Unreviewed> {
        let (reviews, recent) = (self.reviews(), self.store.recent().games);
        let has_ended = |record: &Record| record.game().position().status() != Status::Playing;
        let is_known = |key: &str, record: &Record| {
            reviews.iter().any(|review| review.key == key && review.line == line_digest(record.game().line()))
        };
        let record = recent.iter().enumerate().find_map(|(place, key)| {
            self.to_judge(key).filter(|record| (place > 0 || has_ended(record)) && !is_known(key, record))
        })?;
        let (code, suits) = (record.single_line(Author::Player).to_code(), record.rules().suits.count() as u32);
        Some(Unreviewed { key: key_of(&record), code, suits })
    }

    /// `code` is the line that was reviewed. Nothing is kept if the game has since come to be judged by another.
    /// Gives whether it was news.
    pub fn note_review(&self, key: &str, code: &str, accuracy: u8, steps: &[u32], costs: &[f32]) -> bool {
        let is_reviewed = |record: &Record| Game::from_code(code).is_ok_and(|game| game.line() == record.game().line());
        let Some(record) = self.to_judge(key).filter(is_reviewed) else { return false };
        let line = line_digest(record.game().line());
        if self.reviews().iter().any(|known| known.key == key && known.line == line) {
            return false;
        }
        let mistakes = steps.iter().zip(costs).map(|(&step, cost)| (step.into(), (cost * 1000.0) as u64));
        self.keep_review(&Reviewed {
            key: key.into(),
            rules: record.rules(),
            when: record.win.map_or(record.facts.changed_at, |win| win.at) / 1000,
            line,
            accuracy: accuracy.min(100).into(),
            mistakes: mistakes.filter(|&(_, cost)| cost >= WORTH_PRACTISING).collect(),
        });
        true
    }
}
