//! A position from elsewhere: what it shows, what is wrong with it, and the game that it starts.

use serde::Serialize;
use spider_core::record::Record;
use spider_core::{Card, Game, PartlyKnown, PositionError, PositionText, Rules, Variant};
use tsify::Tsify;

use super::Records;

/// A picture of more would be of no use.
const MOST_DRAWN: usize = 104;

/// Its message is `position.KIND`.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PositionProblem {
    #[tsify(
        type = "'unreadable' | 'columns' | 'faceDown' | 'otherSuit' | 'surplus' | 'missing' | 'stock' | 'unaccounted'"
    )]
    pub kind: &'static str,
    /// Both count from 1.
    pub line: Option<u32>,
    pub column: Option<u32>,
    /// The word that cannot be read, or the card that is wrong.
    pub text: String,
    pub found: u32,
    pub expected: u32,
    /// In English, for a programmer.
    pub message: String,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct ReadPosition {
    #[tsify(type = "GameName")]
    pub game: &'static str,
    pub suits: u32,
    /// As far as they can be read, with `#` for a face-down card.
    pub columns: Vec<String>,
    /// The missing cards have been shuffled into unknown places.
    pub shuffled: bool,
    /// For the intent `load`, unless there is a problem.
    pub code: Option<String>,
    pub problem: Option<PositionProblem>,
}

fn describe(cause: &PositionError, message: String) -> PositionProblem {
    let (kind, text, found, expected) = match *cause {
        PositionError::Unreadable(ref error) => ("unreadable", error.found().into(), 0, 0),
        PositionError::Columns { found, expected } => ("columns", String::new(), found, expected),
        PositionError::Copies { card, expected: 0, .. } => ("otherSuit", card.to_string(), 0, 0),
        PositionError::Copies { card, found, expected } => {
            (if found > expected { "surplus" } else { "missing" }, card.to_string(), found, expected)
        }
        PositionError::Stock { found, .. } | PositionError::LeftOver { found, .. } => {
            ("stock", String::new(), found, 0)
        }
        PositionError::Unaccounted { unknown, missing } => ("unaccounted", String::new(), unknown, missing),
        _ => ("faceDown", String::new(), 0, 0),
    };
    PositionProblem { kind, line: None, column: None, text, found: found as u32, expected: expected as u32, message }
}

impl Records {
    /// `rules` hold unless its first line names others.
    pub fn read_typed_position(&self, text: &str, rules: Rules) -> ReadPosition {
        let read = PartlyKnown::from_typed(text, rules).map_err(|error| PositionProblem {
            line: error.line.map(|line| line as u32),
            column: error.column.map(|column| column as u32 + 1),
            ..describe(&error.cause, error.to_string())
        });
        let (rules, columns) = PartlyKnown::typed_so_far(text, rules);
        self.read_position(rules, columns, read)
    }

    pub fn read_json_position(&self, text: &PositionText) -> ReadPosition {
        let read = PartlyKnown::from_text(text).map_err(|error| describe(&error, error.to_string()));
        let (variant, suits) = (text.game.parse(), text.suits.to_string().parse());
        let rules = Rules { variant: variant.unwrap_or_default(), suits: suits.unwrap_or_default(), relaxed: false };
        let columns = text.columns.iter().map(|column| {
            column.down.iter().map(|_| None).chain(column.up.iter().map(|card| card.parse().ok())).collect()
        });
        self.read_position(rules, columns.collect(), read)
    }

    fn read_position(
        &self,
        rules: Rules,
        columns: Vec<Vec<Option<Card>>>,
        read: Result<PartlyKnown, PositionProblem>,
    ) -> ReadPosition {
        let name = |card: &Option<Card>| card.map_or("#".into(), |card| card.to_string());
        let picture = |cards: &Vec<_>| cards.iter().take(MOST_DRAWN).map(name).collect::<Vec<_>>().join(" ");
        let start = |known: &PartlyKnown| Game::from_position(known.filled(self.store.host().random()));
        ReadPosition {
            game: rules.variant.name(),
            suits: rules.suits.count() as u32,
            columns: columns.iter().take(Variant::MOST_COLUMNS + 1).map(picture).collect(),
            shuffled: read.as_ref().is_ok_and(|known| known.unknown() > 0),
            code: read.as_ref().ok().map(|known| start(known).to_code()),
            problem: read.err(),
        }
    }
}

/// The table of a game's code as it is typed, without its hidden cards.
pub fn typed_table(code: &str) -> Option<String> {
    Some(Record::from_code(code).ok()?.game().position().to_typed())
}
