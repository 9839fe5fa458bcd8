//! The flags that say which cards to start from.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use spider_core::{Game, Position, Rules, Suits, Variant, parse_seed};

use crate::input;

#[derive(clap::Args)]
pub struct RulesArgs {
    #[arg(long, default_value = "spider", help = game_names())]
    game: Variant,
    /// 1, 2 or 4
    #[arg(long, default_value = "1")]
    suits: Suits,
    /// Allow dealing while a column is empty
    #[arg(long)]
    relaxed: bool,
}

fn game_names() -> String {
    Variant::ALL.iter().map(|variant| variant.name()).collect::<Vec<_>>().join(", ")
}

impl RulesArgs {
    pub fn rules(&self) -> Rules {
        Rules { variant: self.game, suits: self.suits, relaxed: self.relaxed }
    }
}

#[derive(clap::Args)]
pub struct DealArgs {
    #[command(flatten)]
    rules: RulesArgs,
    /// The numbered deal, from 0 to 4294967295
    #[arg(long, value_parser = parse_seed, allow_hyphen_values = true)]
    seed: Option<u32>,
    /// A position as JSON instead of a numbered deal; - reads standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "suits", "relaxed", "seed"])]
    position: Option<PathBuf>,
}

impl DealArgs {
    pub fn game(&self) -> Result<Game> {
        match (&self.position, self.seed) {
            (Some(path), _) => {
                let position = input::position(&input::read(path)?).with_context(|| input::name(path))?;
                Ok(Game::from_position(position))
            }
            (None, Some(seed)) => Ok(Game::deal(self.rules.rules(), seed)),
            (None, None) => bail!("give --seed or --position"),
        }
    }

    pub fn position(&self) -> Result<Position> {
        Ok(self.game()?.position().clone())
    }
}
