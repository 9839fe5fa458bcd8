//! The fair player's advice on a game.

use serde::Serialize;
use spider_core::{Event, Game};
use spider_solver::coach::{self, Sliced};
use spider_solver::{Goal, Reason, Sight, explained};
use tsify::Tsify;

use crate::answer::Described;
use crate::remarks::GainSaid;

/// A player who has shuffled cards about for longer than this will not mind meeting a position again.
const MEMORY: usize = 500;

/// The positions passed through since anything happened that cannot be taken back by a move, oldest first.
fn earlier_sights(game: &Game) -> Vec<Sight> {
    let mut game = game.clone();
    let mut sights = Vec::new();
    while sights.len() < MEMORY && matches!(game.events().last(), Some(Event::Shifted { .. })) {
        game.undo();
        sights.push(Sight::of(game.position()));
    }
    sights.reverse();
    sights
}

/// What one move is for, in the terms of the first release, whose words an owner may have replaced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Stage {
    #[tsify(
        type = "'finishRun' | 'turnCard' | 'freeColumn' | 'joinSuit' | 'uncover' | 'putInOrder' | 'fillGap' | 'prepareDeal' | 'deal'"
    )]
    pub goal: &'static str,
    /// The suit, card or column that the goal is about.
    pub subject: String,
    pub step: u8,
    pub steps: u8,
}

impl From<Reason> for Stage {
    fn from(Reason { goal, step, steps }: Reason) -> Self {
        let (goal, subject) = match goal {
            Goal::FinishRun(suit) => ("finishRun", suit.to_string()),
            Goal::TurnCard { column } => ("turnCard", (column + 1).to_string()),
            Goal::FreeColumn { column } => ("freeColumn", (column + 1).to_string()),
            Goal::JoinSuit(suit) => ("joinSuit", suit.to_string()),
            Goal::Uncover(card) => ("uncover", card.to_string()),
            Goal::FillGap => ("fillGap", String::new()),
            Goal::PrepareDeal => ("prepareDeal", String::new()),
            Goal::Deal => ("deal", String::new()),
            _ => ("putInOrder", String::new()),
        };
        Self { goal, subject, step, steps }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Advice {
    pub moves: Vec<Described>,
    /// The numbers of moves after which a card has turned, a run has left or a row has been dealt.
    pub stops: Vec<u32>,
    pub gains: Vec<GainSaid>,
    /// One for each move.
    pub stages: Vec<Stage>,
}

impl Advice {
    pub fn new(game: &Game, advice: &coach::Advice) -> Self {
        let stages = explained(&Sight::of(game.position()), &advice.moves);
        let mut position = game.position().clone();
        let stops = (1..).zip(&advice.moves).filter(|&(count, &play)| {
            let runs = position.completed().len();
            count == advice.moves.len() || position.play(play).is_err() || position.completed().len() > runs
        });
        Self {
            stops: stops.map(|(count, _)| count as u32).collect(),
            moves: Described::line(game.position(), &advice.moves),
            gains: advice.gains.iter().map(GainSaid::from).collect(),
            stages: stages.into_iter().map(|hint| hint.reason.into()).collect(),
        }
    }
}

pub fn advise(game: &Game) -> Sliced<Vec<coach::Advice>> {
    coach::advise(Sight::of(game.position()), earlier_sights(game))
}
