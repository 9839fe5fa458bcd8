//! Positions in their JSON shape.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::partly_known::PartlyKnown;
use crate::position::{Column, Position};
use crate::rules::Suits;
use crate::validity::PositionError;

/// A position as it is written in JSON, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a position: an object with game, suits, columns, stock and completed")]
pub struct PositionText {
    pub game: String,
    #[serde(deserialize_with = "number_or_digits")]
    pub suits: u32,
    #[serde(default)]
    pub relaxed: bool,
    pub columns: Vec<ColumnText>,
    #[serde(default)]
    pub stock: Vec<String>,
    #[serde(default)]
    pub completed: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a column: an object with down and up")]
pub struct ColumnText {
    #[serde(default)]
    pub down: Vec<String>,
    #[serde(default)]
    pub up: Vec<String>,
}

fn number_or_digits<'de, D: Deserializer<'de>>(reader: D) -> Result<u32, D::Error> {
    struct SuitCount;

    impl de::Visitor<'_> for SuitCount {
        type Value = u32;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a number of suits: 1, 2 or 4")
        }

        fn visit_u64<E: de::Error>(self, count: u64) -> Result<u32, E> {
            count.try_into().map_err(|_| E::invalid_value(de::Unexpected::Unsigned(count), &self))
        }

        fn visit_f64<E: de::Error>(self, count: f64) -> Result<u32, E> {
            self.visit_str(&count.to_string())
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<u32, E> {
            text.parse().map(|suits: Suits| suits.count() as u32).map_err(E::custom)
        }
    }

    if reader.is_human_readable() { reader.deserialize_any(SuitCount) } else { u32::deserialize(reader) }
}

fn write_all<T: ToString>(values: &[T]) -> Vec<String> {
    values.iter().map(T::to_string).collect()
}

impl Position {
    /// Checks a position, and takes off any finished run at a column's end. [`PartlyKnown`] reads one with `?` in it.
    pub fn from_text(text: &PositionText) -> Result<Self, PositionError> {
        PartlyKnown::from_text(text)?.known()
    }

    pub fn to_text(&self) -> PositionText {
        let column = |column: &Column| ColumnText { down: write_all(column.down()), up: write_all(column.up()) };
        PositionText {
            game: self.rules().variant.name().into(),
            suits: self.rules().suits.count() as u32,
            relaxed: self.rules().relaxed,
            columns: self.columns().iter().map(column).collect(),
            stock: write_all(self.stock()),
            completed: write_all(self.completed()),
        }
    }
}
