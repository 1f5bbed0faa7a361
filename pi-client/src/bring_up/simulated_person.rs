//! A simulated person, who does at a simulated table what a maker is asked to.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use anyhow::Result;
use fastrand::Rng;
use torres_common::{Bitboard, Square};
use torres_pi_core::rig::{Axis, Wire};
use torres_pi_core::table::Point;
use torres_sim::Simulator;

use super::lights::POLLS_PER_SQUARE;
use super::person::{Landmark, Person, Question, Request};
use super::route::Route;
use crate::config::Config;
use crate::stdout::say;

/// Each gesture lasts this many polls.
const POLLS: u32 = 5;

/// How long they listen, in gestures.
const LISTENING: usize = 20;

/// How far from the centre of a square they put a piece.
const PIECE_ERROR_MM: f64 = 3.0;

/// The share by which they misjudge a distance, at most.
const EYE_ERROR: f64 = 0.15;

/// They see a head as back at its place if it is this near.
const BACK_MM: f64 = 0.5;

enum Gesture {
    Place(Point),
    PushHead(Point),
    Hold(Wire, bool),
    Wait,
}

pub(crate) struct SimulatedPerson {
    table: Simulator,
    /// How the board is really built.
    real: Config,
    rng: Rng,
    /// How far from the centre of a square they leave the head.
    head_error_mm: f64,
    /// What they give as the width of the board.
    width_mm: f64,
    gestures: VecDeque<Gesture>,
    polls: u32,
    was_buzzing: bool,
    beeps: u32,
    /// While they watch a running light, the squares that it has shown: each a list of its LEDs'.
    lights_seen: Option<Vec<Vec<Bitboard>>>,
    head_put_at: Point,
    /// The motors' steps when they last looked, and whether those were more than before.
    steps_seen: u64,
    saw_motor_turn: bool,
}

impl SimulatedPerson {
    pub(crate) fn at(table: &Simulator, real: Config, head_error_mm: f64, seed: u64) -> Self {
        Self {
            table: table.clone(),
            width_mm: 8.0 * real.build.geometry.square_mm,
            real,
            rng: Rng::with_seed(seed),
            head_error_mm,
            gestures: VecDeque::new(),
            polls: 0,
            was_buzzing: false,
            beeps: 0,
            lights_seen: None,
            head_put_at: Point::default(),
            steps_seen: 0,
            saw_motor_turn: false,
        }
    }

    /// The same person, who gives this as the width of the board if there is one.
    pub(crate) fn misreading_width(mut self, width_mm: Option<f64>) -> Self {
        self.width_mm = width_mm.unwrap_or(self.width_mm);
        self
    }

    /// A point at some distance from the centre of a square, in any direction.
    fn beside(&mut self, square: Square, mm: f64) -> Point {
        let (sine, cosine) = (TAU * self.rng.f64()).sin_cos();
        self.real.build.geometry.centre(square) + Point::new(cosine, sine) * mm
    }

    fn put_piece(&mut self, square: Square) {
        let at = self.beside(square, PIECE_ERROR_MM);
        self.gestures.push_back(Gesture::Place(at));
    }

    /// Pushes the head a millimetre into an end stop, and back to the centre.
    fn push_head_against(&mut self, axis: Axis) {
        let (stops, geometry) = (&self.real.wiring.end_stops, &self.real.build.geometry);
        let centre = geometry.board_centre();
        let way_mm = stops.trip_mm(axis, geometry) + stops.sign(axis) - axis.of(centre);
        let pressing = centre + axis.unit() * way_mm;
        self.gestures.extend([pressing, centre].map(Gesture::PushHead));
    }

    fn head_mm_from(&self, landmark: Landmark) -> f64 {
        self.table.pose().head.distance(match landmark {
            Landmark::WhereItWasPut => self.head_put_at,
            Landmark::Centre(square) => self.real.build.geometry.centre(square),
        })
    }

    fn lit_places(&self) -> Vec<Bitboard> {
        self.table.lit_leds().iter().map(|led| led.squares).collect()
    }

    /// Puts a piece on each square that a lit LED serves.
    fn mark_leds(&mut self) {
        self.clear_board();
        let squares: Bitboard = self.lit_places().into_iter().flatten().collect();
        for (id, square) in (0..).zip(squares) {
            let at = self.beside(square, PIECE_ERROR_MM);
            // With half of the board lit, they run out of pieces.
            let _ = self.table.place(id, at);
        }
    }

