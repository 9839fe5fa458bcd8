//! Looking through a game without changing it.

use spider_core::Move;
use spider_core::record::{Author, Facts, Record};

use super::{Question, read_moves};
use crate::mode::Mode;
use crate::notice::{Notice, Source};
use crate::session::Session;
use crate::store::key_of;

pub struct Review {
    pub record: Record,
    pub is_shared: bool,
    /// The view that sees every card is showing, rather than the coach's.
    pub is_peeking: bool,
    /// The coach's better lines, each with its place. `None` until the coach has shown anything.
    lessons: Option<Vec<(usize, Vec<Move>)>>,
    /// The last place known to be winnable, and a move that wins there, unless the line ends at it.
    key_move: Option<(usize, Vec<Move>)>,
}

impl Review {
    pub fn code(&self) -> String {
        self.record.single_line(Author::Player).to_code()
    }

    /// What the view that is showing would have played at the cursor.
    fn better_line(&self) -> Option<(Vec<Move>, Source)> {
        let cursor = self.record.game().cursor();
        let lines = if self.is_peeking { self.key_move.as_slice() } else { self.lessons.as_deref()? };
        let place = lines.iter().position(|&(at, _)| at == cursor)?;
        Some((lines[place].1.clone(), if self.is_peeking { Source::KeyMove } else { Source::Lesson(place as u32) }))
    }
}

impl Session {
    /// A won game shows the line that won it, unless the player has another of their own on the table.
    pub(crate) fn review_saved(&mut self, key: &str) {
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
        self.mode =
            Mode::Reviewing(Box::new(Review { record, is_shared, is_peeking: false, lessons: None, key_move: None }));
        self.sync();
        self.show_another(false);
        self.ask(Question::Coach);
    }

    pub(crate) fn set_peeking(&mut self, is_peeking: bool) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        review.is_peeking = is_peeking;
        if is_peeking && !self.assistance.asks.has(Question::Review) {
            self.ask(Question::Review);
        }
        self.review_at(self.game().cursor());
    }

    /// Marks the game under review and its save, unless it is won already or is a friend's.
    fn mark_reviewed(&mut self, mark: fn(&mut Facts)) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        if review.is_shared || review.record.win.is_some() {
            return;
        }
        mark(&mut review.record.facts);
        if let Some(mut saved) = self.store.load(&key_of(&review.record)) {
            mark(&mut saved.facts);
            self.store.add_game(&saved);
        }
        self.sync();
    }

    pub(crate) fn learn_lessons(&mut self, id: u32, places: &[u32], lines: &[String]) {
        let (Some(Question::Coach), Mode::Reviewing(review)) = (self.assistance.asks.question(id), &mut self.mode)
        else {
            return;
        };
        let lessons = places.iter().zip(lines).map(|(&at, line)| (at as usize, read_moves(line))).collect();
        if review.lessons.replace(lessons).is_none() {
            self.mark_reviewed(|facts| facts.hints = facts.hints.saturating_add(1));
        }
        self.show_better_line();
    }

    pub(super) fn learn_review(&mut self, winnable: Option<u32>, lost: Option<u32>, better: Option<String>) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        review.key_move = winnable.map(|at| at as usize).zip(better.map(|text| read_moves(&text)));
        if winnable.or(lost).is_some() && !review.record.facts.assisted {
            self.mark_reviewed(|facts| facts.assisted = true);
        }
        self.show_better_line();
    }

    pub(crate) fn review_at(&mut self, cursor: usize) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        review.record.seek(cursor);
        self.moved(false);
        self.assistance.hints.forget_plan();
        self.show_better_line();
    }

    fn show_better_line(&mut self) {
        if let Mode::Reviewing(review) = &self.mode
            && let Some((moves, source)) = review.better_line().filter(|_| self.hand.hint.is_none())
        {
            self.keep_plan(moves, source);
        }
    }

    pub(crate) fn go_to_key_move(&mut self) {
        if let Mode::Reviewing(review) = &self.mode
            && let Some((at, _)) = review.key_move
        {
            self.review_at(at);
        }
    }

    /// Makes the reviewed position the game in play. The line that was played stays there for Redo, and a better
    /// one stays in view.
    pub(crate) fn play_on(&mut self) {
        let Mode::Reviewing(review) = &self.mode else { return };
        let (mut record, better) = (review.record.clone(), review.better_line());
        if review.is_shared {
            // The viewer has seen what the sender's moves turned up.
            record.facts = Facts { assisted: true, ..record.facts.of_the_deal() };
            self.store.name(&mut record);
        } else if record.win.is_none() && record.node() != record.tip() {
            record.facts.undos = record.facts.undos.saturating_add(1);
        }
        let latest = self.store.load(&key_of(&record)).map_or(0, |saved| saved.facts.changed_at);
        record.facts.changed_at = self.store.host.now().max(latest + 1);
        self.switch_to(record, false);
        if let Some((moves, source)) = better {
            self.keep_plan(moves, source);
        }
    }
}
