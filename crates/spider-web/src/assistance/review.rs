//! Looking through a game without changing it.

use spider_core::Move;
use spider_core::record::{Author, Facts, Record};

use super::Question;
use crate::mode::Mode;
use crate::notice::Notice;
use crate::session::Session;
use crate::store::key_of;

pub struct Review {
    pub record: Record,
    is_shared: bool,
    /// The last place known to be winnable, and a move that wins there, unless the line ends at it.
    key_move: Option<(usize, Move)>,
}

impl Review {
    pub fn code(&self) -> String {
        self.record.single_line(Author::Player).to_code()
    }
}

impl Session {
    /// A won game shows the line that won it, unless the player has another of their own on the table.
    pub(super) fn review_saved(&mut self, key: &str) {
        self.sync();
        let Some(mut record) = self.store.load(key) else { return };
        let is_own_line = key == self.key && !record.has_moves_by(Author::Solver) && record.game().cursor() > 0;
        if let Some(win) = record.win.filter(|win| win.node != record.tip() && !is_own_line) {
            record.follow(win.node, usize::MAX);
        }
        self.begin_review(record, false);
    }

    /// A bad link changes nothing.
    pub(crate) fn review_link(&mut self, code: &str) {
        match Record::from_code(code) {
            Ok(record) => self.begin_review(record.single_line(Author::Friend), true),
            Err(error) => self.notices.push(Notice::BadLink { problem: error.into() }),
        }
    }

    fn begin_review(&mut self, record: Record, is_shared: bool) {
        self.mode = Mode::Reviewing(Box::new(Review { record, is_shared, key_move: None }));
        self.sync();
        self.show_another(false);
        self.ask(Question::Review);
    }

    pub(super) fn learn_review(&mut self, winnable: Option<u32>, lost: Option<u32>, better: Option<String>) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        review.key_move = winnable.map(|at| at as usize).zip(better.and_then(|text| text.parse().ok()));
        let record = &mut review.record;
        if winnable.or(lost).is_some() && !review.is_shared && record.win.is_none() && !record.facts.assisted {
            record.facts.assisted = true;
            if let Some(mut saved) = self.store.load(&key_of(record)) {
                saved.facts.assisted = true;
                self.store.add_game(&saved);
            }
            self.sync();
        }
    }

    pub(crate) fn review_at(&mut self, cursor: usize) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        review.record.seek(cursor);
        let better = review.key_move.filter(|&(at, _)| at == cursor);
        self.moved(false);
        if let Some((_, play)) = better {
            self.point_at(play, None);
        }
    }

    pub(crate) fn go_to_key_move(&mut self) {
        if let Mode::Reviewing(review) = &self.mode
            && let Some((at, _)) = review.key_move
        {
            self.review_at(at);
        }
    }

    /// Makes the reviewed position the game in play. The line that was played stays there for Redo.
    pub(crate) fn play_on(&mut self) {
        let Mode::Reviewing(review) = &self.mode else { return };
        let mut record = review.record.clone();
        if review.is_shared {
            // The viewer has seen what the sender's moves turned up.
            record.facts = Facts { proven: record.facts.proven, assisted: true, ..Facts::default() };
            self.store.name(&mut record);
        } else if record.win.is_none() && record.node() != record.tip() {
            record.facts.undos = record.facts.undos.saturating_add(1);
        }
        let latest = self.store.load(&key_of(&record)).map_or(0, |saved| saved.facts.changed_at);
        record.facts.changed_at = self.store.host.now().max(latest + 1);
        self.switch_to(record, false);
    }
}
