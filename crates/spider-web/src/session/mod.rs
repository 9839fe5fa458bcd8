//! One player at one table. Each file beside this one adds a family of intents.

mod games;
mod keyboard;
mod moves;
mod pointer;
mod records;
mod review;
mod view;

use spider_core::{Game, Move, Position, Rules, Status};

pub use self::games::Options;
pub use self::keyboard::Key;
use self::pointer::{Press, Tap};
use crate::host::{Host, StorageProblem};
use crate::notice::Notice;
use crate::play::Play;
use crate::store::{Settings, Store};
use crate::table::{Boxes, Geometry, Identities, Spot};

/// What the player is in the middle of. Any change of position drops it all.
#[derive(Default)]
struct Hand {
    press: Option<Press>,
    selected: Option<Spot>,
    opened: Option<u8>,
    hint: Option<Move>,
    was_asked_before_deal: bool,
    /// The last tap that did something, whose twin must not do it again.
    last_tap: Option<Tap>,
}

pub struct Session {
    store: Store,
    settings: Settings,
    play: Play,
    /// The save as this tab last read or wrote it. Anything else there is another tab's work.
    saved_text: String,
    /// The real game, while `play` is only being reviewed.
    parked: Option<Play>,
    /// The save of the game just left.
    left: Option<u64>,
    /// The page's options, as a word that is empty when there are none.
    asked: String,
    /// A fresh seed that the solver has won, ready for the next deal.
    spare_deal: Option<(Rules, u32)>,
    identities: Identities,
    boxes: Boxes,
    hand: Hand,
    focus: Spot,
    is_watched: bool,
    clock_started: Option<u64>,
    revision: u32,
    notices: Vec<Notice>,
    problems_told: Vec<StorageProblem>,
}

impl Session {
    /// Opens the game that the options ask for, resumed if it was saved.
    pub fn new(host: Box<dyn Host>, options: &Options) -> Self {
        let store = Store::new(host);
        let placeholder = Play::new(Game::deal(Rules::default(), 0), 0, 0);
        let mut session = Self {
            settings: store.settings(),
            store,
            identities: Identities::of(&placeholder.game),
            play: placeholder,
            saved_text: String::new(),
            parked: None,
            left: None,
            asked: String::new(),
            spare_deal: None,
            boxes: Boxes::default(),
            hand: Hand::default(),
            focus: Spot::default(),
            is_watched: true,
            clock_started: None,
            revision: 0,
            notices: Vec::new(),
            problems_told: Vec::new(),
        };
        session.open(options);
        session
    }

    pub fn game(&self) -> &Game {
        &self.play.game
    }

    pub fn resize(&mut self, boxes: Boxes) {
        self.boxes = boxes;
        self.hand.press = None;
        self.hand.opened = None;
    }

    /// Tells whether the player can see the table. The clock runs only then.
    pub fn set_watched(&mut self, is_watched: bool) {
        self.is_watched = is_watched;
        self.hand.press = None;
        let clock_ran = self.clock_started.is_some();
        self.wind_clock();
        if self.parked.is_some() {
            return;
        }
        if !self.is_overtaken() {
            if clock_ran {
                self.save();
            }
        } else if let Some(theirs) = self.store.load(self.play.slot).filter(|_| is_watched) {
            // Every move made here was saved, so the other tab went on from this very game.
            self.adopt(theirs);
        }
    }

    fn position(&self) -> &Position {
        self.play.game.position()
    }

    fn geometry(&self) -> Geometry {
        Geometry::new(self.boxes, self.play.rules().variant)
    }

    /// Adds the time since the last call, and starts or stops the clock as the game now requires.
    fn wind_clock(&mut self) {
        let now = self.store.host.uptime();
        self.play.millis += self.clock_started.map_or(0, |started| now.saturating_sub(started));
        let is_live = self.play.begun && self.parked.is_none() && self.position().status() == Status::Playing;
        self.clock_started = (is_live && self.is_watched).then_some(now);
    }

    /// Follows every change of position.
    fn moved(&mut self) {
        self.revision += 1;
        self.hand = Hand::default();
        self.identities.follow(&self.play.game);
        self.focus = self.head_of(self.focus.column.min(self.position().columns().len() as u8 - 1));
        self.save();
    }

    fn is_overtaken(&self) -> bool {
        self.store.saved_text(self.play.slot).is_some_and(|text| text != self.saved_text)
    }

    fn save(&mut self) {
        self.wind_clock();
        if self.parked.is_some() {
            return;
        }
        let is_ours = |theirs: Play| self.play.includes(&theirs);
        if self.is_overtaken() && !self.store.load(self.play.slot).is_some_and(is_ours) {
            // Two tabs have played different moves; both lines are kept.
            self.play.slot = self.store.free_slot();
        }
        self.play.saved_at = self.store.host.now();
        let text = self.play.to_text();
        if self.store.save(self.play.slot, &text) {
            self.saved_text = text;
        } else {
            self.saved_text = self.store.saved_text(self.play.slot).unwrap_or_default();
        }
        self.store.set_bookmark(self.play.slot, &self.asked);
    }

    /// The first card of the run that can be picked up from a column.
    fn head_of(&self, column: u8) -> Spot {
        let index = self.length_of(column) - self.position().movable(column.into()) as u8;
        Spot { column, index }
    }

    fn length_of(&self, column: u8) -> u8 {
        self.position().columns().get(usize::from(column)).map_or(0, |column| column.len() as u8)
    }

    /// How many cards picking up this one takes, if it can be picked up.
    fn lifts(&self, spot: Spot) -> Option<u8> {
        let count = self.length_of(spot.column).checked_sub(spot.index)?;
        (count > 0 && usize::from(count) <= self.position().movable(spot.column.into())).then_some(count)
    }
}
