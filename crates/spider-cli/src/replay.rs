//! `spider replay`.

use anyhow::Result;
use serde_json::json;
use spider_core::Game;

use crate::deal_args::DealArgs;
use crate::output::{Report, table};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    deal: DealArgs,
    /// Moves such as "3-7:1 deal", separated by spaces, commas or line ends
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    moves: String,
}

impl Args {
    pub fn game(&self) -> Result<Game> {
        let mut game = self.deal.game()?;
        game.play_text(&self.moves)?;
        Ok(game)
    }
}

pub fn run(args: &Args) -> Result<Report> {
    let game = args.game()?;
    let (position, moves, score) = (game.position(), game.scored_moves(), game.score());
    let status = position.status().to_string();
    Report::new(
        format!("{}\nMoves: {moves}\nScore: {score}\nStatus: {status}", table(position)),
        json!({ "position": position.to_text(), "moves": moves, "score": score, "status": status }),
    )
}
