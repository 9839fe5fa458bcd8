//! A share of games won, and how sure it is.

use std::fmt;

use serde::Serialize;

#[derive(Serialize)]
pub struct WinRate {
    pub deals: usize,
    pub won: usize,
    pub win_rate: f64,
    pub interval: [f64; 2],
}

impl WinRate {
    pub fn new(won: usize, deals: usize) -> Self {
        Self { deals, won, win_rate: won as f64 / deals as f64, interval: wilson(won, deals) }
    }
}

impl fmt::Display for WinRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { deals, won, win_rate, interval } = *self;
        let [percent, low, high] = [win_rate, interval[0], interval[1]].map(|share| share * 100.0);
        write!(f, "Deals: {deals}; {won} won, {percent:.1}% (95% interval {low:.1}% to {high:.1}%)")
    }
}

/// The 95% Wilson score interval for a share of wins.
fn wilson(wins: usize, games: usize) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|offset| ((wins + Z * Z / 2.0 + offset) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::wilson;

    #[test]
    fn wilson_intervals_match_worked_values() {
        let percent = |wins, games| wilson(wins, games).map(|share| (share * 1000.0).round() / 10.0);
        assert_eq!(percent(50, 100), [40.4, 59.6]);
        assert_eq!(percent(0, 10), [0.0, 27.8]);
        assert_eq!(percent(10, 10), [72.2, 100.0]);
    }
}
