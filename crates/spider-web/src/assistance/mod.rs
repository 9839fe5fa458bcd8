//! All help: when the solver is asked, what is done with its answers, and what that costs the player's result.

mod asks;
mod ending;
mod finish;
mod hints;
mod peeks;
mod playback;
mod review;

use spider_core::{Move, Rules, Status};

use self::asks::Asks;
pub use self::asks::{Ask, Finding, Question};
pub use self::ending::Ending;
use self::hints::Hints;
pub use self::peeks::Peek;
pub use self::playback::Playback;
pub use self::review::Review;
use crate::session::Session;
use crate::settings::Setting;

#[derive(Default)]
pub struct Assistance {
    pub asks: Asks,
    hints: Hints,
    /// What the player has been asked to agree to.
    peek: Option<Peek>,
    /// The moves of Finish, if it can be used.
    tidying: Option<Vec<Move>>,
    /// This position has had its look for an end.
    is_watched: bool,
    /// The solver has proven that no order of moves wins from this place in the line.
    hopeless_from: Option<usize>,
    closed_ending: Option<Ending>,
    /// The rules of the latest search for a fresh winnable deal, and its seed once found.
    spare_deal: Option<(Rules, Option<u32>)>,
}

impl Assistance {
    /// No answer about an old position is ever used.
    pub fn forget_position(&mut self, cursor: usize) {
        self.asks.keep_only(&[Question::NewDeal, Question::Review]);
        self.hints.forget();
        (self.peek, self.tidying, self.is_watched) = (None, None, false);
        self.hopeless_from.take_if(|from| cursor < *from);
        self.closed_ending.take_if(|ending| *ending != Ending::Hopeless);
    }

    pub fn forget_game(&mut self) {
        self.asks.keep_only(&[Question::NewDeal]);
        (self.hopeless_from, self.closed_ending) = (None, None);
    }

    pub fn take_spare_deal(&mut self, rules: Rules) -> Option<u32> {
        self.spare_deal.take_if(|(proven_for, seed)| *proven_for == rules && seed.is_some())?.1
    }
}

impl Session {
    /// Asks the solver what the table now calls for. It follows every intent.
    pub(crate) fn consult(&mut self) {
        let rules = self.record.rules();
        if self.settings.is_on(Setting::Winnable) && self.assistance.spare_deal.is_none_or(|(asked, _)| asked != rules)
        {
            self.assistance.spare_deal = Some((rules, None));
            self.assistance.asks.ask(Question::NewDeal, &self.record);
        }
        self.resume_best_hint();
        let is_players_turn = !self.mode.is_review() && !self.mode.is_playback();
        if !is_players_turn || std::mem::replace(&mut self.assistance.is_watched, true) {
            return;
        }
        let position = self.record.game().position();
        if !position.stock().is_empty() {
            self.assistance.closed_ending = None;
        } else if position.status() == Status::Playing && self.assistance.hopeless_from.is_none() {
            self.assistance.tidying = finish::tidying(position);
            if self.assistance.tidying.is_none() {
                self.assistance.asks.ask(Question::Watch, &self.record);
            }
        }
    }

    /// Without a seed, the built-in pool goes on serving.
    pub(crate) fn learn_spare_deal(&mut self, id: u32, seed: Option<u32>) {
        if let (Some(Question::NewDeal), Some((_, spare))) =
            (self.assistance.asks.take(id), &mut self.assistance.spare_deal)
        {
            *spare = seed;
        }
    }
}

fn read_moves(text: &str) -> Vec<Move> {
    text.split([' ']).filter_map(|word| word.parse().ok()).collect()
}
