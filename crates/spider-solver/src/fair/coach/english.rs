//! Payoffs, stages and faults in English, for the tool. The page has its own words.

use std::fmt;

use spider_core::{Card, Suit};

use super::faults::Fault;
use super::gains::{Gain, Payoff};
use super::outcome::Run;
use super::stages::{Aim, Stages};

fn suit_name(suit: Suit) -> &'static str {
    ["spades", "hearts", "diamonds", "clubs"][suit as usize]
}

fn name(card: Card) -> String {
    let ranks = ["ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"];
    format!("the {} of {}", ranks[usize::from(card.rank() - 1)], suit_name(card.suit()))
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let index = |depth: u8| "A 2 3 4 5 6 7 8 9 10 J Q K".split(' ').nth(usize::from(self.head.rank() - depth - 1));
        let ranks: Vec<&str> = (0..self.length).filter_map(index).collect();
        match ranks[..] {
            [first, _, _, _, .., last] => write!(f, "{first} to {last}"),
            _ => f.write_str(&ranks.join("-")),
        }?;
        write!(f, " of {}", suit_name(self.head.suit()))
    }
}

fn phrase(gain: Gain) -> String {
    match gain {
        Gain::Win => "wins the game".into(),
        Gain::FinishRun(suit) => format!("finishes a run of {}", suit_name(suit)),
        Gain::TurnCard { column } => format!("turns a card in column {}", column + 1),
        Gain::FreeColumn { column } => format!("empties column {}", column + 1),
        Gain::Build(run) => format!("makes the run {run}"),
        Gain::KeepGap => "keeps your empty column".into(),
        Gain::Stack { card, base } => format!("puts {} on {}", name(card), name(base)),
        Gain::Uncover(card) => format!("uncovers {}", name(card)),
        Gain::Fill(card) => format!("fills an empty column with {}", name(card)),
        Gain::Shift { card, column } => format!("moves {} to column {}", name(card), column + 1),
        Gain::Park(card) => format!("only parks {} for a moment", name(card)),
        Gain::KeepFor { home, card } => format!("keeps {} for {}", name(home), name(card)),
        Gain::KeepForTwin { home, card } => format!("keeps {} for the other {}", name(home), &name(card)[4..]),
        Gain::LeaveFree(home) => format!("leaves {} free", name(home)),
        Gain::ThenDeal => "then deals".into(),
        Gain::DealWithNoMove => "deal a row: no card can move".into(),
        Gain::DealWithNothingToGain => "deal a row: no move would help".into(),
        Gain::DealRatherThanTurn { column } => {
            format!("deal a row: turning the card in column {} would do more harm than good", column + 1)
        }
        Gain::DealRatherThanFinish => "deal a row: the run that you could finish is more useful on the table".into(),
    }
}

fn capitalised(phrase: &str) -> String {
    phrase[..1].to_uppercase() + &phrase[1..]
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::EmptyColumn { column } => write!(f, "empty column {}", column + 1),
            Self::Swap { card, other } => write!(f, "swap {} and {}", name(card), name(other)),
            Self::Build(run) => write!(f, "build {run}"),
            Self::Uncover(card) => write!(f, "uncover {}", name(card)),
            Self::Shift { card, column } => write!(f, "move {} to column {}", name(card), column + 1),
            Self::TurnCard { column } => write!(f, "turn a card in column {}", column + 1),
            Self::FinishRun(suit) => write!(f, "finish a run of {}", suit_name(suit)),
            Self::Deal => f.write_str("deal"),
            Self::Win => f.write_str("win"),
        }
    }
}

impl fmt::Display for Stages {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (1..).zip(&self.0).try_for_each(|(place, stage)| match place {
            1 => f.write_str(&capitalised(&stage.aim.to_string())),
            _ if place == self.0.len() => write!(f, ", then {}", stage.aim),
            _ => write!(f, ", {}", stage.aim),
        })
    }
}

impl fmt::Display for Payoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, &gain) in self.gains().iter().enumerate() {
            let phrase = phrase(gain);
            match (place, gain) {
                (0, _) => f.write_str(&capitalised(&phrase)),
                (_, Gain::ThenDeal) => write!(f, ", {phrase}"),
                _ => write!(f, " and {phrase}"),
            }?;
        }
        Ok(())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Trapped => "You left too few cards to fill every column, so you could never deal".into(),
            Self::SpoiledWin => "Every card was in sight and there was a win, but not after this".into(),
            Self::DeadEnd => "After this no card could be turned and no run finished".into(),
            Self::Tangled { card, base } => {
                format!("You left {} in the same column as {}, which it needs to go on", name(card), name(base))
            }
            Self::DealtBeforeTurning { column } => {
                format!("You dealt while a card could still be turned in column {}", column + 1)
            }
            Self::MissedRun(suit) => format!("You could have finished a run of {}", suit_name(suit)),
            Self::SpentGap(card) => format!("You gave up an empty column to {}, and could have kept it", name(card)),
            Self::MissedGap { column } => format!("You could have emptied column {}", column + 1),
            Self::DealtBeforeBuilding(run) => format!("You dealt before building {run}"),
            Self::SplitRun(card) => format!("You took {} off its own suit", name(card)),
            Self::OtherSuit { card, base } => {
                format!("You put {} on {}, when it could go on its own suit", name(card), name(base))
            }
            Self::TurnedTooDearly { column } => {
                format!("Turning the card in column {} cost more than it gained: it was time to deal", column + 1)
            }
            Self::DeeperColumn { column, better } => {
                format!("You turned a card in column {}, but column {} had fewer face down", column + 1, better + 1)
            }
            Self::MissedBuild(run) => format!("You could have built {run} first"),
            Self::WrongFiller { card, better } => {
                format!("You filled an empty column with {}, where {} was better", name(card), name(better))
            }
            Self::LeftMisfit { card, base } => {
                format!("You left {} in the way, when it could go on {}", name(card), name(base))
            }
            Self::Covered(card) => format!("You covered {} with another suit, and could have kept it free", name(card)),
            Self::OtherColumn { column, better } => {
                format!("You turned a card in column {}, but column {} had more to offer", column + 1, better + 1)
            }
            Self::Order(card) => format!("It was better to begin with {}", name(card)),
            Self::Needless(card) => format!("It was better to deal without moving {}", name(card)),
        })
    }
}
