//! Games.

use std::time::Duration;

use serde::Serialize;
use torres_common::{self as chess, Position, Uci, pgn::Comment};
use torres_message::{Argument, Value, message, verbatim};
use utoipa::ToSchema;

use super::chess::{Color, GameResult, Move, Piece, Reason, Text, Variant, captured, checked_king};
use super::lesson::{Lesson, Puzzle};
use super::online::{LichessPlay, Online};
use crate::{
    api::App,
    http::language::Words,
    model::{
        self, BoardId, ExerciseKind, GameId, KeyHash, Mode, Offer, OpponentKind, Player, PlayerId,
        Rules, SeatKind, Unrated, tag, tags_of,
    },
    play::{Failure, Session},
};

/// A game, in the light form that lists hold.
#[derive(Serialize, ToSchema)]
pub(crate) struct Game {
    id: String,
    /// The board that shows it.
    board: Option<String>,
    /// White's name.
    white: String,
    /// Black's name.
    black: String,
    variant: Variant,
    start_fen: String,
    fen: String,
    /// In UCI notation.
    #[schema(value_type = Vec<String>)]
    moves: Vec<Text<Uci>>,
    /// That of its last position with a name. A running game has one only if it allows hints.
    opening: Option<Opening>,
    result: GameResult,
    reason: Option<Reason>,
    seats: Seats,
    clocks: Option<Clocks>,
    over: bool,
    paused: bool,
    /// Whether it is unfinished, and sleeps until someone opens it.
    idle: bool,
    /// Why it counts for no player's rating. Null if it does, or while it runs, if it still can.
    unrated: Option<Unrated>,
    exhibition: bool,
    /// Whether it is the line of an analysis board, on a table.
    analysis: bool,
    /// What it is, if it is a puzzle, a drill or a replay. The history has none of those.
    lesson_kind: Option<ExerciseKind>,
    /// If the server had moved on, and kept this game from the board's own record: the game that
    /// the board believed it was playing. The server need not have that one.
    kept_from: Option<String>,
    /// If it is played or watched on Lichess.
    online: Option<Online>,
    event: Option<String>,
    round: Option<String>,
    date: Option<String>,
    /// In milliseconds since 1970.
    created_at_ms: u64,
}

#[derive(Serialize, ToSchema)]
struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings.
    eco: String,
    name: String,
}

#[derive(Serialize, ToSchema)]
struct Seats {
    white: Seat,
    black: Seat,
}

#[derive(Serialize, ToSchema)]
struct Seat {
    kind: SeatKind,
    /// The id of the listed player in it. They may have been removed since.
    player: Option<String>,
    /// That of our engine.
    level: Option<u8>,
    /// That of the human-like opponent.
    rating: Option<u16>,
    /// The name of a UCI engine in the server's settings file.
    engine: Option<String>,
    /// A public name for the key that holds it. It changes with each new invitation.
    key_tag: Option<String>,
}

/// The times at the moment of sending.
#[derive(Serialize, ToSchema)]
struct Clocks {
    white_ms: u64,
    black_ms: u64,
    running: Option<Color>,
    /// White's, and without time odds Black's too.
    initial_ms: u64,
    increment_ms: u64,
    black_initial_ms: u64,
    black_increment_ms: u64,
    /// How long a clock waits in each turn before it runs down.
    delay_ms: u64,
    /// What is left of that in this turn.
    delay_left_ms: u64,
}

/// A game, with all that is needed to show and to play it.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameDetail {
    #[serde(flatten)]
    game: Game,
    turn: Color,
    /// By ply.
    positions: Vec<Ply>,
    legal_moves: Vec<Move>,
    draw_offer: Option<Color>,
    takeback_offer: Option<Color>,
    declined: Option<Declined>,
    /// Whether pieces were put back although the rules forbid it, until the board's next move.
    takeback_refused: bool,
    /// The side that paused it, if it was one.
    paused_by: Option<Color>,
    rules: Rules,
    /// Whether the rules of play allow hints, evaluations, explanations and reviews now.
    engine_help: bool,
    /// Whether the engine waits with its move, since two people have this position without hints.
    engine_waits: bool,
    engine_failure: Option<EngineFailure>,
    /// Whether the table does not hold the present position yet.
    waiting_for_board: bool,
    /// The game that followed this one in an exhibition, or to which its guest was taken along.
    next_game: Option<String>,
    /// The name and the value of each PGN tag.
    tags: Vec<[String; 2]>,
    /// It grows with each correction, and each time that its tree is saved.
    revision: u64,
    /// Whether its tree has variations, marks or comments.
    annotated: bool,
    /// If it is played or watched on Lichess.
    lichess: Option<LichessPlay>,
    puzzle: Option<Puzzle>,
    lesson: Option<Lesson>,
}

