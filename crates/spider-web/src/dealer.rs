//! Chooses the game that a page or a player asks for: one that is saved, or a new deal.

use spider_core::daily::Dailies;
use spider_core::record::{Author, Facts, Record};
use spider_core::{Difficulty, Game, Rules, Status};

use crate::options::{Options, Request};
use crate::proven;
use crate::settings::{Setting, Settings};
use crate::store::{Store, Visit};

/// How many deals of the pool are looked at in search of one that the player has not had.
const POOL_DEALS_TRIED: usize = 24;

/// A game that has ended is still on the table after a reload, unless it ended longer ago than this.
const LINGER_MILLIS: u64 = 3_600_000;

/// What the page has asked for that outlasts one deal.
#[derive(Default)]
pub struct Dealer {
    /// The grade of fresh deals, or `Some(None)` for any. It overrules the player's setting until they choose again.
    difficulty: Option<Option<Difficulty>>,
    /// The only rules that a locked page offers.
    locked_to: Option<Rules>,
    /// Until the table changes.
    arrival: Option<Arrival>,
    /// This is the player's first visit, and they have yet to move a card in a game.
    is_newcomer: bool,
}

/// How the page chose its first game, before it had read the journal.
pub struct Arrival {
    pub request: Request,
    /// In this tab and in any, before the page opened.
    pub last_visits: [Visit; 2],
    /// The latest once it had opened, which may be its own.
    pub own_visit: Visit,
}

impl Arrival {
    /// Whether the player has come back after this game ended, and is due a fresh table.
    pub fn comes_after(&self, record: &Record, store: &Store) -> bool {
        let is_reload =
            !self.last_visits[0].key().is_empty() && store.host().now() < record.facts.changed_at + LINGER_MILLIS;
        let has_ended = record.game().position().status() == Status::Won || store.is_over(record);
        has_ended && self.request.seed.is_none() && !is_reload
    }
}

/// What a fresh deal is to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DealKind {
    pub rules: Rules,
    pub difficulty: Option<Difficulty>,
    /// It must be proven winnable, as every graded deal is.
    pub is_winnable: bool,
}

impl Dealer {
    /// Takes the options of the page itself, which hold from now on.
    pub fn accept(&mut self, options: &Options, store: &mut Store) -> Request {
        let request = Request::read(options, Rules::default());
        self.locked_to = options.lock.as_ref().map(|_| request.rules);
        store.set_page(request.signature(), options.defaults.clone().unwrap_or_default());
        request
    }

    /// `None` leaves the grade to the player's setting.
    pub fn set_difficulty(&mut self, difficulty: Option<Option<Difficulty>>) {
        self.difficulty = difficulty;
    }

    /// Takes the player's choice of a setting. Every graded deal is a winnable one, so those two settings move together.
    pub fn choose(&mut self, setting: Setting, value: &str, settings: &mut Settings, store: &Store) {
        if settings.set(setting, value) {
            self.difficulty.take_if(|_| setting == Setting::Difficulty);
            store.save_setting(setting, value);
            if setting == Setting::Look {
                store.save_settings(settings.parts_of_look());
                *settings = store.settings();
            }
        }
        if self.kind(Rules::default(), settings).difficulty.is_some() && !settings.is_on(Setting::Winnable) {
            match setting {
                Setting::Winnable => self.choose(Setting::Difficulty, "any", settings, store),
                Setting::Difficulty => self.choose(Setting::Winnable, "on", settings, store),
                _ => {}
            }
        }
    }

    pub fn kind(&self, rules: Rules, settings: &Settings) -> DealKind {
        let difficulty = self.difficulty.unwrap_or_else(|| Difficulty::from_name(settings.get(Setting::Difficulty)));
        DealKind { rules, difficulty, is_winnable: settings.is_on(Setting::Winnable) || difficulty.is_some() }
    }

    pub fn set_newcomer(&mut self, is_newcomer: bool) {
        self.is_newcomer = is_newcomer;
    }

    /// The same as `kind`, but a first game is an easy one unless somebody has chosen.
    pub fn kind_to_deal(&self, rules: Rules, settings: &Settings, store: &Store) -> DealKind {
        let kind = self.kind(rules, settings);
        let is_open = self.is_newcomer && self.difficulty.is_none() && !store.has_chosen(Setting::Difficulty);
        if is_open && kind.is_winnable { DealKind { difficulty: Some(Difficulty::Easy), ..kind } } else { kind }
    }

    /// Whether the page would let the player go to this game.
    pub fn offers(&self, record: &Record) -> bool {
        self.locked_to.is_none_or(|rules| rules == record.rules())
    }

    /// The saved game that fits a request.
    pub fn saved_game(&self, request: &Request, store: &Store) -> Option<Record> {
        self.choose_saved(request, &store.last_visits(), false, store)
    }

