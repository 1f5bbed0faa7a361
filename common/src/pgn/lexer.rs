//! Lines into tokens, each with its place.

use std::io::{self, Read};

use super::{
    lines::Lines,
    record::RESULTS,
    token::{self, Token, is_space},
};

#[derive(Debug)]
pub(super) struct Placed {
    pub(super) token: Token,
    pub(super) line: usize,
    pub(super) gap: Gap,
}

/// What parts a token from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Space,
    LineBreak,
    BlankLine,
}

/// Where the reader is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    InGame,
    BetweenGames,
}

pub(super) struct Lexer<R> {
    lines: Lines<R>,
    text: String,
    offset: usize,
    line: usize,
    gap: Gap,
}

impl<R: Read> Lexer<R> {
    pub(super) fn new(input: R) -> io::Result<Self> {
        let lines = Lines::new(input)?;
        Ok(Self { lines, text: String::new(), offset: 0, line: 0, gap: Gap::BlankLine })
    }

    pub(super) fn line(&self) -> usize {
        self.line
    }

    pub(super) fn next_token(&mut self, context: Context) -> io::Result<Option<Placed>> {
        loop {
            let rest = self.text[self.offset..].trim_start_matches(is_space);
            let is_escape = self.offset == 0 && rest.starts_with('%');
            if rest.is_empty() || is_escape {
                if !self.next_line()? {
                    return Ok(None);
                }
                continue;
            }
            let (line, gap) = (self.line, self.gap);
            let token = if let Some(comment) = rest.strip_prefix(';') {
                self.offset = self.text.len();
                Some(Token::Comment(comment.to_owned()))
            } else if let Some(comment) = rest.strip_prefix('{') {
                self.offset = self.text.len() - comment.len();
                Some(self.comment(context)?)
            } else {
                let (token, rest) = token::scan(rest);
                self.offset = self.text.len() - rest.len();
                token
            };
            if let Some(token) = token {
                self.gap = Gap::Space;
                return Ok(Some(Placed { token, line, gap }));
            }
        }
    }

    /// Skips to a whole tag on this line, or else to its end.
    pub(super) fn skip_prose(&mut self) {
        let rest = &self.text[self.offset..];
        let mut brackets = rest.match_indices('[').map(|(at, _)| at);
        self.offset += match brackets.find_map(|at| Some((at, token::tag(&rest[at..])?.0))) {
            Some((at, Token::Tag(_, Some(_)))) => at,
            _ => rest.len(),
        };
    }

    fn next_line(&mut self) -> io::Result<bool> {
        self.gap = if self.text.chars().all(is_space) { Gap::BlankLine } else { Gap::LineBreak };
        self.offset = 0;
        self.line += 1;
        self.lines.read(&mut self.text)
    }

    /// A game's comment may quote a tag. But between games, or where the tag follows a blank line
    /// or a result, the closing brace was forgotten, and the next game should not be lost with it.
    fn comment(&mut self, context: Context) -> io::Result<Token> {
        let mut comment = String::new();
        loop {
            let rest = &self.text[self.offset..];
            if let Some(end) = rest.find('}') {
                comment.push_str(&rest[..end]);
                self.offset += end + 1;
                return Ok(Token::Comment(comment));
            }
            comment.extend([rest, " "]);
            let is_outside = context == Context::BetweenGames
                || RESULTS.iter().any(|(result, _)| rest.trim_end().ends_with(result));
            let is_next_game = |lexer: &Self| {
                (is_outside || lexer.gap == Gap::BlankLine) && token::tag(&lexer.text).is_some()
            };
            if !self.next_line()? || is_next_game(self) {
                return Ok(Token::UnclosedComment);
            }
        }
    }
}
