//! What commands print.

use std::{
    fmt::Display,
    io::{self, Write},
};

const MAX_CELL_CHARS: usize = 32;

/// Prints a line. A reader that has seen enough, such as `head`, is no failure.
pub(super) fn say(text: impl Display) {
    writeln!(io::stdout(), "{text}").ok();
}

pub(super) fn table<const N: usize>(
    titles: [&str; N],
    rows: impl ExactSizeIterator<Item = [String; N]>,
    if_empty: &str,
) -> String {
    if rows.len() == 0 {
        return if_empty.to_owned();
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
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
