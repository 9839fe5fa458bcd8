//! How the fair player does on the deals that the player has ended. The ledger keeps its results. Its moves are long,
//! and come out the same each time, so only the latest are kept, in memory.

use serde::Serialize;
use spider_core::Game;
use spider_core::record::Record;
use spider_protocol::{Answer, Ask, Question};
use tsify::Tsify;

use super::Records;
use super::outcome::{Contest, Outcome};
use crate::credit::Credit;
use crate::store::ledger::Topic;
use crate::store::results::has_ending;
use crate::store::reviews::COMPARED;

const GAMES_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct ComputersGame {
    #[tsify(type = "'playing' | 'won' | 'stuck'")]
    pub status: String,
    pub moves: u32,
    pub score: u32,
    /// For the intent `watch`.
    pub code: String,
    /// Unless the player's win was with help.
    pub contest: Option<Contest>,
}

/// The game at its start.
pub(super) fn deal_of(record: &Record) -> Game {
    let game = record.game();
    game.seed().map_or_else(|| Game::from_position(game.start().clone()), |seed| Game::deal(record.rules(), seed))
}

/// The line that won, or else the moves on the table.
pub(super) fn own_line(mut record: Record) -> Record {
    record.follow(record.win.map_or(record.node(), |win| win.node), usize::MAX);
    record
}

impl Records {
    /// The next deal for the computer to play: that of the game `ended` on the table, or else of a recent game that the
    /// ledger has no comparison for.
    pub fn computer_ask(&self, ended: Option<&str>) -> Option<Ask> {
        let on_table = ended.and_then(|key| self.store.load(key));
        let recent = || {
            let mut games = self.store.visits().into_iter().filter_map(|visit| self.store.load(visit.key()));
            games.find(|record| self.lacks_comparison(record) && !self.compare(record))
        };
        let record = on_table.filter(|record| !self.compare(record)).or_else(recent)?;
        Some(Ask {
            id: 0,
            question: Question::Autoplay,
            code: deal_of(&record).to_code(),
            difficulty: None,
            goal: None,
            entropy: 0,
            weights: Some(record.rules().suits.count() as u32),
            is_awaited: false,
            is_background: ended.is_none(),
        })
    }

    /// Takes the answer to the ask with this code. The next ask writes it in the ledger.
    pub fn learn_computer(&self, code: &str, answer: Answer) {
        let (Ok(mut game), Answer::Verdict { moves, .. }) = (Game::from_code(code), answer) else { return };
        if game.play_text(&moves).is_ok() {
            let games = &mut self.computers_games.borrow_mut();
            games.insert(0, game);
            games.truncate(GAMES_KEPT);
        }
    }

    pub fn computers_game(&self, key: &str) -> Option<ComputersGame> {
        let own = own_line(self.store.load(key)?);
        let game = self.computer_on(&own)?;
        let is_contest = own.win.is_none() || Credit::of(&own).is_own();
        Some(ComputersGame {
            status: game.position().status().to_string(),
            moves: game.scored_moves() as u32,
            score: game.score() as u32,
            code: game.to_code(),
            contest: is_contest.then(|| Outcome::of(own.game()).against(Outcome::of(&game))),
        })
    }

    fn computer_on(&self, record: &Record) -> Option<Game> {
        self.computers_games.borrow().iter().find(|game| game.start() == record.game().start()).cloned()
    }

    fn lacks_comparison(&self, record: &Record) -> bool {
        has_ending(&self.store.events(Topic::Result, record))
            && !self.store.events(Topic::Review, record).iter().any(|event| event.first() == Some(&COMPARED))
    }

    /// Gives whether the computer's game is known. If it is, a game with a result has it noted.
    fn compare(&self, record: &Record) -> bool {
        let Some(Outcome { is_won, moves }) = self.computer_on(record).as_ref().map(Outcome::of) else { return false };
        if self.lacks_comparison(record) {
            self.store.add_event(Topic::Review, record, &[COMPARED, is_won.into(), moves.into()]);
        }
        true
    }
}
