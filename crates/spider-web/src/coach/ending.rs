//! When the player's game is over, and when they are told.

use serde::Serialize;
use spider_core::Status;
use spider_protocol::Finding;
use tsify::Tsify;

use crate::activity::{Activity, Steering};
use crate::notice::Notice;
use crate::store::Store;
use crate::tabletop::{Change, Extent, Tabletop};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won,
    NoMoves,
    TooFewCards,
    /// Cards can still move, but no order of moves wins.
    #[serde(rename = "no-way-to-win")]
    Hopeless,
}

#[derive(Default)]
pub struct Endings {
    /// The solver has proven that no order of moves wins from this place in the line.
    hopeless_from: Option<usize>,
    /// The one whose card is not to be shown.
    closed: Option<Ending>,
    /// As it stood after the last intent.
    was_lost: bool,
}

impl Endings {
    pub fn of(&self, table: &Tabletop) -> Option<Ending> {
        let position = table.game().record().game().position();
        match position.status() {
            Status::Won => Some(Ending::Won),
            Status::Stuck if position.has_too_few_cards() => Some(Ending::TooFewCards),
            Status::Stuck => Some(Ending::NoMoves),
            Status::Playing => self.hopeless_from.map(|_| Ending::Hopeless),
        }
    }

    pub fn shown(&self, table: &Tabletop) -> Option<Ending> {
        let is_playing = matches!(table.activity(), Activity::Game(Steering::ByHand));
        self.of(table).filter(|&ending| is_playing && self.closed != Some(ending))
    }

    pub fn close(&mut self, table: &Tabletop) {
        self.closed = self.of(table);
    }

    pub fn reopen(&mut self) {
        self.closed = None;
    }

    pub fn remember(&mut self, table: &Tabletop) {
        self.was_lost = self.of(table).is_some_and(|ending| ending != Ending::Won);
    }

    pub fn follow(&mut self, extent: Extent, table: &Tabletop) {
        if extent >= Extent::OtherLine {
            *self = Self::default();
        } else if extent == Extent::Back && self.was_lost {
            // A player who backs out of a lost position is not told again at each step that it is lost.
            self.closed = Some(Ending::Hopeless);
        }
        self.hopeless_from.take_if(|from| table.game().record().game().cursor() < *from);
        self.closed.take_if(|ending| *ending != Ending::Hopeless);
    }

    /// Takes the solver's word on whether the position can still be won.
    pub fn learn(&mut self, finding: Finding, table: &mut Tabletop, store: &Store) -> Change {
        if finding != Finding::Unwinnable {
            self.reopen();
            return Change::default();
        }
        self.hopeless_from = Some(table.game().record().game().cursor());
        store.note_over(table.game().record());
        let told = Change::from(self.shown(table).map(|_| Notice::Lost));
        // The clock stops here.
        told.then(table.sync(store))
    }
}
