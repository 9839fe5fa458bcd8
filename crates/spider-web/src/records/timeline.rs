//! The player's own game as a line to move along. It uses nothing that the moves have not already shown.

use serde::Serialize;
use spider_core::record::{Author, Record};
use spider_core::{Column, Event, Move};
use tsify::Tsify;

use super::Records;
use crate::named::named;

named! {
    /// What makes a position worth going back to.
    pub enum Landmark {
        Turn = "turn",
        Deal = "deal",
        Gap = "gap",
        Run = "run",
        Bookmark = "bookmark",
    }
}

/// The position with `at` moves of the line on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Place {
    pub landmark: Landmark,
    pub at: u32,
}

named! {
    pub enum Whose {
        Player = "player",
        Solver = "solver",
        Friend = "friend",
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OtherLine {
    /// Its number, for `takeLine`.
    pub line: u32,
    /// The place where it leaves the line on the table, and the scored moves up to there and to its end.
    pub fork: u32,
    pub fork_moves: u32,
    pub moves: u32,
    pub whose: Whose,
    pub is_won: bool,
    pub is_bookmarked: bool,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Timeline {
    pub places: Vec<Place>,
    /// The latest of each kind before the cursor.
    pub last: Vec<Place>,
    /// The nearest to the cursor first.
    pub lines: Vec<OtherLine>,
}

fn places(record: &Record) -> Vec<Place> {
    let (mut game, mut places) = (record.game().clone(), Vec::new());
    game.seek(0);
    let gaps = |columns: &[Column]| columns.iter().filter(|column| column.is_empty()).count();
    for (at, node) in (0..).zip([&0].into_iter().chain(record.path())) {
        let (events, gaps_before) = (game.events().len(), gaps(game.position().columns()));
        game.seek(at as usize);
        let happened = |test: fn(&Event) -> bool| game.events()[events..].iter().any(test);
        let found = [
            (Landmark::Turn, happened(|event| matches!(event, Event::Turned { .. }))),
            (Landmark::Deal, happened(|event| matches!(event, Event::Dealt { .. }))),
            (Landmark::Gap, gaps(game.position().columns()) > gaps_before),
            (Landmark::Run, happened(|event| matches!(event, Event::Finished { .. }))),
            (Landmark::Bookmark, record.bookmarks.contains(node)),
        ];
        places.extend(found.into_iter().filter(|&(_, is_here)| is_here).map(|(landmark, _)| Place { landmark, at }));
    }
    places
}

fn other_lines(record: &Record) -> Vec<OtherLine> {
    let lines = record.lines();
    let scored = |nodes: &[usize]| nodes.iter().filter(|&&node| lines.step(node).play != Move::Deal).count() as u32;
    let describe = |(line, tip): (u32, usize)| {
        let path = lines.path(tip);
        let (shared, own) = path.split_at(path.iter().zip(record.path()).take_while(|(its, ours)| its == ours).count());
        OtherLine {
            line,
            fork: shared.len() as u32,
            fork_moves: scored(shared),
            moves: scored(&path),
            whose: match own.first().map(|&node| lines.step(node).author) {
                Some(Author::Solver) => Whose::Solver,
                Some(Author::Friend) => Whose::Friend,
                _ => Whose::Player,
            },
            is_won: record.win.is_some_and(|win| win.node == tip),
            is_bookmarked: own.iter().any(|node| record.bookmarks.contains(node)),
        }
    };
    let mut others: Vec<OtherLine> =
        (0..).zip(lines.ends()).filter(|&(_, tip)| tip != record.tip()).map(describe).collect();
    others.sort_by_key(|other| (other.fork.abs_diff(record.game().cursor() as u32), u32::MAX - other.line));
    others
}

impl Records {
    pub fn timeline(&self, key: &str) -> Option<Timeline> {
        let record = self.store.load(key)?;
        let places = places(&record);
        let earlier = || places.iter().rev().filter(|place| (place.at as usize) < record.game().cursor());
        let kinds = [Landmark::Turn, Landmark::Deal, Landmark::Gap, Landmark::Bookmark];
        let last = kinds.iter().filter_map(|&kind| earlier().find(|place| place.landmark == kind)).copied().collect();
        Some(Timeline { last, lines: other_lines(&record), places })
    }
}
