//! `torres explain`: every legal move, ranked by the classroom evaluation.

use anyhow::Context;
use serde_json::{Map, Value, json};
use torres_common::Position;
use torres_engine::classroom::{self, Term, Verdict};

use super::output::say;

#[derive(clap::Args)]
#[command(after_help = TERMS_HELP)]
pub(super) struct Args {
    /// The position [default: the start]
    #[arg(long)]
    fen: Option<String>,
    /// The terms that count, between commas [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    terms: Option<Vec<Term>>,
    /// Print JSON in place of a table
    #[arg(long)]
    json: bool,
}

const TERMS_HELP: &str = "\
Each term is the mover's value less the opponent's, after the move. A mate ranks first.
  material  the pieces: pawn 100, knight and bishop 300, rook 500, queen 900
  mobility  the legal moves
  centre    3 for each far centre square that is attacked, 1 for each near one
  castling  -1 for each piece in the way of castling short, -2 if it cannot move
  bishops   -4 for each bishop move that would block its own d-pawn or e-pawn";

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let position = args.fen.as_deref().map(Position::from_fen).transpose();
    let position = position.context("Cannot use the position of --fen")?.unwrap_or_default();
    let verdicts = classroom::rank(&position, args.terms.as_deref().unwrap_or(&Term::ALL));
    say(if args.json { as_json(&position, &verdicts) } else { as_table(&position, &verdicts) });
    Ok(())
}

fn as_json(position: &Position, verdicts: &[Verdict]) -> String {
    let object = |verdict: &Verdict| {
        let terms: Map<_, _> =
            verdict.terms.iter().map(|&(term, value)| (term.to_string(), value.into())).collect();
        json!({
            "move": position.san(verdict.mv).to_string(),
            "uci": position.uci(verdict.mv).to_string(),
            "mate": verdict.is_mate,
            "score": verdict.score(),
            "terms": terms,
        })
    };
    verdicts.iter().map(object).collect::<Value>().to_string()
}

fn as_table(position: &Position, verdicts: &[Verdict]) -> String {
    let Some(best) = verdicts.first() else {
        let state = if position.is_check() { "checkmate" } else { "stalemate" };
        return format!("There is no move: this is {state}.");
    };
    let titles: String = best.terms.iter().map(|(term, _)| format!("{term:>10}")).collect();
    let row = |verdict: &Verdict| {
        let values: String =
            verdict.terms.iter().map(|(_, value)| format!("{value:>10}")).collect();
        format!("\n{:<8}{:>6}{values}", position.san(verdict.mv).to_string(), verdict.score())
    };
    format!("move     score{titles}{}", verdicts.iter().map(row).collect::<String>())
}
