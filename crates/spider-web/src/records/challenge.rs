//! A friend's game of a deal, from a link. It is checked by replay, and kept in the ledger.

use serde::Serialize;
use spider_core::digits::{pack_flags, unpack_flags};
use spider_core::record::{Author, Facts, Record};
use spider_core::{CodeError, Game, Move};
use tsify::Tsify;

use super::Records;
use super::computer::{deal_of, own_line};
use super::entry::Shelved;
use super::outcome::{Contest, Outcome};
use crate::credit::Credit;
use crate::proven;
use crate::store::ledger::Topic;
use crate::store::{GameId, key_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ChallengeProblem {
    Damaged,
    Newer,
    TooLong,
    /// Its moves do not win.
    NotWon,
}

/// What a link is a challenge to, or why it is none.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ChallengeLink {
    pub problem: Option<ChallengeProblem>,
    pub deal: Option<Shelved>,
}

/// One player's game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Side {
    pub is_won: bool,
    pub moves: u32,
    pub score: u32,
    pub seconds: u32,
    pub undos: u32,
    pub hints: u32,
    pub assisted: bool,
    pub restarted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Duel {
    pub own: Side,
    pub friend: Side,
    pub contest: Contest,
    /// The player's game and the friend's, for a link or for the intent `watch`.
    pub codes: [String; 2],
}

impl Side {
    fn of(record: &Record) -> Self {
        let (Outcome { is_won, moves }, Facts { undos, hints, restarted, .. }) =
            (Outcome::of(record.game()), record.facts);
        let (score, seconds) = (record.game().score() as u32, (record.millis() / 1000) as u32);
        Self { is_won, moves, score, seconds, undos, hints, assisted: record.is_assisted(), restarted }
    }
}

/// An answer may be a game that was lost. A challenge may not.
fn read(code: &str, is_answer: bool) -> Result<(Record, GameId), ChallengeProblem> {
    let mut record = Record::from_code(code).map_err(|error| match error {
        CodeError::Newer => ChallengeProblem::Newer,
        CodeError::TooLong => ChallengeProblem::TooLong,
        _ => ChallengeProblem::Damaged,
    })?;
    record.follow(record.node(), usize::MAX);
    let game = GameId::of(&record).ok_or(ChallengeProblem::Damaged)?;
    (is_answer || Outcome::of(record.game()).is_won).then_some((record, game)).ok_or(ChallengeProblem::NotWon)
}

fn number_of(play: Move) -> u64 {
    match play {
        Move::Shift { from, to, count } => u64::from(count) << 8 | u64::from(from) << 4 | u64::from(to),
        Move::Deal => 0,
    }
}

fn move_of(number: u64) -> Move {
    let (from, to, count) = ((number >> 4 & 15) as u8, (number & 15) as u8, (number >> 8) as u8);
    if number == 0 { Move::Deal } else { Move::Shift { from, to, count } }
}

impl Records {
    /// The winning line of a numbered deal, with its marks.
    pub fn challenge_code(&self, key: &str) -> Option<String> {
        let record = self.store.load(key).filter(|record| record.win.is_some() && record.game().seed().is_some())?;
        Some(own_line(record).single_line(Author::Player).to_code())
    }

    pub fn read_challenge(&self, code: &str, is_answer: bool) -> ChallengeLink {
        let read = read(code, is_answer);
        let deal = read.as_ref().ok().map(|(_, game)| Shelved::new(String::new(), game.rules, Some(game.seed)));
        ChallengeLink { problem: read.err(), deal }
    }

    /// Keeps the friend's game, and gives the key of the player's own game of that deal: one that they have won, or else
    /// the one on the table, or else one that they have begun, or else a new one.
    pub fn accept_challenge(&self, code: &str, on_table: &str) -> Option<String> {
        let (store, (friends, deal)) = (&self.store, read(code, true).ok()?);
        let keys = store.games_of(deal.rules, deal.seed).into_iter().map(GameId::key);
        let is_same_deal =
            |record: &Record| record.game().start() == friends.game().start() && record.game().seed().is_some();
        let saved = [on_table.into()].into_iter().chain(keys).filter_map(|key: String| store.load(&key));
        let mut own: Vec<Record> = saved.filter(is_same_deal).map(own_line).collect();
        let is_own_link = own.iter().any(|record| record.win.is_some() && Side::of(record) == Side::of(&friends));
        if !is_own_link && self.friends_game(deal).is_none_or(|known| Side::of(&known) != Side::of(&friends)) {
            self.keep_challenge(&friends, deal);
        }
        if own.is_empty() {
            let mut record = Record::new(deal_of(&friends), Author::Player, proven::facts_of(deal.rules, deal.seed));
            store.name(&mut record);
            record.facts.changed_at = store.host().now();
            store.add_game(&record);
            own.push(record);
        }
        own.iter().find(|record| record.win.is_some()).or(own.first()).map(key_of)
    }

    /// This game beside the latest that a friend has sent of its deal.
    pub fn duel(&self, key: &str) -> Option<Duel> {
        let own = own_line(self.store.load(key)?);
        let friends = self.friends_game(GameId::of(&own)?).filter(|_| Credit::of(&own) != Credit::Borrowed)?;
        Some(Duel {
            own: Side::of(&own),
            friend: Side::of(&friends),
            contest: Outcome::of(own.game()).against(Outcome::of(friends.game())),
            codes: [own, friends].map(|record| record.single_line(Author::Player).to_code()),
        })
    }

    fn keep_challenge(&self, friends: &Record, deal: GameId) {
        let Side { seconds, undos, hints, assisted, restarted, .. } = Side::of(friends);
        let flags = pack_flags([assisted, restarted, false, false]);
        let mut numbers = vec![self.store.next_stamp(), undos.into(), hints.into(), flags, seconds.into()];
        numbers.extend(friends.game().line().iter().copied().map(number_of));
        self.store.add_fact(&deal.head(Topic::Challenge, self.store.era())[..5], &numbers);
    }

    fn friends_game(&self, deal: GameId) -> Option<Record> {
        let facts = self.store.facts(&deal.head(Topic::Challenge, self.store.era())[..5]);
        let [_, undos, hints, flags, seconds, ref moves @ ..] = facts.iter().max()?[..] else { return None };
        let mut game = Game::deal(deal.rules, deal.seed);
        moves.iter().try_for_each(|&number| game.play(move_of(number))).ok()?;
        let [assisted, restarted, ..] = unpack_flags(flags);
        let (undos, hints, millis) = (undos as u32, hints as u32, seconds.saturating_mul(1000));
        Some(Record::new(game, Author::Player, Facts { undos, hints, millis, assisted, restarted, ..Facts::default() }))
    }
}
