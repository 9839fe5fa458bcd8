//! All that the solver can say. Moves have spaces between them, and position `n` of a line has `n` moves on the table.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The part of an answer that is only there to be put into words or drawn, as JSON. The game keeps it with the rest and
/// shows it in the frame, but decides nothing by it. `spider-worker` says what it holds.
pub type Description = String;

/// A plan.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Advice {
    pub moves: String,
    pub description: Description,
}

/// The coach's review, as far as it has got.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Report {
    /// Once every decision has been judged.
    pub judgement: Option<Judgement>,
    /// The chance of every position is known too.
    pub is_final: bool,
    pub description: Description,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Judgement {
    pub accuracy: u8,
    /// The few costliest, in order of cost.
    pub mistakes: Vec<Mistake>,
    /// The position that is most worth a look.
    pub highlight: u32,
}

/// The decision at position `step` gave up `cost` of the chance of winning.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Mistake {
    pub step: u32,
    pub cost: f32,
    pub better: Advice,
}

/// What the solver, seeing every card, knows about the positions of a line.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Chart {
    /// This position and all before it are proven winnable.
    pub winnable_to: Option<u32>,
    /// This position and all after it are proven lost.
    pub lost_from: Option<u32>,
    /// A move that wins at `winnable_to`, where the line goes on with another.
    pub key_move: Option<Advice>,
    /// The search is over.
    pub is_final: bool,
    pub description: Description,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Finding {
    Winnable,
    Unwinnable,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Answer {
    /// The best first.
    Hints(Vec<Advice>),
    /// Of winning, from 0 to 1.
    Chance(f32),
    /// `moves` are those of a win, or of the fair player's game however it ends.
    Verdict {
        finding: Finding,
        moves: String,
    },
    /// The seed of a deal that has been won, unless none was found.
    Deal(Option<u32>),
    Chart(Chart),
    Report(Report),
    Exercise {
        code: String,
        answer: Advice,
    },
    /// The position is lost however its hidden cards lie.
    NoExercise,
    /// The try is its first `moves` moves. With a fault, it gave up `cost` of the chance.
    Mark {
        moves: u32,
        cost: f32,
        fault: Option<Description>,
    },
    /// The try has not yet come to anything that cannot be taken back, or a puzzle's goal is still within reach.
    NoMarkYet,
}

impl Answer {
    /// A chart and a report come several times, each fuller than the last.
    pub fn is_final(&self) -> bool {
        match self {
            Self::Chart(chart) => chart.is_final,
            Self::Report(report) => report.is_final,
            _ => true,
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("every answer can be written")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
