//! Random histories over one to three tabs, with late storage events, full quotas, kills and wrong clocks. After every
//! step the statistics, the calendar and the saved games are the model's.
//!
//! `HISTORIES` and `SEED` in the environment give a longer run, or another.

mod model;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use spider_core::{Move, Status};

use self::model::{Figures, Game, Model};
use super::*;

const KINDS: [Variant; 2] = [Variant::Spider, Variant::Spiderette];
const TODAY: u32 = 20_812;
const HOUR: i64 = 3_600_000;

#[derive(Clone, Copy, Debug)]
enum Step {
    NewGame,
    Daily,
    Link,
    Continue,
    Move,
    MoveInTwoTabs,
    Undo,
    Win,
    Lose,
    Peek,
    Review,
    Practise,
    Delete,
    Reset,
    Export,
    Import,
    Hear,
    Reload,
    Kill,
    WriteToDisk,
    Quota,
    SetClock,
}

fn any_step() -> impl Strategy<Value = Step> {
    use Step::*;
    let often = [NewGame, Continue, Move, Win, Hear];
    let others = [Daily, Link, MoveInTwoTabs, Undo, Lose, Peek, Review, Practise, Delete, Reset, Export, Import];
    let of_the_browser = [Reload, Kill, WriteToDisk, Quota, SetClock];
    prop::sample::select([&often[..], &often, &often, &others, &[Review], &of_the_browser].concat())
}

fn winning_line(variant: Variant, seed: u32, start: &Position) -> Vec<Move> {
    thread_local!(static KNOWN: RefCell<BTreeMap<(u8, u32), Vec<Move>>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| known.entry((variant as u8, seed)).or_insert_with(|| solution(start)).clone())
}

fn deal(choice: Index) -> (Variant, Options) {
    let (variant, seed) = (KINDS[choice.index(6) / 3], 1 + choice.index(6) % 3);
    (variant, Options { game: Some(variant.name().into()), ..options("1", &seed.to_string()) })
}

struct Run {
    browser: Browser,
    model: Model,
    /// The game on each tab's table.
    tables: Vec<String>,
    files: Vec<(String, Model)>,
    /// A tab, and a save that its import has brought back. It puts that right only when it hears of it from another tab.
    brought_back: BTreeSet<(usize, String)>,
    moves: usize,
}

impl Run {
    fn new(journal: Journal, tabs: usize) -> Self {
        let mut browser = Browser::with_tabs(journal, tabs);
        browser.settle();
        let tables = browser.tabs.iter_mut().map(|tab| tab.page.key()).collect();
        let mut run = Self {
            browser,
            model: Model::default(),
            tables,
            files: Vec::new(),
            brought_back: BTreeSet::new(),
            moves: 0,
        };
        (0..tabs).for_each(|tab| run.look_at(tab));
        run
    }

    fn page(&mut self, tab: usize) -> &mut Page {
        &mut self.browser.tabs[tab].page
    }

    /// Where a saved game stands.
    fn saved(&self, key: &str) -> Option<spider_core::Game> {
        spider_core::Game::from_code(&self.browser.tabs[0].page.records.link_code(key)?).ok()
    }

    fn is_over(&self, key: &str) -> bool {
        self.saved(key).is_some_and(|game| {
            game.position().status() == Status::Stuck
                || self.model.is_over(key, &text_of(&game.line()[..game.cursor()]))
        })
    }

    /// Notes which game a tab has come to show.
    fn look_at(&mut self, tab: usize) {
        let Progress { key, game, seed, daily, .. } = self.page(tab).progress();
        let new = Game::new(game.parse().unwrap(), seed.unwrap(), daily);
        self.model.games.entry(key.clone()).or_insert(new);
        let left = std::mem::replace(&mut self.tables[tab], key.clone());
        self.go_from(&left, &key);
    }

