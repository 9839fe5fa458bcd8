//! The games that are waiting to be reviewed, and the mistakes that are waiting to be practised.

use spider_core::record::Record;
use spider_core::{Game, Suits, Variant};

use super::Records;
use super::history::Played;
use super::sorting::sorted_by_greatest;
use super::stats::games_of_kind;
use crate::store::ledger::Topic;
use crate::store::results::{OVER, begins_with, has_ending};
use crate::store::reviews::PRACTISED;
use crate::store::{GameId, PastMistake};

/// More than anyone gets through at one sitting.
const IN_ONE_PRACTICE: usize = 100;

/// Puts the line of this digest on the table. Gives whether the game has one.
pub fn follow_digest(record: &mut Record, digest: &[u64]) -> bool {
    let lines = record.lines();
    let is_wanted =
        |path: &Vec<usize>| begins_with(&path.iter().map(|&node| lines.step(node).play).collect::<Vec<_>>(), digest);
    let Some(path) = lines.ends().map(|tip| lines.path(tip)).find(is_wanted) else { return false };
    record.follow(path[..digest[0] as usize].last().copied().unwrap_or_default(), usize::MAX);
    true
}

impl Records {
    /// The code of one of the latest games, on a line that was lost, won or left, and is still to be reviewed.
    pub fn unreviewed(&self) -> Option<String> {
        let (store, visits) = (&self.store, self.store.visits());
        visits.iter().find_map(|visit| {
            let mut record = store.load(visit.key())?;
            let events = store.events(Topic::Result, &record);
            // Help taken since then, such as the way back to a winnable position, does not touch a line that was lost.
            if let Some(event) = events.iter().find(|event| matches!(event[..], [OVER, _, _, 0])) {
                let mut lost = record.clone();
                lost.facts.assisted = false;
                if follow_digest(&mut lost, &event[1..]) && store.needs_review(&lost) {
                    return Some(lost.to_code());
                }
            }
            let is_left = visit.key() != visits[0].key() && (has_ending(&events) || store.is_replaced(visit.key()));
            match record.win {
                Some(win) => record.follow(win.node, usize::MAX),
                None if is_left => {}
                None => return None,
            }
            store.needs_review(&record).then(|| record.to_code())
        })
    }

    /// The games with mistakes that can be practised: those that have ended or been replaced, and are still saved.
    pub(super) fn with_mistakes<'a>(&self, games: &[&'a Played]) -> Vec<&'a Played> {
        let deleted = self.deleted_games();
        let is_ready = |played: &&Played| {
            !played.mistakes.is_empty()
                && (!played.is_open() || self.is_done_with(played))
                && (deleted.is_empty() || !deleted.contains(&played.game.key()))
        };
        games.iter().copied().filter(is_ready).collect()
    }

    /// Of a game that is neither won nor given up. Practice must be no unmarked help in one that is still being played.
    fn is_done_with(&self, played: &Played) -> bool {
        let (store, key) = (&self.store, played.game.key());
        let is_lost = |record: Record| record.facts.assisted || store.is_over(&record);
        store.is_replaced(&key) || played.was_over && store.load(&key).is_some_and(is_lost)
    }

    /// The costliest first, as the intent `exercise` takes them.
    pub fn mistakes(&self, variant: Variant, suits: Suits) -> Vec<String> {
        let pages = self.pages();
        let games = self.with_mistakes(&games_of_kind(&pages, variant, suits));
        let all = games.iter().flat_map(|played| played.mistakes.iter().map(|&(line, cost)| (played.game, line, cost)));
        let costliest = sorted_by_greatest(all.collect(), |&(_, _, cost)| cost).into_iter();
        costliest.filter_map(|(game, line, cost)| self.mistake(game, line, cost)).take(IN_ONE_PRACTICE).collect()
    }

    fn mistake(&self, game: GameId, line: [u64; 2], cost: u64) -> Option<String> {
        let mut record = self.store.load(&game.key())?;
        follow_digest(&mut record, &line).then(|| {
            let practised = [&game.head(Topic::Review, self.store.era())[..], &[PRACTISED], &line].concat();
            PastMistake { code: Game::from_position(record.game().position().clone()).to_code(), cost, practised }
                .to_text()
        })
    }
}
