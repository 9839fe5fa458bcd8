//! What earlier releases stored or exported, as the facts of the ledger.
//!
//! They did not note when a game was given up. They showed every unfinished game as lost, but for the latest of each
//! kind, and so that is what the facts say.

mod migration;
pub mod version_1;
pub mod version_2;

use std::collections::BTreeMap;

use spider_core::Variant;
use spider_core::record::{Record, Summary};

pub use self::migration::{Migrated, Migration};
use super::Records;
use super::reviews::follow_digest;
use crate::credit::Credit;
use crate::store::ledger::Topic;
use crate::store::reviews::{PRACTISED, REVIEWED, push_mistake};
use crate::store::{GameId, GameResult};

/// Gives the code of the game with this key.
type Saves<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Default)]
pub struct OldResults {
    /// By the id and the seed of their games.
    results: BTreeMap<(u64, u32), GameResult>,
    pub reviews: Vec<version_2::Review>,
}

impl OldResults {
    /// A game counts once: its first win stands, and until then its latest state.
    pub fn add_result(&mut self, result: GameResult) {
        let known = self.results.entry((result.game.id, result.game.seed)).or_insert(result);
        let is_better = match (result.won, known.won) {
            (true, true) => result.ended < known.ended,
            (false, false) => result.ended > known.ended,
            (won, _) => won,
        };
        if is_better {
            *known = result;
        }
    }
}

/// The key of the first game of each kind.
pub fn in_play(latest_first: &[(String, Summary)]) -> Vec<String> {
    let first_of = |&variant| latest_first.iter().find(|(_, game)| game.rules.variant == variant);
    Variant::ALL.iter().filter_map(first_of).map(|(key, _)| key.clone()).collect()
}

/// A result was written at a game's first move and at its win, so a save knows better how far the game got, and when.
fn completed(result: GameResult, code: &str) -> Option<GameResult> {
    if result.won {
        // Version 1 did not store when a game was won, and took that to be its start plus its time.
        let is_guess = result.ended == result.game.started() + u64::from(result.seconds);
        let stamp = Summary::from_code(code).ok()?.won_at.filter(|at| is_guess || at / 1000 == result.ended)?;
        return Some(GameResult { stamp, ended: stamp / 1000, ..result });
    }
    let mut record = Record::from_code(code).ok().filter(Record::is_begun)?;
    if let Some(win) = record.win {
        record.follow(win.node, usize::MAX);
        record.facts.changed_at = win.at;
    }
    (Credit::of(&record) != Credit::Borrowed).then(|| GameResult::of(&record))
}

impl Records {
    /// Of a game that the ledger has already, only a first win can be news.
    pub(super) fn facts_of(&self, old: OldResults, saves: Saves, in_play: &[String]) -> Vec<Vec<u64>> {
        let (era, pages, mut facts) = (self.store.era(), self.pages(), Vec::new());
        let played = || pages.iter().flat_map(|page| page.iter());
        let mut is_won = BTreeMap::new();
        for one in played().filter(|played| played.is_counted) {
            is_won.insert((one.game.id, one.game.seed), one.won.is_some());
        }
        for (name, &result) in old.results.iter().filter(|(name, _)| is_won.get(name) != Some(&true)) {
            let key = result.game.key();
            let result = saves(&key).and_then(|code| completed(result, &code)).unwrap_or(result);
            let head = result.game.head(Topic::Result, era);
            if result.won || !is_won.contains_key(name) {
                let has_ended = result.won || !in_play.contains(&key);
                facts.push(if has_ended { [head, result.to_numbers()].concat() } else { head.into() });
            }
            if result.help.assisted {
                facts.push(result.game.revealed().into());
            }
        }
        for review in &old.reviews {
            let mut games = old.results.values().map(|result| result.game).chain(played().map(|played| played.game));
            let save = saves(&review.key).and_then(|code| Record::from_code(&code).ok());
            // A review of a game that is nowhere else still has its accuracy.
            let game = (save.as_ref().and_then(GameId::of))
                .or_else(|| games.find(|game| game.id == review.id && game.key() == review.key))
                .unwrap_or(GameId { seed: 0, rules: review.rules, id: review.id });
            let head = game.head(Topic::Review, era);
            facts.extend(self.news_in(review, &head, save).iter().map(|event| [&head, &event[..]].concat()));
        }
        facts
    }

    /// The review itself; or, if the ledger has it, which of its mistakes have been practised.
    fn news_in(&self, review: &version_2::Review, head: &[u64], save: Option<Record>) -> Vec<Vec<u64>> {
        let [length, sum] = review.line;
        let mut event = vec![REVIEWED, length, sum];
        if let Some(known) = self.store.facts(&[head, &event].concat()).first() {
            let is_gone = |[step, ..]: &&[u64; 3]| review.mistakes.iter().all(|(left, _)| left != step);
            let mistakes = known.get(2..).unwrap_or_default().as_chunks().0;
            return mistakes.iter().filter(is_gone).map(|&[step, sum, _]| vec![PRACTISED, step, sum]).collect();
        }
        event.extend([review.when * 1000, review.accuracy]);
        if let Some(mut record) = save
            && follow_digest(&mut record, &review.line)
        {
            for &(step, cost) in &review.mistakes {
                push_mistake(&mut event, record.game().line(), step.try_into().unwrap_or(usize::MAX), cost);
            }
        }
        vec![event]
    }
}
