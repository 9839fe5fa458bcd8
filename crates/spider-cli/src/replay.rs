//! `spider replay`.

use anyhow::Result;
use serde_json::json;

use crate::deal_args::{DealArgs, SeenGame};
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
    pub fn played(&self) -> Result<SeenGame> {
        self.deal.after(&self.moves)
    }
}

pub fn run(args: &Args) -> Result<Report> {
    let SeenGame { game, text: position } = args.played()?;
    let (moves, score, status) = (game.scored_moves(), game.score(), game.position().status().to_string());
    Report::new(
        format!("{}\nMoves: {moves}\nScore: {score}\nStatus: {status}", table(&position)),
        json!({ "position": position, "moves": moves, "score": score, "status": status }),
    )
}
