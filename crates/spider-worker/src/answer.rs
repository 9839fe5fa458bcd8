//! What comes back to the page. Columns count from 1.

use serde::Serialize;
use spider_core::{Move, Position};
use tsify::Tsify;

use crate::hints::Advice;
use crate::report::Report;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Finding {
    Winnable,
    Unwinnable,
    Unknown,
}

/// A move, with what it takes to put it into words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Described {
    pub text: String,
    /// The first of the cards that move; none for a deal.
    pub card: Option<String>,
    pub count: u8,
    pub from: u8,
    pub to: u8,
}

impl Described {
    pub fn new(position: &Position, play: Move) -> Self {
        let text = play.to_string();
        let Move::Shift { from, to, count } = play else { return Self { text, card: None, count: 0, from: 0, to: 0 } };
        let cards = position.columns()[usize::from(from)].cards();
        let card = Some(cards[cards.len() - usize::from(count)].to_string());
        Self { text, card, count, from: from + 1, to: to + 1 }
    }

    /// Only the last move may turn a card.
    pub fn line(start: &Position, moves: &[Move]) -> Vec<Self> {
        let mut position = start.clone();
        let describe = |&play: &Move| Some(Self::new(&position, play)).filter(|_| position.play(play).is_ok());
        moves.iter().map_while(describe).collect()
    }
}

/// What is known about each position of a line. Position `n` has `n` moves on the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Chart {
    /// This position and all before it are proven winnable.
    pub winnable_to: Option<u32>,
    /// This position and all after it are proven lost.
    pub lost_from: Option<u32>,
    /// What the counter of moves shows at `winnable_to`.
    pub moves: u32,
    /// There, the move that was played and one that wins.
    pub played: Option<Described>,
    pub winning: Option<Described>,
    /// The positions right after a deal, and right after a finished run.
    pub deals: Vec<u32>,
    pub runs: Vec<u32>,
    /// For a won line, its scored moves and those of the shortest win found.
    pub won_in: Option<u32>,
    pub shortest: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Answer {
    /// The best first.
    Hints {
        hints: Vec<Advice>,
    },
    /// A win has spaces between its moves.
    Verdict {
        finding: Finding,
        moves: String,
    },
    /// A deal that has been won, unless none was found.
    Proven {
        seed: Option<u32>,
    },
    Chart {
        chart: Chart,
    },
    Report {
        report: Report,
    },
    /// Of winning, from 0 to 1.
    Chance {
        chance: f32,
    },
}
