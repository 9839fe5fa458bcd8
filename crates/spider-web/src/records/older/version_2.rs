//! The results and reviews that the second release stored. Its saved games are as today's.

use spider_core::digits::{read, read_number, unpack_flags};
use spider_core::record::read_rules;
use spider_core::{CodeError, Difficulty, Rules};

use crate::credit::Help;
use crate::store::{GameId, GameResult, ID_DIGITS};

pub const VERSION: &str = "2.";
pub const RESULTS: &str = "played:";
pub const REVIEWS: &str = "reviews";
/// The options that the page had asked for, then the keys of the latest games.
pub const RECENT: &str = "recent";
const KEY_DIGITS: usize = 10;

/// The latest review of a game, without the mistakes that had been practised.
pub struct Review {
    pub key: String,
    pub id: u64,
    pub rules: Rules,
    /// When the game was last played, in seconds since 1970.
    pub when: u64,
    /// The digest of the line.
    pub line: [u64; 2],
    pub accuracy: u64,
    /// The place of each, and its cost in thousandths.
    pub mistakes: Vec<(u64, u64)>,
}

pub fn read_result(text: &str) -> Result<GameResult, CodeError> {
    let digits = &mut text.as_bytes();
    let id = read(digits, ID_DIGITS).ok_or(CodeError::Damaged)?;
    let mut numbers = [0u32; 5];
    for number in &mut numbers {
        *number = read_number(digits).and_then(|number| number.try_into().ok()).ok_or(CodeError::Damaged)?;
    }
    let [seed, lasted, flags, moves, seconds] = numbers;
    let game = GameId { seed, rules: read_rules(digits)?, id };
    let ([won, undone, hinted, assisted], ended) = (unpack_flags(flags.into()), game.started() + u64::from(lasted));
    let (runs, difficulty) = ((flags >> 4) as u8, Difficulty::from_bits((flags >> 12).into()));
    let help = Help { undone, hinted, assisted };
    let result = GameResult { game, stamp: ended * 1000, ended, won, help, difficulty, moves, seconds, runs };
    if digits.is_empty() { Ok(result) } else { Err(CodeError::Damaged) }
}

pub fn read_review(text: &str) -> Result<Review, CodeError> {
    let read_all = || {
        let (key, rest) = text.split_at_checked(KEY_DIGITS)?;
        let id = read(&mut key.as_bytes(), ID_DIGITS)?;
        let digits = &mut rest.as_bytes();
        let rules = read_rules(digits).ok()?;
        let mut pair = || read_number(digits).zip(read_number(digits));
        let ((when, length), (sum, accuracy)) = pair().zip(pair())?;
        let mistakes = std::iter::from_fn(pair).collect();
        let review = Review { key: key.into(), id, rules, when, line: [length, sum], accuracy, mistakes };
        (accuracy <= 100 && u32::try_from(when).is_ok()).then_some(review)
    };
    read_all().ok_or(CodeError::Damaged)
}
