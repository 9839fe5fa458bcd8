//! One player at one table. The session routes each intent to the part that owns the matter, lets the other parts
//! follow what has changed, and builds the frame. No part sees the session.

mod frame;
mod routes;

use spider_core::daily::Dailies;
use spider_core::record::Author;
use spider_core::{Game, Move};

use crate::clock::Clock;
use crate::coach::Coach;
use crate::dealer::{Arrival, Dealer, fresh_deal, numbered_deal};
use crate::hand::{Hand, Response, Surface};
use crate::host::Host;
use crate::intent::Intent;
use crate::layout::Layout;
use crate::notice::{Notice, Refusal};
use crate::options::Options;
use crate::settings::Settings;
use crate::storage_warnings::StorageWarnings;
use crate::store::{Store, Visit};
use crate::tabletop::{Change, Extent, Tabletop};

pub struct Session {
    store: Store,
    settings: Settings,
    dealer: Dealer,
    table: Tabletop,
    hand: Hand,
    coach: Coach,
    layout: Layout,
    clock: Clock,
    warnings: StorageWarnings,
    /// The day, counted from 1970, whose daily deal is on the table.
    daily: Option<u32>,
    /// What has happened since the page was last told.
    notices: Vec<Notice>,
    refusal: Option<Refusal>,
}

impl Session {
    /// Opens the game that the options ask for, resumed if it was saved.
    pub fn new(host: Box<dyn Host>, options: &Options) -> Self {
        let (mut store, mut dealer) = (Store::new(host), Dealer::default());
        let mut arrival = Arrival {
            request: dealer.accept(options, &mut store),
            last_visits: store.last_visits(),
            own_visit: Visit::default(),
        };
        let request = &arrival.request;
        dealer.set_difficulty(request.difficulty);
        dealer.set_newcomer(arrival.last_visits[1].key().is_empty());
        let settings = store.settings();
        let mut saved = dealer.game_on_arrival(&arrival, &store);
        let rules = saved.take_if(|last| arrival.comes_after(last, &store)).map_or(request.rules, |last| last.rules());
        let is_fresh = saved.is_none();
        let record = saved.unwrap_or_else(|| match request.seed {
            Some(seed) => numbered_deal(request.rules, seed, &store),
            None => fresh_deal(dealer.kind_to_deal(rules, &settings, &store), None, None, &store),
        });
        let waiting = (request.is_todays && record.game().seed() != request.seed).then_some(Notice::DailyWaits);
        let (table, opened) = Tabletop::open(record, is_fresh, &|| dealer.own_game(&store), &store);
        let clock = Clock::new(store.host().uptime());
        let mut session = Self {
            store,
            settings,
            dealer,
            table,
            hand: Hand::default(),
            coach: Coach::default(),
            layout: Layout::default(),
            clock,
            warnings: StorageWarnings::default(),
            daily: None,
            notices: Vec::new(),
            refusal: None,
        };
        session.apply(opened.then(waiting.into()).then(arrival.request.complaints(options).into()));
        [_, arrival.own_visit] = session.store.last_visits();
        session.dealer.set_arrival(Some(arrival));
        session.settle(session.store.host().uptime(), true);
        session
    }

    /// Gives whether there is a new frame to draw.
    pub fn dispatch(&mut self, intent: Intent) -> bool {
        let now = self.store.host().uptime();
        self.table.add_time(self.clock.elapsed(now));
        if intent.is_input() {
            self.clock.note_input(now);
        }
        if intent.needs_results() {
            self.table.give_up_left_behind(&self.store);
        }
        let ends_preview = !intent.spares_preview() && self.coach.previewed_game().is_some();
        if ends_preview {
            let stopped = self.coach.stop_preview(&self.table);
            self.apply(stopped);
        }
        let ends_playback = intent.takes_over() && self.table.stop_playback(&self.store);
        // A press that ends a preview was aimed at cards that are no longer there.
        let is_spent = ends_preview && matches!(intent, Intent::Press { .. });
        let has_changed = is_spent || self.route(intent, now) || ends_preview || ends_playback;
        self.settle(now, has_changed);
        has_changed
    }

    /// The cards on the table.
    pub fn game(&self) -> &Game {
        self.coach.previewed_game().unwrap_or(self.table.shown().game())
    }

    /// Gives the hand some input, and does what comes of it. Gives whether the table looks different.
    fn use_hand(&mut self, now: u64, input: &dyn Fn(&mut Hand, &Surface) -> Response) -> bool {
        let position = self.coach.previewed_game().unwrap_or(self.table.shown().game()).position();
        let surface = Surface {
            position,
            geometry: self.layout.geometry(position.rules().variant),
            settings: self.settings,
            hint: self.coach.pointed_move(),
            is_read_only: self.table.is_read_only(),
            now,
        };
        match input(&mut self.hand, &surface) {
            Response::Nothing => return false,
            Response::Redraw => {}
            Response::Tell(notice) => self.notices.push(notice),
            Response::Play { shift, moves } => self.play(shift, &moves),
        }
        true
    }

    fn play(&mut self, shift: Move, moves: &[Move]) {
        let played = self.table.play(shift, moves, Author::Player, &self.store);
        self.apply(played);
    }

    /// Lets the other parts follow what has happened on the table, and keeps its notices for the frame.
    fn apply(&mut self, Change { extent, mut notices }: Change) {
        if extent >= Extent::Forward {
            // Nobody has seen a hint, or a game, that was replaced within one frame.
            let is_replaced = |notice: &Notice| match notice {
                Notice::Pointed { .. } => true,
                Notice::Started { .. } => extent >= Extent::OtherGame,
                _ => false,
            };
            self.notices.retain(|notice| !is_replaced(notice));
            self.coach.follow(extent, &self.table, &self.store);
            self.dealer.set_arrival(None);
        }
        let game = self.coach.previewed_game().unwrap_or(self.table.shown().game());
        if extent >= Extent::Preview {
            self.hand.let_go(game.position());
            self.layout.follow(game, extent == Extent::Forward);
        }
        if extent >= Extent::OtherGame {
            self.daily = Dailies::day_of(game.start().rules(), game.seed(), self.store.host().now() / 1000);
            self.notices.push(Notice::Started { fresh: extent == Extent::FreshGame });
        }
        self.notices.append(&mut notices);
    }

    /// Ends every intent: the coach asks what it must, the clock runs or stops, and storage is looked after.
    fn settle(&mut self, now: u64, has_changed: bool) {
        if has_changed && self.store.is_deleted(self.table.game().key()) {
            let dealt = self.deal_for_deleted_game();
            self.apply(dealt);
        }
        if self.table.game().record().is_begun() {
            self.dealer.set_newcomer(false);
        }
        self.layout.set_large_print(self.settings.has_large_print());
        let next_deal = self.dealer.kind(self.table.game().record().rules(), &self.settings);
        let advised = self.coach.consult(&mut self.table, next_deal, &self.settings, &self.store);
        self.apply(advised);
        if let Some(hint) = self.coach.take_newly_pointed_move() {
            let game = self.coach.previewed_game().unwrap_or(self.table.shown().game());
            self.hand.attend_to(game.position(), hint);
        }
        let is_in_play = self.table.activity().shows_own_game() && self.coach.ending(&self.table).is_none();
        self.clock.restart(now, is_in_play && self.table.game().is_timed());
        if has_changed {
            self.notices.append(&mut self.warnings.check(now, &self.store));
        }
    }
}
