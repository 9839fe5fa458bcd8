//! The `spider` tool.

mod autoplay;
mod bench;
mod deal_args;
mod grade;
mod hint;
mod input;
mod output;
mod puzzle;
mod replay;
mod review;
mod solve;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};

use crate::deal_args::DealArgs;
use crate::output::Report;

/// Deal, replay and solve games of Spider Solitaire.
#[derive(Parser)]
#[command(name = "spider", version)]
struct Cli {
    /// Print one JSON value instead of text
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a position
    Deal(DealArgs),
    /// Play a list of moves and print where it leads
    Replay(replay::Args),
    /// Look for a win, seeing every card
    Solve(solve::Args),
    /// Suggest a plan, seeing only what a player can
    Hint(DealArgs),
    /// Follow hints to the end of the game, with no undo
    Autoplay(DealArgs),
    /// Judge a game by what its player could see
    Review(replay::Args),
    /// Say whether a deal is easy, medium or hard
    Grade(DealArgs),
    /// Print a puzzle and its solution
    Puzzle(puzzle::Args),
    /// Measure over many deals
    Bench(bench::Args),
}

fn run(command: Command) -> Result<Report> {
    match command {
        Command::Deal(deal) => {
            let position = deal.after("")?.text;
            Report::new(output::table(&position), position)
        }
        Command::Replay(args) => replay::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Hint(deal) => hint::run(&deal),
        Command::Autoplay(deal) => autoplay::run(&deal),
        Command::Review(args) => review::run(&args.played()?.game),
        Command::Grade(deal) => grade::run(&deal),
        Command::Puzzle(args) => puzzle::run(&args),
        Command::Bench(args) => bench::run(&args),
    }
}

fn fail(cause: &str) -> ExitCode {
    eprintln!("spider: {}", cause.split_whitespace().collect::<Vec<_>>().join(" "));
    ExitCode::from(2)
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => error.exit(),
        Err(error) if !error.use_stderr() => error.exit(),
        // clap's first paragraph is the cause; the rest is usage.
        Err(error) => return fail(error.to_string().trim_start_matches("error: ").split("\n\n").next().unwrap_or("")),
    };
    match run(cli.command) {
        Ok(report) => match writeln!(std::io::stdout(), "{}", report.render(cli.json)) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => fail(&format!("cannot write: {error}")),
            _ => ExitCode::SUCCESS,
        },
        Err(error) => fail(&format!("{error:#}")),
    }
}
