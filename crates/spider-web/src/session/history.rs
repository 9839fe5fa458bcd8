//! Going back and forth in a game, and between its lines.

use spider_core::record::{Author, ROOT, Record};

use super::Session;
use crate::mode::Mode;
use crate::notice::Notice;

impl Session {
    pub(crate) fn undo(&mut self) {
        self.go_to(self.gesture_start());
    }

    pub(crate) fn redo(&mut self) {
        self.go_to((self.game().cursor() + 1..).find(|&next| !self.goes_on_with_gesture(next)).unwrap_or(0));
    }

    /// The place in the line before the last move, or before all the moves of the last gesture.
    pub(crate) fn gesture_start(&self) -> usize {
        (0..self.game().cursor()).rfind(|&next| !self.goes_on_with_gesture(next)).unwrap_or(0)
    }

    fn goes_on_with_gesture(&self, index: usize) -> bool {
        let record = self.shown();
        record.path().get(index).is_some_and(|&node| record.lines().step(node).author == Author::SameGesture)
    }

    /// Undoes or redoes up to a place in the line. Going back counts as one undo, however far.
    pub(crate) fn go_to(&mut self, cursor: usize) {
        let (before, cursor) = (self.game().cursor(), cursor.min(self.game().line().len()));
        if self.mode.is_review() {
            self.review_at(cursor);
        } else if cursor < before {
            self.retreat(cursor);
            self.moved(false);
            self.save_place();
        } else if cursor > before {
            self.forget_rescue();
            self.advance(cursor);
            self.advanced(true);
        }
    }

    /// Goes to the end of another line.
    pub(super) fn take_line(&mut self, line: usize) {
        let Some(tip) = self.record.lines().ends().nth(line).filter(|&tip| tip != ROOT && !self.mode.is_review())
        else {
            return;
        };
        let path = self.record.lines().path(tip);
        let played = &self.record.path()[..self.record.game().cursor()];
        let shared = path.iter().zip(played).take_while(|(theirs, ours)| theirs == ours).count();
        if shared < played.len() {
            self.retreat(shared);
        }
        self.record.follow(tip, shared);
        if self.record.win.is_none() {
            // The line may come from before a restart.
            self.record.facts.earlier_millis = 0;
        }
        self.slips.clear();
        self.assistance.forget_game();
        self.advance(path.len());
        self.advanced(false);
    }

    pub(super) fn toggle_bookmark(&mut self) {
        let (node, bookmarks) = (self.record.node(), &mut self.record.bookmarks);
        match bookmarks.iter().position(|&marked| marked == node) {
            Some(place) => _ = bookmarks.remove(place),
            None if bookmarks.len() < Record::MOST_BOOKMARKS => bookmarks.push(node),
            None => {}
        }
        self.save_place();
    }

    fn retreat(&mut self, cursor: usize) {
        self.notices.push(Notice::Undone { count: (self.record.game().cursor() - cursor) as u32 });
        self.expect_lost_position();
        self.forget_rescue();
        self.record.seek(cursor);
        let is_counted = match &mut self.mode {
            Mode::Browsing { has_gone_back } => !std::mem::replace(has_gone_back, true),
            _ => true,
        };
        // A win's figures stay as they were.
        if is_counted && self.record.win.is_none() {
            self.record.facts.undos = self.record.facts.undos.saturating_add(1);
        }
    }

    fn advance(&mut self, cursor: usize) {
        for next in self.record.game().cursor()..cursor {
            let first_event = self.record.game().events().len();
            self.record.seek(next + 1);
            self.tell_of(self.record.game().line()[next], first_event);
        }
    }
}