    fn go_from(&mut self, left: &str, to: &str) {
        if left != to && self.model.games.contains_key(left) && self.is_over(left) {
            self.model.give_up(left);
        }
    }

    fn send(&mut self, tab: usize, intent: impl Into<Intent>) {
        self.browser.on(tab, |page| page.send(intent));
        self.look_at(tab);
    }

    fn note_coming_move(&mut self, tab: usize) {
        if !self.page(tab).progress().is_begun {
            self.model.give_up_replaced(&self.tables[tab]);
        }
    }

    fn note_move(&mut self, tab: usize) {
        let (key, line) = (self.tables[tab].clone(), self.page(tab).line());
        self.moves += 1;
        self.model.make_move(&key);
        match self.page(tab).session.game().position().status() {
            Status::Won => self.model.win(&key),
            Status::Stuck => self.model.declare_over(&key, &line),
            Status::Playing => {}
        }
    }

    fn play(&mut self, tab: usize, play: Move) {
        self.note_coming_move(tab);
        self.browser.on(tab, |page| page.play(&play.to_string()));
        self.note_move(tab);
    }

    /// Restarts, and plays up to so many moves of a win. Gives whether it could.
    fn play_winning_line(&mut self, tab: usize, moves: usize) -> bool {
        self.send(tab, Command::Sync);
        let Game { variant, seed, is_won, .. } = self.model.games[&self.tables[tab]];
        let is_winnable = seed < 4 || self.page(tab).progress().proven;
        if is_winnable && !is_won {
            self.send(tab, Command::Restart);
            let line = winning_line(variant, seed, self.page(tab).session.game().start());
            line.into_iter().take(moves).for_each(|play| self.play(tab, play));
        }
        is_winnable && !is_won
    }

    fn any_move(page: &Page, choice: Index) -> Option<Move> {
        let legal: Vec<Move> = page.session.game().position().legal_moves().collect();
        (!legal.is_empty()).then(|| *choice.get(&legal))
    }

