//! What the page needs to put an answer into words, or to draw it. It crosses as JSON. Columns count from 1.

use serde::Serialize;
use spider_core::{Move, Position};
use spider_protocol::Description;
use tsify::Tsify;

/// In the browser its own JSON writer serves, which saves a first hint 20 KB of download.
#[cfg(target_arch = "wasm32")]
pub fn to_json(value: &impl Serialize) -> Description {
    let value = value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok();
    value.and_then(|value| js_sys::JSON::stringify(&value).ok()?.as_string()).expect("every description can be written")
}

#[cfg(not(target_arch = "wasm32"))]
pub fn to_json(value: &impl Serialize) -> Description {
    serde_json::to_string(value).expect("every description can be written")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct DescribedMove {
    pub text: String,
    /// The first of the cards that move; none for a deal.
    pub card: Option<String>,
    pub count: u8,
    pub from: u8,
    pub to: u8,
}

impl DescribedMove {
    pub fn new(position: &Position, play: Move) -> Self {
        let text = play.to_string();
        let Move::Shift { from, to, count } = play else { return Self { text, card: None, count: 0, from: 0, to: 0 } };
        let cards = position.columns()[usize::from(from)].cards();
        let card = Some(cards[cards.len() - usize::from(count)].to_string());
        Self { text, card, count, from: from + 1, to: to + 1 }
    }

    pub fn line(start: &Position, moves: &[Move]) -> Vec<Self> {
        let mut position = start.clone();
        let describe = |&play: &Move| Some(Self::new(&position, play)).filter(|_| position.play(play).is_ok());
        moves.iter().map_while(describe).collect()
    }
}

/// A plan, and what it is for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    pub moves: Vec<DescribedMove>,
    /// The numbers of moves after which a card has turned, a run has left or a row has been dealt.
    pub stops: Vec<u32>,
    pub gains: Vec<Gain>,
    pub stages: Vec<Stage>,
    /// Of a hint: the chance of winning after it, and whether that is too close to the first hint's to call.
    pub chance: Option<f32>,
    pub is_near_tie: bool,
}

/// A part of a plan. Its message is `stage.KIND`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Stage {
    #[tsify(
        type = "'emptyColumn' | 'swap' | 'build' | 'uncover' | 'shift' | 'turnCard' | 'finishRun' | 'deal' | 'win'"
    )]
    pub kind: &'static str,
    pub about: About,
    /// How many of the plan's moves have been played at its end.
    pub end: u32,
}

/// What fills in the message of a gain, a stage or a fault.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct About {
    pub cards: Vec<String>,
    pub columns: Vec<u8>,
    /// The length of the run that the first card heads.
    pub length: u8,
}

/// Its message is `gain.KIND`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Gain {
    #[tsify(
        type = "'win' | 'finishRun' | 'turnCard' | 'freeColumn' | 'build' | 'keepGap' | 'stack' | 'uncover' | 'fill' | 'shift' | 'park' | 'keepFor' | 'keepForTwin' | 'leaveFree' | 'thenDeal' | 'dealWithNoMove' | 'dealWithNothingToGain' | 'dealRatherThanTurn' | 'dealRatherThanFinish'"
    )]
    pub kind: &'static str,
    pub about: About,
}

/// Its message is `fault.KIND`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Fault {
    #[tsify(
        type = "'trapped' | 'spoiledWin' | 'deadEnd' | 'tangled' | 'dealtBeforeTurning' | 'missedRun' | 'spentGap' | 'missedGap' | 'dealtBeforeBuilding' | 'splitRun' | 'otherSuit' | 'turnedTooDearly' | 'deeperColumn' | 'missedBuild' | 'wrongFiller' | 'leftMisfit' | 'covered' | 'otherColumn' | 'order' | 'needless' | 'outOfReach' | 'dealtInPuzzle'"
    )]
    pub kind: &'static str,
    pub about: About,
}

/// The coach's review, as far as it has got.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// For each position from the first, once it is known.
    pub chances: Vec<Option<f32>>,
    /// The positions right after a card has turned, a run has left or a row has been dealt.
    pub turns: Vec<u32>,
    pub losses: Vec<Loss>,
    /// Only once every decision has been judged, so that it never changes.
    pub judgement: Option<Judgement>,
    /// The line came in a link, so its moves are not the reader's.
    pub is_friends: bool,
}

/// The moves from position `step` to `end` gave up `cost` of the chance of winning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Loss {
    pub step: u32,
    pub end: u32,
    pub cost: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub accuracy: u8,
    /// The few costliest, in order of cost.
    pub mistakes: Vec<Mistake>,
    pub highlight: u32,
    pub line: Vec<ListedMove>,
    pub tries: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListedMove {
    pub play: DescribedMove,
    pub is_computers: bool,
}

/// Another line of the same game.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Try {
    /// Its number, for `takeLine`.
    pub line: u32,
    /// The position at which it leaves the line under review, its first move from there, and how many it has in all.
    pub fork: u32,
    pub first: DescribedMove,
    pub length: u32,
    /// At its end, once it is known.
    pub chance: Option<f32>,
}

/// Where some moves lead, before any card turns or is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Tally {
    pub chance: f32,
    pub gaps: u32,
    pub links: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Mistake {
    pub step: u32,
    /// What the counter of moves shows there.
    pub moves: u32,
    pub cost: f32,
    pub fault: Fault,
    pub played: Vec<DescribedMove>,
    pub better: Advice,
    /// Of the moves that were played, and of the better ones.
    pub endings: [Tally; 2],
}

/// What the solver, seeing every card, knows about each position of a line.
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
    pub played: Option<DescribedMove>,
    pub winning: Option<DescribedMove>,
    /// The positions right after a deal, and right after a finished run.
    pub deals: Vec<u32>,
    pub runs: Vec<u32>,
    /// For a won line, its scored moves and those of the shortest win found.
    pub won_in: Option<u32>,
    pub shortest: Option<u32>,
    /// The search is over.
    pub is_final: bool,
}
