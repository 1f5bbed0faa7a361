//! The JSON that the API reads. Doc comments here are the text of the OpenAPI description.

use std::time::Duration;

use serde::Deserialize;
use torres_common::{self as chess, Position, TimeControl};
use torres_engine::{Level, Rating};
use torres_message::message;
use torres_proto::v1::{self, gesture::Kind};
use utoipa::ToSchema;

use super::views::{Color, Variant};
use crate::{
    api::{Code, Refusal},
    model::{
        BoardId, ClockTerms, Odds, Opening, OpponentKind, PlayerId, Rules, Seat, Settings,
        Takebacks, random_chess960,
    },
    play,
    players::Standing,
};

/// Far beyond the edge of any table.
const MAX_COORDINATE_MM: f32 = 100_000.0;

/// A game to start.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewGame {
    /// The board that is to show it. Its game before is abandoned.
    board: Option<String>,
    white: NewSeat,
    black: NewSeat,
    /// By default standard, unless the castling rights of `fen` need Chess960.
    variant: Option<Variant>,
    /// The first position. By default the usual one, or in Chess960 a random one.
    fen: Option<String>,
    /// In the place of `fen`: the name of an opening, as `/api/openings` gives it.
    opening: Option<String>,
    clock: Option<NewClock>,
    rules: Option<NewRules>,
    /// For two engines: whether another game follows when it ends.
    exhibition: Option<bool>,
    /// PGN's tag `Event`.
    #[schema(max_length = 64)]
    event: Option<String>,
    /// PGN's tag `Round`.
    #[schema(max_length = 64)]
    round: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewSeat {
    kind: NewSeatKind,
    #[schema(max_length = 64)]
    name: Option<String>,
    /// For a person: the id of a listed player, who also gives the name. This is for members.
    player: Option<String>,
    /// A piece that this side plays without.
    odds: Option<Odds>,
    /// The engine's strength.
    #[schema(minimum = 1, maximum = 12)]
    level: Option<u32>,
    /// That of the person whom `human_like` plays like.
    #[schema(minimum = 400, maximum = 2400)]
    rating: Option<u32>,
    /// For `uci`: one of the names that `/api/opponents` lists.
    engine: Option<String>,
}

/// A person, or one of the opponents.
#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum NewSeatKind {
    Board,
    Browser,
    Engine,
    /// The lab's chess net, as an engine.
    #[serde(rename = "alphazero")]
    AlphaZero,
    /// Our engine, playing like a person.
    HumanLike,
    /// The same, as strong as the `player` of the other seat.
    Matched,
    /// An engine of the server's settings file.
    Uci,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewClock {
    #[schema(minimum = 1000, maximum = 86_400_000)]
    initial_ms: u64,
    #[serde(default)]
    #[schema(maximum = 3_600_000)]
    increment_ms: u64,
    /// Black's time, if it differs. The two fields above are then only White's.
    black: Option<NewTimeControl>,
    /// How long a clock waits in each turn before it runs down.
    #[serde(default)]
    #[schema(maximum = 3_600_000)]
    delay_ms: u64,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewTimeControl {
    #[schema(minimum = 1000, maximum = 86_400_000)]
    initial_ms: u64,
    #[serde(default)]
    #[schema(maximum = 3_600_000)]
    increment_ms: u64,
}

/// The rules of play. Those left out are the usual ones for these players.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewRules {
    /// By default false between two people and in a game that can be rated, and otherwise true.
    hints: Option<bool>,
    /// By default by consent between two people, and otherwise free.
    takebacks: Option<Takebacks>,
    /// By default true.
    pauses: Option<bool>,
}

/// A change to a game.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "action", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Action {
    /// Moves, for a seat in a browser. `ply` guards against a stale page.
    Move { uci: String, ply: usize },
    /// Gives up.
    Resign { color: Color },
    /// Offers a draw, or accepts the other side's offer.
    Draw { color: Color },
    /// Returns to before that side's last move, asks to, or grants the other side's request.
    /// `ply` guards against a stale page and a double press.
    Takeback { color: Color, ply: Option<usize> },
    /// Declines or withdraws any offer.
    Decline { color: Color },
    /// Stops the clocks and the engine. `color` is who pauses, by default the key's seat.
    Pause { color: Option<Color> },
    /// Starts them again.
    Resume,
    /// Ends the game without a result, and stops an exhibition.
    Abandon,
}

