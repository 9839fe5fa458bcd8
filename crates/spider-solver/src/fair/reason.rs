//! Why a hint is given, and how that reads.

use std::fmt;

use spider_core::{Card, Suit};

/// What a move, or a short series of them, achieves. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Takes a run from king to ace off the table.
    FinishRun(Suit),
    TurnCard {
        column: u8,
    },
    /// Leaves one more column empty than before.
    FreeColumn {
        column: u8,
    },
    /// Makes a longer run of this suit.
    JoinSuit(Suit),
    /// Lays bare a face-up card that the next move uses.
    Uncover(Card),
    /// Leaves more cards lying on the next higher rank.
    PutInOrder,
    /// Fills the empty columns so that a deal is allowed.
    FillGap,
    /// Rearranges cards for the deal that follows.
    PrepareDeal,
    Deal,
}

/// A goal, and how far along the way to it a move is. It displays as short English: "Frees column 4", or
/// "Step 1 of 3 to join the hearts".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub goal: Goal,
    /// From 1 to `steps`.
    pub step: u8,
    pub steps: u8,
}

impl Goal {
    /// As what one move does, and as what several set out to do.
    fn verbs(self) -> (&'static str, &'static str) {
        match self {
            Self::FinishRun(_) => ("Finishes", "finish"),
            Self::TurnCard { .. } => ("Turns", "turn"),
            Self::FreeColumn { .. } => ("Frees", "free"),
            Self::JoinSuit(_) => ("Joins", "join"),
            Self::Uncover(_) => ("Uncovers", "uncover"),
            Self::PutInOrder => ("Puts", "put"),
            Self::FillGap => ("Fills", "fill"),
            Self::PrepareDeal => ("Prepares", "prepare"),
            Self::Deal => ("Deals", "deal"),
        }
    }
}

pub(super) fn suit_name(suit: Suit) -> &'static str {
    ["spades", "hearts", "diamonds", "clubs"][suit as usize]
}

pub(super) fn rank_name(card: Card) -> &'static str {
    ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"][usize::from(card.rank() - 1)]
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { goal, step, steps } = *self;
        let (does, to_do) = goal.verbs();
        if steps > 1 { write!(f, "Step {step} of {steps} to {to_do} ") } else { write!(f, "{does} ") }?;
        match goal {
            Goal::FinishRun(suit) => write!(f, "a run of {}", suit_name(suit)),
            Goal::TurnCard { column } => write!(f, "a card in column {}", usize::from(column) + 1),
            Goal::FreeColumn { column } => write!(f, "column {}", usize::from(column) + 1),
            Goal::JoinSuit(suit) => write!(f, "the {}", suit_name(suit)),
            Goal::Uncover(card) => write!(f, "the {} of {}", rank_name(card), suit_name(card.suit())),
            Goal::PutInOrder => f.write_str("cards in order"),
            Goal::FillGap if steps > 1 => f.write_str("the empty columns for a deal"),
            Goal::FillGap => f.write_str("the empty column for a deal"),
            Goal::PrepareDeal => f.write_str("for the next deal"),
            Goal::Deal => f.write_str("a new row"),
        }
    }
}
