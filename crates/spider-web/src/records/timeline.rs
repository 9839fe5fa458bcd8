//! The player's own game as a line to move along. It uses nothing that the moves have not already shown.

use serde::Serialize;
use spider_core::record::{Author, Branch, Record};
use spider_core::{Column, Event, Move};
use tsify::Tsify;

use super::Records;
use super::sorting::{sorted_by, sorted_by_greatest};

/// Those that fork nearest to the cursor.
const LINES_LISTED: usize = 100;

/// What makes a position worth going back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Landmark {
    Turn,
    Deal,
    Gap,
    Run,
    Bookmark,
}

/// The position with `at` moves of the line on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Place {
    pub landmark: Landmark,
    pub at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Whose {
    Player,
    Solver,
    Friend,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct OtherLine {
    /// Its number, for `takeLine`.
    pub line: u32,
    /// The place where it leaves the line on the table, and the scored moves to its end.
    pub fork: u32,
    pub moves: u32,
    /// At its end, the cards face down or in the stock, and the runs finished.
    pub unseen: u32,
    pub runs: u32,
    /// The card that its own first move takes, and the column that it goes to. Neither, for a deal.
    pub card: Option<String>,
    pub column: Option<u8>,
    pub whose: Whose,
    pub is_won: bool,
    pub is_bookmarked: bool,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Timeline {
    pub places: Vec<Place>,
    /// The latest of each kind before the cursor. Right after a deal, the place before that deal.
    pub last: Vec<Place>,
    /// Those that got furthest first: by runs finished, then cards seen, then moves made.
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
    let describe = |Branch { line, tip, fork, first, .. }| {
        let path = lines.path(tip);
        OtherLine {
            line,
            fork: fork as u32,
            unseen: 0,
            runs: 0,
            card: None,
            column: None,
            moves: scored(&path),
            whose: match lines.step(first).author {
                Author::Solver => Whose::Solver,
                Author::Friend => Whose::Friend,
                _ => Whose::Player,
            },
            is_won: record.win.is_some_and(|win| win.node == tip),
            is_bookmarked: path[fork..].iter().any(|node| record.bookmarks.contains(node)),
        }
    };
    let others: Vec<OtherLine> = record.branches().map(describe).collect();
    let distance = |other: &OtherLine| u64::from(other.fork.abs_diff(record.game().cursor() as u32));
    let mut others = sorted_by(others.into_iter().rev().collect(), distance);
    others.truncate(LINES_LISTED);
    let (mut copy, tips): (_, Vec<usize>) = (record.clone(), lines.ends().collect());
    for other in &mut others {
        copy.follow(tips[other.line as usize], usize::MAX);
        let end = copy.game().position();
        other.unseen =
            (end.stock().len() + end.columns().iter().map(|column| column.down().len()).sum::<usize>()) as u32;
        other.runs = end.completed().len() as u32;
        copy.seek(other.fork as usize);
        if let Some(&Move::Shift { from, to, count }) = copy.game().line().get(other.fork as usize) {
            let cards = copy.game().position().columns()[usize::from(from)].cards();
            (other.card, other.column) = (Some(cards[cards.len() - usize::from(count)].to_string()), Some(to + 1));
        }
    }
    sorted_by_greatest(others, |other| {
        u64::from(other.runs) << 48 | u64::from(u8::MAX - other.unseen as u8) << 32 | u64::from(other.moves)
    })
}

impl Records {
    pub fn timeline(&self, key: &str) -> Option<Timeline> {
        let record = self.store.load(key)?;
        let places = places(&record);
        let cursor = record.game().cursor() as u32;
        let latest = |landmark| {
            let is_earlier = |place: &&Place| place.at < cursor || (place.at == cursor && landmark == Landmark::Deal);
            let at = places.iter().rev().filter(is_earlier).find(|place| place.landmark == landmark)?.at;
            Some(Place { landmark, at: at.min(cursor - 1) })
        };
        let last = [Landmark::Turn, Landmark::Deal, Landmark::Gap, Landmark::Bookmark]
            .into_iter()
            .filter_map(latest)
            .collect();
        Some(Timeline { last, lines: other_lines(&record), places })
    }
}
