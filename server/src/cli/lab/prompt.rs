//! What a person types in a terminal game: a move, or a word such as `help`.

use std::io;

use anyhow::Context;
use torres_lab::{GameName, PositionView, read_move};

use super::say;

pub(super) enum Input {
    Move(String),
    Resign,
    Quit,
}

/// Asks until the answer is a legal move, or the person resigns or leaves.
pub(super) fn read_input(game: GameName, moves: &[String]) -> anyhow::Result<Input> {
    let position = PositionView::after(game, moves)?;
    let names: Vec<_> = position.moves.iter().map(|mv| mv.name.as_str()).collect();
    let side = position.sides[position.turn.index()];
    let question = format!("{side} to move. Type help, quit or one of these: {}", names.join(" "));
    say(&question);
    for line in io::stdin().lines() {
        let line = line.context("Cannot read the move")?;
        match line.trim().to_lowercase().as_str() {
            "quit" | "exit" | "q" => break,
            "resign" => return Ok(Input::Resign),
            "help" | "h" | "?" => say(format!("{}\n{COMMANDS}\n{question}", rules(game))),
            "" => say(&question),
            _ => match read_move(game, moves, &line) {
                Ok(name) => return Ok(Input::Move(name)),
                Err(error) => say(error),
            },
        }
    }
    Ok(Input::Quit)
}

const COMMANDS: &str = "  help    shows this
  resign  gives up the game
  quit    leaves, as does Ctrl-D";

fn rules(game: GameName) -> &'static str {
    match game {
        GameName::TicTacToe => {
            "Three of your marks in a line win. To move, type an empty square, such as b2."
        }
        GameName::Hexapawn => {
            "Pawns step forward, and capture diagonally. P is White's, and p is Black's.\n\
             You win by reaching the far rank, or by leaving your opponent no move.\n\
             To move, type both squares, such as b1b2."
        }
        GameName::Reversi(_) => {
            "Your disc flips each straight line of the other side's discs that it closes in.\n\
             The side with more discs at the end wins.\n\
             To move, type a square, such as b1. If you have no move, type pass."
        }
        GameName::Chess => {
            "Capital letters are White's pieces, and N is a knight.\n\
             Type moves in algebraic notation, such as e4, Nf3, exd5 or O-O, or both squares: g1f3."
        }
    }
}
