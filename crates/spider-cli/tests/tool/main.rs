//! The `spider` tool, run as a script would run it.

mod coach;
mod deal_and_replay;
mod hint;
mod solve;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

fn run(args: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_spider"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn run_for_json(args: &[&str], input: &[u8]) -> Value {
    let output = run(&[args, &["--json"]].concat(), input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// For arguments with no spaces in them.
fn spider(line: &str, input: &str) -> Output {
    run(&line.split(' ').collect::<Vec<_>>(), input.as_bytes())
}

fn answer(line: &str, input: &str) -> Value {
    run_for_json(&line.split(' ').collect::<Vec<_>>(), input.as_bytes())
}
