//! Putting another game on the table, and keeping up with other tabs.

use spider_core::record::{Facts, ROOT, Record};
use spider_core::{Game, Status};

use super::{Change, Extent, Offer, Tabletop};
use crate::activity::Activity;
use crate::dealer::new_record;
use crate::saved_game::SavedGame;
use crate::store::{Store, key_of};

impl Tabletop {
    /// Begins a new game in place of the present one. If that is of the same kind, a first move here gives it up.
    pub fn start_instead(&mut self, record: Record, store: &Store) -> Change {
        let is_same_kind = record.rules().variant == self.game.record().rules().variant;
        let replaced = is_same_kind.then(|| self.game.at_stake().into());
        self.begin(record, replaced, store)
    }

    /// Begins a new game, and sets the present one aside.
    pub fn start(&mut self, record: Record, store: &Store) -> Change {
        self.begin(record, None, store)
    }

    /// The game that was on the table is offered back, unless it had been won or never begun.
    fn begin(&mut self, record: Record, replaced: Option<String>, store: &Store) -> Change {
        let old = self.game.record();
        if old.is_begun() && (old.win.is_none() || old.game().position().status() == Status::Playing) {
            self.take_backs.note(old, Offer::Left);
        }
        self.replace_game(record, replaced, store);
        Change::from(Extent::FreshGame).then(self.game.end_notice(true).into())
    }

    /// Leaves the present game among the saves, and takes up another.
    pub fn resume(&mut self, record: Record, store: &Store) -> Change {
        self.take_backs.clear();
        self.replace_game(record, None, store);
        Extent::OtherGame.into()
    }

    /// Begins another line from the start. After a win, the same deal is a new game.
    pub fn restart(&mut self, store: &Store) -> Change {
        let shown = self.shown();
        if self.exercise().is_some() {
            return self.try_again();
        } else if shown.win.is_some() || key_of(shown) != self.game.key() {
            let (game, facts) = (shown.game(), shown.facts);
            let again = match game.seed() {
                Some(seed) => Game::deal(shown.rules(), seed),
                None => Game::from_position(game.start().clone()),
            };
            return self
                .start(new_record(again, Facts { assisted: facts.assisted, ..facts.of_the_deal() }, store), store);
        }
        let left = self.leave(store);
        if self.game.record().tip() != ROOT {
            self.take_backs.note(self.game.record(), Offer::Restarted);
        }
        left.then(self.rewind(store))
    }

    /// Restarts the player's game, with no offer of the way back.
    pub fn rewind(&mut self, store: &Store) -> Change {
        self.game.restart(store);
        Extent::FreshGame.into()
    }

    pub fn offer(&self) -> Option<Offer> {
        self.take_backs.latest().filter(|_| self.activity.shows_own_game() && self.activity.playback().is_none())
    }

    pub fn decline_offer(&mut self) {
        self.take_backs.clear();
    }

    /// Accepts the offer.
    pub fn take_back(&mut self, store: &Store) -> Change {
        let Some((record, offer)) = self.offer().and_then(|_| self.take_backs.take_latest()) else {
            return Change::default();
        };
        match offer {
            Offer::Rescued if key_of(&record) == self.game.key() => return self.go_to(record.game().cursor(), store),
            Offer::Restarted => self.game.take_back_restart(store, record),
            _ => self.replace_game(record, None, store),
        }
        Extent::OtherGame.into()
    }

    /// Saves, and follows the game if it has moved on in another tab.
    pub fn sync(&mut self, store: &Store) -> Change {
        let has_moved = self.game.sync(store);
        store.catch_up();
        self.after_other_tab(has_moved, store)
    }

    /// The same, but it writes nothing of its own, or two tabs would answer each other for ever.
    pub fn follow(&mut self, store: &Store) -> Change {
        let has_moved = self.game.follow(store);
        self.after_other_tab(has_moved, store)
    }

    fn after_other_tab(&mut self, has_moved: bool, store: &Store) -> Change {
        self.take_backs.forget_deleted(store);
        if !has_moved || !self.activity.shows_own_game() {
            return Change::default();
        }
        self.stop_playback(store);
        self.take_backs.clear();
        Extent::OtherGame.into()
    }

    /// Not as the page opens, since the journal may yet tell that the player took the last move back and played on.
    pub fn give_up_left_behind(&mut self, store: &Store) {
        let key = std::mem::take(&mut self.left_behind);
        self.give_up_if_left_over(&key, store);
    }

    /// A game that has been declared over is given up by being left.
    fn give_up_if_left_over(&self, key: &str, store: &Store) {
        if !key.is_empty()
            && key != self.game.key()
            && let Some(record) = store.load_if_over(key)
        {
            store.give_up(&record);
        }
    }

    fn replace_game(&mut self, record: Record, replaced: Option<String>, store: &Store) {
        // Its latest time is not yet in its save.
        self.game.sync(store);
        let last = store.last_if_over(&record);
        (self.game, self.activity) = (SavedGame::open(record, replaced, store), Activity::PLAYING);
        self.give_up_if_left_over(&last, store);
    }
}