    /// The same, for a page that has just opened.
    pub fn game_on_arrival(&self, Arrival { request, last_visits, .. }: &Arrival, store: &Store) -> Option<Record> {
        // A reload after midnight must not take away the daily deal that is being played.
        let is_daily_in_play = |record: &Record| {
            let day = Dailies::day_of(record.rules(), record.game().seed(), store.host().now() / 1000);
            request.is_todays && record.rules() == request.rules && record.is_in_progress() && day.is_some()
        };
        let in_tab = store.load(last_visits[0].key()).filter(is_daily_in_play);
        in_tab.or_else(|| self.choose_saved(request, last_visits, true, store))
    }

    pub fn set_arrival(&mut self, arrival: Option<Arrival>) {
        self.arrival = arrival;
    }

    /// The game that the page would have opened, had it known what the journal has since brought back.
    pub fn game_after_restoring(&mut self, store: &Store) -> Option<Record> {
        let mut arrival = self.arrival.take()?;
        let [_, known] = &mut arrival.last_visits;
        let latest = store.visits().into_iter().find(|visit| visit.as_text() != arrival.own_visit.as_text());
        if let Some(visit) = latest.filter(|visit| visit.stamp() > known.stamp()) {
            *known = visit;
        }
        self.game_on_arrival(&arrival, store).filter(|record| !arrival.comes_after(record, store))
    }

    fn choose_saved(&self, request: &Request, last: &[Visit; 2], is_arrival: bool, store: &Store) -> Option<Record> {
        let fits = |record: &Record| {
            let has_grade = request.difficulty.flatten().is_none_or(|grade| record.facts.difficulty == Some(grade));
            record.rules() == request.rules && request.seed.map_or(has_grade, |seed| record.game().seed() == Some(seed))
        };
        for visit in last {
            // Under the same options as before, the player gets back whatever game they had moved on to.
            let is_return =
                is_arrival && request.seed.is_none() && (request.is_empty || visit.asked() == request.signature());
            if let Some(record) =
                store.load(visit.key()).filter(|record| (is_return && self.offers(record)) || fits(record))
            {
                return Some(record);
            }
        }
        // A first visit has nothing to look for.
        if last[1].key().is_empty() {
            return None;
        }
        latest_in_progress(request, &|record| (request.is_empty && is_arrival) || fits(record), store)
    }

    /// The game that the player last made a move in, if it is still going and the page offers it.
    pub fn own_game(&self, store: &Store) -> Option<Record> {
        let begun = store.visits().iter().filter_map(|visit| store.load(visit.key())).find(Record::is_begun);
        begun.filter(|record| record.is_in_progress() && !store.is_over(record) && self.offers(record))
    }
}

/// The unfinished game played last, of those that pass the test.
fn latest_in_progress(request: &Request, test: &dyn Fn(&Record) -> bool, store: &Store) -> Option<Record> {
    let mut latest: Option<Record> = None;
    let mut consider = |key: &str| {
        let is_later =
            |record: &Record| latest.as_ref().is_none_or(|old| record.facts.changed_at > old.facts.changed_at);
        if let Some(record) =
            store.load(key).filter(|record| record.is_in_progress() && test(record) && is_later(record))
        {
            latest = Some(record);
        }
    };
    store.visits().iter().for_each(|visit| consider(visit.key()));
    let counted =
        request.seed.map_or_else(|| store.open_games(request.rules), |seed| store.games_of(request.rules, seed));
    counted.iter().for_each(|game| consider(&game.key()));
    latest
}

/// A new game of these cards, with an id of its own.
pub fn new_record(game: Game, facts: Facts, store: &Store) -> Record {
    let mut record = Record::new(game, Author::Player, facts);
    store.name(&mut record);
    record.facts.changed_at = store.host().now();
    record
}

pub fn numbered_deal(rules: Rules, seed: u32, store: &Store) -> Record {
    new_record(Game::deal(rules, seed), proven::facts_of(rules, seed), store)
}

/// A winnable one is the solver's `spare` if it has one ready, or else from the pool. It is not the deal `on_table`.
pub fn fresh_deal(kind: DealKind, spare: Option<u32>, on_table: Option<u32>, store: &Store) -> Record {
    let DealKind { rules, difficulty, is_winnable } = kind;
    match is_winnable.then(|| spare.or_else(|| pool_seed(kind, on_table, store))).flatten() {
        Some(seed) => {
            new_record(Game::deal(rules, seed), Facts { proven: true, difficulty, ..Facts::default() }, store)
        }
        None => numbered_deal(rules, store.host().random(), store),
    }
}

/// One that the player has not had, if any is left.
fn pool_seed(DealKind { rules, difficulty, .. }: DealKind, on_table: Option<u32>, store: &Store) -> Option<u32> {
    let pool = proven::pool(rules, difficulty);
    let (before, after) = pool.split_at((store.host().random() as usize).checked_rem(pool.len())?);
    let is_unseen = |&&seed: &&u32| on_table != Some(seed) && store.games_of(rules, seed).is_empty();
    after.iter().chain(before).take(POOL_DEALS_TRIED).find(is_unseen).or(after.first()).copied()
}
