//! How hard the player thinks.

use spider_core::Suits;

use super::lookahead::Effort;
use super::search::Budget;

/// With no card unseen, the solver stands behind the search.
pub const FACE_UP_BUDGET: Budget = Budget { usual: 1_000, utmost: 2_000 };

/// Most searches run out of boards long before this. The few that do not are those that decide games, with plans of
/// thirty moves and more.
pub fn budget(suits: Suits) -> Budget {
    let usual = match suits {
        // One suit is nearly always promising, and the search then takes only a part of this.
        Suits::One => 20_000,
        Suits::Two | Suits::Four => 10_000,
    };
    Budget { usual, utmost: 30_000 }
}

/// One suit has shorter replies.
pub fn effort(suits: Suits) -> Effort {
    let reply = if suits == Suits::One { 16 } else { 30 };
    Effort { rows_guessed: 16, reply, trust_for_deal: 60 }
}
