//! The player's game, kept the same as its save whoever else writes there.

use spider_core::Move;
use spider_core::Status;
use spider_core::record::{Author, ROOT, Record, Win};

use crate::credit::{Aid, Credit};
use crate::line;
use crate::notice::Notice;
use crate::store::{Store, key_of};

pub struct SavedGame {
    record: Record,
    key: String,
    /// The save as this tab last read or wrote it. Anything else there is another's work.
    saved_code: String,
    /// The game that it was dealt in place of, or nothing.
    replaced: String,
}

impl SavedGame {
    /// Saves the game, and notes it as the latest.
    pub fn open(mut record: Record, replaced: Option<String>, store: &Store) -> Self {
        let key = key_of(&record);
        record.facts.assisted |= record.win.is_none() && store.is_revealed(&record);
        let replaced = replaced.unwrap_or_else(|| store.replaced_by(&key));
        let mut game = Self { key, record, saved_code: String::new(), replaced };
        game.sync(store);
        game.note_visit(store);
        game
    }

    pub fn note_visit(&self, store: &Store) {
        store.note_visit(&self.key, &self.replaced);
    }

    /// The game that the player gives up by moving in a new one instead of this. Before a first move, it is an earlier one.
    pub fn at_stake(&self) -> &str {
        if self.record.is_begun() { &self.key } else { &self.replaced }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// From the first move until the first win.
    pub fn is_timed(&self) -> bool {
        let record = &self.record;
        (record.tip() > 0 || (record.is_begun() && record.millis() > 0)) && record.win.is_none()
    }

    /// It is saved with the next change.
    pub fn add_time(&mut self, millis: u64) {
        self.record.facts.millis += millis;
    }

    /// Notes help that the player has had. It is no move, so it does not call another tab back to this place.
    pub fn mark(&mut self, store: &Store, aid: Aid) {
        aid.note_in(&mut self.record.facts);
        if aid == Aid::Peek {
            store.note_revealed(&self.record);
        }
        store.add_game(&self.record);
        store.count_change();
    }

    pub fn play(&mut self, store: &Store, shift: Move, moves: &[Move], author: Author) -> Vec<Notice> {
        if !self.record.is_begun()
            && let Some(replaced) = store.load(&self.replaced)
        {
            store.give_up(&replaced);
        }
        let mut notices = line::play(&mut self.record, shift, moves, author);
        notices.extend(self.save_advance(store));
        notices
    }

    /// Undoes or redoes up to a place in the line. Going back is one undo however far it goes, if `counts_as_undo`.
    pub fn go_to(&mut self, store: &Store, cursor: usize, counts_as_undo: bool) -> Vec<Notice> {
        let is_forward = cursor > self.record.game().cursor();
        let mut notices = self.seek(cursor, counts_as_undo);
        if is_forward {
            notices.extend(self.save_advance(store))
        } else {
            self.save_place(store)
        }
        notices
    }

    /// Goes to the end of another line. Lines count from 0, in the order that the timeline lists them.
    pub fn take_line(&mut self, store: &Store, line: usize, counts_as_undo: bool) -> Option<Vec<Notice>> {
        let tip = self.record.lines().ends().nth(line).filter(|&tip| tip != ROOT)?;
        let path = self.record.lines().path(tip);
        let played = &self.record.path()[..self.record.game().cursor()];
        let shared = path.iter().zip(played).take_while(|(theirs, ours)| theirs == ours).count();
        let mut notices = self.seek(shared, counts_as_undo);
        self.record.follow(tip, shared);
        if self.record.win.is_none() {
            // The line may come from before a restart.
            self.record.facts.earlier_millis = 0;
        }
        notices.append(&mut self.seek(path.len(), false));
        notices.extend(self.save_advance(store));
        Some(notices)
    }

    /// Makes the cursor the end of the line on the table. What could have been redone stays, as another line.
    pub fn end_line_here(&mut self, store: &Store) {
        self.record.follow(self.record.node(), usize::MAX);
        self.save_place(store);
    }

    /// Begins another line from the start.
    pub fn restart(&mut self, store: &Store) {
        self.record.follow(ROOT, 0);
        if self.record.is_in_progress() {
            let facts = &mut self.record.facts;
            (facts.restarted, facts.earlier_millis) = (true, facts.millis);
        }
        self.save_place(store);
    }

    /// Goes back to the game as it was `before`. The restart never happened, so it leaves no mark.
    pub fn take_back_restart(&mut self, store: &Store, mut before: Record) {
        self.sync(store);
        let restarted = before.facts.restarted;
        before.facts.changed_at = self.record.facts.changed_at + 1;
        before.merge(&self.record);
        before.facts.restarted = restarted;
        self.record = before;
        self.save_place(store);
    }

    /// Gives whether this place now has a bookmark.
    pub fn toggle_bookmark(&mut self, store: &Store) -> bool {
        let (node, bookmarks) = (self.record.node(), &mut self.record.bookmarks);
        match bookmarks.iter().position(|&marked| marked == node) {
            Some(place) => _ = bookmarks.remove(place),
            None if bookmarks.len() < Record::MOST_BOOKMARKS => bookmarks.push(node),
            None => {}
        }
        self.save_place(store);
        self.record.bookmarks.contains(&node)
    }

    /// Follows the game if it has moved on in another tab, and saves. Gives whether it had moved.
    pub fn sync(&mut self, store: &Store) -> bool {
        let has_moved = self.follow(store);
        self.write(store);
        has_moved
    }

    /// The same, but it writes nothing.
    pub fn follow(&mut self, store: &Store) -> bool {
        let Some(theirs) = self.changed_elsewhere(store) else { return false };
        let place = (self.record.node(), self.record.tip());
        self.record.merge(&theirs);
        self.saved_code = theirs.to_code();
        place != (self.record.node(), self.record.tip())
    }

    fn seek(&mut self, cursor: usize, counts_as_undo: bool) -> Vec<Notice> {
        // A win's figures stay as they were.
        if counts_as_undo && cursor < self.record.game().cursor() && self.record.win.is_none() {
            self.record.facts.undos = self.record.facts.undos.saturating_add(1);
        }
        line::go_to(&mut self.record, cursor)
    }

    /// Saves after moves played or redone, with the game's result if that is news. Gives the end, if it has come.
    fn save_advance(&mut self, store: &Store) -> Option<Notice> {
        // Help taken in another tab must be known before a win is judged.
        self.claim_place(store);
        let is_result = self.record.win.is_none() && Credit::of(&self.record) != Credit::Borrowed;
        let status = self.record.game().position().status();
        self.record.facts.assisted |= is_result && store.is_revealed(&self.record);
        if status == Status::Won && is_result {
            let facts = self.record.facts;
            self.record.win = Some(Win { node: self.record.node(), at: facts.changed_at, assisted: facts.assisted });
        }
        self.write(store);
        self.note_visit(store);
        match status {
            _ if !is_result => {}
            Status::Won => store.note_ending(&self.record),
            Status::Playing => store.note_begun(&self.record),
            Status::Stuck => {
                store.note_begun(&self.record);
                store.note_over(&self.record);
            }
        }
        self.end_notice(is_result)
    }

    /// `is_result` says that a win here is the game's first.
    pub fn end_notice(&self, is_result: bool) -> Option<Notice> {
        let game = self.record.game();
        let line = || game.line().iter().fold(String::new(), |text, play| text + &play.to_string() + " ");
        match game.position().status() {
            Status::Won => Some(Notice::Won { line: is_result.then(line) }),
            Status::Stuck => Some(Notice::Lost),
            Status::Playing => None,
        }
    }

    fn save_place(&mut self, store: &Store) {
        self.claim_place(store);
        self.write(store);
        self.note_visit(store);
    }

    /// Takes in other tabs' lines and marks, but stays where the player has just gone.
    fn claim_place(&mut self, store: &Store) {
        let theirs = self.changed_elsewhere(store);
        let latest = theirs.as_ref().map_or(0, |theirs| theirs.facts.changed_at).max(self.record.facts.changed_at);
        self.record.facts.changed_at = store.host().now().max(latest + 1);
        if let Some(theirs) = theirs {
            self.record.merge(&theirs);
        }
    }

    fn changed_elsewhere(&self, store: &Store) -> Option<Record> {
        store.code(&self.key).filter(|code| *code != self.saved_code).and_then(|_| store.load(&self.key))
    }

    fn write(&mut self, store: &Store) {
        let code = self.record.to_code();
        if code != self.saved_code {
            store.save(&self.key, &code);
            self.saved_code = code;
            if self.record.is_begun() {
                store.count_change();
            }
        }
    }
}
