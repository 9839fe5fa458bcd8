//! A game as a page, a link or a player asks for it.

use spider_core::{Rules, TextError, digits, parse_seed};
use tsify::Tsify;

use crate::notice::{Blame, Refusal};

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
}

/// The readable options, laid over default rules.
pub struct Request {
    pub rules: Rules,
    pub seed: Option<u32>,
    pub is_empty: bool,
    pub errors: Vec<Refusal>,
}

impl Request {
    pub fn read(options: &Options, defaults: Rules) -> Self {
        let mut request = Self { rules: defaults, seed: None, is_empty: true, errors: Vec::new() };
        let text_error = |error: TextError| error.to_string();
        let Options { game, suits, seed, relaxed } = options;
        for (blame, text) in
            [(Blame::Game, game), (Blame::Suits, suits), (Blame::Seed, seed), (Blame::Relaxed, relaxed)]
        {
            let Some(text) = text.as_deref() else { continue };
            let read = match blame {
                Blame::Game => text.parse().map(|variant| request.rules.variant = variant).map_err(text_error),
                Blame::Suits => text.parse().map(|suits| request.rules.suits = suits).map_err(text_error),
                Blame::Seed => parse_seed(text).map(|seed| request.seed = Some(seed)).map_err(text_error),
                _ => read_switch(text).map(|relaxed| request.rules.relaxed = relaxed),
            };
            match read {
                Ok(()) => request.is_empty = false,
                Err(message) => request.errors.push(Refusal { blame, message }),
            }
        }
        request
    }

    /// A word that is the same for the same rules, and empty when nothing was asked.
    pub fn signature(&self) -> String {
        let mut signature = String::new();
        if !self.is_empty {
            digits::write(&mut signature, self.rules.index() % 64, 1);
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
