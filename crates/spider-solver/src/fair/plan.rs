//! Moves that end in a turned card, a finished run or a deal.

use spider_core::{Move, Suits};

use super::judge::Score;

/// What a unit of toll takes off a plan's score.
const TOLL_COST: Score = 7;
/// What each card on the next of its suit adds. The network's own liking for that is no greater than its noise.
const LINK_WORTH: Score = 130;
/// The most that value above `promising` can add, but for a small part that always counts.
const MOST_ABOVE_PROMISING: i64 = 7_000;
/// The value of a won game: above any estimate.
pub const WIN: Score = 1 << 22;

/// Above this, more value adds less and less to the chance, and so is worth ever fewer moves. With four suits a game that
/// looks good is still often lost, so it pays to go on taking pains.
fn promising(suits: Suits) -> Score {
    if suits == Suits::Four { 16_000 } else { 8_000 }
}

/// It rises with the value and the links, and falls with the toll.
pub fn score(suits: Suits, value: Score, links: i32, toll: i32) -> Score {
    let worth = value + LINK_WORTH * links;
    let excess = i64::from((worth - promising(suits)).max(0));
    let counted = excess * MOST_ABOVE_PROMISING / (excess + MOST_ABOVE_PROMISING) + excess / 32;
    worth.min(promising(suits)) + counted as Score - TOLL_COST * toll
}

#[derive(Clone)]
pub struct Plan {
    pub moves: Vec<Move>,
    pub suits: Suits,
    /// At least 1 for each move.
    pub toll: i32,
    /// The estimate of where it leads.
    pub value: Score,
    /// What looking ahead adds to that, if it has had a look.
    pub correction: Option<Score>,
    /// How many more cards than usual lie on the next of their suit at its end.
    pub links: i32,
    /// Whether it was among the best few at the time that it was found.
    pub shortlisted: bool,
    /// The keys of the boards on the way, and of the last one.
    pub route: Vec<u64>,
    pub end: u64,
}

impl Plan {
    pub fn score(&self) -> Score {
        self.score_with(0)
    }

    /// If its value were greater by this much.
    pub fn score_with(&self, correction: Score) -> Score {
        score(self.suits, self.value + correction, self.links, self.toll)
    }

    pub fn wins(&self) -> bool {
        self.value == WIN
    }
}
