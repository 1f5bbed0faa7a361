//! Makes the table and the game agree: reads what people do, and has the robot do the rest.
//!
//! The controller does no I/O. Scans, messages and the time go in, and orders and actions come
//! out. The same inputs always give the same outputs, so a recorded trace replays exactly.
//!
//! ```
//! use std::time::Duration;
//! use torres_common::{Bitboard, Game, Position};
//! use torres_pi_core::controller::{Controller, Input, Setup, StatedGame};
//!
//! let game = StatedGame { id: "a".into(), game: Game::new(Position::start()), at_board: [true; 2] };
//! let mut controller = Controller::new(Setup { game: Some(game), ..Setup::default() });
//! for (ms, scan) in [(0, 0xffff00000000ffff), (1000, 0xffff00000000efff), (1650, 0xffff00001000efff)] {
//!     controller.handle(Duration::from_millis(ms), Input::Scan(Bitboard(scan)));
//! }
//! controller.advance(Duration::from_millis(2150));
//! let game = &controller.game().unwrap().game;
//! assert_eq!(game.start().uci(game.moves()[0]).to_string(), "e2e4");
//! ```

mod action;
mod agenda;
mod answers;
mod arranger;
mod assess;
mod belief;
mod doubts;
mod drive;
mod job;
mod kings;
mod message;
mod moves;
mod reading;
mod report;
mod stated;
mod status;
mod timing;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use torres_common::{Bitboard, Uci};

pub use crate::reader::{Fix, Guidance};
pub use action::{Action, ActionKind};
pub use message::{Input, Memory, Output};
pub use stated::{GameError, GameText, StatedGame};
pub use status::{Activity, Shown, Status};
pub use timing::Timing;

use crate::build::Build;
use crate::table::{Layout, Slot};
use agenda::Agenda;
use arranger::Arranger;
use belief::Belief;
use kings::Kings;
use moves::Turn;

/// Everything that a controller starts from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The board.
    pub build: Build,
    /// The waits.
    pub timing: Timing,
    /// What the last run asked to keep.
    pub memory: Option<Memory>,
    /// The game, as far as it is known.
    pub game: Option<StatedGame>,
    /// The source of ids for new games.
    pub seed: u64,
}

/// The logic of one board. Its time begins at zero.
#[derive(Debug)]
pub struct Controller {
    timing: Timing,
    agenda: Agenda,
    belief: Belief,
    arranger: Arranger,
    kings: Kings,
    stated: Option<StatedGame>,
    turn: Turn,
    status: Status,
    remembered: Option<Memory>,
    ids: fastrand::Rng,
}

impl Controller {
    /// A controller whose first output is the order to home.
    pub fn new(Setup { build, timing, memory, game, seed }: Setup) -> Self {
        let memory = memory.filter(|memory| memory.layout.fits(&build.geometry));
        let mut belief = match &memory {
            Some(memory) => Belief::remembered(memory.layout.clone(), timing.debounce_ms),
            None => Belief::guessed(Layout::start(&build.geometry), timing.debounce_ms),
        };
        // Whatever hands did while the board was off, it sees only what is occupied now.
        if game.as_ref().is_some_and(|stated| stated.game.ply() > 0) {
            belief.doubts.raise(Bitboard::FULL);
            belief.doubts.raise_strays();
        }
        let job = memory.as_ref().and_then(|memory| memory.job.clone());
        let mut agenda = Agenda::default();
        Self {
            arranger: Arranger::new(build, timing.clone(), job, &mut agenda),
            timing,
            agenda,
            belief,
            kings: Kings::default(),
            stated: game,
            turn: Turn::default(),
            status: Status::default(),
            remembered: memory,
            ids: fastrand::Rng::with_seed(seed),
        }
    }

