//! Makes the table and the game agree: reads what people do, and has the robot do the rest.
//!
//! The controller joins a [`Reader`], which follows the hands, to an arranger, which orders the
//! robot. Without a robot, its status guides a person through that work. It does no I/O. Scans,
//! messages and the time go in, and orders and actions come out. The same inputs always give the
//! same outputs, so a recorded trace replays exactly.
//!
//! ```
//! use std::time::Duration;
//! use torres_common::{Bitboard, Game, Position};
//! use torres_pi_core::controller::{Controller, Input, Setup, StatedGame};
//!
//! let game = StatedGame { id: "a".into(), game: Game::new(Position::start()), at_board: [true; 2], is_lesson: false };
//! let mut controller = Controller::new(Setup { game: Some(game), ..Setup::default() });
//! for (ms, scan) in [(0, 0xffff00000000ffff), (1000, 0xffff00000000efff), (1650, 0xffff00001000efff)] {
//!     controller.handle(Duration::from_millis(ms), Input::Scan(Bitboard(scan)));
//! }
//! controller.advance(Duration::from_millis(2150));
//! let game = &controller.game().unwrap().game;
//! assert_eq!(game.start().uci(game.moves()[0]).to_string(), "e2e4");
//! ```

mod announcer;
mod arranger;
mod assess;
mod by_hand;
mod drive;
mod homing;
mod job;
mod lighting;
mod message;
mod status;

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use torres_common::{Bitboard, Uci};

pub use crate::game::{Action, ActionKind, GameError, GameText, StatedGame};
pub use crate::reader::{Fix, Guidance};
pub use crate::timing::Timing;
pub use message::{Input, Memory, Output};
pub use status::{Activity, Shown, Status};

use crate::build::Build;
use crate::reader::{Event, Reader, Timer};
use crate::rig::{Lights, Signal};
use crate::table::Slot;
use announcer::Announcer;
use arranger::Arranger;

/// Everything that a controller starts from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// The board.
    pub build: Build,
    /// Whether it has sensors alone, so that people move every piece.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lacks_robot: bool,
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
    now: Duration,
    reader: Reader,
    arranger: Arranger,
    announcer: Announcer,
    status: Status,
    lights: Lights,
    is_online: bool,
    remembered: Option<Memory>,
    outputs: VecDeque<Output>,
}

impl Controller {
    /// A controller that has the robot, if there is one, home as soon as the table is still.
    pub fn new(Setup { build, lacks_robot, timing, memory, game, seed }: Setup) -> Self {
        let memory = memory.filter(|memory| memory.layout.fits(&build.geometry));
        let layout = memory.as_ref().map(|memory| memory.layout.clone());
        let mut controller = Self {
            now: Duration::ZERO,
            reader: Reader::new(&build.geometry, timing.clone(), layout, game, seed),
            arranger: Arranger::new(build, timing, memory.as_ref(), !lacks_robot),
            announcer: Announcer::default(),
            status: Status::of(if lacks_robot { Activity::Reading } else { Activity::Homing }),
            lights: Lights::default(),
            is_online: true,
            remembered: memory,
            outputs: VecDeque::new(),
        };
        if controller.remembered.as_ref().is_some_and(|memory| memory.is_in_doubt) {
            controller.reader.belief_mut().doubts.raise_all();
        }
        controller.exchange();
        controller
    }

    /// Lets time pass until `now`, and then takes the input.
    pub fn handle(&mut self, now: Duration, input: Input) {
        self.advance(now);
        let (now, suspect) = (self.now, self.status.suspect);
        match input {
            Input::Scan(scan) => {
                self.reader.handle_scan(now, scan);
                if !self.arranger.recover() {
                    return;
                }
            }
            Input::Button => {
                // Whoever presses to go on after a fault says nothing about a sensor.
                let suspect = suspect.filter(|_| self.arranger.fault().is_none());
                self.arranger.clear_fault();
                self.reader.handle_button(now, suspect);
            }
            Input::Game(stated) => self.handle_game(stated.map(|stated| *stated)),
            Input::LikelyMove(uci) => self.anticipate(uci),
            Input::Robot(report) => self.arranger.handle_report(now, &report),
            Input::Choose(uci) => self.reader.handle_choice(now, uci),
            Input::Confirm => {
                suspect.into_iter().for_each(|square| self.reader.belief_mut().distrust(square));
            }
            Input::Checked if self.status.asks_for_check() => {
                self.reader.belief_mut().doubts.clear()
            }
            Input::Checked => {}
            Input::Online(is_online) => self.is_online = is_online,
            Input::ClearFault => self.arranger.clear_fault(),
        }
        self.exchange();
        self.update();
    }

    /// Lets time pass. It never runs backward.
    pub fn advance(&mut self, now: Duration) {
        while let Some(deadline) = self.poll_timeout().filter(|&deadline| deadline <= now) {
            self.now = deadline;
            self.update();
        }
        self.now = self.now.max(now);
    }

