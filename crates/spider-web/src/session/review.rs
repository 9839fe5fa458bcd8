//! Looking through a game without changing it.

use spider_core::{CodeError, Game};

use super::Session;
use crate::play::Play;
use crate::store::Outcome;

impl Session {
    /// Reviews the game on the table.
    pub fn review(&mut self) {
        self.wind_clock();
        self.show_for_review(self.play.clone());
    }

    /// Gives whether the save was there.
    pub fn review_saved(&mut self, slot: u64) -> bool {
        self.store.load(slot).map(|play| self.show_for_review(play)).is_some()
    }

    /// Reviews the game in a share link. A bad link changes nothing.
    pub fn review_code(&mut self, code: &str) -> Result<(), CodeError> {
        let play = self.new_play(Game::from_code(code)?);
        self.show_for_review(play);
        Ok(())
    }

    pub fn leave_review(&mut self) {
        if let Some(real) = self.parked.take() {
            // Another tab may have played on meanwhile.
            self.adopt(self.store.load(real.slot).filter(|saved| saved.saved_at > real.saved_at).unwrap_or(real));
        }
    }

    /// Makes the reviewed position the game in play. The line that was played stays there for Redo.
    pub fn play_on(&mut self) {
        if self.parked.is_none() {
            return;
        }
        let mut play = self.play.clone();
        if self.store.load(play.slot).is_some_and(|saved| saved.is_won()) {
            play.slot = self.store.free_slot();
        }
        play.assisted = true;
        play.undos += u32::from(play.game.cursor() < play.game.line().len());
        self.switch_to(play, false);
        if self.play.is_in_progress() {
            self.store.merge_results(Outcome::of(&self.play).as_slice(), true);
        }
    }

    fn show_for_review(&mut self, mut play: Play) {
        // The timeline sees hidden cards, so an unfinished game that has been reviewed was assisted.
        if self.parked.is_none() {
            self.play.assisted |= play.id == self.play.id && !play.is_won();
            self.save();
            self.parked = Some(self.play.clone());
        }
        if self.parked.as_ref().is_some_and(|real| real.slot != play.slot) && !play.is_won() {
            play.assisted = true;
            if self.store.saved_text(play.slot).is_some() {
                self.store.save(play.slot, &play.to_text());
            }
        }
        self.adopt(play);
    }
}
