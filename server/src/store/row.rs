//! A game as a row of the table `games`. This is a stored format: change it only by a migration, or
//! by adding a field whose default is right for older rows.

use std::{error::Error, fmt::Write, time::Duration};

use rusqlite::{OptionalExtension, Transaction, params};
use serde::{Deserialize, Serialize};
use torres_common::{Color, Game, Outcome, Position, TimeControl};
use torres_engine::{Level, LevelError};

use super::StoreError;
use crate::session::{Brain, GameRecord, Imported, KeyHash, Note, Player, Seat, Turn};

/// What [`Row::read`] expects.
pub(super) const COLUMNS: &str =
    "id, created_at_ms, live, games.result, variant, start_fen, moves, details";

pub(super) struct Row {
    id: String,
    created_at_ms: u64,
    live: bool,
    result: String,
    variant: String,
    start_fen: String,
    moves: String,
    details: String,
}

/// All that no query needs.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Details {
    board: Option<String>,
    names: [String; 2],
    players: [StoredPlayer; 2],
    winner: Option<String>,
    reason: Option<String>,
    /// Initial and increment.
    time_control_ms: Option<[u64; 2]>,
    /// By ply.
    clocks_ms: Vec<(usize, u64)>,
    comments: Vec<(usize, String)>,
    spent_ms: u64,
    is_paused: bool,
    was_paused: bool,
    takeback_offer: Option<String>,
    draw_offer: Option<String>,
    exhibition: bool,
    next_game: Option<String>,
    imported_tags: Option<Vec<(String, String)>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredPlayer {
    Board,
    Browser(Option<[u8; 32]>),
    Engine(u8),
    AlphaZero,
    #[default]
    Imported,
}

impl Row {
    pub(super) fn of(record: &GameRecord) -> Self {
        let mut moves = String::with_capacity(5 * record.game.ply());
        for (position, mv) in record.game.history() {
            let space = if moves.is_empty() { "" } else { " " };
            write!(moves, "{space}{}", position.uci(mv)).expect("a string takes any text");
        }
        Self {
            id: record.id.clone(),
            created_at_ms: record.created_at_ms,
            live: record.is_live(),
            result: record.result().to_owned(),
            variant: record.game.start().variant().to_string(),
            start_fen: record.game.start().fen(),
            moves,
            details: serde_json::to_string(&Details::of(record)).expect("details are plain data"),
        }
    }

    pub(super) fn read(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let (id, created_at_ms, live, result, variant, start_fen, moves, details) =
            row.try_into()?;
        Ok(Self { id, created_at_ms, live, result, variant, start_fen, moves, details })
    }

