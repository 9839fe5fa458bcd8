//! Going into the timeline, a review or an exercise, and back to the game.

use spider_core::record::{Author, Record};
use spider_protocol::Answer;

use super::{Change, Extent, Tabletop};
use crate::activity::{Activity, Exercise, Review, Steering, Task};
use crate::credit::Aid;
use crate::notice::Notice;
use crate::store::Store;

impl Tabletop {
    /// Back to plain play, from any other activity.
    pub fn leave(&mut self, store: &Store) -> Change {
        self.stop_playback(store);
        if std::mem::replace(&mut self.activity, Activity::PLAYING).shows_own_game() {
            return Change::default();
        }
        self.sync(store).then(Extent::OtherGame.into())
    }

    pub fn open_timeline(&mut self, store: &Store) -> Change {
        if self.exercise().is_some() {
            return Change::default();
        }
        let change = self.leave(store);
        self.activity = Activity::Game(Steering::Timeline { has_gone_back: false });
        change
    }

    /// A won game shows the line that won it, unless the player has another of their own on the table.
    pub fn review_saved(&mut self, key: &str, store: &Store) -> Change {
        let synced = self.sync(store);
        let Some(mut record) = store.load(key) else { return synced };
        let is_own_line = key == self.game.key() && !record.has_moves_by(Author::Solver) && record.game().cursor() > 0;
        if let Some(win) = record.win.filter(|win| win.node != record.tip() && !is_own_line) {
            record.follow(win.node, usize::MAX);
        }
        self.lay_over_game(Activity::Review(Box::new(Review::new(record, false))), store)
    }

    /// A bad link changes nothing.
    pub fn review_link(&mut self, code: &str, store: &Store) -> Change {
        match Record::from_code(code) {
            Ok(record) => {
                let review = Review::new(record.single_line(Author::Friend), true);
                self.lay_over_game(Activity::Review(Box::new(review)), store)
            }
            Err(error) => Notice::BadLink { problem: error.into() }.into(),
        }
    }

    /// Plays somebody's game of the player's deal. That shows hidden cards, so it is help unless the player has won.
    pub fn watch(&mut self, code: &str, store: &Store) -> Change {
        let Ok(record) = Record::from_code(code) else { return Change::default() };
        let own = self.game.record();
        if own.win.is_none() && !own.game().line().starts_with(record.game().line()) {
            self.mark(store, Aid::Peek);
        }
        self.lay_over_game(Activity::Review(Box::new(Review::to_watch(record))), store)
    }

    pub fn go_to_key_move(&mut self, store: &Store) -> Change {
        self.review().and_then(Review::key_move).map_or_else(Change::default, |(at, _)| self.go_to(at, store))
    }

    /// Makes the reviewed position the game in play.
    pub fn play_on(&mut self, store: &Store) -> Change {
        let Some(record) = self.review().map(|review| review.to_game(store)) else { return Change::default() };
        self.resume(record, store)
    }

    /// Sets the player these tasks, one after another.
    pub fn begin_exercises(&mut self, tasks: &[String], store: &Store) -> Change {
        let tasks = tasks.iter().filter_map(|text| Task::from_text(text)).collect();
        self.set_exercise(Exercise::first_of(tasks, 0), store)
    }

    pub fn next_exercise(&mut self, store: &Store) -> Change {
        match std::mem::replace(&mut self.activity, Activity::PLAYING) {
            Activity::Exercise(exercise) => {
                let (is_lesson, next) = (exercise.is_lesson(), exercise.next());
                let set = if is_lesson && next.is_none() { Change::default() } else { self.set_exercise(next, store) };
                set.then(self.sync(store)).then(Extent::OtherGame.into())
            }
            other => {
                self.activity = other;
                Change::default()
            }
        }
    }

    /// Takes the solver's setting of the exercise, or its mark for a try.
    pub fn learn_of_exercise(&mut self, answer: Answer, store: &Store) -> Change {
        let Some(exercise) = self.exercise_mut() else { return Change::default() };
        match answer {
            Answer::Exercise { code, answer } => {
                let Ok(record) = Record::from_code(&code) else { return Change::default() };
                exercise.set(record, answer);
                Extent::OtherLine.into()
            }
            Answer::NoExercise => {
                // There was nothing left to lose, so the move was no mistake.
                exercise.retire(store);
                self.next_exercise(store)
            }
            Answer::Mark { moves, cost, fault } => {
                exercise.mark(moves as usize, cost, fault, store);
                Change::default()
            }
            _ => {
                exercise.reopen();
                Change::default()
            }
        }
    }

    pub fn try_again(&mut self) -> Change {
        self.rewind_exercise(Exercise::try_again)
    }

    pub fn show_answer(&mut self, store: &Store) -> Change {
        self.exercise_mut().into_iter().for_each(|exercise| exercise.note_help(store));
        self.rewind_exercise(Exercise::show_answer)
    }

    fn rewind_exercise(&mut self, rewind: fn(&mut Exercise) -> Vec<Notice>) -> Change {
        let exercise = self.exercise_mut().filter(|exercise| !exercise.is_preparing());
        exercise
            .map_or_else(Change::default, |exercise| Change { extent: Extent::OtherLine, notices: rewind(exercise) })
    }

    fn set_exercise(&mut self, exercise: Option<Box<Exercise>>, store: &Store) -> Change {
        match exercise {
            Some(exercise) => self.lay_over_game(Activity::Exercise(exercise), store),
            None => Notice::NothingToPractise.into(),
        }
    }

    fn lay_over_game(&mut self, activity: Activity, store: &Store) -> Change {
        self.stop_playback(store);
        self.activity = activity;
        self.sync(store).then(Extent::OtherGame.into())
    }
}
