//! A game while it is being read.

use super::{
    Cause, MAX_PLIES, MAX_TAGS, MAX_VARIATION_DEPTH, Ply, ReadError, Record,
    lexer::{Gap, Placed},
    start::Start,
    token::Token,
};
use crate::{MoveError, Position, San, error::excerpt};

/// Tags that mean something to us, and so are known in any case of letters.
const KNOWN_TAGS: [&str; 9] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "Variant"];

/// After its first error it still takes tokens, in order to find where the game ends.
#[derive(Default)]
pub(super) struct Draft {
    record: Record,
    start: Start,
    /// Set by the first move, before which tags may change the start.
    position: Option<Position>,
    /// Legal or not.
    moves_seen: usize,
    follows_number: bool,
    depth: usize,
    outer_variation_line: usize,
    is_complete: bool,
    error: Option<ReadError>,
}

impl Draft {
    pub(super) fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Whether the token shows that the game has ended without a result.
    pub(super) fn ends_before(&self, Placed { token, gap, .. }: &Placed) -> bool {
        match token {
            Token::Tag(..) if self.moves_seen > 0 || self.depth > 0 => true,
            Token::Tag(name, _) => {
                let earlier = self.record.tags().position(|(other, _)| other == name);
                earlier.is_some_and(|index| index == 0 || *gap == Gap::BlankLine)
            }
            Token::Number(1) => self.moves_seen >= 2 && self.depth == 0 && *gap >= Gap::LineBreak,
            _ => false,
        }
    }

    /// Whether the token looks like the start of prose below a game that has no result.
    pub(super) fn may_end_before(&self, Placed { token, gap, .. }: &Placed) -> bool {
        matches!(token, Token::Word { has_digit: false, .. })
            && *gap == Gap::BlankLine
            && self.moves_seen > 0
            && self.depth == 0
            && !self.follows_number
    }

    /// The number of the move that comes next.
    pub(super) fn move_number(&self) -> Option<u32> {
        self.position.as_ref().map(Position::fullmove_number)
    }

    pub(super) fn take(&mut self, Placed { token, line, .. }: Placed) {
        self.follows_number = matches!(token, Token::Number(_));
        match token {
            Token::UnclosedComment => {
                self.is_complete = true;
                self.fail(line, Cause::UnclosedComment);
            }
            Token::Open => self.open_variation(line),
            Token::Close if self.depth == 0 => self.fail(line, Cause::UnopenedVariation),
            Token::Close => self.depth -= 1,
            _ if self.depth > 0 => {}
            Token::Tag(name, Some(value)) => self.add_tag(line, &name, value),
            Token::Tag(name, None) => self.fail(line, Cause::UnclosedTag(excerpt(&name))),
            Token::Number(_) => {}
            Token::Move(san) => {
                self.moves_seen += 1;
                self.add_move(line, Ok(san));
            }
            Token::Word { error, .. } => self.add_move(line, Err(error.into())),
            Token::Comment(text) => {
                if let Some(ply) = self.record.plies.last_mut() {
                    ply.add_note(&text);
                }
            }
            Token::Result(result) => {
                self.is_complete = true;
                if self.record.result == "*" {
                    self.record.set_result(result);
                }
            }
        }
    }

    pub(super) fn fail(&mut self, line: usize, cause: Cause) {
        self.error.get_or_insert(ReadError { line, cause });
    }

    pub(super) fn finish(mut self) -> Result<Record, ReadError> {
        if self.depth > 0 {
            self.fail(self.outer_variation_line, Cause::UnclosedVariation);
        }
        if let Some(error) = self.error {
            return Err(error);
        }
        if self.position.is_none() {
            self.record.start = self.start.position()?;
        }
        Ok(self.record)
    }

    fn open_variation(&mut self, line: usize) {
        self.depth += 1;
        if self.depth == 1 {
            self.outer_variation_line = line;
        } else if self.depth > MAX_VARIATION_DEPTH {
            self.fail(line, Cause::TooDeep);
        }
    }

    fn add_tag(&mut self, line: usize, name: &str, value: String) {
        if self.record.tags.len() == MAX_TAGS {
            return self.fail(line, Cause::TooManyTags);
        }
        let known = KNOWN_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(name));
        let name = known.unwrap_or(name);
        self.start.note_tag(line, name, &value);
        self.record.set_tag(name, value);
    }

    fn add_move(&mut self, line: usize, san: Result<San, MoveError>) {
        if self.error.is_none() {
            self.error = self.play(line, san).err();
        }
    }

    fn play(&mut self, line: usize, san: Result<San, MoveError>) -> Result<(), ReadError> {
        let position = match &mut self.position {
            Some(position) => position,
            unset @ None => {
                self.record.start = self.start.position()?;
                unset.insert(self.record.start.clone())
            }
        };
        if self.record.plies.len() == MAX_PLIES {
            return Err(ReadError { line, cause: Cause::TooManyPlies });
        }
        let number = position.fullmove_number();
        let mv = san
            .and_then(|san| san.to_move(position))
            .map_err(|error| ReadError { line, cause: Cause::Move { number, error } })?;
        position.play_unchecked(mv);
        self.record.plies.push(Ply { mv, clock: None, comment: None });
        Ok(())
    }
}
