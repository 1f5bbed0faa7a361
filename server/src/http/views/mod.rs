//! The JSON that the API answers with. Doc comments here are the text of the OpenAPI description.

mod board;
mod game;
mod study;

use std::fmt::Display;

use serde::{Deserialize, Serialize, Serializer};
use torres_common::{self as chess, Position};
use utoipa::ToSchema;

pub(super) use self::{
    board::{Board, BoardDetail, Table, Telemetry},
    game::{Game, GameDetail},
    study::{Analysis, Explanation, Review},
};

/// A value that is sent as the text that it displays as.
pub(super) struct Text<T>(T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A side.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Color {
    White,
    Black,
}

impl From<chess::Color> for Color {
    fn from(color: chess::Color) -> Self {
        match color {
            chess::Color::White => Self::White,
            chess::Color::Black => Self::Black,
        }
    }
}

impl From<Color> for chess::Color {
    fn from(color: Color) -> Self {
        match color {
            Color::White => Self::White,
            Color::Black => Self::Black,
        }
    }
}

/// The rules of a game.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Variant {
    Standard,
    Chess960,
}

/// A legal move.
#[derive(Serialize, ToSchema)]
pub(super) struct Move {
    uci: String,
    san: String,
    from: String,
    /// In castling, where the king lands.
    to: String,
    /// `q`, `r`, `b` or `n`.
    promotion: Option<char>,
    /// In castling, where the rook stands.
    rook: Option<String>,
}

impl Move {
    pub(super) fn of(position: &Position, mv: chess::Move) -> Self {
        Self {
            uci: position.uci(mv).to_string(),
            san: position.san(mv).to_string(),
            from: mv.from().to_string(),
            to: mv.to().to_string(),
            promotion: mv.promotion().map(|role| role.to_char()),
            rook: position.castling_rook(mv).map(|(rook, _)| rook.to_string()),
        }
    }
}
