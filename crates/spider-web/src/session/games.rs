//! Which game is on the table.

use spider_core::record::{Author, Facts, ROOT, Record};
use spider_core::{Difficulty, Game, Rules, Variant};

use super::options::Request;
use super::{Offer, Options, Session};
use crate::mode::Mode;
use crate::notice::{Blame, Notice, Refusal};
use crate::proven;
use crate::settings::{Setting, Settings};
use crate::store::{key_of, parts};

impl Session {
    /// Shows the game that a page's options ask for. A saved game that fits them is resumed, and none is lost.
    pub(super) fn open(&mut self, options: &Options) {
        let request = self.accept(options);
        self.terms.difficulty = request.difficulty;
        let is_first = self.revision == 0;
        match self.saved_game_for(&request, is_first) {
            Some(record) if key_of(&record) == self.key && !self.mode.is_review() => self.sync(),
            Some(record) => self.switch_to(record, false),
            None => self.deal(request.rules, request.seed),
        }
        if is_first && !self.record.is_begun() {
            self.offer_own_game();
        }
        for refusal in request.errors {
            self.notices.push(Notice::BadOption { refusal });
        }
    }

    fn accept(&mut self, options: &Options) -> Request {
        let request = Request::read(options, Rules::default());
        self.saved.asked = request.signature();
        self.terms.only = options.lock.as_ref().map(|_| request.rules);
        self.store.defaults = options.defaults.clone().unwrap_or_default();
        if !parts(&self.store.defaults).all(|pair| Settings::default().set_pair(pair)) {
            let message = "give settings such as \"fourColour=on tap=select\"".into();
            self.notices.push(Notice::BadOption { refusal: Refusal { blame: Blame::Defaults, message } });
        }
        self.settings = self.store.settings();
        request
    }

    /// Whether the page would let the player go to this game.
    pub(super) fn is_offered(&self, record: &Record) -> bool {
        self.terms.only.is_none_or(|rules| rules == record.rules())
    }

    pub(crate) fn wanted_difficulty(&self) -> Option<Difficulty> {
        self.terms.difficulty.unwrap_or_else(|| Difficulty::from_name(self.settings.get(Setting::Difficulty)))
    }

    pub(super) fn set_asked(&mut self, options: &Options) {
        self.accept(options);
        self.store.note_recent(&self.key, &self.saved.asked);
    }

    pub(super) fn keep_to(&mut self, games: &[Variant], deal: Options) {
        if let Some(first) =
            games.first().filter(|_| deal.game.is_none() && !games.contains(&self.shown().rules().variant))
        {
            self.open(&Options { game: Some(first.name().into()), ..deal });
            self.slips.clear();
        }
    }

    fn saved_game_for(&self, request: &Request, is_first: bool) -> Option<Record> {
        let fits = |record: &Record| {
            let has_grade = request.difficulty.flatten().is_none_or(|grade| record.facts.difficulty == Some(grade));
            record.rules() == request.rules && request.seed.map_or(has_grade, |seed| record.game().seed() == Some(seed))
        };
        for recent in [self.store.recent_in_tab(), self.store.recent()] {
            // Under the same options as before, the player gets back whatever game they had moved on to.
            let is_return =
                is_first && request.seed.is_none() && (request.is_empty || recent.asked == self.saved.asked);
            let last = recent.games.first().and_then(|key| self.store.load(key));
            if let Some(record) = last.filter(|record| (is_return && self.is_offered(record)) || fits(record)) {
                return Some(record);
            }
        }
        let deal = request.seed.map(|seed| Game::deal(request.rules, seed));
        self.store.latest_in_progress(deal.as_ref(), &|record| (request.is_empty && is_first) || fits(record))
    }

    /// Options left out stay as they are, but for the seed.
    pub(super) fn request(&self, options: &Options) -> Result<Request, Refusal> {
        let mut request = Request::read(options, self.shown().rules());
        request.errors.pop().map_or(Ok(request), Err)
    }