    /// Lets time pass until `now`, and then takes the input.
    pub fn handle(&mut self, now: Duration, input: Input) {
        self.advance(now);
        match input {
            Input::Scan(scan) => {
                self.belief.handle_scan(self.agenda.now, scan);
                // Nothing follows from a scan until it has lasted, so these only set alarms.
                self.belief.sense(&self.agenda);
                self.belief.has_looked(&self.agenda);
                return;
            }
            Input::Button => self.handle_button(),
            Input::Game(stated) => self.handle_game(stated.map(|stated| *stated)),
            Input::LikelyMove(uci) => self.anticipate(uci),
            Input::Robot(report) => self.arranger.handle_report(&report, &self.agenda),
            Input::Choose(uci) => self.handle_choice(uci),
            Input::Confirm => self.handle_confirm(),
            Input::ClearFault => self.arranger.drive.clear_fault(&mut self.agenda),
        }
        self.think();
    }

    /// Lets time pass. It never runs backward.
    pub fn advance(&mut self, now: Duration) {
        while let Some(alarm) = self.poll_timeout().filter(|&alarm| alarm <= now) {
            self.agenda.now = alarm;
            self.think();
        }
        self.agenda.now = self.agenda.now.max(now);
    }

    /// The next time at which something may happen without any input.
    pub fn poll_timeout(&self) -> Option<Duration> {
        self.agenda.alarm()
    }

    /// The oldest output that has not been taken yet.
    pub fn poll_output(&mut self) -> Option<Output> {
        self.agenda.outputs.pop_front()
    }

    /// What the board is doing, and what it needs from a person.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The game as it was last stated, with what people have done to it since.
    pub fn game(&self) -> Option<&StatedGame> {
        self.stated.as_ref()
    }

    /// The sensors that feel a piece, debounced.
    pub fn sensed(&self) -> Bitboard {
        self.belief.sensed()
    }

    /// The board's measures.
    pub fn build(&self) -> &Build {
        self.arranger.build()
    }

    /// What the board believes about its parking slots.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.belief.layout().slots()
    }

    /// Draws every conclusion that is due, and sets the alarm for the next.
    fn think(&mut self) {
        self.agenda.clear_alarm();
        if self.belief.sense(&self.agenda) && self.arranger.carry().is_none() {
            self.turn.touched_at = self.belief.still_since();
        }
        if self.belief.has_looked(&self.agenda) {
            let settling = self.read_hands();
            // In Chess960, a deed can be waiting to settle on a table that looks unchanged.
            let is_pending = settling.is_some() && self.belief.difference().is_empty();
            let target = self.stated.as_ref().filter(|_| !is_pending).map(|it| it.game.position());
            self.arranger.work(
                target,
                self.turn.robot_waits_until,
                &mut self.belief,
                &mut self.agenda,
            );
            self.report();
            self.remember();
        }
    }

    fn handle_game(&mut self, stated: Option<StatedGame>) {
        if stated == self.stated {
            return;
        }
        if stated.as_ref().map(|new| &new.id) != self.stated.as_ref().map(|old| &old.id) {
            self.turn = Turn::default();
            self.belief.doubts.handle_move();
        }
        self.turn.stated_at = self.agenda.now;
        self.stated = stated;
        self.arranger.forget_plan();
    }

    fn anticipate(&mut self, likely: Uci) {
        let Some(stated) = self.stated.as_ref().filter(|stated| !stated.awaits_board()) else {
            return;
        };
        let position = stated.game.position();
        if let (true, Ok(mv)) = (self.belief.layout().holds(position), likely.to_move(position)) {
            self.arranger.anticipate(&position.after(mv), &self.belief, &mut self.agenda);
        }
    }

    fn remember(&mut self) {
        let (layout, job) = (self.belief.layout(), self.arranger.job());
        let is_current = |memory: &Memory| memory.layout == *layout && memory.job.as_ref() == job;
        if !self.remembered.as_ref().is_some_and(is_current) {
            let memory = Memory { layout: layout.clone(), job: job.cloned() };
            self.agenda.outputs.push_back(Output::Remember(memory.clone()));
            self.remembered = Some(memory);
        }
    }
}
