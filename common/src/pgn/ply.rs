use std::time::Duration;

use crate::Move;

/// One move of a [`Record`](super::Record), with what was noted after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The move.
    pub mv: Move,
    /// The time that the mover had left, from `[%clk]`.
    pub clock: Option<Duration>,
    /// The comment, without the clock.
    pub comment: Option<String>,
}

impl Ply {
    /// Adds what stood in a pair of braces.
    pub(super) fn add_note(&mut self, note: &str) {
        let (before, clock, after) = split_at_clock(note).unwrap_or((note, self.clock, ""));
        self.clock = clock;
        for word in before.split_whitespace().chain(after.split_whitespace()) {
            match &mut self.comment {
                Some(comment) => comment.extend([" ", word]),
                None => self.comment = Some(word.to_owned()),
            }
        }
    }
}

fn split_at_clock(note: &str) -> Option<(&str, Option<Duration>, &str)> {
    let (before, command) = note.split_once("[%clk")?;
    let (time, after) = command.split_once(']')?;
    Some((before, Some(read_clock(time.trim())?), after))
}

/// `H:MM:SS` or `M:SS`, to the millisecond.
fn read_clock(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let seconds = whole
        .splitn(3, ':')
        .try_fold(0, |sum: u64, part| Some(sum * 60 + u64::from(part.parse::<u16>().ok()?)))?;
    let mut digits = fraction.chars().chain(['0'; 3]).take(3);
    let millis = digits.try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?))?;
    Some(Duration::from_millis(seconds * 1000 + u64::from(millis)))
}
