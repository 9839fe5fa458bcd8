//! Gains, stages and faults, each as the name of a message and what to fill it in with.

use spider_core::{Card, Suit};

use spider_solver::coach::{Aim, Fault, Gain, Run};

use crate::description::{self, About};

fn cards(cards: &[Card]) -> About {
    About { cards: cards.iter().map(Card::to_string).collect(), ..About::default() }
}

fn columns(columns: &[u8]) -> About {
    About { columns: columns.iter().map(|column| column + 1).collect(), ..About::default() }
}

fn run(Run { head, length }: Run) -> About {
    About { length, ..cards(&[head]) }
}

fn suit(suit: Suit) -> About {
    cards(Card::new(Card::KING, suit).as_slice())
}

pub fn describe_gain(gain: Gain) -> description::Gain {
    let (kind, about) = match gain {
        Gain::Win => ("win", About::default()),
        Gain::FinishRun(of) => ("finishRun", suit(of)),
        Gain::TurnCard { column } => ("turnCard", columns(&[column])),
        Gain::FreeColumn { column } => ("freeColumn", columns(&[column])),
        Gain::Build(built) => ("build", run(built)),
        Gain::KeepGap => ("keepGap", About::default()),
        Gain::Stack { card, base } => ("stack", cards(&[card, base])),
        Gain::Uncover(card) => ("uncover", cards(&[card])),
        Gain::Fill(card) => ("fill", cards(&[card])),
        Gain::Shift { card, column } => ("shift", About { columns: vec![column + 1], ..cards(&[card]) }),
        Gain::Park(card) => ("park", cards(&[card])),
        Gain::KeepFor { home, card } => ("keepFor", cards(&[home, card])),
        Gain::KeepForTwin { home, card } => ("keepForTwin", cards(&[home, card])),
        Gain::LeaveFree(home) => ("leaveFree", cards(&[home])),
        Gain::ThenDeal => ("thenDeal", About::default()),
        Gain::DealWithNoMove => ("dealWithNoMove", About::default()),
        Gain::DealWithNothingToGain => ("dealWithNothingToGain", About::default()),
        Gain::DealRatherThanTurn { column } => ("dealRatherThanTurn", columns(&[column])),
        Gain::DealRatherThanFinish => ("dealRatherThanFinish", About::default()),
    };
    description::Gain { kind, about }
}

pub fn describe_stage(aim: Aim, end: u32) -> description::Stage {
    let (kind, about) = match aim {
        Aim::EmptyColumn { column } => ("emptyColumn", columns(&[column])),
        Aim::Swap { card, other } => ("swap", cards(&[card, other])),
        Aim::Build(built) => ("build", run(built)),
        Aim::Uncover(card) => ("uncover", cards(&[card])),
        Aim::Shift { card, column } => ("shift", About { columns: vec![column + 1], ..cards(&[card]) }),
        Aim::TurnCard { column } => ("turnCard", columns(&[column])),
        Aim::FinishRun(of) => ("finishRun", suit(of)),
        Aim::Deal => ("deal", About::default()),
        Aim::Win => ("win", About::default()),
    };
    description::Stage { kind, about, end }
}

pub fn describe_fault(fault: Fault) -> description::Fault {
    let (kind, about) = match fault {
        Fault::Trapped => ("trapped", About::default()),
        Fault::SpoiledWin => ("spoiledWin", About::default()),
        Fault::DeadEnd => ("deadEnd", About::default()),
        Fault::Tangled { card, base } => ("tangled", cards(&[card, base])),
        Fault::DealtBeforeTurning { column } => ("dealtBeforeTurning", columns(&[column])),
        Fault::MissedRun(of) => ("missedRun", suit(of)),
        Fault::SpentGap(card) => ("spentGap", cards(&[card])),
        Fault::MissedGap { column } => ("missedGap", columns(&[column])),
        Fault::DealtBeforeBuilding(missed) => ("dealtBeforeBuilding", run(missed)),
        Fault::SplitRun(card) => ("splitRun", cards(&[card])),
        Fault::OtherSuit { card, base } => ("otherSuit", cards(&[card, base])),
        Fault::TurnedTooDearly { column } => ("turnedTooDearly", columns(&[column])),
        Fault::DeeperColumn { column, better } => ("deeperColumn", columns(&[column, better])),
        Fault::MissedBuild(missed) => ("missedBuild", run(missed)),
        Fault::WrongFiller { card, better } => ("wrongFiller", cards(&[card, better])),
        Fault::LeftMisfit { card, base } => ("leftMisfit", cards(&[card, base])),
        Fault::Covered(card) => ("covered", cards(&[card])),
        Fault::OtherColumn { column, better } => ("otherColumn", columns(&[column, better])),
        Fault::Order(card) => ("order", cards(&[card])),
        Fault::Needless(card) => ("needless", cards(&[card])),
    };
    description::Fault { kind, about }
}