/// The last offer that was turned down, until its side moves or makes another.
#[derive(Serialize, ToSchema)]
struct Declined {
    by: Color,
    offer: Offer,
}

/// Why the game is paused, if the engine to move gave no move. Resuming asks it again.
#[derive(Serialize, ToSchema)]
struct EngineFailure {
    kind: Failure,
    #[schema(value_type = String)]
    message: Words,
}

/// A position, and the move that led to it.
#[derive(Serialize, ToSchema)]
struct Ply {
    fen: String,
    /// The square of a king in check.
    check: Option<String>,
    r#move: Option<PlayedMove>,
}

#[derive(Serialize, ToSchema)]
struct PlayedMove {
    #[serde(flatten)]
    mv: Move,
    /// The piece that it took.
    captured: Option<Piece>,
    /// The time that the mover had left.
    clock_ms: Option<u64>,
    /// The words after the move, on one line. The tree has the rest.
    comment: Option<String>,
}

impl Game {
    pub(crate) fn of(session: &Session, app: &App) -> Self {
        let (record, now) = (session.record(), app.hub.now());
        let (game, [white, black], tags) = (&record.game, &record.seats, tags_of(record));
        let clocks = session.clocks(now).zip(record.time_control).map(|(clocks, control)| {
            let [white_ms, black_ms] = clocks.remaining.map(ms);
            let [white, black] = record.clock_terms.controls(control);
            Clocks {
                white_ms,
                black_ms,
                running: clocks.running.map(Color::from),
                initial_ms: ms(white.initial),
                increment_ms: ms(white.increment),
                black_initial_ms: ms(black.initial),
                black_increment_ms: ms(black.increment),
                delay_ms: ms(record.clock_terms.delay),
                delay_left_ms: ms(session.delay_left(now)),
            }
        });
        Self {
            id: record.id.to_string(),
            board: record.board.as_ref().map(BoardId::to_string),
            white: white.name.clone(),
            black: black.name.clone(),
            variant: game.start().variant().into(),
            start_fen: game.start().fen(),
            fen: game.position().fen(),
            moves: game.history().map(|(position, mv)| Text(position.uci(mv))).collect(),
            opening: app
                .embargo
                .opening(record)
                .map(|it| Opening { eco: it.eco.into(), name: it.name.into() }),
            result: GameResult(record.result().to_owned()),
            reason: record.reason().map(Reason),
            seats: Seats { white: Seat::of(white), black: Seat::of(black) },
            clocks,
            over: record.is_over(),
            paused: record.turn.is_paused,
            idle: false,
            unrated: record.why_unrated(),
            exhibition: record.mode == Mode::Exhibition,
            analysis: record.is_analysis(),
            lesson_kind: record.lesson().map(|lesson| lesson.exercise.kind),
            kept_from: record.kept_from.as_ref().map(GameId::to_string),
            online: Online::of(record),
            event: tag(&tags, "Event").map(str::to_owned),
            round: tag(&tags, "Round").map(str::to_owned),
            date: tag(&tags, "Date").map(str::to_owned),
            created_at_ms: record.created_at_ms,
        }
    }

    /// A game that is only in the database, and so is over or idle.
    pub(crate) fn stored(record: model::GameRecord, app: &App) -> Self {
        let idle = record.can_sleep();
        Self { idle, ..Self::of(&Session::new(record, app.hub.now()), app) }
    }
}