/// One thing that a hand does at a simulated table.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Gesture {
    /// Lifts a piece.
    Lift { id: u32 },
    /// Puts a piece down, lifting it first if need be.
    Place { id: u32, x: f32, y: f32 },
    /// Presses the board's button.
    Button,
}

impl NewGame {
    /// Those of White and Black.
    pub(super) fn player_ids(&self) -> [Option<PlayerId>; 2] {
        [&self.white, &self.black].map(|seat| seat.player.as_deref().map(PlayerId::from))
    }

    /// `players` are those whom [`player_ids`](Self::player_ids) names.
    pub(super) fn into_settings(
        self,
        players: &[Option<Standing>; 2],
    ) -> Result<Settings, Refusal> {
        let mut start = match (&self.opening, &self.fen, self.variant) {
            (None, None, Some(Variant::Chess960)) => random_chess960(&mut fastrand::Rng::new()),
            (None, None, _) => Position::start(),
            (None, Some(fen), variant) => start_position(fen, variant)?,
            (Some(name), None, None | Some(Variant::Standard)) => opening_position(name)?,
            (Some(_), ..) => {
                return Err(Code::Invalid.because(message!("play-opening-with-fen")));
            }
        };
        for (color, odds) in chess::Color::ALL.into_iter().zip([self.white.odds, self.black.odds]) {
            if let Some(odds) = odds {
                let lacks = || Code::Invalid.because(message!("play-bad-odds"));
                start = odds.give(&start, color).ok_or_else(lacks)?;
            }
        }
        let given =
            |text: Option<String>| text.map(|it| it.trim().to_owned()).filter(|it| !it.is_empty());
        let [white, black] = players.each_ref().map(Option::as_ref);
        let seats = [self.white.into_seat(white, black)?, self.black.into_seat(black, white)?];
        let (time_control, clock_terms) = self.clock.map(NewClock::into_parts).unzip();
        let clock_terms = clock_terms.unwrap_or_default();
        let usual = Rules::usual_with_odds(&seats, &start, &clock_terms);
        Ok(Settings {
            board: self.board.map(BoardId::from),
            rules: self.rules.unwrap_or_default().or(usual),
            seats,
            start,
            time_control,
            clock_terms,
            exhibition: self.exhibition.unwrap_or(false),
            event: given(self.event),
            round: given(self.round),
        })
    }
}

/// Without a `variant`, it is Chess960 only if its castling rights need that.
pub(super) fn start_position(fen: &str, variant: Option<Variant>) -> Result<Position, Refusal> {
    let position = match variant {
        None => Position::from_fen(fen),
        Some(Variant::Standard) => Position::from_fen_as(fen, chess::Variant::Standard),
        Some(Variant::Chess960) => Position::from_fen_as(fen, chess::Variant::Chess960),
    };
    position.map_err(|cause| Code::Invalid.because(message!("play-bad-fen", cause)))
}

fn opening_position(name: &str) -> Result<Position, Refusal> {
    let unknown = || Code::Invalid.because(message!("play-no-such-opening"));
    Ok(Opening::called(name).ok_or_else(unknown)?.position.clone())
}

pub(super) fn rating_of(number: Option<u32>) -> Result<Option<Rating>, Refusal> {
    let rating = number.map(Rating::new).transpose();
    let (least, most) = (Rating::MIN.get(), Rating::MAX.get());
    rating.map_err(|_| Code::Invalid.because(message!("play-bad-rating", least, most)))
}

impl NewClock {
    fn into_parts(self) -> (TimeControl, ClockTerms) {
        let control = |initial_ms, increment_ms| TimeControl {
            initial: Duration::from_millis(initial_ms),
            increment: Duration::from_millis(increment_ms),
        };
        let white = control(self.initial_ms, self.increment_ms);
        let black = self.black.map(|it| control(it.initial_ms, it.increment_ms));
        let delay = Duration::from_millis(self.delay_ms);
        (white, ClockTerms { black: black.filter(|&black| black != white), delay })
    }
}

