//! The command line.

mod demo;
mod explain;
mod folder;
mod lab;
mod serve;
mod settings;
mod status;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use settings::Settings;

/// The server of a chessboard that moves its own pieces.
#[derive(Parser)]
#[command(name = "torres", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play at a simulated board, in the browser
    Demo(demo::Args),
    /// Rank every legal move by a simple evaluation, term by term
    Explain(explain::Args),
    /// See how a machine learns a game
    #[command(subcommand)]
    Lab(lab::Command),
    /// Run the server, for boards and browsers to connect to
    Serve(serve::Args),
    /// Print a running server's boards and games
    Status(status::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let result = parse().and_then(|cli| match cli.command {
        Command::Demo(args) => demo::run(args),
        Command::Explain(args) => explain::run(&args),
        Command::Lab(command) => lab::run(&command),
        Command::Serve(args) => serve::run(args),
        Command::Status(args) => status::run(&args),
    });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// The definition of the command line, from which its manual and its completions are made.
pub fn definition() -> clap::Command {
    Cli::command()
}

/// Reads the command line once to find the settings file, and again with that file's values.
fn parse() -> anyhow::Result<Cli> {
    let matches = definition().get_matches();
    let matches = match settings::path(&definition(), &matches) {
        Some(path) => Settings::read(&path)?.apply(definition()).get_matches(),
        None => matches,
    };
    Ok(Cli::from_arg_matches(&matches)?)
}
