//! The facts that Statistics counts: that a game was begun, won, declared over or given up. Each is written when it
//! happens, and is never worked out again.

use spider_core::digits::{checksum, pack_flags, unpack_flags};
use spider_core::record::{Record, rules_as_numbers, write_numbered_deal};
use spider_core::{Difficulty, Game, Move, Rules, Status};

use super::Store;
use super::ledger::{FOR_GOOD, PAGES, Topic, page};
use super::shelf::{ID_RANDOM_BITS, key_for};
use crate::credit::Help;

// What a fact says of a game. One that says nothing says that it was begun, as all the others do too.
pub const WON: u64 = 0;
pub const GIVEN_UP: u64 = 1;
/// It is followed by the line's digest, and by whether the game was assisted.
pub const OVER: u64 = 2;

/// Tells one game of a numbered deal from every other. A loaded position is no fair deal, and has no result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameId {
    pub seed: u32,
    pub rules: Rules,
    pub id: u64,
}

impl GameId {
    pub fn of(record: &Record) -> Option<Self> {
        Some(Self { seed: record.game().seed()?, rules: record.rules(), id: record.facts.id })
    }

    /// What its facts of this topic begin with.
    pub fn head(self, topic: Topic, era: u64) -> [u64; 6] {
        let [game, options] = rules_as_numbers(self.rules);
        [topic as u64, era, self.seed.into(), game, options, self.id]
    }

    /// The fact that the solver has told about its cards, which are the same whether or not dealing is relaxed.
    pub fn revealed(self) -> [u64; 5] {
        [Topic::Revealed as u64, FOR_GOOD, self.seed.into(), self.rules.variant as u64, self.rules.suits as u64]
    }

    /// That of its save.
    pub fn key(self) -> String {
        let mut deal = String::new();
        write_numbered_deal(&mut deal, self.rules, self.seed);
        key_for(self.id, &deal)
    }

    /// When it was dealt, in seconds since 1970.
    pub fn started(self) -> u64 {
        self.id >> ID_RANDOM_BITS
    }
}

/// A game's figures, as it was won or left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameResult {
    pub game: GameId,
    /// Its place in the order of events.
    pub stamp: u64,
    /// What the clock said, in seconds since 1970.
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
    /// At the cursor, which for a won game must be at the win.
    pub fn of(record: &Record) -> Self {
        let (facts, won) = (record.facts, record.win.is_some());
        Self {
            game: GameId { seed: record.game().seed().unwrap_or(0), rules: record.rules(), id: facts.id },
            stamp: facts.changed_at,
            ended: facts.changed_at / 1000,
            won,
            help: Help::of(record),
            difficulty: facts.difficulty,
            moves: record.game().scored_moves() as u32,
            seconds: (record.millis() / 1000) as u32,
            runs: if won { 0 } else { record.game().position().completed().len() as u8 },
        }
    }

    /// Whether it was won in a way that makes streaks and records.
    pub fn is_own_win(&self) -> bool {
        self.won && self.help.credit().is_own()
    }

    pub fn score(&self) -> Option<u32> {
        self.won.then(|| Game::score_for(self.moves as usize, self.game.rules.variant.runs()) as u32)
    }

    /// What follows the head in its fact.
    pub fn to_numbers(self) -> [u64; 6] {
        let Help { undone, hinted, assisted } = self.help;
        let flags = pack_flags([undone, hinted, assisted, false]);
        let flags = flags | Difficulty::to_bits(self.difficulty) << 3 | u64::from(self.runs) << 5;
        let (event, stamp_ahead) =
            (if self.won { WON } else { GIVEN_UP }, (self.stamp / 1000).saturating_sub(self.ended));
        [event, self.stamp, stamp_ahead, flags, self.moves.into(), self.seconds.into()]
    }

    /// A later release may add numbers at the end.
    pub fn from_numbers(game: GameId, numbers: &[u64]) -> Option<Self> {
        let [event @ (WON | GIVEN_UP), stamp, stamp_ahead, flags, moves, seconds] = *numbers.first_chunk()? else {
            return None;
        };
        let [undone, hinted, assisted, _] = unpack_flags(flags);
        Some(Self {
            game,
            stamp,
            ended: (stamp / 1000).saturating_sub(stamp_ahead),
            won: event == WON,
            help: Help { undone, hinted, assisted },
            difficulty: Difficulty::from_bits(flags >> 3 & 3),
            moves: moves.try_into().ok()?,
            seconds: seconds.try_into().ok()?,
            runs: (flags >> 5) as u8,
        })
    }
}