    fn take(&mut self, step: Step, tab: usize, choice: Index) {
        let has_journal = self.browser.host.journal.get() == Journal::Working;
        let is_all_stored = self.browser.is_all_stored();
        let (key, unfinished) = (self.tables[tab].clone(), self.model.unfinished());
        match step {
            Step::NewGame => {
                self.send(tab, Command::Sync);
                let (variant, deal) = deal(choice);
                let replaced = self.model.at_stake(&key, variant);
                self.send(tab, Intent::NewGame { deal });
                self.model.games.get_mut(&self.tables[tab]).unwrap().replaced = replaced;
            }
            Step::Daily => self.send(tab, daily(TODAY - 1 - choice.index(2) as u32)),
            Step::Link => self.send(tab, Intent::Open { games: KINDS.into(), deal: deal(choice).1 }),
            Step::Continue if !unfinished.is_empty() => {
                self.send(tab, Intent::Resume { key: choice.get(&unfinished).clone() })
            }
            Step::Move => Self::any_move(self.page(tab), choice).into_iter().for_each(|play| self.play(tab, play)),
            Step::MoveInTwoTabs if self.tables.len() > 1 => {
                self.settle();
                let tabs = [tab, (tab + 1) % self.tables.len()];
                let can_move = tabs.map(|tab| Self::any_move(self.page(tab), choice).is_some());
                if can_move == [true; 2] {
                    tabs.into_iter().for_each(|tab| self.note_coming_move(tab));
                    self.browser.at_once(tabs, |page| page.play(&Self::any_move(page, choice).unwrap().to_string()));
                    tabs.into_iter().for_each(|tab| self.note_move(tab));
                    self.settle();
                }
            }
            Step::Undo => self.send(tab, Command::Undo),
            Step::Win => _ = self.play_winning_line(tab, usize::MAX),
            Step::Lose => {
                while self.page(tab).session.game().position().check(Move::Deal).is_ok() {
                    self.play(tab, Move::Deal);
                }
                self.send(tab, Command::Sync);
                if self.page(tab).asked(Question::Watch).is_some() {
                    self.browser.on(tab, |page| page.answer(Question::Watch, Finding::Unwinnable, ""));
                    let line = self.page(tab).line();
                    self.model.declare_over(&key, &line);
                }
            }
            Step::Peek if self.page(tab).progress().can_check => {
                self.browser.on(tab, Page::peek);
                self.model.reveal(&key);
            }
            Step::Review if self.play_winning_line(tab, 12) => {
                let accuracy = choice.index(101) as u8;
                self.send(tab, Command::Review);
                self.browser.on(tab, |page| page.reply(Question::Coach, report(accuracy, &[(2, 0.2, "")])));
                self.send(tab, Command::Leave);
                if !self.model.is_revealed(&key) {
                    self.model.review(&key, accuracy);
                }
            }
            Step::Practise => self.practise(tab, *choice.get(&KINDS)),
            Step::Delete if !unfinished.is_empty() => self.delete(tab, choice.get(&unfinished)),
            Step::Reset => {
                self.browser.on(tab, |page| page.records.reset_stats());
                self.model.reset();
            }
            Step::Export => {
                let file = self.page(tab).records.export();
                self.files.push((file, self.model.clone()));
            }
            Step::Import if !self.files.is_empty() => {
                let (file, then) = choice.get(&self.files).clone();
                match self.browser.on(tab, |page| page.import(&file)).problem {
                    None => {
                        self.model.import(&then);
                        // A deleted game may be back as an older copy, which a tab that had it open puts right.
                        if self.model.unfinished() != unfinished {
                            let back = self.model.unfinished().into_iter().filter(|key| !unfinished.contains(key));
                            self.brought_back.extend(back.map(|key| (tab, format!("record:{key}"))));
                            self.settle();
                        }
                    }
                    problem => assert!(problem == Some(records::ImportProblem::NoRoom) && !has_journal),
                }
                self.look_at(tab);
            }
            Step::Hear => {
                let before = self.browser.writes();
                self.browser.hear(tab);
                for (key, _) in &self.browser.host.writes.borrow()[before..] {
                    let is_put_right = self.brought_back.remove(&(tab, key.clone()));
                    assert!(is_put_right || !is_all_stored, "a tab that only listens has written {key}");
                }
            }
            Step::Reload if has_journal || is_all_stored => {
                self.send(tab, Intent::See { visibility: Visibility::Hidden });
                let over = Some(key).filter(|key| self.browser.seems_over(key));
                let first = self.browser.reload(tab);
                self.arrive(tab, over, first);
            }
            Step::Kill if has_journal => self.kill(),
            Step::WriteToDisk => self.browser.write_to_disk(),
            Step::Quota if choice.index(3) == 0 => self.browser.host.quota.set(None),
            Step::Quota => self.browser.fill(choice.index(80)),
            Step::SetClock => self.browser.host.clock_error.set(*choice.get(&[0, -HOUR, 365 * 24 * HOUR])),
            _ => {}
        }
    }

    /// Every mistake that is offered is practised.
    fn practise(&mut self, tab: usize, variant: Variant) {
        let waiting = self.model.mistakes(variant);
        if self.page(tab).records.stats(variant, Suits::One).mistakes as usize != waiting.len() {
            return;
        }
        let mistakes = self.page(tab).records.mistakes(variant, Suits::One);
        self.browser.on(tab, |page| page.send(Intent::Exercise { tasks: mistakes }));
        for (key, _) in waiting {
            self.browser.on(tab, |page| page.reply(Question::SetExercise, Answer::NoExercise));
            self.model.practise(&key);
        }
    }

