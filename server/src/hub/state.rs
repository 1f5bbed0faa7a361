//! The state that a board is sent.

use std::time::Duration;

use torres_common::{Color, Variant};
use torres_proto::v1::{self, server_message::Body};

use super::{Hub, Output};
use crate::session::{Player, Seat, Session};

impl<S> Hub<S> {
    /// Sends a board all that it needs to know, if it is connected.
    pub(super) fn send_state(&mut self, id: &str, now: Duration) {
        let Some(board) = self.boards.get_mut(id) else { return };
        let Some(link) = &mut board.link else { return };
        let session = board.record.game.as_ref().and_then(|game| self.sessions.get(game));
        let likely_move = session.and_then(|session| {
            let mv = session.held_move().or(self.searches.likely_move(session.id()))?;
            Some(session.record().game.position().uci(mv).to_string())
        });
        link.serial += 1;
        let state = v1::State {
            serial: link.serial,
            game: session.map(|session| game(session, now)),
            acknowledged: board.record.acknowledged,
            refusal: link.refusal.clone(),
            likely_move: likely_move.unwrap_or_default(),
        };
        let message = v1::ServerMessage { body: Some(Body::State(state)) };
        self.outputs.push_back(Output::Send(link.id, message));
    }
}

fn game(session: &Session, now: Duration) -> v1::Game {
    let record = session.record();
    let game = &record.game;
    let variant = match game.start().variant() {
        Variant::Standard => v1::Variant::Standard,
        Variant::Chess960 => v1::Variant::Chess960,
    };
    v1::Game {
        id: record.id.clone(),
        variant: variant.into(),
        start_fen: game.start().fen(),
        moves: game.history().map(|(position, mv)| position.uci(mv).to_string()).collect(),
        fen: game.position().fen(),
        white: Some(seat(record.seat(Color::White))),
        black: Some(seat(record.seat(Color::Black))),
        outcome: game.outcome().map(|outcome| v1::Outcome {
            winner: color(outcome.winner).into(),
            reason: outcome.reason.to_string(),
        }),
        clocks: session.clocks(now).map(|clocks| {
            let [white_ms, black_ms] = clocks.remaining.map(|time| time.as_millis() as u64);
            v1::Clocks { white_ms, black_ms, running: color(clocks.running).into() }
        }),
        draw_offer: color(record.draw_offer).into(),
    }
}

fn seat(seat: &Seat) -> v1::Seat {
    let kind = match seat.player {
        Player::Board => v1::SeatKind::Board,
        Player::Browser(_) => v1::SeatKind::Browser,
        Player::Engine(_) => v1::SeatKind::Engine,
        Player::Imported => v1::SeatKind::Unspecified,
    };
    v1::Seat { kind: kind.into(), name: seat.name.clone() }
}

fn color(color: Option<Color>) -> v1::Color {
    match color {
        Some(Color::White) => v1::Color::White,
        Some(Color::Black) => v1::Color::Black,
        None => v1::Color::Unspecified,
    }
}