/// The length and the checksum of some moves.
pub fn line_digest(moves: &[Move]) -> [u64; 2] {
    [moves.len() as u64, checksum(moves.iter().map(Move::to_string).collect::<String>().as_bytes(), 3)]
}

/// Whether the moves begin with the line of this digest.
pub fn begins_with(moves: &[Move], digest: &[u64]) -> bool {
    let length = digest.first().map_or(usize::MAX, |&length| length.try_into().unwrap_or(usize::MAX));
    moves.get(..length).is_some_and(|moves| digest.starts_with(&line_digest(moves)))
}

pub fn has_ending(events: &[Vec<u64>]) -> bool {
    events.iter().any(|event| matches!(event.first(), Some(&(WON | GIVEN_UP))))
}

fn was_declared_over(record: &Record, events: &[Vec<u64>]) -> bool {
    let played = &record.game().line()[..record.game().cursor()];
    events.iter().any(|event| event.strip_prefix(&[OVER]).is_some_and(|digest| begins_with(played, digest)))
}

impl Store {
    /// What the facts of a topic say of a game, since the last reset.
    pub fn events(&self, topic: Topic, record: &Record) -> Vec<Vec<u64>> {
        GameId::of(record).map_or_else(Vec::new, |game| self.facts(&game.head(topic, self.era())))
    }

    pub fn add_event(&self, topic: Topic, record: &Record, event: &[u64]) {
        if let Some(game) = GameId::of(record) {
            self.add_fact(&game.head(topic, self.era()), event);
        }
    }

    /// Counts the game as played, unless it is counted already.
    pub fn note_begun(&self, record: &Record) {
        if self.events(Topic::Result, record).is_empty() {
            self.add_event(Topic::Result, record, &[]);
        }
    }

    /// That it has just been won, or else that it is given up.
    pub fn note_ending(&self, record: &Record) {
        let result = GameResult { stamp: self.next_stamp(), ended: self.host.now() / 1000, ..GameResult::of(record) };
        self.add_event(Topic::Result, record, &result.to_numbers());
    }

    /// That the position on the table cannot be won, and the player has been told.
    pub fn note_over(&self, record: &Record) {
        let events = self.events(Topic::Result, record);
        if record.win.is_none() && !events.is_empty() && !was_declared_over(record, &events) {
            let [length, sum] = line_digest(&record.game().line()[..record.game().cursor()]);
            self.add_event(Topic::Result, record, &[OVER, length, sum, record.facts.assisted.into()]);
        }
    }

    pub fn is_over(&self, record: &Record) -> bool {
        record.game().position().status() == Status::Stuck
            || was_declared_over(record, &self.events(Topic::Result, record))
    }

    /// A game is given up once at most, and only if it is counted.
    pub fn give_up(&self, record: &Record) {
        let events = self.events(Topic::Result, record);
        if record.win.is_none() && !events.is_empty() && !has_ending(&events) {
            self.note_ending(record);
        }
    }

    pub fn note_revealed(&self, record: &Record) {
        if let Some(game) = GameId::of(record).filter(|_| !self.is_revealed(record)) {
            self.add_fact(&game.revealed(), &[]);
        }
    }

    pub fn is_revealed(&self, record: &Record) -> bool {
        GameId::of(record).is_some_and(|game| !self.facts(&game.revealed()).is_empty())
    }

    /// The counted games of one deal.
    pub fn games_of(&self, rules: Rules, seed: u32) -> Vec<GameId> {
        let head = GameId { seed, rules, id: 0 }.head(Topic::Result, self.era());
        self.facts(&head[..5]).iter().filter_map(|rest| Some(GameId { seed, rules, id: *rest.first()? })).collect()
    }

    /// The games of these rules that have been begun, and of which no more is known. It reads every page of results.
    pub fn open_games(&self, rules: Rules) -> Vec<GameId> {
        let (topic, era, mut games) = (Topic::Result as u64, self.era(), Vec::new());
        for number in 0..PAGES {
            for fact in self.facts_on(&page(topic, number), &[topic, era]) {
                match fact[..] {
                    [seed, game, options, id] if [game, options] == rules_as_numbers(rules) => {
                        games.push(GameId { seed: seed as u32, rules, id });
                    }
                    _ => {}
                }
            }
        }
        games
    }
}