impl Seat {
    fn of(seat: &model::Seat) -> Self {
        let (mut level, mut rating, mut engine) = (None, None, None);
        match &seat.player {
            Player::Opponent(OpponentKind::Engine(it)) => level = Some(it.get()),
            Player::Opponent(OpponentKind::HumanLike(it) | OpponentKind::Matched(it)) => {
                rating = Some(it.get())
            }
            Player::Opponent(OpponentKind::Uci(name)) => engine = Some(name.clone()),
            _ => {}
        }
        let player = seat.player_id.as_ref().map(PlayerId::to_string);
        Self {
            kind: seat.kind(),
            player,
            level,
            rating,
            engine,
            key_tag: seat.key().map(KeyHash::tag),
        }
    }
}

impl GameDetail {
    /// Adds the chat of a game on Lichess, which is not for everyone.
    pub(crate) fn with_chat(mut self, session: &Session) -> Self {
        self.lichess.iter_mut().for_each(|play| play.add_chat(session));
        self
    }

    pub(crate) fn of(session: &Session, app: &App) -> Self {
        let (record, now) = (session.record(), app.hub.now());
        let (game, present) = (&record.game, record.game.position());
        let tree = record.tree();
        let moves =
            game.history().zip(tree.plies()).map(|((before, _), ply)| PlayedMove::of(before, ply));
        let positions = game.history().map(|(position, _)| position).chain([present]);
        let positions = positions.zip([None].into_iter().chain(moves.map(Some)));
        let legal_moves = present.legal_moves().into_iter().filter(|_| !record.is_over());
        Self {
            game: Game::of(session, app),
            turn: record.mover().into(),
            positions: positions.map(|(position, mv)| Ply::of(position, mv)).collect(),
            legal_moves: legal_moves.map(|mv| Move::of(present, mv)).collect(),
            draw_offer: record.draw_offer.map(Color::from),
            takeback_offer: record.turn.takeback_offer.map(Color::from),
            declined: record.turn.declined.map(|it| Declined { by: it.by.into(), offer: it.offer }),
            takeback_refused: record.turn.takeback_refused,
            paused_by: record.turn.paused_by.map(Color::from),
            rules: record.rules,
            engine_help: record.arbiter().allows_engine_help(),
            engine_waits: session.is_embargoed(),
            engine_failure: (session.failure())
                .map(|kind| EngineFailure::of(kind, &record.seat(record.mover()).name)),
            waiting_for_board: session.is_waiting_for_board(),
            next_game: record.next_game.as_ref().map(GameId::to_string),
            tags: tags_of(record).iter().cloned().map(Into::into).collect(),
            revision: record.revision,
            annotated: record.annotated.is_some(),
            lichess: LichessPlay::of(session, now),
            puzzle: Puzzle::of(record),
            lesson: Lesson::of(record),
        }
    }
}

impl EngineFailure {
    fn of(kind: Failure, name: &str) -> Self {
        let name = engine_name(name);
        let message = match kind {
            Failure::Crashed => message!("engine-crashed", name),
            Failure::Hung => message!("engine-hung", name),
            Failure::IllegalMove => message!("engine-illegal-move", name),
            Failure::NotStarted => message!("engine-not-started", name),
            Failure::NotSetUp => message!("engine-not-set-up", name),
        };
        Self { kind, message: message.into() }
    }
}

/// A game stores the usual names in English, and the page shows them in the reader's language.
fn engine_name(stored: &str) -> Value {
    match stored.strip_prefix("Torres level ").map(str::parse::<u8>) {
        Some(Ok(level)) => message!("engine-name-torres", level).to_value(),
        _ if stored == "Coach" => message!("engine-name-coach").to_value(),
        _ => verbatim(stored),
    }
}

impl Ply {
    fn of(position: &Position, r#move: Option<PlayedMove>) -> Self {
        Self { fen: position.fen(), check: checked_king(position), r#move }
    }
}

impl PlayedMove {
    fn of(position: &Position, ply: &chess::pgn::Ply) -> Self {
        let text = Comment::parse(&ply.after().comments).text;
        Self {
            mv: Move::of(position, ply.mv),
            captured: captured(position, ply.mv),
            clock_ms: ply.clock.map(ms),
            comment: (!text.is_empty())
                .then(|| text.split_whitespace().collect::<Vec<_>>().join(" ")),
        }
    }
}

pub(crate) fn ms(time: Duration) -> u64 {
    time.as_millis() as u64
}
