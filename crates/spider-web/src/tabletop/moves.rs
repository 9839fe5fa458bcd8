//! Moves on whatever is on the table: the player's own, going back and forth, and playback.

use spider_core::Move;
use spider_core::record::Author;

use super::{Change, Extent, Offer, Tabletop};
use crate::activity::{Activity, Playback, Steering};
use crate::credit::Aid;
use crate::line;
use crate::notice::Notice;
use crate::store::Store;

impl Tabletop {
    /// Plays legal moves whose whole effect is `shift`. One Undo takes them all back.
    pub fn play(&mut self, shift: Move, moves: &[Move], author: Author, store: &Store) -> Change {
        if let Some(exercise) = self.exercise_mut() {
            return Change { extent: Extent::Forward, notices: exercise.play(shift, moves) };
        }
        if matches!(self.activity, Activity::Game(Steering::Timeline { .. })) {
            self.activity = Activity::PLAYING;
        }
        self.take_backs.clear();
        Change { extent: Extent::Forward, notices: self.game.play(store, shift, moves, author) }
    }

    pub fn undo(&mut self, store: &Store) -> Change {
        self.go_to(line::undo_place(self.shown()), store)
    }

    pub fn redo(&mut self, store: &Store) -> Change {
        self.go_to(line::redo_place(self.shown()), store)
    }

    /// Undoes or redoes up to a place in the line.
    pub fn go_to(&mut self, cursor: usize, store: &Store) -> Change {
        let game = self.shown().game();
        let (before, cursor) = (game.cursor(), cursor.min(game.line().len()));
        let notices = match &mut self.activity {
            Activity::Review(review) => return Change { extent: Extent::Back, notices: review.seek(cursor) },
            _ if cursor == before => return Change::default(),
            Activity::Exercise(exercise) => exercise.go_to(cursor),
            _ => {
                self.take_backs.forget_rescue();
                let counts_as_undo = cursor < before && self.note_going_back();
                self.game.go_to(store, cursor, counts_as_undo)
            }
        };
        Change { extent: if cursor < before { Extent::Back } else { Extent::Forward }, notices }
    }

    /// Goes back to a place that the solver has found to be winnable, and offers the way here again.
    pub fn rescue(&mut self, cursor: usize, store: &Store) -> Change {
        let before = self.game.record().clone();
        let change = self.go_to(cursor, store);
        self.take_backs.note(&before, Offer::Rescued);
        change
    }

    /// Goes to the end of another line of the player's game, or has that line reviewed.
    pub fn take_line(&mut self, line: usize, store: &Store) -> Change {
        if let Some(review) = self.review_mut() {
            review.take_line(line);
            return Extent::OtherGame.into();
        }
        let undos = self.game.record().facts.undos;
        let counts_as_undo = !matches!(self.activity, Activity::Game(Steering::Timeline { has_gone_back: true }));
        let taken = self.activity.shows_own_game().then(|| self.game.take_line(store, line, counts_as_undo));
        let Some(notices) = taken.flatten() else { return Change::default() };
        if self.game.record().facts.undos > undos {
            self.note_going_back();
        }
        self.take_backs.clear();
        Change { extent: Extent::OtherLine, notices }
    }

    pub fn toggle_bookmark(&mut self, store: &Store) -> Change {
        self.activity.shows_own_game().then(|| Notice::Bookmarked { is_set: self.game.toggle_bookmark(store) }).into()
    }

    /// Plays Finish, or a hint's plan, beginning at once.
    pub fn play_out(&mut self, playback: Playback, store: &Store) -> Change {
        if let Some(exercise) = self.exercise_mut() {
            *exercise.playback_mut() = Some(playback);
        } else {
            self.game.end_line_here(store);
            self.activity = Activity::Game(Steering::Automatic(playback));
        }
        self.step(store)
    }

    /// Begins "Show me".
    pub fn show_solution(&mut self, moves: Vec<Move>, store: &Store) {
        self.game.mark(store, Aid::Peek);
        self.game.end_line_here(store);
        self.activity = Activity::Solution(Playback::new(moves, Playback::TEACHING_MILLIS));
    }

    pub fn steer_solution(&mut self, change: fn(&mut Playback)) {
        match &mut self.activity {
            Activity::Solution(playback) => change(playback),
            Activity::Review(review) => review.playback_mut().into_iter().for_each(change),
            _ => {}
        }
    }

    /// One step of a solution, which pauses it, or of a review or the timeline.
    pub fn step_by_hand(&mut self, is_forward: bool, store: &Store) -> Change {
        self.steer_solution(|playback| playback.set_running(false));
        if is_forward { self.step(store) } else { self.undo(store) }
    }

    /// Plays the next move of a playback. Where there is none, or the player has stepped back in one, it is Redo.
    pub fn step(&mut self, store: &Store) -> Change {
        let is_at_end = self.game.record().node() == self.game.record().tip();
        let playback = match &mut self.activity {
            Activity::Game(Steering::Automatic(playback)) | Activity::Solution(playback) if is_at_end => Some(playback),
            Activity::Exercise(exercise) => exercise.playback_mut().as_mut(),
            _ => None,
        };
        let Some(playback) = playback else { return self.redo(store) };
        let (next, is_last) = (playback.take_next(), playback.left() == 0);
        let next = next.filter(|&play| self.position().check(play).is_ok());
        if is_last || next.is_none() {
            self.stop_playback(store);
        }
        next.map_or_else(Change::default, |play| self.play(play, &[play], Author::Solver, store))
    }

    /// Hands the cards back to the player. Gives whether they had been taken.
    pub fn stop_playback(&mut self, store: &Store) -> bool {
        let was_playing = self.activity.playback().is_some();
        if let Some(exercise) = self.exercise_mut() {
            *exercise.playback_mut() = None;
        } else if self.review().is_some() {
            self.steer_solution(|playback| playback.set_running(false));
        } else if was_playing {
            self.activity = Activity::PLAYING;
            let record = self.game.record();
            // Redo must not go on with the solver's moves.
            if record.node() != record.tip() && record.lines().step(record.tip()).author == Author::Solver {
                self.game.end_line_here(store);
            }
        }
        was_playing
    }

    /// Gives whether it counts as an undo.
    fn note_going_back(&mut self) -> bool {
        match &mut self.activity {
            Activity::Game(Steering::Timeline { has_gone_back }) => !std::mem::replace(has_gone_back, true),
            _ => true,
        }
    }
}
