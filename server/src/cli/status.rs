//! `torres status`: a running server's boards and games, in a terminal.

use std::io::{self, Write};

use serde::Deserialize;

use super::client::{Remote, not_torres};

const MAX_CELL_CHARS: usize = 32;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    remote: Remote,
    /// Print the server's answer as it is
    #[arg(long)]
    json: bool,
}

#[derive(Deserialize)]
struct Overview {
    version: String,
    boards: Vec<Board>,
    games: Vec<Game>,
}

#[derive(Deserialize)]
struct Board {
    id: String,
    state: String,
    simulated: bool,
    game: Option<String>,
}

#[derive(Deserialize)]
struct Game {
    id: String,
    board: Option<String>,
    white: String,
    black: String,
    moves: Vec<String>,
    result: String,
    reason: Option<String>,
    over: bool,
    paused: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let (server, answer) = (args.remote.url(), args.remote.request("GET", "/status", None)?);
    let overview = Overview::deserialize(&answer).map_err(|_| not_torres(&server))?;
    let text = if args.json { format!("{answer:#}\n") } else { overview.describe(&server) };
    // A reader that has seen enough, such as `head`, is no failure.
    io::stdout().write_all(text.as_bytes()).ok();
    Ok(())
}

impl Overview {
    fn describe(self, server: &str) -> String {
        let boards = self.boards.into_iter().map(|board| {
            let kind = if board.simulated { "simulated" } else { "real" };
            [board.id, kind.into(), board.state.replace('_', " "), board.game.unwrap_or_default()]
        });
        let games = self.games.into_iter().map(|game| {
            let (moves, state) = (game.moves.len().div_ceil(2).to_string(), game.state());
            [game.id, game.board.unwrap_or_default(), game.white, game.black, moves, state]
        });
        format!(
            "Torres {} at {server}\n\n{}\n{}",
            self.version,
            table(["BOARD", "KIND", "STATE", "GAME"], boards, "No board has connected."),
            table(
                ["GAME", "BOARD", "WHITE", "BLACK", "MOVES", "STATE"],
                games,
                "There are no games."
            ),
        )
    }
}

impl Game {
    fn state(&self) -> String {
        match &self.reason {
            Some(reason) if self.result == "*" => reason.clone(),
            Some(reason) => format!("{} {}", self.result, reason.replace('_', " ")),
            None if self.over => self.result.clone(),
            None if self.paused => "paused".into(),
            None => "playing".into(),
        }
    }
}

pub(super) fn table<const N: usize>(
    titles: [&str; N],
    rows: impl ExactSizeIterator<Item = [String; N]>,
    if_empty: &str,
) -> String {
    if rows.len() == 0 {
        return format!("{if_empty}\n");
    }
    // Names come from files, and must not steer the terminal.
    let clean =
        |cell: String| cell.chars().filter(|c| !c.is_control()).take(MAX_CELL_CHARS).collect();
    let rows: Vec<[String; N]> =
        [titles.map(String::from)].into_iter().chain(rows).map(|row| row.map(clean)).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        format!("{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}
