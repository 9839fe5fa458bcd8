//! A position with a task: a step of the lesson, a puzzle, or one of the player's own past mistakes.

use serde::Serialize;
use spider_core::Move;
use spider_core::record::{Author, ROOT, Record};
use spider_protocol::{Advice, Description};
use tsify::Tsify;

use super::{Playback, Task};
use crate::line;
use crate::notice::Notice;
use crate::store::Store;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Verdict {
    /// The solver is setting the exercise, and the cards cannot be moved yet.
    Preparing,
    /// No try has ended.
    Open,
    Right,
    /// As many moves as the lesson needs have been made, and its goal is not reached.
    Missed,
    Wrong {
        #[tsify(type = "Json<Fault>")]
        fault: Description,
    },
    /// The answer is being shown, or has been.
    Answered {
        #[tsify(type = "Json<Advice>")]
        answer: Description,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseView {
    pub verdict: Verdict,
    /// Another exercise is waiting.
    pub has_others: bool,
    #[tsify(type = "'lesson' | 'practice' | 'puzzle'")]
    pub kind: &'static str,
    /// It is number `place` of `count`.
    pub place: u32,
    pub count: u32,
}

pub struct Exercise {
    task: Task,
    /// Those that come after it, the next first.
    others: Vec<Task>,
    /// How many have been done with before it.
    done: usize,
    record: Record,
    answer: Advice,
    verdict: Verdict,
    /// How many moves the verdict is about. It stands until one of them is taken back.
    marked_moves: usize,
    /// Moves have been made since that could change it.
    is_verdict_stale: bool,
    /// After a hint or the answer, a right try leaves the mistake to be practised again.
    was_helped: bool,
    is_learned: bool,
    playback: Option<Playback>,
}

impl Exercise {
    /// The first of the tasks whose position can be read.
    pub fn first_of(mut tasks: Vec<Task>, done: usize) -> Option<Box<Self>> {
        while !tasks.is_empty() {
            let task = tasks.remove(0);
            if let Some(record) = task.position() {
                let answer = task.answer();
                return Some(Box::new(Self {
                    task,
                    others: tasks,
                    done,
                    record,
                    verdict: if answer.is_some() { Verdict::Open } else { Verdict::Preparing },
                    answer: answer.unwrap_or_default(),
                    marked_moves: 0,
                    is_verdict_stale: false,
                    was_helped: false,
                    is_learned: false,
                    playback: None,
                }));
            }
        }
        None
    }

    /// A mistake that has not been learned comes round again.
    pub fn next(mut self) -> Option<Box<Self>> {
        if self.is_learned || self.is_lesson() {
            self.done += 1;
        } else {
            self.others.push(self.task);
        }
        Self::first_of(self.others, self.done)
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.task, Task::Lesson { .. })
    }

    /// Of a puzzle.
    pub fn goal(&self) -> Option<String> {
        if let Task::Puzzle { goal, .. } = &self.task { Some(goal.clone()) } else { None }
    }

    /// The next move of a lesson's own way to its goal.
    pub fn guided_move(&self) -> Option<Move> {
        let game = self.record.game();
        let next = line::read_moves(&self.answer.moves).get(game.cursor()).copied();
        next.filter(|&play| matches!(self.verdict(), Verdict::Open) && game.position().check(play).is_ok())
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn is_preparing(&self) -> bool {
        matches!(self.verdict, Verdict::Preparing)
    }

    /// Whether there are moves on the table that have no verdict.
    pub fn needs_marking(&self) -> bool {
        let is_open = matches!(self.verdict, Verdict::Open) || self.is_verdict_stale;
        is_open && self.record.game().cursor() > 0 && self.playback.is_none()
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref()
    }

    pub fn playback_mut(&mut self) -> &mut Option<Playback> {
        &mut self.playback
    }

    /// Takes the position with its hidden cards shuffled, and the best play there.
    pub fn set(&mut self, record: Record, answer: Advice) {
        (self.record, self.answer, self.verdict) = (record, answer, Verdict::Open);
    }

    /// Takes its mistake out of practice for good.
    pub fn retire(&mut self, store: &Store) {
        self.is_learned = true;
        if let Task::Mistake(mistake) = &self.task {
            mistake.note_practised(store);
        }
    }

    /// A puzzle then counts as failed.
    pub fn note_help(&mut self, store: &Store) {
        self.was_helped = true;
        self.note_try(false, store);
    }

    /// Only the first such fact about a puzzle is rated, so one for each sitting is enough.
    fn note_try(&mut self, is_solved: bool, store: &Store) {
        if let (Task::Puzzle { tried, .. }, false) = (&self.task, self.is_learned) {
            self.is_learned = true;
            store.add_fact(tried, &[store.next_stamp(), is_solved.into()]);
        }
    }

    pub fn play(&mut self, shift: Move, moves: &[Move]) -> Vec<Notice> {
        // A card that turns may bring a puzzle's goal back within reach.
        self.is_verdict_stale = matches!((&self.task, &self.verdict), (Task::Puzzle { .. }, Verdict::Wrong { .. }));
        line::play(&mut self.record, shift, moves, Author::Player)
    }

    pub fn go_to(&mut self, cursor: usize) -> Vec<Notice> {
        if cursor < self.marked_moves {
            self.reopen();
        }
        line::go_to(&mut self.record, cursor)
    }

    /// Puts the cards back as they were set.
    pub fn try_again(&mut self) -> Vec<Notice> {
        let notices = self.go_to(0);
        self.record.follow(ROOT, 0);
        self.playback = None;
        notices
    }

    pub fn show_answer(&mut self) -> Vec<Notice> {
        let (notices, moves) = (self.try_again(), line::read_moves(&self.answer.moves));
        (self.verdict, self.marked_moves) =
            (Verdict::Answered { answer: self.answer.description.clone() }, moves.len());
        self.playback = Some(Playback::new(moves, Playback::ANSWER_MILLIS));
        notices
    }

    /// The first `moves` moves gave up `cost` of the chance of winning, through this fault if there was one.
    pub fn mark(&mut self, moves: usize, cost: f32, fault: Option<Description>, store: &Store) {
        let fault = fault.filter(|_| !matches!(&self.task, Task::Mistake(mistake) if mistake.is_mended_by(cost)));
        self.note_try(fault.is_none(), store);
        if fault.is_none() && !self.was_helped && !self.is_learned {
            self.retire(store);
        }
        (self.verdict, self.marked_moves) = (fault.map_or(Verdict::Right, |fault| Verdict::Wrong { fault }), moves);
    }

    /// The solver has nothing against the moves so far.
    pub fn reopen(&mut self) {
        (self.verdict, self.marked_moves) = (Verdict::Open, 0);
    }

    pub(super) fn view(&self) -> ExerciseView {
        let place = self.done as u32 + 1;
        ExerciseView {
            verdict: self.verdict(),
            has_others: !self.others.is_empty(),
            kind: match self.task {
                Task::Lesson { .. } => "lesson",
                Task::Mistake(_) => "practice",
                Task::Puzzle { .. } => "puzzle",
            },
            place,
            count: place + self.others.len() as u32,
        }
    }

    fn verdict(&self) -> Verdict {
        let game = self.record.game();
        match self.task {
            Task::Mistake(_) | Task::Puzzle { .. } => self.verdict.clone(),
            Task::Lesson { goal, .. } if goal.is_reached_in(game) => Verdict::Right,
            _ if game.cursor() >= line::read_moves(&self.answer.moves).len() => Verdict::Missed,
            _ => Verdict::Open,
        }
    }
}
