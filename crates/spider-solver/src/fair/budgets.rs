//! How hard the player thinks.

use spider_core::Suits;

use super::lookahead::Effort;
use super::search::Budget;

/// More suits need longer plans.
pub fn budget(suits: Suits) -> Budget {
    let usual = match suits {
        Suits::One => 300,
        Suits::Two => 500,
        Suits::Four => 1_500,
    };
    Budget { usual, utmost: 10_000 }
}

/// One suit gains nothing from a harder look.
pub fn effort(suits: Suits) -> Effort {
    match suits {
        Suits::Two | Suits::Four => Effort { rows_guessed: 24, reply: 30, trust_for_deal: 60 },
        Suits::One => Effort { rows_guessed: 16, reply: 4, trust_for_deal: 40 },
    }
}