    /// The next time at which something may happen without any input.
    pub fn poll_timeout(&self) -> Option<Duration> {
        self.reader.poll_timeout().into_iter().chain(self.arranger.poll_timeout()).min()
    }

    /// The oldest output that has not been taken yet.
    pub fn poll_output(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    /// What the board is doing, and what it needs from a person.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// What LEDs should show. It includes a lifted piece's moves, which a game may forbid.
    pub fn lights(&self) -> Lights {
        self.lights
    }

    /// The game as it was last stated, with what people have done to it since.
    pub fn game(&self) -> Option<&StatedGame> {
        self.reader.game()
    }

    /// The sensors that feel a piece, debounced.
    pub fn sensed(&self) -> Bitboard {
        self.reader.view().belief.sensed()
    }

    /// The board's measures.
    pub fn build(&self) -> &Build {
        self.arranger.build()
    }

    /// What the board believes about its parking slots.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.reader.view().belief.layout().slots()
    }

    fn handle_game(&mut self, stated: Option<StatedGame>) {
        if stated.as_ref() == self.game() {
            return;
        }
        if stated.as_ref().map(|new| &new.id) != self.game().map(|old| &old.id) {
            self.begin_game();
        }
        self.reader.handle_game(self.now, stated);
        self.arranger.forget_plan();
    }

    fn begin_game(&mut self) {
        self.announcer = Announcer::default();
        self.arranger.begin_game();
    }

    fn anticipate(&mut self, likely: Uci) {
        let view = self.reader.view();
        let Some(stated) = view.stated.filter(|stated| !stated.awaits_board()) else { return };
        let position = stated.game.position();
        if let (true, Ok(mv)) = (view.belief.layout().holds(position), likely.to_move(position)) {
            self.arranger.anticipate(&position.after(mv), view.belief);
        }
    }

    /// Does all that is due. Hands come first, and the robot does what they have left.
    fn update(&mut self) {
        self.reader.update(self.now);
        if self.reader.has_looked() {
            self.exchange();
            self.arrange();
            self.exchange();
            self.announce_position();
            self.update_status();
            self.remember();
        }
    }

    /// Tells the reader and the arranger of each other's work, and collects their outputs.
    fn exchange(&mut self) {
        while let Some(event) = self.reader.poll_event() {
            match event {
                Event::Action(action) => {
                    if matches!(action.kind, ActionKind::NewGame { .. }) {
                        self.begin_game();
                    }
                    self.outputs.push_back(Output::Act(action));
                }
                Event::Understood => self.outputs.push_back(Output::Signal(Signal::MoveAccepted)),
                Event::KingsLifted => self.outputs.push_back(Output::Signal(Signal::Attention)),
                Event::Rearranged => self.arranger.cancel(),
                Event::PawnSwapped => self.arranger.forget_plan(),
            }
        }
        while let Some(output) = self.arranger.poll_output() {
            self.outputs.push_back(output);
        }
        let work = self.arranger.work(self.reader.view().belief);
        self.reader.set_robot_work(work);
    }

    fn arrange(&mut self) {
        let view = self.reader.view();
        // In Chess960, castling can be waiting to settle on a table that looks unchanged.
        let is_settling = view.belief.difference().is_empty() && view.seen().is_some();
        let target = view.stated.filter(|_| !is_settling).map(|it| it.game.position().clone());
        let may_begin = !view.timers.is_running(Timer::Correction);
        self.arranger.update(self.now, target.as_ref(), may_begin, self.reader.belief_mut());
    }

    fn announce_position(&mut self) {
        let view = self.reader.view();
        let Some(stated) = view.stated.filter(|_| self.arranger.job().is_none()) else { return };
        if view.belief.layout().holds(stated.game.position()) && self.announcer.is_news(stated) {
            let was_played_here = view.shows_last_move();
            let signal = announcer::of_position(stated, was_played_here);
            self.outputs.extend(signal.map(Output::Signal));
            if !was_played_here {
                self.reader.begin_turn();
            }
        }
    }

    fn update_status(&mut self) {
        let view = self.reader.view();
        let shown = assess::shown(&view, &self.arranger).or(self.status.shown.take());
        let status = assess::status(&view, &self.arranger, shown);
        self.lights = lighting::lights(&view, &status);

        if assess::is_at_rest(&view, &status) {
            self.reader.belief_mut().doubts.mark_shown(self.is_online);
        } else if status.activity == Activity::Mismatch {
            let confused = view.belief.confused();
            self.reader.belief_mut().doubts.raise(confused);
        }
        let signal = announcer::of_activity(self.status.activity, status.activity);
        self.outputs.extend(signal.map(Output::Signal));
        self.status = status;
    }

    fn remember(&mut self) {
        let memory = self.arranger.memory(self.reader.view().belief);
        if self.remembered.as_ref() != Some(&memory) {
            self.outputs.push_back(Output::Remember(memory.clone()));
            self.remembered = Some(memory);
        }
    }
}
