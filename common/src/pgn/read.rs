use std::{
    io::{self, Read},
    mem,
};

use super::{
    Cause, ReadError, Record,
    draft::Draft,
    lexer::{Context, Lexer, Placed},
    token::Token,
};

/// Reads the games of a PGN file one at a time, as people really save them: see the manual's
/// `rules.md`. A bad game gives one error, and the games after it are still read.
///
/// ```
/// use torres_common::pgn::Reader;
///
/// let file = "1. e4 e5 2. Ke3 *\n\n[White \"Ana\"]\n1. f3 e5 2. g4?? Qh4 0-1";
/// let mut games = Reader::new(file.as_bytes());
/// assert_eq!(
///     games.next().unwrap().unwrap_err().to_string(),
///     "line 1: move 2: Ke3 is illegal here: the king on e1 cannot go to e3"
/// );
/// let record = games.next().unwrap()?;
/// assert_eq!((record.tag("White"), record.plies().len()), (Some("Ana"), 4));
/// # Ok::<(), torres_common::pgn::ReadError>(())
/// ```
pub struct Reader<R> {
    /// Gone once the input has ended or failed.
    games: Option<io::Result<Games<R>>>,
}

impl<R: Read> Reader<R> {
    /// Starts to read `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Self {
        let games = |lexer| Games { lexer, put_back: None, has_answered: false };
        Self { games: Some(Lexer::new(input).map(games)) }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (line, error) = match self.games.take()? {
            Err(error) => (1, error),
            Ok(mut games) => match games.next_game() {
                Err(error) => (games.lexer.line(), error),
                Ok(game) => {
                    self.games = game.is_some().then_some(Ok(games));
                    return game;
                }
            },
        };
        Some(Err(ReadError { line, cause: Cause::Io(error) }))
    }
}

struct Games<R> {
    lexer: Lexer<R>,
    put_back: Option<Placed>,
    has_answered: bool,
}

impl<R: Read> Games<R> {
    fn next_game(&mut self) -> io::Result<Option<Result<Record, ReadError>>> {
        let mut number = None;
        while let Some(placed) = self.next_token(Context::BetweenGames)? {
            match placed.token {
                Token::Tag(..) | Token::UnclosedComment => {
                    return self.game(placed, None).map(Some);
                }
                Token::Move(_) => return self.game(placed, number).map(Some),
                // Most likely a first move with a slip of the finger.
                Token::Word { has_digit: true, .. } if number == Some(1) => {
                    return self.game(placed, number).map(Some);
                }
                Token::Number(found) => number = Some(found),
                Token::Comment(_) | Token::Result(_) => {}
                Token::Word { .. } | Token::Open | Token::Close => {
                    number = None;
                    self.lexer.skip_prose();
                }
            }
        }
        let is_first_answer = !mem::replace(&mut self.has_answered, true);
        Ok(is_first_answer.then_some(Err(ReadError { line: 1, cause: Cause::NoGame })))
    }

    fn game(
        &mut self,
        first: Placed,
        number: Option<u32>,
    ) -> io::Result<Result<Record, ReadError>> {
        self.has_answered = true;
        let mut draft = Draft::default();
        if let Some(number @ 2..) = number {
            draft.fail(first.line, Cause::MissingStart(number));
        }
        draft.take(first);
        while !draft.is_complete()
            && let Some(placed) = self.next_token(Context::InGame)?
        {
            if draft.ends_before(&placed) {
                self.put_back = Some(placed);
                break;
            }
            if draft.may_end_before(&placed) && !self.goes_on_after_prose(draft.move_number())? {
                break;
            }
            draft.take(placed);
        }
        Ok(draft.finish())
    }

    /// Skips prose, and tells whether more moves of the game follow it. If so the game is an error:
    /// to end it at the prose would cut it short without a word.
    fn goes_on_after_prose(&mut self, move_number: Option<u32>) -> io::Result<bool> {
        self.lexer.skip_prose();
        while let Some(placed) = self.next_token(Context::BetweenGames)? {
            let goes_on = match placed.token {
                Token::Word { .. } | Token::Open | Token::Close => {
                    self.lexer.skip_prose();
                    continue;
                }
                Token::Comment(_) => continue,
                Token::Number(number) => number > 1 && Some(number) == move_number,
                Token::Move(_) => true,
                Token::Tag(..) | Token::UnclosedComment | Token::Result(_) => false,
            };
            self.put_back = Some(placed);
            return Ok(goes_on);
        }
        Ok(false)
    }

    fn next_token(&mut self, context: Context) -> io::Result<Option<Placed>> {
        self.put_back
            .take()
            .map_or_else(|| self.lexer.next_token(context), |placed| Ok(Some(placed)))
    }
}
