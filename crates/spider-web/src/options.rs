//! A game as a page, a link or a player asks for it.

use spider_core::daily::{Dailies, FIRST_DAY};
use spider_core::{Difficulty, Rules, TextError, digits, parse_seed};
use tsify::Tsify;

use crate::notice::{Blame, Notice, Refusal};
use crate::settings::Settings;

/// Unchecked text, any part of which may be missing.
#[derive(Clone, Debug, Default, Tsify)]
#[tsify(rename = "DealText")]
pub struct Options {
    #[tsify(optional)]
    pub game: Option<String>,
    #[tsify(optional)]
    pub suits: Option<String>,
    #[tsify(optional)]
    pub seed: Option<String>,
    #[tsify(optional)]
    pub relaxed: Option<String>,
    #[tsify(optional)]
    pub difficulty: Option<String>,
    /// A day, counted from 1970, after `~` if it stands for whatever day it is. Its deal takes the place of any seed.
    #[tsify(optional)]
    pub daily: Option<String>,
    /// Present if the page is to open on these rules, whatever the player has moved on to.
    #[tsify(optional)]
    pub lock: Option<String>,
    /// Settings for a player who has not chosen them, as `name=value` pairs.
    #[tsify(optional)]
    pub defaults: Option<String>,
}

impl Options {
    pub(crate) fn complaint_about_defaults(&self) -> Option<Notice> {
        let is_sound = Settings::default().set_pairs(self.defaults.as_deref()?);
        let message = "give settings such as \"fourColour=on tap=select\"".into();
        (!is_sound).then_some(Notice::BadOption { refusal: Refusal { blame: Blame::Defaults, message } })
    }
}

/// The readable options, laid over default rules.
pub struct Request {
    pub rules: Rules,
    pub seed: Option<u32>,
    pub difficulty: Option<Option<Difficulty>>,
    pub is_daily: bool,
    /// No date was named for the daily deal.
    pub is_todays: bool,
    pub is_empty: bool,
    errors: Vec<Refusal>,
}

impl Request {
    pub fn read(options: &Options, defaults: Rules) -> Self {
        let mut request = Self {
            rules: defaults,
            seed: None,
            difficulty: None,
            is_daily: false,
            is_todays: false,
            is_empty: options.lock.is_none(),
            errors: Vec::new(),
        };
        let text_error = |error: TextError| error.to_string();
        let Options { game, suits, seed, relaxed, difficulty, daily, .. } = options;
        for (blame, text) in [
            (Blame::Game, game),
            (Blame::Suits, suits),
            (Blame::Seed, seed),
            (Blame::Relaxed, relaxed),
            (Blame::Difficulty, difficulty),
            (Blame::Daily, daily),
        ] {
            let Some(text) = text.as_deref() else { continue };
            let read = match blame {
                Blame::Game => text.parse().map(|variant| request.rules.variant = variant).map_err(text_error),
                Blame::Suits => text.parse().map(|suits| request.rules.suits = suits).map_err(text_error),
                Blame::Seed => parse_seed(text).map(|seed| request.seed = Some(seed)).map_err(text_error),
                Blame::Difficulty => read_difficulty(text).map(|grade| request.difficulty = Some(grade)),
                Blame::Daily => request.take_daily(text),
                _ => read_switch(text).map(|relaxed| request.rules.relaxed = relaxed),
            };
            match read {
                Ok(()) => request.is_empty = false,
                Err(message) => request.errors.push(Refusal { blame, message }),
            }
        }
        request.rules = request.rules.normalized();
        request
    }

    /// For a request that is refused if any part of it is wrong.
    pub fn checked(options: &Options, defaults: Rules) -> Result<Self, Refusal> {
        let mut request = Self::read(options, defaults);
        request.errors.pop().map_or(Ok(request), Err)
    }

    /// For a request that goes ahead without the parts that are wrong.
    pub fn complaints(&mut self, options: &Options) -> Vec<Notice> {
        let errors = std::mem::take(&mut self.errors).into_iter().map(|refusal| Notice::BadOption { refusal });
        options.complaint_about_defaults().into_iter().chain(errors).collect()
    }

    fn take_daily(&mut self, day: &str) -> Result<(), String> {
        let today = day.strip_prefix("~");
        self.is_todays = today.is_some();
        let day = parse_seed(today.unwrap_or(day)).ok().filter(|&day| day >= FIRST_DAY);
        let day = day.ok_or("daily must be a date such as 2026-03-01, in 2026 or later")?;
        self.rules = Rules { suits: self.rules.suits, ..Rules::default() };
        (self.seed, self.is_daily) = (Some(Dailies::new(self.rules.suits).seed(day)), true);
        Ok(())
    }

    /// A word that is the same for the same rules and grade, and empty when nothing was asked.
    pub fn signature(&self) -> String {
        let mut signature = String::new();
        if !self.is_empty {
            digits::write(&mut signature, self.rules.index() % 64, 1);
        }
        if let Some(grade @ Some(_)) = self.difficulty {
            digits::write(&mut signature, Difficulty::to_bits(grade), 1);
        }
        signature
    }
}

fn read_difficulty(text: &str) -> Result<Option<Difficulty>, String> {
    let grade = Difficulty::from_name(text.trim_ascii());
    let is_known = grade.is_some() || text.trim_ascii().eq_ignore_ascii_case("any");
    if is_known { Ok(grade) } else { Err("difficulty must be any, easy, medium or hard".into()) }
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
