//! Whether the chances that plans give come true.

use std::fmt;

use serde_json::{Value, json};

/// The plans whose chances fall in each tenth of the scale.
pub struct Calibration([Tenth; 10]);

#[derive(Clone, Copy, Default)]
struct Tenth {
    plans: usize,
    chances: f64,
    wins: usize,
}

impl Calibration {
    /// Takes each plan's chance, and whether its game was won.
    pub fn of(forecasts: impl Iterator<Item = (f32, bool)>) -> Self {
        let mut tenths = [Tenth::default(); 10];
        for (chance, won) in forecasts {
            let tenth = &mut tenths[((chance * 10.0) as usize).min(9)];
            tenth.plans += 1;
            tenth.chances += f64::from(chance);
            tenth.wins += usize::from(won);
        }
        Self(tenths)
    }

    /// For each tenth that has plans: where it starts in percent, how many, their mean chance and the share that won.
    fn rows(&self) -> impl Iterator<Item = (usize, usize, f64, f64)> {
        let used = self.0.iter().enumerate().filter(|(_, tenth)| tenth.plans > 0);
        used.map(|(place, &Tenth { plans, chances, wins })| {
            (10 * place, plans, chances / plans as f64, wins as f64 / plans as f64)
        })
    }

    pub fn to_json(&self) -> Value {
        let row =
            |(from, plans, said, won)| json!({ "from": from as f64 / 100.0, "plans": plans, "said": said, "won": won });
        self.rows().map(row).collect()
    }
}

impl fmt::Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Chance       Plans    Said     Won")?;
        self.rows().try_for_each(|(from, plans, said, won)| {
            write!(f, "\n{from:>2} to {:>3}% {plans:>7} {:>6.1}% {:>6.1}%", from + 10, 100.0 * said, 100.0 * won)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plans_are_counted_by_tenths_and_certainty_is_in_the_last() {
        let table = Calibration::of([(0.25, true), (0.25, false), (1.0, true)].into_iter());
        assert_eq!(table.rows().collect::<Vec<_>>(), [(20, 2, 0.25, 0.5), (90, 1, 1.0, 1.0)]);
    }
}
