//! One short result for each game played.
//!
//! Results are spread over buckets by seed, so a game rewrites few of them. A bucket is kept in order of id, so two
//! merge in one pass. A result that cannot be read stays as it is.

use spider_core::digits::{pack_flags, read, read_number, unpack_flags, write, write_number};
use spider_core::record::{Record, read_rules, write_rules};
use spider_core::{CodeError, Difficulty, Game, Move, Rules};

use super::shelf::{ID_DIGITS, ID_RANDOM_BITS};
use super::{Store, numbered, parts, push_part};
use crate::credit::{Credit, Help};

pub const RESULTS: &str = "played:";
const BUCKETS: u32 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameResult {
    pub id: u64,
    pub seed: u32,
    pub rules: Rules,
    /// When it was won, or else last played, in seconds since 1970.
    pub ended: u64,
    pub won: bool,
    pub help: Help,
    pub difficulty: Option<Difficulty>,
    pub moves: u32,
    pub seconds: u32,
    /// The runs finished in a game that was not won.
    pub runs: u8,
}

impl GameResult {
    /// `None` for a loaded position, which is not a fair deal, and for a friend's line.
    pub fn of(record: &Record) -> Option<Self> {
        let Some(win) = record.win.filter(|_| record.game().seed().is_some()) else {
            let counts = record.game().seed().is_some() && Credit::of(record) != Credit::Borrowed;
            return counts.then(|| Self::so_far(record));
        };
        let (lines, so_far) = (record.lines(), Self::so_far(record));
        let moves = lines.path(win.node).iter().filter(|&&node| lines.step(node).play != Move::Deal).count() as u32;
        let help = Help { assisted: win.assisted, ..so_far.help };
        Some(Self { ended: win.at / 1000, won: true, help, moves, runs: 0, ..so_far })
    }

    /// As if it were left at the cursor.
    pub fn so_far(record: &Record) -> Self {
        Self {
            id: record.facts.id,
            seed: record.game().seed().unwrap_or(0),
            rules: record.rules(),
            ended: record.facts.changed_at / 1000,
            won: false,
            help: Help::of(record),
            difficulty: record.facts.difficulty,
            moves: record.game().scored_moves() as u32,
            seconds: (record.millis() / 1000) as u32,
            runs: record.game().position().completed().len() as u8,
        }
    }

    /// Whether it was won in a way that makes streaks and records.
    pub fn is_own_win(&self) -> bool {
        self.won && self.help.credit().is_own()
    }

    pub fn score(&self) -> Option<u32> {
        self.won.then(|| Game::score_for(self.moves as usize, self.rules.variant.runs()) as u32)
    }

    /// Seconds since 1970.
    pub fn started(&self) -> u64 {
        self.id >> ID_RANDOM_BITS
    }

    /// Tells one game from another.
    pub fn game(&self) -> (u64, u32) {
        (self.id, self.seed)
    }

    /// A game counts once: its first win stands, and until then its latest state.
    pub fn replaces(&self, other: &Self) -> bool {
        match (self.won, other.won) {
            (true, true) => self.ended < other.ended,
            (false, false) => self.ended > other.ended,
            (won, _) => won,
        }
    }

    pub fn bucket(seed: u32) -> String {
        numbered(RESULTS, (seed % BUCKETS).into(), 1)
    }

    pub fn to_text(self) -> String {
        let mut text = String::new();
        write(&mut text, self.id, ID_DIGITS);
        let flags = pack_flags([self.won, self.help.undone, self.help.hinted, self.help.assisted]);
        let flags = flags | u64::from(self.runs) << 4 | Difficulty::to_bits(self.difficulty) << 12;
        let lasted = self.ended.saturating_sub(self.started());
        for number in [self.seed.into(), lasted, flags, self.moves.into(), self.seconds.into()] {
            write_number(&mut text, number);
        }
        write_rules(&mut text, self.rules);
        text
    }

    pub fn from_text(text: &str) -> Result<Self, CodeError> {
        let digits = &mut text.as_bytes();
        let result = Self::read_figures(digits).ok_or(CodeError::Damaged)?;
        let rules = read_rules(digits)?;
        // A later release puts what it adds last.
        if digits.is_empty() { Ok(Self { rules, ..result }) } else { Err(CodeError::Newer) }
    }

    /// All but the rules, which may be those of a game added later.
    fn read_figures(digits: &mut &[u8]) -> Option<Self> {
        let id = read(digits, ID_DIGITS)?;
        let mut numbers = [0u32; 5];
        for number in &mut numbers {
            *number = read_number(digits)?.try_into().ok()?;
        }
        let [seed, lasted, flags, moves, seconds] = numbers;
        let [won, undone, hinted, assisted] = unpack_flags(flags.into());
        let (help, ended) = (Help { undone, hinted, assisted }, (id >> ID_RANDOM_BITS) + u64::from(lasted));
        let (runs, difficulty) = ((flags >> 4) as u8, Difficulty::from_bits((flags >> 12).into()));
        Some(Self { id, seed, rules: Rules::default(), ended, won, help, difficulty, moves, seconds, runs })
    }
}

pub(super) fn merged(old: &str, new: &str) -> String {
    let figures = |text: &str| GameResult::read_figures(&mut text.as_bytes()).unwrap_or_default();
    let (mut body, mut olds) = (String::with_capacity(old.len() + new.len() + 1), parts(old).peekable());
    for mut text in parts(new) {
        let arrival = figures(text);
        while let Some(stored) = olds.next_if(|stored| figures(stored).game() <= arrival.game()) {
            let kept = figures(stored);
            if kept.game() != arrival.game() {
                push_part(&mut body, stored);
                continue;
            }
            if !arrival.replaces(&kept) {
                text = stored;
            }
            break;
        }
        push_part(&mut body, text);
    }
    olds.for_each(|stored| push_part(&mut body, stored));
    body
}

impl Store {
    pub fn add_result(&self, record: &Record) {
        if let Some(result) = GameResult::of(record) {
            self.add(&GameResult::bucket(result.seed), &result.to_text());
        }
    }

    /// Whether there is a result that passes the test among those that share a bucket with this seed.
    pub fn has_result(&self, seed: u32, test: &dyn Fn(&GameResult) -> bool) -> bool {
        let body = self.read(&GameResult::bucket(seed)).unwrap_or_default();
        parts(&body).any(|text| GameResult::from_text(text).is_ok_and(|result| result.seed == seed && test(&result)))
    }
}