    /// Whether each square in turn had all of its LEDs lit, and no other.
    fn saw_light_on_route(&mut self) -> bool {
        let order = self.real.wiring.lights.as_ref().map_or(Vec::new(), |it| it.order().0);
        let leds_of = |square| order.iter().copied().filter(|it| it.contains(square)).collect();
        let mut seen = self.lights_seen.take().unwrap_or_default();
        seen.dedup();
        seen.retain(|places| !places.is_empty());
        seen.starts_with(&Route::ByRanks.squares().map(leds_of))
    }

    fn clear_board(&self) {
        for piece in self.table.pieces() {
            let _ = self.table.lift(piece.id);
        }
    }
}

impl Person for SimulatedPerson {
    fn begin(&mut self, request: Request) {
        match request {
            Request::SwitchMotorSupply { on } => self.table.switch_motor_supply(on),
            Request::ReleaseSwitches => {
                self.table.push_head(self.real.build.geometry.board_centre())
            }
            Request::Press(Wire::EndStop(axis)) => self.push_head_against(axis),
            Request::Press(wire) => {
                self.gestures.extend([true, false].map(|d| Gesture::Hold(wire, d)))
            }
            Request::Listen => self.gestures.extend((0..LISTENING).map(|_| Gesture::Wait)),
            Request::WatchMotor(_) => {}
            Request::ClearBoard => self.clear_board(),
            Request::MarkLed(_) => self.mark_leds(),
            Request::WatchLights => {
                self.lights_seen = Some(Vec::new());
                let gestures = Square::ALL.len() * POLLS_PER_SQUARE / POLLS as usize;
                self.gestures.extend((0..gestures).map(|_| Gesture::Wait));
            }
            Request::Sweep(route) => route.squares().into_iter().for_each(|at| self.put_piece(at)),
            Request::PutPieceOverHead(square) => {
                self.clear_board();
                self.head_put_at = self.beside(square, self.head_error_mm);
                self.table.push_head(self.head_put_at);
                self.put_piece(square);
            }
        }
        self.polls = 0;
    }

    fn is_done(&mut self) -> Result<bool> {
        let is_buzzing = self.table.is_buzzing();
        self.beeps += u32::from(is_buzzing && !self.was_buzzing);
        self.was_buzzing = is_buzzing;
        let lit = self.lit_places();
        self.lights_seen.iter_mut().for_each(|seen| seen.push(lit.clone()));

        self.polls += 1;
        if self.polls.is_multiple_of(POLLS) {
            match self.gestures.pop_front() {
                Some(Gesture::Place(at)) => self.table.place(0, at)?,
                Some(Gesture::PushHead(to)) => self.table.push_head(to),
                Some(Gesture::Hold(wire, is_held)) => self.table.hold(wire, is_held),
                Some(Gesture::Wait) => {}
                None => return Ok(true),
            }
        }
        Ok(false)
    }

    fn answer(&mut self, question: Question) -> Result<bool> {
        let square_mm = self.real.build.geometry.square_mm;
        let yes = match question {
            Question::MagnetPulls | Question::MagnetIsRaised => self.table.pose().magnet,
            Question::MotorsHold => self.table.are_motors_powered(),
            Question::BuzzerSounded => self.beeps == 3 && !self.was_buzzing,
            Question::LedsAreLit => !self.lit_places().is_empty(),
            Question::LightKeptToRoute => self.saw_light_on_route(),
            Question::EndStopIsAt(axis, side) => {
                self.real.wiring.end_stops.sides[axis.index()] == side
            }
            Question::MotorTurnedBack => {
                self.saw_motor_turn = self.table.steps() > self.steps_seen;
                self.steps_seen = self.table.steps();
                self.saw_motor_turn && self.head_mm_from(Landmark::WhereItWasPut) < BACK_MM
            }
            Question::MotorTurned => self.saw_motor_turn,
            Question::HeadIsWithin { squares, of } => {
                let judgement = 1.0 + EYE_ERROR * (2.0 * self.rng.f64() - 1.0);
                self.head_mm_from(of) * judgement < squares * square_mm
            }
        };
        say(if yes { "y" } else { "n" });
        Ok(yes)
    }

    fn measure_width_mm(&mut self) -> Result<f64> {
        say(self.width_mm);
        Ok(self.width_mm)
    }
}

/// However the work ends, they speak up if they heard the head hit the frame.
impl Drop for SimulatedPerson {
    fn drop(&mut self) {
        if let steps @ 1.. = self.table.frame_hits() {
            say(format_args!("The simulated head was driven against the frame for {steps} steps."));
        }
    }
}
