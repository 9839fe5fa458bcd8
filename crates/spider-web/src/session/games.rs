//! Which game is on the table.

use spider_core::{Game, Position, Rules, Suits, TextError, Variant, digits, parse_seed};

use super::Session;
use crate::notice::Notice;
use crate::play::Play;
use crate::proven::{self, Dailies};
use crate::table::Identities;

/// A game as a page, a link or a player asks for it: unchecked text, any part of which may be missing.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub game: Option<String>,
    pub suits: Option<String>,
    pub seed: Option<String>,
    pub relaxed: Option<String>,
}

/// The readable options, laid over default rules.
struct Request {
    rules: Rules,
    seed: Option<u32>,
    is_empty: bool,
    errors: Vec<(&'static str, String)>,
}

impl Request {
    fn read(options: &Options, defaults: Rules) -> Self {
        let mut request = Self { rules: defaults, seed: None, is_empty: true, errors: Vec::new() };
        let text_error = |error: TextError| error.to_string();
        let Options { game, suits, seed, relaxed } = options;
        for (name, text) in [("game", game), ("suits", suits), ("seed", seed), ("relaxed", relaxed)] {
            let Some(text) = text.as_deref() else { continue };
            let read = match name {
                "game" => text.parse::<Variant>().map(|variant| request.rules.variant = variant).map_err(text_error),
                "suits" => text.parse::<Suits>().map(|suits| request.rules.suits = suits).map_err(text_error),
                "seed" => parse_seed(text).map(|seed| request.seed = Some(seed)).map_err(text_error),
                _ => read_switch(text).map(|relaxed| request.rules.relaxed = relaxed),
            };
            match read {
                Ok(()) => request.is_empty = false,
                Err(message) => request.errors.push((name, message)),
            }
        }
        request
    }

    fn signature(&self) -> String {
        let mut signature = String::new();
        if !self.is_empty {
            digits::write(&mut signature, self.rules.index(), 1);
        }
        signature
    }
}

fn read_switch(text: &str) -> Result<bool, String> {
    let is_one_of = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text.trim_ascii()));
    if is_one_of(&["", "true", "1", "yes", "on", "relaxed"]) {
        Ok(true)
    } else if is_one_of(&["false", "0", "no", "off"]) {
        Ok(false)
    } else {
        Err("relaxed must be true or false".into())
    }
}

impl Session {
    /// Shows the game that a page's options ask for. A saved game that fits them is resumed, and none is lost.
    pub fn open(&mut self, options: &Options) {
        let request = Request::read(options, Rules::default());
        self.asked = request.signature();
        let is_first = self.revision == 0;
        if request.is_empty && !is_first {
            self.save();
        } else {
            match self.saved_game_for(&request, is_first) {
                Some(play) if play.slot == self.play.slot && self.parked.is_none() => self.save(),
                Some(play) => self.switch_to(play, false),
                None => self.deal(request.rules, request.seed),
            }
        }
        for (name, message) in request.errors {
            self.notices.push(Notice::BadOption { name, message });
        }
    }

    /// Notes that the page's options have changed, without leaving the game.
    pub fn set_asked(&mut self, options: &Options) {
        self.asked = Request::read(options, Rules::default()).signature();
        self.save();
    }

    fn saved_game_for(&self, request: &Request, is_first: bool) -> Option<Play> {
        let fits = |play: &Play| {
            play.rules() == request.rules && request.seed.is_none_or(|seed| play.game.seed() == Some(seed))
        };
        // Under the same options as before, the player gets back whatever game they had moved on to.
        let bookmarked = self.store.bookmarks().find_map(|bookmark| {
            let is_return = is_first && request.seed.is_none() && (request.is_empty || bookmark.asked == self.asked);
            self.store.load(bookmark.slot).filter(|play| is_return || fits(play))
        });
        let is_wanted = |play: &Play| play.is_in_progress() && (request.is_empty || fits(play));
        bookmarked.or_else(|| self.store.shelf().into_iter().find(is_wanted))
    }

    /// Starts a game. Options left out stay as they are, but for the seed.
    pub fn new_game(&mut self, options: &Options) -> Result<(), String> {
        let mut request = Request::read(options, self.play.rules());
        if let Some((_, message)) = request.errors.pop() {
            return Err(message);
        }
        self.deal(request.rules, request.seed);
        Ok(())
    }

