//! Files with a position on each line, in FEN or EPD.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use torres_common::Position;

/// Reads every line, as a position and the operations after it, through `parse`.
pub(super) fn read<T>(path: &Path, parse: impl Fn(Position, &str) -> Result<T>) -> Result<Vec<T>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    let mut items = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)) {
        if !line.is_empty() && !line.starts_with('#') {
            let item = split(line).and_then(|(position, operations)| parse(position, &operations));
            items.push(item.with_context(|| format!("{}, line {number}", path.display()))?);
        }
    }
    ensure!(!items.is_empty(), "{} holds no positions", path.display());
    Ok(items)
}

fn split(line: &str) -> Result<(Position, String)> {
    let line = line.replace(';', " ; ");
    let words: Vec<_> = line.split_whitespace().collect();
    let counters =
        words.iter().skip(4).take(2).take_while(|word| word.parse::<u32>().is_ok()).count();
    let (fen, operations) = words.split_at((4 + counters).min(words.len()));
    Ok((Position::from_fen(&fen.join(" "))?, operations.join(" ")))
}
