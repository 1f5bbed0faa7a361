//! What bring-up prints.

use std::fmt::Display;
use std::io::{self, IsTerminal};

use torres_common::{Bitboard, File, Rank, Square};

use crate::stdout::say;

const WIDTH: usize = 79;

/// Prints a text beside a label, wrapped to the width of a terminal.
pub(super) fn say_beside(label: &str, text: impl Display) {
    let mut line = label.to_owned();
    for word in text.to_string().split_whitespace() {
        if line.len() > label.len() && line.len() + word.len() >= WIDTH {
            say(std::mem::replace(&mut line, " ".repeat(label.len())));
        }
        line = line + " " + word;
    }
    say(line);
}

/// The 64 sensors, drawn again in the same place whenever they change.
#[derive(Default)]
pub(super) struct Grid {
    picture: String,
}

impl Grid {
    pub(super) fn show(&mut self, occupied: Bitboard, seen: Bitboard) {
        let picture = draw(occupied, seen);
        if picture != self.picture && io::stdout().is_terminal() {
            // Saving the cursor would fail once the screen scrolls, so it moves up by lines.
            let up = "\x1b[A".repeat(self.picture.lines().count());
            say(format_args!("{up}{picture}"));
        }
        self.picture = picture;
    }

    /// Leaves the last picture in a log, which got none of the others.
    pub(super) fn close(self) {
        if !io::stdout().is_terminal() {
            say(self.picture);
        }
    }
}

fn draw(occupied: Bitboard, seen: Bitboard) -> String {
    let mark = |square| match (occupied.contains(square), seen.contains(square)) {
        (true, _) => " #",
        (false, true) => " o",
        (false, false) => " .",
    };
    let ranks = Rank::ALL.into_iter().rev().map(|rank| {
        let marks = File::ALL.map(|file| mark(Square::new(file, rank)));
        format!("    {} {}\n", rank.to_char(), marks.concat())
    });
    ranks.chain(["       a b c d e f g h    # piece   o seen   . not seen".into()]).collect()
}