    /// A daily deal that has been begun is taken up again.
    pub(super) fn new_game(&mut self, options: &Options) -> Result<(), Refusal> {
        let request = self.request(options)?;
        self.terms.difficulty = request.difficulty.or(self.terms.difficulty);
        let saved = if request.is_daily { self.saved_game_for(&request, false) } else { None };
        match saved.filter(Record::is_in_progress) {
            Some(record) => self.switch_to(record, false),
            None => self.deal(request.rules, request.seed),
        }
        Ok(())
    }

    pub(super) fn load(&mut self, code: &str) {
        if let Ok(record) = Record::from_code(code) {
            self.start(record.game().clone(), Facts::default());
        }
    }

    pub(super) fn resume(&mut self, key: &str) {
        if let Some(record) = self.store.load(key) {
            self.switch_to(record, false);
        }
    }

    /// Begins another line from the start. After a win, the same deal is a new game.
    pub(super) fn restart(&mut self) {
        let (game, facts) = (self.game(), self.shown().facts);
        if self.shown().win.is_some() || key_of(self.shown()) != self.key {
            let again = match game.seed() {
                Some(seed) => Game::deal(game.start().rules(), seed),
                None => Game::from_position(game.start().clone()),
            };
            return self.start(again, Facts { assisted: facts.assisted, ..facts.of_the_deal() });
        }
        self.leave();
        self.wind_clock();
        if self.record.tip() != ROOT {
            self.slips.note(&self.record, Offer::Restarted);
        }
        self.rewind();
        self.show_another(true);
    }

    pub(crate) fn rewind(&mut self) {
        self.record.follow(ROOT, 0);
        if self.record.is_in_progress() {
            let facts = &mut self.record.facts;
            (facts.restarted, facts.earlier_millis) = (true, facts.millis);
        }
        self.clock.stop();
        self.save_place();
    }

    pub(super) fn deal(&mut self, rules: Rules, seed: Option<u32>) {
        let winnable = if seed.is_none() && self.wants_winnable() { self.winnable_seed(rules) } else { None };
        let seed = seed.or(winnable).unwrap_or_else(|| self.store.host.random());
        let difficulty = winnable.map_or_else(|| proven::grade(rules, seed), |_| self.wanted_difficulty());
        let proven = winnable.is_some() || difficulty.is_some() || proven::is_proven(rules, seed);
        self.start(Game::deal(rules, seed), Facts { proven, difficulty, ..Facts::default() });
    }

    /// The solver's spare if it has one ready, else one from the pool that the player has not had, if any is left.
    fn winnable_seed(&mut self, rules: Rules) -> Option<u32> {
        if let Some(seed) = self.take_spare_deal(rules) {
            return Some(seed);
        }
        let pool = proven::pool(rules, self.wanted_difficulty());
        let (before, after) = pool.split_at((self.store.host.random() as usize).checked_rem(pool.len())?);
        let is_unseen = |&&seed: &&u32| {
            self.record.game().seed() != Some(seed) && !self.store.has_result(seed, &|result| result.rules == rules)
        };
        after.iter().chain(before).take(24).find(is_unseen).or(after.first()).copied()
    }

    fn start(&mut self, game: Game, facts: Facts) {
        let mut record = Record::new(game, Author::Player, facts);
        self.store.name(&mut record);
        record.facts.changed_at = self.store.host.now();
        let has_ended = self.record.win.is_some() && self.ending().is_some();
        if !self.key.is_empty() && !has_ended {
            self.wind_clock();
            self.slips.note(&self.record, if self.record.is_begun() { Offer::Left } else { Offer::LeftUnplayed });
        }
        self.put_on_table(record, true);
    }

    /// Leaves the present game on the shelf and puts a saved one on the table.
    pub(crate) fn switch_to(&mut self, record: Record, fresh: bool) {
        self.slips.clear();
        self.put_on_table(record, fresh);
    }

    pub(super) fn put_on_table(&mut self, record: Record, fresh: bool) {
        if self.clock.is_running() {
            self.sync();
        }
        self.clock.stop();
        (self.key, self.record, self.mode) = (key_of(&record), record, Mode::Playing);
        self.saved.forget_game();
        self.sync();
        self.store.note_recent(&self.key, &self.saved.asked);
        self.show_another(fresh);
        if fresh {
            self.report_end();
        }
    }
}
