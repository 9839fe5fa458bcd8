//! What is on the table: the player's game, and the activity that lies over it.

mod games;
mod moves;
mod take_backs;
mod visits;

use spider_core::record::{ROOT, Record};
use spider_core::{Position, Rules, Status};

pub use self::take_backs::Offer;
use self::take_backs::TakeBacks;
use crate::activity::{Activity, Exercise, Review};
use crate::credit::Aid;
use crate::notice::Notice;
use crate::saved_game::SavedGame;
use crate::store::Store;

/// How far the cards on the table have changed. Each kind calls for all that those before it do.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    #[default]
    None,
    /// Only a plan's preview has moved them.
    Preview,
    /// Moves were played or redone.
    Forward,
    /// They are at any other place of the same line.
    Back,
    OtherLine,
    /// Another game, a review or an exercise is on the table, or this game has been restarted.
    OtherGame,
    /// The same, and it is newly dealt.
    FreshGame,
}

/// What has happened on the table.
#[must_use]
#[derive(Default)]
pub struct Change {
    pub extent: Extent,
    pub notices: Vec<Notice>,
}

impl Change {
    pub fn then(mut self, mut later: Self) -> Self {
        self.notices.append(&mut later.notices);
        Self { extent: self.extent.max(later.extent), ..self }
    }
}

impl From<Extent> for Change {
    fn from(extent: Extent) -> Self {
        Self { extent, notices: Vec::new() }
    }
}

impl From<Notice> for Change {
    fn from(notice: Notice) -> Self {
        Self { extent: Extent::None, notices: vec![notice] }
    }
}

impl From<Option<Notice>> for Change {
    fn from(notice: Option<Notice>) -> Self {
        notice.map_or_else(Self::default, Self::from)
    }
}

impl From<Vec<Notice>> for Change {
    fn from(notices: Vec<Notice>) -> Self {
        Self { extent: Extent::None, notices }
    }
}

pub struct Tabletop {
    game: SavedGame,
    activity: Activity,
    take_backs: TakeBacks,
    /// The key of the latest game, if it was over when the page opened on another; or nothing.
    left_behind: String,
}

impl Tabletop {
    /// `own_game` is offered if the table opens on an untouched deal.
    pub fn open(
        record: Record,
        is_fresh: bool,
        own_game: &dyn Fn() -> Option<Record>,
        store: &Store,
    ) -> (Self, Change) {
        let mut table = Self {
            left_behind: store.last_if_over(&record),
            game: SavedGame::open(record, None, store),
            activity: Activity::PLAYING,
            take_backs: TakeBacks::default(),
        };
        let record = table.game.record();
        if !record.is_begun() {
            own_game().inspect(|own| table.take_backs.note(own, Offer::OwnGame));
        } else if record.tip() == ROOT && record.is_in_progress() {
            // It was restarted just before the page closed.
            let mut before = record.clone();
            before.follow(record.lines().ends().max().unwrap_or(ROOT), usize::MAX);
            before.facts.earlier_millis = 0;
            table.take_backs.note(&before, Offer::Restarted);
        }
        (table, if is_fresh { Extent::FreshGame } else { Extent::OtherGame }.into())
    }

    /// The player's own, even while something else lies over it.
    pub fn game(&self) -> &SavedGame {
        &self.game
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn review(&self) -> Option<&Review> {
        if let Activity::Review(review) = &self.activity { Some(review) } else { None }
    }

    pub fn review_mut(&mut self) -> Option<&mut Review> {
        if let Activity::Review(review) = &mut self.activity { Some(review) } else { None }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        if let Activity::Exercise(exercise) = &self.activity { Some(exercise) } else { None }
    }

    pub fn is_lesson(&self) -> bool {
        self.exercise().is_some_and(Exercise::is_lesson)
    }

    fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        if let Activity::Exercise(exercise) = &mut self.activity { Some(exercise) } else { None }
    }

    /// The game, the review or the exercise whose cards are showing.
    pub fn shown(&self) -> &Record {
        match &self.activity {
            Activity::Review(review) => review.record(),
            Activity::Exercise(exercise) => exercise.record(),
            _ => self.game.record(),
        }
    }

    pub fn position(&self) -> &Position {
        self.shown().game().position()
    }

    /// Those that a new game has unless others are asked for. An exercise has no say in them.
    pub fn rules(&self) -> Rules {
        self.review().map_or(self.game.record(), Review::record).rules()
    }

    /// Whether the cards may be looked at, but not moved.
    pub fn is_read_only(&self) -> bool {
        self.review().is_some() || self.exercise().is_some_and(Exercise::is_preparing)
    }

    /// Whether the player's own game is on the table, and still to be won.
    pub fn is_live(&self) -> bool {
        self.activity.shows_own_game() && self.position().status() != Status::Won
    }

    pub fn add_time(&mut self, millis: u64) {
        self.game.add_time(millis);
    }

    /// Notes help in the player's game.
    pub fn mark(&mut self, store: &Store, aid: Aid) {
        self.game.mark(store, aid);
    }

    /// Notes that a hint has been shown. In a review, or after a win, that costs nothing.
    pub fn count_hint(&mut self, store: &Store) {
        if let Some(exercise) = self.exercise_mut() {
            exercise.note_help(store);
        } else if self.activity.shows_own_game() && self.game.record().win.is_none() {
            self.mark(store, Aid::Hint);
        }
    }
}
