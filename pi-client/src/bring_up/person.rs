//! What bring-up needs a person for.

use std::fmt;

use anyhow::Result;
use torres_common::Square;
use torres_pi_core::rig::{Axis, LightLayout, Side, Wire};

use super::route::Route;

/// It does not say what is expected, so that nobody can agree without measuring.
pub(super) const WIDTH_QUESTION: &str = "Measure across the eight squares of one rank, without the \
                                         border and the parking. How wide are they together? [mm]";

/// Hands, eyes and ears at the board.
pub(crate) trait Person {
    /// Starts on a request, which has been printed.
    fn begin(&mut self, request: Request);

    /// Whether the request has been met. It is asked every 10 ms, and does not wait.
    fn is_done(&mut self) -> Result<bool>;

    /// Answers a question, which has been printed, with yes or no.
    fn answer(&mut self, question: Question) -> Result<bool>;

    /// Answers [`WIDTH_QUESTION`], which has been printed.
    fn measure_width_mm(&mut self) -> Result<f64>;
}

/// Something to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    /// For drivers without an ENABLE pin.
    SwitchMotorSupply {
        on: bool,
    },
    ReleaseSwitches,
    Press(Wire),
    Listen,
    ClearBoard,
    Sweep(Route),
    PutPieceOverHead(Square),
    WatchMotor(usize),
    MarkLed(LightLayout),
    WatchLights,
}

/// Something to tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Question {
    MagnetPulls,
    MagnetIsRaised,
    MotorsHold,
    BuzzerSounded,
    LedsAreLit,
    LightKeptToRoute,
    EndStopIsAt(Axis, Side),
    MotorTurnedBack,
    MotorTurned,
    HeadIsWithin { squares: f64, of: Landmark },
}

/// A place from which a person can judge the head's distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landmark {
    WhereItWasPut,
    Centre(Square),
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SwitchMotorSupply { on: false } => write!(
                f,
                "The motors have no ENABLE pin, so they hold the head. Switch their supply off."
            ),
            Self::SwitchMotorSupply { on: true } => {
                write!(f, "Switch the motors' supply on again.")
            }
            Self::ReleaseSwitches => {
                write!(f, "Push the head clear of its end stops, and release any emergency stop.")
            }
            // Pressed by hand, a switch would pass that the head misses on its way into the frame.
            Self::Press(wire @ Wire::EndStop(axis)) => {
                let [near, far] = [Side::Min, Side::Max].map(|side| edge(*axis, side));
                write!(
                    f,
                    "Press {wire}, on the side of {near} or {far}, by pushing the head against it. \
                     Push the head back."
                )
            }
            Self::Press(wire) => write!(f, "Press {wire} by hand, and release it."),
            Self::Listen => write!(f, "Listen for the buzzer, or watch the LED."),
            Self::ClearBoard => write!(f, "Take every piece off the board and the parking."),
            Self::Sweep(Route::ByRanks) => write!(
                f,
                "Slide one piece over every square, rank by rank: a1 to h1, back from h2 to a2, \
                 and so on to a8."
            ),
            Self::Sweep(Route::ByFiles) => write!(
                f,
                "Slide one piece over every square, file by file: a1 to a8, back from b8 to b1, \
                 and so on to h1."
            ),
            Self::MarkLed(LightLayout::Squares) => write!(
                f,
                "One LED is lit. Put a piece on its square, and no other on the board. If the LED \
                 lies beside the board, leave the board empty."
            ),
            Self::MarkLed(LightLayout::Corners) => write!(
                f,
                "One LED is lit. Put a piece on each square that touches it, and no other on the \
                 board. If the LED lies beside the board, leave the board empty."
            ),
            Self::WatchLights => write!(
                f,
                "Watch a light run over every square, rank by rank: a1 to h1, back from h2 to a2, \
                 and so on to a8."
            ),
            Self::PutPieceOverHead(square) => write!(
                f,
                "Push the head until the magnet is under the centre of {square}. Put a pawn there, \
                 and no other piece on the table."
            ),
            Self::WatchMotor(0) => write!(
                f,
                "Keep your hands clear, and watch the motors: one will turn a little and back."
            ),
            Self::WatchMotor(_) => write!(f, "Watch the other motor, which will do the same."),
        }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::MagnetPulls => "The magnet should be off. Does a steel paper clip stick to it?",
            Self::MagnetIsRaised => "The magnet should be lowered. Is it up against the board?",
            Self::MotorsHold => "The motors should be off. Do they hold the head against a push?",
            Self::BuzzerSounded => "Did it go on three times, and then stay off?",
            Self::EndStopIsAt(axis, side) => {
                let edge = edge(axis, side);
                return write!(f, "Does the head press the {axis} end stop on the side of {edge}?");
            }
            Self::LedsAreLit => "A few LEDs should be on. Do any light up?",
            Self::LightKeptToRoute => "Did it go just that way, and miss no square?",
            Self::MotorTurnedBack => "Did a motor just turn one way, and then back?",
            Self::MotorTurned => "Did it turn at all?",
            Self::HeadIsWithin { squares, of } => {
                return write!(
                    f,
                    "Look before it goes further: is the head within {squares} squares of {of}?"
                );
            }
        })
    }
}

impl fmt::Display for Landmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WhereItWasPut => f.write_str("where you put it"),
            Self::Centre(square) => write!(f, "the centre of {square}"),
        }
    }
}

fn edge(axis: Axis, side: Side) -> &'static str {
    match (axis, side) {
        (Axis::X, Side::Min) => "the a-file",
        (Axis::X, Side::Max) => "the h-file",
        (Axis::Y, Side::Min) => "rank 1",
        (Axis::Y, Side::Max) => "rank 8",
    }
}
