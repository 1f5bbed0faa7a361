//! `torres lab seat`.

use anyhow::bail;
use serde_json::{Value, json};

use super::say;
use crate::cli::client::{Remote, not_torres};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    /// Give the net White, and not Black
    #[arg(long)]
    white: bool,
    /// The board, whose present game is abandoned [default: the only one]
    #[arg(long, value_name = "ID")]
    board: Option<String>,
    #[command(flatten)]
    remote: Remote,
}

pub(super) fn run(Args { white, board, remote }: &Args) -> anyhow::Result<()> {
    let board = board.as_ref().map_or_else(|| only_board(remote), |id| Ok(json!(id)))?;
    let (net, person) = if *white { ("white", "black") } else { ("black", "white") };
    let settings = json!({"board": board, net: {"kind": "alphazero"}, person: {"kind": "board"}});
    let started = remote.request("POST", "/api/games", Some(settings))?;
    let server = remote.url();
    let game = started["game"]["id"].as_str().ok_or_else(|| not_torres(&server))?;
    say(format!("AlphaZero has {net}. Watch at {server}/#/game/{game}"));
    Ok(())
}

fn only_board(remote: &Remote) -> anyhow::Result<Value> {
    match remote.request("GET", "/status", None)?["boards"].as_array().map(Vec::as_slice) {
        Some([only]) => Ok(only["id"].clone()),
        Some([]) => bail!("No board has connected to {}.", remote.url()),
        Some(_) => bail!("Choose a board with --board. `torres status` lists them."),
        None => Err(not_torres(&remote.url())),
    }
}
