use std::time::Duration;

use crate::{Game, Move, Outcome, Position};

/// A game as PGN holds it: tags, a start, a legal main line and a result. Displaying it writes
/// the PGN, which ends in one line break; put another between games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) tags: Vec<(String, String)>,
    pub(super) start: Position,
    pub(super) plies: Vec<Ply>,
    pub(super) result: &'static str,
}

/// One move of a [`Record`], with what was noted after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The move.
    pub mv: Move,
    /// The time that the mover had left, from `[%clk]`.
    pub clock: Option<Duration>,
    /// The comment, without the clock.
    pub comment: Option<String>,
}

impl Record {
    /// The record of a game, without tags.
    pub fn new(game: &Game) -> Self {
        Self {
            tags: Vec::new(),
            start: game.start().clone(),
            plies: game.moves().iter().map(|&mv| Ply { mv, clock: None, comment: None }).collect(),
            result: game.outcome().map_or("*", Outcome::result),
        }
    }

    /// The tags, in the order in which they were read or set.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of one tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    /// Adds or replaces a tag. Any text is safe as a value. `Result` is taken as the game's result
    /// if it is one; `FEN`, `SetUp` and `Variant` are always written from the start position.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        let value = value.into();
        if name == "Result" {
            self.result = read_result(&value).unwrap_or(self.result);
        }
        match self.tags.iter_mut().find(|(other, _)| other == name) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name.to_owned(), value)),
        }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The main line, with its clocks and comments.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The moves of the main line.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.plies.iter().map(|ply| ply.mv)
    }

    /// Each move with the position that it was played in.
    pub fn history(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves().scan(self.start.clone(), |position, mv| {
            let before = position.clone();
            position.play_unchecked(mv);
            Some((before, mv))
        })
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub fn result(&self) -> &'static str {
        self.result
    }

    /// Notes the mover's time left after the move with this index, from 0, if there is one.
    pub fn set_clock(&mut self, index: usize, remaining: Duration) {
        if let Some(ply) = self.plies.get_mut(index) {
            ply.clock = Some(remaining);
        }
    }

    /// Comments on the move with this index, from 0, if there is one. Any text is safe.
    pub fn set_comment(&mut self, index: usize, comment: impl Into<String>) {
        if let Some(ply) = self.plies.get_mut(index) {
            ply.comment = Some(comment.into());
        }
    }
}

pub(super) fn read_result(text: &str) -> Option<&'static str> {
    match text {
        "1-0" | "1–0" | "1:0" => Some("1-0"),
        "0-1" | "0–1" | "0:1" => Some("0-1"),
        "1/2-1/2" | "1/2–1/2" | "1/2" | "½-½" | "½–½" | "½:½" | "0.5-0.5" => {
            Some("1/2-1/2")
        }
        "*" => Some("*"),
        _ => None,
    }
}