    fn delete(&mut self, tab: usize, key: &String) {
        // Whether such a game still waits for a first move elsewhere depends on how long ago it was replaced.
        let was_replaced = |game: &Game| game.replaced.as_ref() == Some(key);
        let is_doubtful = self.model.games.values().any(was_replaced) && !self.model.has_ended(key);
        if *key == self.tables[tab] || is_doubtful {
            return;
        }
        if self.is_over(key) {
            self.model.give_up(key);
        }
        self.browser.on(tab, |page| page.records.delete_game(key));
        self.model.games.get_mut(key).unwrap().is_deleted = true;
    }

    /// A player who comes back to a game that is over gets a fresh table, and has then left that game.
    fn arrive(&mut self, tab: usize, over: Option<String>, first: String) {
        let left = over.filter(|over| *over != first);
        self.tables[tab] = first;
        self.send(tab, Command::Sync);
        left.inspect(|left| self.go_from(left, &self.tables[tab].clone()));
    }

    fn kill(&mut self) {
        self.browser.kill();
        for tab in 0..self.tables.len() {
            let over = Some(self.browser.last_visited()).filter(|key| self.browser.seems_over(key));
            let first = self.browser.open(&Options::default());
            self.arrive(tab, over, first);
        }
    }

    fn settle(&mut self) {
        self.browser.settle();
        (0..self.tables.len()).for_each(|tab| self.look_at(tab));
    }

    fn check(&self, tab: usize) {
        let (records, model) = (&self.browser.tabs[tab].page.records, &self.model);
        for variant in KINDS {
            let records::Stats { played, won, helped, lost, streak, best_streak, mut accuracy, mistakes, .. } =
                records.stats(variant, Suits::One);
            accuracy.sort_unstable();
            assert_eq!(Figures { played, won, helped, lost, streak, best_streak, accuracy }, model.figures(variant));
            let waiting = model.mistakes(variant);
            let surely = waiting.iter().filter(|(_, has_ended)| *has_ended).count();
            assert!((surely..=waiting.len()).contains(&(mistakes as usize)), "{mistakes} mistakes, not {waiting:?}");
        }
        let calendar = records.calendar(TODAY);
        assert_eq!([calendar.won, calendar.helped, calendar.tried], model.calendar());
        let mut saved: Vec<String> = records.games_in_progress().into_iter().map(|game| game.key).collect();
        saved.sort();
        assert_eq!(saved, model.unfinished());
    }
}

fn config() -> ProptestConfig {
    let given = |name: &str| std::env::var(name).ok().and_then(|number| number.parse().ok());
    let (cases, rng_seed) = (given("HISTORIES").unwrap_or(60) as u32, RngSeed::Fixed(given("SEED").unwrap_or(1)));
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn statistics_and_saves_are_what_the_player_did(
        has_journal in prop::bool::weighted(0.75),
        tabs in 1..=3usize,
        steps in prop::collection::vec((any_step(), any::<Index>(), any::<Index>()), 1..60),
    ) {
        let mut run = Run::new(if has_journal { Journal::Working } else { Journal::Absent }, tabs);
        for (step, tab, choice) in steps {
            let tab = tab.index(tabs);
            run.page(tab).wait(1 + 700 * choice.index(3) as u64);
            // A tab finds that its game has been deleted before it does anything else.
            if run.model.games[&run.tables[tab]].is_deleted {
                run.send(tab, Command::Sync);
            }
            let (writes, moves) = (run.browser.writes(), run.moves);
            let was_all_stored = run.browser.is_all_stored();
            run.take(step, tab, choice);
            run.look_at(tab);
            run.check(tab);
            let (writes, moves) = (run.browser.writes() - writes, run.moves - moves);
            let is_wholesale = matches!(step, Step::Reset | Step::Import | Step::Kill) || !was_all_stored;
            let most = moves + 16 + if is_wholesale { 4 * run.model.games.len() + run.browser.journal.len() } else { 0 };
            prop_assert!(writes <= most, "{step:?} took {writes} writes");
        }
        run.browser.host.quota.set(None);
        run.settle();
        if has_journal {
            run.kill();
        }
        run.check(0);
    }
}