    /// Adds the row, to be found by `words`, unless its id is taken. Returns whether it did.
    pub(super) fn insert(&self, transaction: &Transaction, words: &str) -> rusqlite::Result<bool> {
        let Self { id, created_at_ms, live, result, variant, start_fen, moves, details } = self;
        let is_new = transaction
            .prepare_cached("INSERT OR IGNORE INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![
                id,
                created_at_ms,
                live,
                result,
                variant,
                start_fen,
                moves,
                details
            ])?
            > 0;
        if is_new {
            self.index(transaction, transaction.last_insert_rowid(), words)?;
        }
        Ok(is_new)
    }

    /// Adds the row, or overwrites that of the same id.
    pub(super) fn save(&self, transaction: &Transaction, words: &str) -> rusqlite::Result<()> {
        let stored = transaction
            .prepare_cached("SELECT number, result FROM games WHERE id = ?")?
            .query_row([&self.id], |row| <(i64, String)>::try_from(row));
        let Some((number, result)) = stored.optional()? else {
            return self.insert(transaction, words).map(drop);
        };
        let update =
            "UPDATE games SET live = ?, result = ?, moves = ?, details = ? WHERE number = ?";
        let values = params![self.live, self.result, self.moves, self.details, number];
        transaction.prepare_cached(update)?.execute(values)?;
        if result != self.result {
            self.index(transaction, number, words)?;
        }
        Ok(())
    }

    fn index(&self, transaction: &Transaction, number: i64, words: &str) -> rusqlite::Result<()> {
        let change = "REPLACE INTO game_words (rowid, words, result) VALUES (?, ?, ?)";
        let values = params![number, words, result_word(&self.result)];
        transaction.prepare_cached(change)?.execute(values).map(drop)
    }

    pub(super) fn into_record(self) -> Result<GameRecord, StoreError> {
        self.parse().map_err(|cause| StoreError::Damaged { id: self.id, cause: cause.to_string() })
    }

    fn parse(&self) -> Result<GameRecord, Box<dyn Error>> {
        let details: Details = serde_json::from_str(&self.details)?;
        let color = |name: Option<String>| name.map(|name| name.parse::<Color>()).transpose();
        let mut game = self.replay()?;
        if let Some(reason) = details.reason {
            game.end(Outcome { winner: color(details.winner)?, reason: reason.parse()? });
        }
        let mut notes = vec![Note::default(); game.ply()];
        for (ply, ms) in details.clocks_ms {
            notes.get_mut(ply).ok_or("a clock has no move")?.clock =
                Some(Duration::from_millis(ms));
        }
        for (ply, comment) in details.comments {
            notes.get_mut(ply).ok_or("a comment has no move")?.comment = Some(comment);
        }
        let ([white_name, black_name], [white, black]) = (details.names, details.players);
        Ok(GameRecord {
            id: self.id.clone(),
            created_at_ms: self.created_at_ms,
            board: details.board,
            seats: [white.into_seat(white_name)?, black.into_seat(black_name)?],
            game,
            notes,
            time_control: details.time_control_ms.map(|control| {
                let [initial, increment] = control.map(Duration::from_millis);
                TimeControl { initial, increment }
            }),
            turn: Turn {
                spent: Duration::from_millis(details.spent_ms),
                is_paused: details.is_paused,
                was_paused: details.was_paused,
                takeback_offer: color(details.takeback_offer)?,
            },
            draw_offer: color(details.draw_offer)?,
            exhibition: details.exhibition,
            next_game: details.next_game,
            imported: details
                .imported_tags
                .map(|tags| Imported { tags, result: self.result.clone() }),
        })
    }

    fn replay(&self) -> Result<Game, Box<dyn Error>> {
        let start = Position::from_fen_as(&self.start_fen, self.variant.parse()?)?;
        let mut position = start.clone();
        let mut moves = Vec::new();
        for uci in self.moves.split_whitespace() {
            let mv = position.parse_uci(uci)?;
            position.play_unchecked(mv);
            moves.push(mv);
        }
        Ok(Game::from_moves(start, moves)?)
    }
}

impl Details {
    fn of(record: &GameRecord) -> Self {
        let ms = |time: Duration| time.as_millis() as u64;
        let name = |color: Option<Color>| color.map(|color| color.to_string());
        let notes = || record.notes.iter().enumerate();
        let outcome = record.game.outcome();
        Self {
            board: record.board.clone(),
            names: record.seats.each_ref().map(|seat| seat.name.clone()),
            players: record.seats.each_ref().map(StoredPlayer::of),
            winner: name(outcome.and_then(|outcome| outcome.winner)),
            reason: outcome.map(|outcome| outcome.reason.to_string()),
            time_control_ms: record.time_control.map(|it| [ms(it.initial), ms(it.increment)]),
            clocks_ms: notes().filter_map(|(ply, it)| Some((ply, ms(it.clock?)))).collect(),
            comments: notes().filter_map(|(ply, it)| Some((ply, it.comment.clone()?))).collect(),
            spent_ms: ms(record.turn.spent),
            is_paused: record.turn.is_paused,
            was_paused: record.turn.was_paused,
            takeback_offer: name(record.turn.takeback_offer),
            draw_offer: name(record.draw_offer),
            exhibition: record.exhibition,
            next_game: record.next_game.clone(),
            imported_tags: record.imported.as_ref().map(|imported| imported.tags.clone()),
        }
    }
}

impl StoredPlayer {
    fn of(seat: &Seat) -> Self {
        match seat.player {
            Player::Board => Self::Board,
            Player::Browser(key) => Self::Browser(key.map(|key| key.0)),
            Player::Engine(Brain::Torres(level)) => Self::Engine(level.get()),
            Player::Engine(Brain::AlphaZero) => Self::AlphaZero,
            Player::Imported => Self::Imported,
        }
    }

    fn into_seat(self, name: String) -> Result<Seat, LevelError> {
        let player = match self {
            Self::Board => Player::Board,
            Self::Browser(key) => Player::Browser(key.map(KeyHash)),
            Self::Engine(level) => Player::Engine(Brain::Torres(Level::new(level)?)),
            Self::AlphaZero => Player::Engine(Brain::AlphaZero),
            Self::Imported => Player::Imported,
        };
        Ok(Seat { name, player })
    }
}

/// A result as one word of the search index.
pub(super) fn result_word(result: &str) -> &'static str {
    match result {
        "1-0" => "white",
        "0-1" => "black",
        "1/2-1/2" => "draw",
        _ => "none",
    }
}
