//! The path through a game, from one suit Easy to four suits Hard.

use serde::Serialize;
use spider_core::{Difficulty, Suits, Variant};
use tsify::Tsify;

use super::Records;
use super::history::Played;
use super::outcome::Contest;
use super::sorting::sorted_by_greatest;
use super::stats::games_of_kind;
use crate::store::GameResult;

/// After so many wins in a row on a rung, the next is suggested.
const READY_AFTER: usize = 3;

/// Wins with help earn no mark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rung {
    pub suits: u32,
    #[tsify(type = "Difficulty")]
    pub difficulty: &'static str,
    pub won: bool,
    pub won_without_undo: bool,
    pub beat_computer: bool,
    /// The player has been winning on the rung below, and has not yet won on this one.
    pub is_suggested: bool,
}

impl Records {
    /// The lowest rung first.
    pub fn ladder(&self, variant: Variant) -> Vec<Rung> {
        let (pages, mut rungs, mut is_ready) = (self.pages(), Vec::new(), false);
        for suits in Suits::ALL {
            let games = games_of_kind(&pages, variant, suits);
            for grade in Difficulty::ALL {
                let is_here =
                    |played: &&&Played| played.result().is_some_and(|result| result.difficulty == Some(grade));
                let here = || games.iter().filter(is_here);
                let wins = || here().filter_map(|played| played.won).filter(GameResult::is_own_win);
                rungs.push(Rung {
                    suits: suits.count() as u32,
                    difficulty: grade.name(),
                    won: wins().next().is_some(),
                    won_without_undo: wins().any(|win| !win.help.undone),
                    beat_computer: here().any(|played| played.against_computer() == Some(Contest::Ahead)),
                    is_suggested: is_ready && wins().next().is_none(),
                });
                let latest =
                    sorted_by_greatest(here().flat_map(|played| played.endings()).collect(), |ending| ending.stamp);
                is_ready = latest.iter().take_while(|ending| ending.is_own_win()).count() >= READY_AFTER;
            }
        }
        rungs
    }
}