impl NewRules {
    fn or(self, usual: Rules) -> Rules {
        Rules {
            hints: self.hints.unwrap_or(usual.hints),
            takebacks: self.takebacks.unwrap_or(usual.takebacks),
            pauses: self.pauses.unwrap_or(usual.pauses),
        }
    }
}

impl NewSeat {
    /// A strength that was asked for and ignored would seat another opponent than was meant.
    fn require_fitting_fields(&self) -> Result<(), Refusal> {
        use NewSeatKind::{Board, Browser, HumanLike, Matched, Uci};
        let objection = match self.kind {
            HumanLike | Matched | Uci if self.level.is_some() => {
                message!("play-misplaced-level")
            }
            kind if kind != HumanLike && self.rating.is_some() => {
                message!("play-misplaced-rating")
            }
            kind if kind != Uci && self.engine.is_some() => message!("play-misplaced-engine"),
            Uci if self.engine.is_none() => message!("play-uci-needs-engine"),
            kind if kind != Board && kind != Browser && self.player.is_some() => {
                message!("play-misplaced-player")
            }
            _ => return Ok(()),
        };
        Err(Code::Invalid.because(objection))
    }

    /// `own` and `other` are the listed players of this seat and of the opposite one.
    fn into_seat(self, own: Option<&Standing>, other: Option<&Standing>) -> Result<Seat, Refusal> {
        self.require_fitting_fields()?;
        let (least, most) = (Level::MIN.get(), Level::MAX.get());
        let bad_level = |_| Code::Invalid.because(message!("play-bad-level", least, most));
        let level = self.level.map(Level::try_from).transpose().map_err(bad_level)?;
        let rating = rating_of(self.rating)?;
        let seat = match self.kind {
            NewSeatKind::Board => Seat::at_board(),
            NewSeatKind::Browser => Seat::in_browser(None),
            NewSeatKind::Engine => Seat::engine(level.unwrap_or_default()),
            NewSeatKind::AlphaZero => Seat::opponent(OpponentKind::AlphaZero),
            NewSeatKind::HumanLike => {
                Seat::opponent(OpponentKind::HumanLike(rating.unwrap_or(Rating::CASUAL)))
            }
            NewSeatKind::Matched => {
                let alone = || Code::Invalid.because(message!("play-matched-needs-player"));
                Seat::opponent(OpponentKind::Matched(other.ok_or_else(alone)?.even_opponent()))
            }
            NewSeatKind::Uci => Seat::opponent(OpponentKind::Uci(self.engine.unwrap_or_default())),
        };
        Ok(match (own, self.name.as_deref().map(str::trim)) {
            (Some(standing), _) => seat.taken_by(&standing.player),
            (None, None | Some("")) => seat,
            (None, Some(name)) => Seat { name: name.to_owned(), ..seat },
        })
    }
}

impl From<Action> for play::Action {
    fn from(action: Action) -> Self {
        match action {
            Action::Move { uci, ply } => Self::Move { uci, ply },
            Action::Resign { color } => Self::Resign(color.into()),
            Action::Draw { color } => Self::Draw(color.into()),
            Action::Takeback { color, ply } => Self::TakeBack(color.into(), ply),
            Action::Decline { color } => Self::Decline(color.into()),
            Action::Pause { color } => Self::Pause(color.map(Into::into)),
            Action::Resume => Self::Resume,
            Action::Abandon => Self::Abandon,
        }
    }
}

impl TryFrom<Gesture> for v1::Gesture {
    type Error = Refusal;

    fn try_from(gesture: Gesture) -> Result<Self, Refusal> {
        let kind = match gesture {
            Gesture::Lift { id } => Kind::Lift(id),
            Gesture::Place { id, x, y } if x.abs().max(y.abs()) <= MAX_COORDINATE_MM => {
                Kind::Place(v1::Placing { id, at: Some(v1::Point { x_mm: x, y_mm: y }) })
            }
            Gesture::Place { .. } => {
                return Err(Code::Invalid.because(message!("play-off-the-table")));
            }
            Gesture::Button => Kind::PressButton(v1::PressButton {}),
        };
        Ok(Self { kind: Some(kind) })
    }
}
