//! The flags that say which cards to start from.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use spider_core::{Game, PartlyKnown, Position, PositionText, Rules, Suits, Variant, parse_seed};

use crate::input;

#[derive(clap::Args)]
pub struct RulesArgs {
    #[arg(long, help = game_names())]
    game: Option<Variant>,
    /// 1, 2 or 4 [default: 1]
    #[arg(long)]
    suits: Option<Suits>,
    /// Allow dealing while a column is empty
    #[arg(long)]
    relaxed: bool,
}

fn game_names() -> String {
    Variant::ALL.iter().map(|variant| variant.name()).collect::<Vec<_>>().join(", ") + " [default: spider]"
}

impl RulesArgs {
    pub fn rules(&self) -> Rules {
        self.laid_over(Rules::default())
    }

    fn laid_over(&self, Rules { variant, suits, relaxed }: Rules) -> Rules {
        Rules {
            variant: self.game.unwrap_or(variant),
            suits: self.suits.unwrap_or(suits),
            relaxed: self.relaxed || relaxed,
        }
        .normalized()
    }
}

#[derive(clap::Args)]
pub struct DealArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// The numbered deal, from 0 to 4294967295
    #[arg(long, value_parser = parse_seed, allow_hyphen_values = true)]
    seed: Option<u32>,
    /// A position, typed or as JSON, instead of a numbered deal; - reads standard input
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    position: Option<PathBuf>,
}

/// A game in which no card that is not known has come to light.
pub struct SeenGame {
    /// Its unknown cards are made up.
    pub game: Game,
    /// Its position, with `?` for those.
    pub text: PositionText,
}

impl DealArgs {
    fn start(&self) -> Result<PartlyKnown> {
        match (&self.position, self.seed) {
            (Some(path), _) => {
                let start =
                    input::position(&input::read(path)?, self.rules.rules()).with_context(|| input::name(path))?;
                let rules = start.rules();
                ensure!(
                    self.rules.laid_over(rules) == rules,
                    "{} names other rules than the flags do",
                    input::name(path)
                );
                Ok(start)
            }
            (None, Some(seed)) => Ok(PartlyKnown::from(&Position::deal(self.rules.rules(), seed))),
            (None, None) => bail!("give --seed or --position"),
        }
    }

    /// For what must know every card.
    pub fn position(&self) -> Result<Position> {
        Ok(self.start()?.known()?)
    }

    /// For what needs only the cards that are seen on the way.
    pub fn after(&self, moves: &str) -> Result<SeenGame> {
        let start = self.start()?;
        let mut game = Game::from_position(start.filled(0));
        // A move may be refused only because of a card that was made up.
        let played = game.play_text(moves);
        let Some(text) = start.masked(game.position()) else {
            let turning = (0..=game.cursor()).find(|&moves| {
                game.seek(moves);
                start.masked(game.position()).is_none()
            });
            match turning {
                Some(number @ 1..) => bail!("move {number} brings to light a card that is unknown"),
                _ => bail!("a finished run leaves, and turns up a card that is unknown"),
            }
        };
        played?;
        Ok(SeenGame { game, text })
    }
}
