use std::time::Duration;

use super::Ply;
use crate::{Game, Move, Outcome, Position};

/// Each way of writing a result, with the standard's.
pub(super) const RESULTS: [(&str, &str); 19] = {
    const DRAW: &str = "1/2-1/2";
    [
        ("*", "*"),
        ("1-0", "1-0"),
        ("1–0", "1-0"),
        ("1:0", "1-0"),
        ("1 - 0", "1-0"),
        ("0-1", "0-1"),
        ("0–1", "0-1"),
        ("0:1", "0-1"),
        ("0 - 1", "0-1"),
        (DRAW, DRAW),
        ("1/2–1/2", DRAW),
        ("1/2:1/2", DRAW),
        ("1/2 - 1/2", DRAW),
        ("1/2", DRAW),
        ("½-½", DRAW),
        ("½–½", DRAW),
        ("½:½", DRAW),
        ("½ - ½", DRAW),
        ("0.5-0.5", DRAW),
    ]
};

/// A game as PGN holds it: tags, a start, a legal main line and a result. Displaying it writes
/// the PGN, which ends in one line break; put another between games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) tags: Vec<(String, String)>,
    pub(super) start: Position,
    pub(super) plies: Vec<Ply>,
    pub(super) result: &'static str,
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
        if name == "Result"
            && let Some(&(_, result)) = RESULTS.iter().find(|(written, _)| *written == value.trim())
        {
            self.result = result;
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

    /// The game, which may have run on past a draw that nobody claimed. It has an outcome only if
    /// the rules end it in its last position, since a result does not say how it came about.
    pub fn to_game(&self) -> Game {
        Game::from_legal_moves(self.start.clone(), self.moves())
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

    pub(super) fn set_result(&mut self, result: &'static str) {
        self.result = result;
        if self.tag("Result").is_some() {
            self.set_tag("Result", result);
        }
    }
}

impl Default for Record {
    fn default() -> Self {
        Self::new(&Game::default())
    }
}
