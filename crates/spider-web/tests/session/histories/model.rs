//! What a player did, and what the rules say must come of it. It knows nothing of storage, tabs or clocks.

use std::collections::{BTreeMap, BTreeSet};

use spider_core::Variant;

/// What Statistics knows of a game. Events have their places in the player's history.
#[derive(Clone, Debug, Default)]
struct Counted {
    given_up: Option<usize>,
    won: Option<(usize, bool)>,
    /// The lines at whose end it was declared over.
    lost_lines: BTreeSet<String>,
    review: Option<(usize, u8)>,
    is_practised: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Game {
    pub variant: Variant,
    pub seed: u32,
    pub day: Option<u32>,
    /// The game that the player gives up by moving here.
    pub replaced: Option<String>,
    pub is_begun: bool,
    pub is_won: bool,
    pub is_deleted: bool,
    counted: Option<Counted>,
}

impl Game {
    pub fn new(variant: Variant, seed: u32, day: Option<u32>) -> Self {
        Self { variant, seed, day, ..Self::default() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub games: BTreeMap<String, Game>,
    revealed: BTreeSet<(u8, u32)>,
    events: usize,
}

#[derive(Debug, Default, PartialEq)]
pub struct Figures {
    pub played: u32,
    pub won: u32,
    pub helped: u32,
    pub lost: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// From low to high.
    pub accuracy: Vec<u8>,
}

impl Model {
    fn next_event(&mut self) -> usize {
        self.events += 1;
        self.events
    }

    fn counted(&mut self, key: &str) -> Option<&mut Counted> {
        self.games.get_mut(key).filter(|game| !game.is_won)?.counted.as_mut()
    }

    /// The game that a new one of this kind would replace.
    pub fn at_stake(&self, key: &str, variant: Variant) -> Option<String> {
        let game = Some(&self.games[key]).filter(|game| game.variant == variant)?;
        if game.is_begun { Some(key.into()) } else { game.replaced.clone() }
    }

    pub fn give_up(&mut self, key: &str) {
        let (event, is_deleted) = (self.next_event(), self.games[key].is_deleted);
        if let Some(counted) = self.counted(key).filter(|counted| counted.won.is_none() && !is_deleted) {
            counted.given_up.get_or_insert(event);
        }
    }

    pub fn give_up_replaced(&mut self, key: &str) {
        if let Some(replaced) = self.games[key].replaced.clone() {
            self.give_up(&replaced);
        }
    }

    pub fn make_move(&mut self, key: &str) {
        let game = self.games.get_mut(key).unwrap();
        game.is_begun = true;
        if !game.is_won {
            game.counted.get_or_insert_default();
        }
    }

    pub fn win(&mut self, key: &str) {
        let (event, game) = (self.next_event(), &self.games[key]);
        let is_own = !self.revealed.contains(&(game.variant as u8, game.seed));
        if let Some(counted) = self.counted(key) {
            counted.won.get_or_insert((event, is_own));
        }
        self.games.get_mut(key).unwrap().is_won = true;
    }

    pub fn reveal(&mut self, key: &str) {
        self.revealed.insert((self.games[key].variant as u8, self.games[key].seed));
    }

    pub fn declare_over(&mut self, key: &str, line: &str) {
        self.counted(key).map(|counted| counted.lost_lines.insert(format!("{line} ")));
    }

    pub fn is_over(&self, key: &str, line: &str) -> bool {
        let mut lost_lines = self.games[key].counted.iter().flat_map(|counted| &counted.lost_lines);
        lost_lines.any(|lost| format!("{line} ").starts_with(lost))
    }

    /// Whether giving it up would change nothing.
    pub fn has_ended(&self, key: &str) -> bool {
        self.games[key].counted.as_ref().is_none_or(|counted| counted.given_up.is_some())
    }

    pub fn is_revealed(&self, key: &str) -> bool {
        self.revealed.contains(&(self.games[key].variant as u8, self.games[key].seed))
    }

    /// Every review finds one mistake.
    pub fn review(&mut self, key: &str, accuracy: u8) {
        let event = self.next_event();
        self.counted(key).map(|counted| counted.review.get_or_insert((event, accuracy)));
    }

    /// The games of this kind whose mistake is still to be practised, and whether each has surely ended.
    pub fn mistakes(&self, variant: Variant) -> Vec<(String, bool)> {
        let waiting = self.games.iter().filter(|(_, game)| game.variant == variant && !game.is_deleted);
        let of_game = |(key, game): (&String, &Game)| {
            let counted = game.counted.as_ref().filter(|counted| counted.review.is_some() && !counted.is_practised)?;
            Some((key.clone(), counted.given_up.is_some() || counted.won.is_some()))
        };
        waiting.filter_map(of_game).collect()
    }

    pub fn practise(&mut self, key: &str) {
        self.games.get_mut(key).unwrap().counted.as_mut().unwrap().is_practised = true;
    }

    pub fn reset(&mut self) {
        self.games.values_mut().for_each(|game| game.counted = None);
    }

    /// `file` is the model as it was at an export.
    pub fn import(&mut self, file: &Self) {
        for (key, then) in file.games.iter().filter(|(_, then)| then.is_begun) {
            let now = self.games.get_mut(key).unwrap();
            now.is_deleted &= then.is_deleted;
            let Some(then) = &then.counted else { continue };
            let now = now.counted.get_or_insert_default();
            now.given_up = now.given_up.into_iter().chain(then.given_up).min();
            now.won = now.won.into_iter().chain(then.won).min();
            now.review = now.review.into_iter().chain(then.review).min();
            now.lost_lines.extend(then.lost_lines.iter().cloned());
            now.is_practised |= then.is_practised;
        }
    }

    pub fn figures(&self, variant: Variant) -> Figures {
        let (mut figures, mut endings) = (Figures::default(), Vec::new());
        for counted in self.games.values().filter(|game| game.variant == variant).flat_map(|game| &game.counted) {
            figures.played += 1;
            figures.won += u32::from(counted.won.is_some());
            figures.helped += u32::from(counted.won.is_some_and(|(_, is_own)| !is_own));
            figures.lost += u32::from(counted.won.is_none() && counted.given_up.is_some());
            figures.accuracy.extend(counted.review.map(|(_, accuracy)| accuracy));
            endings.extend(counted.given_up.map(|event| (event, false)).into_iter().chain(counted.won));
        }
        endings.sort_unstable();
        figures.accuracy.sort_unstable();
        for (_, goes_on) in endings {
            figures.streak = if goes_on { figures.streak + 1 } else { 0 };
            figures.best_streak = figures.best_streak.max(figures.streak);
        }
        figures
    }

    /// The days that are won, won only with help, and only tried.
    pub fn calendar(&self) -> [Vec<u32>; 3] {
        let mut best = BTreeMap::new();
        for (day, counted) in self.games.values().filter_map(|game| game.day.zip(game.counted.as_ref())) {
            let list = counted.won.map_or(2, |(_, is_own)| usize::from(!is_own));
            best.entry(day).and_modify(|best: &mut usize| *best = list.min(*best)).or_insert(list);
        }
        [0, 1, 2].map(|list| best.iter().filter(|&(_, &best)| best == list).map(|(&day, _)| day).collect())
    }

    pub fn unfinished(&self) -> Vec<String> {
        let is_listed = |game: &Game| game.is_begun && !game.is_won && !game.is_deleted;
        self.games.iter().filter(|(_, game)| is_listed(game)).map(|(key, _)| key.clone()).collect()
    }
}
