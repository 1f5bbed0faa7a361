//! PGN in the standard's export format, but in UTF-8 and not Latin-1.

use std::{
    collections::HashSet,
    fmt::{self, Write},
    time::Duration,
};

use super::{Ply, Record};
use crate::{Color, Position, Variant};

const MAX_LINE_CHARS: usize = 79;

/// The tags that every game has, before `Result`, each with its value when unknown.
const ROSTER: [(&str, &str); 6] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
];
const DERIVED_TAGS: [&str; 4] = ["Result", "Variant", "SetUp", "FEN"];

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_tags(f)?;
        writeln!(f)?;
        self.write_moves(f)?;
        writeln!(f)
    }
}

impl Record {
    fn write_tags(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, unknown) in ROSTER {
            write_tag(f, name, self.tag(name).unwrap_or(unknown))?;
        }
        write_tag(f, "Result", self.result)?;
        let is_written = |name| {
            let mut written = ROSTER.iter().map(|(name, _)| name).chain(&DERIVED_TAGS);
            written.any(|other| other.eq_ignore_ascii_case(name))
        };
        let mut taken: HashSet<_> = self.tags().map(|(name, _)| name.to_owned()).collect();
        let mut others: Vec<_> = self
            .tags()
            .filter(|&(name, _)| !name.is_empty() && !is_written(name))
            .map(|(name, value)| (standard_name(name, &mut taken), value))
            .collect();
        let fen = self.start.fen();
        if self.start.variant() == Variant::Chess960 {
            others.push(("Variant".into(), "Chess960"));
        }
        if self.start != Position::start() {
            others.extend([("SetUp".into(), "1"), ("FEN".into(), &*fen)]);
        }
        others.sort();
        others.iter().try_for_each(|(name, value)| write_tag(f, name, value))
    }

    fn write_moves(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Wrapped { out: f, column: 0 };
        let mut is_interrupted = true;
        for ((position, mv), ply) in self.history().zip(&self.plies) {
            let (number, san) = (position.fullmove_number(), position.san(mv));
            text.word(&match position.turn() {
                Color::White => format!("{number}. {san}"),
                Color::Black if is_interrupted => format!("{number}... {san}"),
                Color::Black => san.to_string(),
            })?;
            is_interrupted = ply.clock.is_some() || ply.comment.is_some();
            if is_interrupted {
                text.note(ply)?;
            }
        }
        text.word(self.result)
    }
}

/// A tag's name in the signs that the standard allows. Of two alike, a reader would keep only one.
fn standard_name(name: &str, taken: &mut HashSet<String>) -> String {
    let mut standard = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    while standard != name && !taken.insert(standard.clone()) {
        standard.push('_');
    }
    standard
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for c in value.chars() {
        if matches!(c, '"' | '\\') {
            f.write_char('\\')?;
        }
        f.write_char(if c.is_control() { ' ' } else { c })?;
    }
    f.write_str("\"]\n")
}

/// Words, broken into lines.
struct Wrapped<'a, 'b> {
    out: &'a mut fmt::Formatter<'b>,
    column: usize,
}

impl Wrapped<'_, '_> {
    fn word(&mut self, word: &str) -> fmt::Result {
        let width = word.chars().count();
        // At the start of a line, readers take these for an escape or a tag.
        let may_start_line = !word.starts_with(['%', '[']);
        if self.column > 0 && self.column + 1 + width > MAX_LINE_CHARS && may_start_line {
            self.out.write_char('\n')?;
            self.column = 0;
        } else if self.column > 0 {
            self.out.write_char(' ')?;
            self.column += 1;
        }
        self.column += width;
        self.out.write_str(word)
    }

    fn note(&mut self, ply: &Ply) -> fmt::Result {
        match ply.clock {
            Some(clock) => self.word(&format!("{{ [%clk {}]", clock_text(clock)))?,
            None => self.word("{")?,
        }
        // PGN has no way to escape a brace.
        let comment = ply.comment.as_deref().unwrap_or("").replace('{', "(").replace('}', ")");
        let words = comment.split(|c: char| c.is_whitespace() || c.is_control());
        words.filter(|word| !word.is_empty()).try_for_each(|word| self.word(word))?;
        self.word("}")
    }
}

/// `H:MM:SS`, with milliseconds if there are any.
fn clock_text(clock: Duration) -> String {
    let (seconds, millis) = (clock.as_secs(), clock.subsec_millis());
    let fraction = format!(".{millis:03}");
    let fraction = fraction.trim_end_matches(['0', '.']);
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
