//! All help: when the solver is asked, what is done with its answers, and what that costs the player's result.

mod accuracy;
mod asks;
mod ending;
mod finish;
mod hints;
mod meter;
mod peeks;
mod preview;
mod spare;

use spider_core::{Game, Move};
use spider_protocol::{Advice, Answer, Ask, Finding, Question};

use self::accuracy::Accuracy;
use self::asks::Asks;
pub use self::ending::Ending;
use self::ending::Endings;
use self::hints::Hints;
pub use self::hints::ShownPlan;
use self::meter::Meter;
pub use self::peeks::Peek;
use self::preview::Preview;
use self::spare::Spare;
use crate::activity::{Activity, Exercise, Playback, Review};
use crate::dealer::DealKind;
use crate::hand::has_useful_move;
use crate::notice::Source;
use crate::settings::{Setting, Settings};
use crate::store::Store;
use crate::tabletop::{Change, Extent, Tabletop};

#[derive(Default)]
pub struct Coach {
    asks: Asks,
    hints: Hints,
    preview: Option<Preview>,
    meter: Meter,
    endings: Endings,
    spare: Spare,
    accuracy: Accuracy,
    /// What the player has been asked to agree to.
    peek: Option<Peek>,
    /// The moves of Finish, if it can be used.
    finish: Option<Vec<Move>>,
    /// A better line from a review, until the game that goes on from there is on the table.
    carried_plan: Option<(Advice, Source)>,
    /// All that this position calls for has been asked or shown.
    has_seen_position: bool,
    /// What the page's owner has taken away. The meter is a kind of hint, and accuracy is for Statistics.
    are_hints_hidden: bool,
    are_stats_hidden: bool,
}

impl Coach {
    /// All that the solver should be working on.
    pub fn asks(&self) -> &[Ask] {
        self.asks.open()
    }

    /// The cards as a preview has moved them, if one is on.
    pub fn previewed_game(&self) -> Option<&Game> {
        self.preview.as_ref().map(Preview::game)
    }

    /// The move that the table points at.
    pub fn pointed_move(&self) -> Option<Move> {
        self.hints.pointed()
    }

    /// The same, but only once for each time that it is pointed at.
    pub fn take_newly_pointed_move(&mut self) -> Option<Move> {
        self.hints.take_newly_pointed()
    }

    pub fn plan(&self) -> Option<ShownPlan> {
        self.hints.shown_plan()
    }

    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// How the player's game has ended, if it has.
    pub fn ending(&self, table: &Tabletop) -> Option<Ending> {
        self.endings.of(table)
    }

    /// The same, if its card should be showing.
    pub fn shown_ending(&self, table: &Tabletop) -> Option<Ending> {
        self.endings.shown(table).filter(|_| !self.asks.has(Question::Rescue))
    }

    pub fn close_ending(&mut self, table: &Tabletop) {
        self.endings.close(table);
    }

    /// Whether the player's game is on the table, and known to be lost.
    pub fn is_over(&self, table: &Tabletop) -> bool {
        table.activity().shows_own_game() && self.ending(table).is_some_and(|ending| ending != Ending::Won)
    }

    pub fn reopen_ending(&mut self, table: &mut Tabletop, store: &Store) -> Change {
        self.endings.reopen();
        table.leave(store)
    }

    /// A lesson always shows its next move.
    pub fn point_along_lesson(&mut self, table: &Tabletop) -> Change {
        self.hints.point_at(table.exercise().and_then(Exercise::guided_move));
        Change::default()
    }

    pub fn can_finish(&self, table: &Tabletop) -> bool {
        self.finish.is_some() && table.activity().playback().is_none()
    }

    pub fn set_controls(&mut self, shown: &[String]) {
        let is_hidden = |name| !shown.iter().any(|control| control == name);
        (self.are_hints_hidden, self.are_stats_hidden) = (is_hidden("hint"), is_hidden("stats"));
    }

    pub fn take_spare_deal(&mut self, kind: DealKind) -> Option<u32> {
        self.spare.take(kind)
    }

    /// Shows the next move of the plan that is being followed, or else the next best plan. With `is_best` it is always
    /// the best, for whatever position is on the table when the answer comes.
    pub fn hint(&mut self, is_best: bool, table: &mut Tabletop, store: &Store) -> Change {
        self.hints.give(is_best, table, &mut self.asks, store)
    }

    pub fn drop_hint(&mut self) -> Change {
        self.hints.put_away(&mut self.asks)
    }

    /// Makes the reviewed position the game in play. A better line stays in view there.
    pub fn play_on(&mut self, table: &mut Tabletop, store: &Store) -> Change {
        self.carried_plan = table.review().and_then(Review::better_line);
        table.play_on(store)
    }

    pub fn play_plan(&mut self, table: &mut Tabletop, store: &Store) -> Change {
        match self.hints.rest_of_plan(table.position()).filter(|_| !table.is_read_only()) {
            Some(moves) => table.play_out(Playback::new(moves, Playback::PLAN_MILLIS), store),
            None => Change::default(),
        }
    }

    pub fn finish(&mut self, table: &mut Tabletop, store: &Store) -> Change {
        let moves = self.finish.take();
        moves.map_or_else(Change::default, |moves| table.play_out(Playback::new(moves, Playback::FINISH_MILLIS), store))
    }

