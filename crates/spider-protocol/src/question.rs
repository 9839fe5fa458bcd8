//! All that the solver can be asked.

use serde::Serialize;
use strum::EnumString;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Question {
    Hints,
    /// The chance of winning, for the meter.
    Chance,
    /// Asked after every move once the stock is gone: is the game over?
    Watch,
    /// "Can I win?"
    Check,
    CheckLonger,
    ShowFromHere,
    ShowFromStart,
    /// The latest winnable position up to the cursor.
    Rescue,
    /// A fresh winnable deal with the same rules.
    NewDeal,
    /// Where the game was won or lost, seeing every card.
    Review,
    /// How well it was played, seeing what the player saw.
    Coach,
    /// The same, for Statistics, about a game that has ended.
    Accuracy,
    /// The position at the cursor with its hidden cards shuffled, and the best play there.
    SetExercise,
    /// How good a try at an exercise is.
    MarkExercise,
    /// The fair player's own game of this deal. The records module asks it.
    Autoplay,
}

impl Question {
    /// Whether the fair player answers it, who needs weights to do so.
    pub fn is_fair(self) -> bool {
        matches!(
            self,
            Self::Hints
                | Self::Chance
                | Self::Coach
                | Self::Accuracy
                | Self::SetExercise
                | Self::MarkExercise
                | Self::Autoplay
        )
    }

    /// Whether the player has asked it, and so is waiting for the answer.
    pub fn is_awaited(self) -> bool {
        !matches!(self, Self::Chance | Self::NewDeal | Self::Accuracy | Self::Autoplay)
    }

    /// Whether it gives way to every other question.
    pub fn is_background(self) -> bool {
        matches!(self, Self::NewDeal | Self::Accuracy)
    }
}

/// One asking of a question.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ask {
    pub id: u32,
    pub question: Question,
    /// The game that it is about.
    pub code: String,
    /// The grade that a new deal is to have.
    pub difficulty: Option<&'static str>,
    /// That of the puzzle on the table, if there is one. Hints and exercises are then about it.
    pub goal: Option<String>,
    /// Seeds whatever the answer leaves to chance.
    pub entropy: u32,
    /// The suit count whose weights it needs, if any.
    pub weights: Option<u32>,
    pub is_awaited: bool,
    pub is_background: bool,
}