    /// Resumes or starts the daily deal. Days count from 1970.
    pub fn play_daily(&mut self, suits: Suits, day: u32) {
        let (rules, seed) = (Rules { suits, ..Rules::default() }, Some(Dailies::new(suits).seed(day)));
        let is_it = |play: &Play| play.is_in_progress() && play.rules() == rules && play.game.seed() == seed;
        match self.store.shelf().into_iter().find(is_it) {
            Some(play) => self.switch_to(play, false),
            None => self.deal(rules, seed),
        }
    }

    pub fn load(&mut self, position: Position) {
        let play = self.new_play(Game::from_position(position));
        self.switch_to(play, true);
    }

    /// Goes back to the start of this deal. Unless it was won, it is still the same game in the statistics.
    pub fn restart(&mut self) {
        let old = &self.play;
        let game = match old.game.seed() {
            Some(seed) => Game::deal(old.rules(), seed),
            None => Game::from_position(old.game.start().clone()),
        };
        let mut play = Play { proven: old.proven, assisted: old.assisted, ..self.new_play(game) };
        if !old.is_won() {
            (play.id, play.undos, play.hints) = (old.id, old.undos, old.hints);
            play.restarted = old.begun || old.restarted;
        }
        self.switch_to(play, true);
    }

    /// Gives whether the save was there.
    pub fn resume(&mut self, slot: u64) -> bool {
        self.store.load(slot).map(|play| self.switch_to(play, false)).is_some()
    }

    /// Returns to the game just left.
    pub fn take_back(&mut self) -> bool {
        self.left.is_some_and(|slot| self.resume(slot))
    }

    /// Whether the next deal would be better for a fresh seed that the solver has won.
    pub fn wants_spare_deal(&self) -> bool {
        self.settings.is("winnable", "on") && self.spare_deal.is_none_or(|(rules, _)| rules != self.play.rules())
    }

    pub fn offer_spare_deal(&mut self, proven: &Game) {
        self.spare_deal = proven.seed().map(|seed| (proven.start().rules(), seed));
    }

    fn deal(&mut self, rules: Rules, seed: Option<u32>) {
        let winnable =
            if seed.is_none() && self.settings.is("winnable", "on") { self.winnable_seed(rules) } else { None };
        let seed = seed.or(winnable).unwrap_or_else(|| self.store.host.random());
        let mut play = self.new_play(Game::deal(rules, seed));
        play.proven = winnable.is_some() || proven::is_proven(rules, seed);
        self.switch_to(play, true);
    }

    /// The solver's spare if it has one ready, else one from the pool that the player has not had, if any is left.
    fn winnable_seed(&mut self, rules: Rules) -> Option<u32> {
        if let Some((_, seed)) = self.spare_deal.take_if(|&mut (proven_for, _)| proven_for == rules) {
            return Some(seed);
        }
        let pool = proven::pool(rules);
        let (before, after) = pool.split_at((self.store.host.random() as usize).checked_rem(pool.len())?);
        let is_unseen =
            |&&seed: &&u32| self.play.game.seed() != Some(seed) && self.store.results_for(rules, seed).next().is_none();
        after.iter().chain(before).take(8).find(is_unseen).or(after.first()).copied()
    }

    pub(super) fn new_play(&self, game: Game) -> Play {
        Play::new(game, self.store.new_id(), self.store.free_slot())
    }

    /// Leaves the present game on the shelf and puts another on the table.
    pub(super) fn switch_to(&mut self, play: Play, fresh: bool) {
        if let Some(real) = self.parked.take() {
            self.play = real;
        } else if self.clock_started.is_some() && !self.is_overtaken() {
            self.save();
        }
        let is_another = self.play.slot != play.slot;
        // After two slips in a row, the game worth taking back is still the one with moves in it.
        if is_another && self.play.begun {
            self.left = Some(self.play.slot);
        }
        self.left.take_if(|slot| *slot == play.slot);
        let can_take_back = is_another && self.left.is_some() && !self.play.is_won();
        self.put_on_table(play, Notice::Started { fresh, can_take_back });
        if fresh {
            self.store.tidy_shelf(&[self.play.slot, self.left.unwrap_or(0)]);
            self.report_status();
        }
    }

    /// Shows a game without leaving another.
    pub(super) fn adopt(&mut self, play: Play) {
        self.put_on_table(play, Notice::Started { fresh: false, can_take_back: false });
    }

    fn put_on_table(&mut self, play: Play, notice: Notice) {
        self.clock_started = None;
        self.saved_text = self.store.saved_text(play.slot).unwrap_or_default();
        self.identities = Identities::of(&play.game);
        self.play = play;
        self.notices.push(notice);
        self.moved();
    }
}
