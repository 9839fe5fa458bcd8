//! What the coach made of each game: its accuracy, and the mistakes that are still to be practised.

use spider_core::digits::{checksum, read, read_number, write_number};
use spider_core::record::{Author, Record, read_rules, write_rules};
use spider_core::{Move, Rules};
use spider_protocol::Judgement;

use super::{Store, key_of, parts, push_part};

pub const REVIEWS: &str = "reviews";
const KEPT: usize = 300;
const KEY_DIGITS: usize = 10;
/// A game that was left sooner says nothing of its player.
const FEWEST_MOVES: usize = 10;
/// In thousandths of the chance.
const WORTH_PRACTISING: u64 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptReview {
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

impl KeptReview {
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
    pub fn replaces(&self, other: &Self) -> bool {
        (self.when, other.mistakes.len()) > (other.when, self.mistakes.len())
    }
}

/// `body` with the arrival in its place by date, instead of any other review of its game. What cannot be read stays.
pub fn with_review(body: &str, arrival: &KeptReview) -> String {
    let (mut merged, mut arrival_text) = (String::new(), Some(arrival.to_text()));
    for text in parts(body).filter(|text| !text.starts_with(&arrival.key)) {
        if KeptReview::from_text(text).is_some_and(|known| known.when > arrival.when)
            && let Some(arrival) = arrival_text.take()
        {
            push_part(&mut merged, &arrival);
        }
        push_part(&mut merged, text);
    }
    if let Some(arrival) = arrival_text {
        push_part(&mut merged, &arrival);
    }
    // Only the latest are kept.
    let mut kept = String::new();
    parts(&merged).skip(parts(&merged).count().saturating_sub(KEPT)).for_each(|text| push_part(&mut kept, text));
    kept
}

fn is_players_own(record: &Record) -> bool {
    let is_long = record.game().line().len() >= FEWEST_MOVES;
    is_long && record.game().seed().is_some() && !record.is_assisted() && !record.has_moves_by(Author::Friend)
}

impl Store {
    /// The oldest first.
    pub fn reviews(&self) -> Vec<KeptReview> {
        parts(&self.read(REVIEWS).unwrap_or_default()).filter_map(KeptReview::from_text).collect()
    }

    pub(super) fn keep_review(&self, review: &KeptReview) {
        self.replace(REVIEWS, &with_review(&self.read(REVIEWS).unwrap_or_default(), review));
        self.count_change();
    }

    /// A won game is judged by the line that won it.
    fn to_judge(&self, key: &str) -> Option<Record> {
        let mut record = self.load(key)?;
        if let Some(win) = record.win {
            record.follow(win.node, usize::MAX);
        }
        Some(record).filter(is_players_own)
    }

    /// The latest game that has ended or been left since it was last reviewed, on the line that it is judged by.
    pub fn unreviewed(&self) -> Option<Record> {
        let (reviews, recent) = (self.reviews(), self.recent().games);
        let is_due = |key: &str, record: &Record| !has_review(&reviews, key, record) && self.in_play(key).is_none();
        recent.iter().find_map(|key| self.to_judge(key).filter(|record| is_due(key, record)))
    }

    /// Nothing is kept if the game has since come to be judged by another line than the one that was `reviewed`.
    pub fn keep_judgement(&self, reviewed: &Record, judgement: &Judgement) {
        let key = key_of(reviewed);
        let is_news = |record: &Record| {
            record.game().line() == reviewed.game().line() && !has_review(&self.reviews(), &key, record)
        };
        let Some(record) = self.to_judge(&key).filter(is_news) else { return };
        let mistakes = judgement.mistakes.iter().map(|mistake| (mistake.step.into(), (mistake.cost * 1000.0) as u64));
        self.keep_review(&KeptReview {
            key,
            rules: record.rules(),
            when: record.win.map_or(record.facts.changed_at, |win| win.at) / 1000,
            line: line_digest(record.game().line()),
            accuracy: judgement.accuracy.min(100).into(),
            mistakes: mistakes.filter(|&(_, cost)| cost >= WORTH_PRACTISING).collect(),
        });
    }
}

fn has_review(reviews: &[KeptReview], key: &str, record: &Record) -> bool {
    reviews.iter().any(|review| review.key == key && review.line == line_digest(record.game().line()))
}