    /// Follows every change of the cards, so that no answer about an old position is ever used.
    pub fn follow(&mut self, extent: Extent, table: &Tabletop, store: &Store) {
        self.asks.keep_only(&[Question::NewDeal, Question::Accuracy, Question::Review, Question::Coach]);
        (self.preview, self.peek, self.finish, self.has_seen_position) = (None, None, None, false);
        self.hints.forget_position(extent >= Extent::OtherLine || table.review().is_some());
        self.meter.forget_position(extent >= Extent::OtherLine);
        self.accuracy.follow(extent, table);
        self.endings.follow(extent, table);
        if extent >= Extent::OtherGame {
            self.asks.goal = table.exercise().and_then(Exercise::goal);
            self.asks.cancel(&[Question::Review, Question::Coach]);
            if table.review().is_some_and(|review| review.playback().is_none()) {
                self.asks.ask(Question::Coach, table.shown(), store);
            }
        }
    }

    /// Asks and shows what the table now calls for. It follows every intent.
    pub fn consult(&mut self, table: &mut Tabletop, next_deal: DealKind, settings: &Settings, store: &Store) -> Change {
        self.spare.seek(next_deal, table.game().record(), &mut self.asks, store);
        self.endings.remember(table);
        if self.preview.is_some() {
            return Change::default();
        }
        let resumed = self.hints.resume(table, &mut self.asks, store);
        let is_players_turn = table.activity().playback().is_none();
        let change = match table.activity() {
            Activity::Exercise(exercise) if !is_players_turn => {
                self.hints.point_at(exercise.playback().and_then(Playback::next));
                resumed
            }
            _ if !is_players_turn || std::mem::replace(&mut self.has_seen_position, true) => resumed,
            _ => resumed.then(self.look_at_position(table, store)),
        };
        // In an open game it would answer "Can I win?" after every move.
        let is_metered = settings.is_on(Setting::Meter)
            && !self.are_hints_hidden
            && !self.is_over(table)
            && !table.rules().variant.is_open();
        self.meter.consult(is_metered, table, &mut self.asks, store);
        change
    }

    /// The milliseconds after which there is work for [`Self::catch_up`].
    pub fn wait(&self, table: &Tabletop) -> Option<u32> {
        self.accuracy.wait(table).filter(|_| !self.are_stats_hidden)
    }

    /// Does what was put off so as not to hold up a deal.
    pub fn catch_up(&mut self, table: &Tabletop) {
        if self.wait(table).is_some() {
            self.accuracy.end_wait();
        }
    }

    pub fn wants_past_game(&self) -> bool {
        self.accuracy.wants_game()
    }

    /// Has a past game reviewed, if there is one.
    pub fn assess(&mut self, code: Option<&str>, store: &Store) {
        self.accuracy.ask_about(code, &mut self.asks, store);
    }

    /// Takes the solver's answer to an ask, if that is still open.
    pub fn learn(&mut self, id: u32, answer: Answer, table: &mut Tabletop, store: &Store) -> Change {
        let Some(question) = self.asks.answered(id, answer.is_final()) else { return Change::default() };
        match (question, answer) {
            (_, Answer::Hints(plans)) => return self.hints.learn(plans, table, &mut self.asks, store),
            (_, Answer::Chance(chance)) => self.meter.learn(chance, table, store),
            (_, Answer::Deal(seed)) => self.spare.learn(seed),
            (Question::Watch, Answer::Verdict { finding, .. }) => {
                if finding == Finding::Unwinnable {
                    self.accuracy.note_loss();
                }
                return self.endings.learn(finding, table, store);
            }
            (_, Answer::Verdict { finding, moves }) => {
                return self.learn_verdict(question, finding, &moves, table, store);
            }
            (Question::Rescue, Answer::Chart(chart)) => return peeks::rescue(&chart, table, store),
            (Question::Accuracy, Answer::Report(report)) => self.accuracy.learn(&report, store),
            (_, Answer::Chart(chart)) => {
                if let Some(review) = table.review_mut() {
                    review.learn_chart(chart, store);
                }
                self.has_seen_position = false;
            }
            (_, Answer::Report(report)) => {
                self.accuracy.learn_from_review(&report, table, store);
                self.has_seen_position = false;
                if let Some(highlight) = table.review_mut().and_then(|review| review.learn_report(report, store)) {
                    return table.go_to(highlight, store);
                }
            }
            (_, answer) => return table.learn_of_exercise(answer, store),
        }
        Change::default()
    }

    fn look_at_position(&mut self, table: &Tabletop, store: &Store) -> Change {
        let position = table.position();
        match table.activity() {
            Activity::Review(review) => {
                let better = review.better_line().filter(|_| self.hints.pointed().is_none());
                return better
                    .map_or_else(Change::default, |(advice, source)| self.hints.keep(advice, source, position));
            }
            _ if table.is_lesson() => return self.point_along_lesson(table),
            Activity::Exercise(exercise) if exercise.is_preparing() => {
                self.asks.ask(Question::SetExercise, table.shown(), store)
            }
            Activity::Exercise(exercise) if exercise.needs_marking() => {
                self.asks.ask(Question::MarkExercise, table.shown(), store)
            }
            Activity::Exercise(_) => {}
            _ if !position.stock().is_empty() => self.endings.reopen(),
            _ if self.endings.of(table).is_none() => {
                self.finish = finish::tidying(position);
                if position.rules().variant.is_open() && has_useful_move(position) {
                    self.endings.reopen();
                } else if self.finish.is_none() {
                    self.asks.ask(Question::Watch, table.shown(), store);
                }
            }
            _ => {}
        }
        match self.carried_plan.take() {
            Some((advice, source)) => self.hints.keep(advice, source, position),
            None => self.hints.follow_plan(position),
        }
    }
}
