//! A whole board without its clock and its socket: rig, controller, journal and link.
//!
//! Time and messages go in, and messages come out. [`run_simulated`](crate::run_simulated) and
//! `torres-pi run` drive it in real time over gRPC; a test can drive it on a virtual clock.

mod button;
mod link;
mod news;
mod orders;
mod tutor;
pub(crate) mod wire;

use std::io::Write;
use std::time::Duration;

use torres_common::Bitboard;
use torres_notice::Notice;
use torres_pi_core::controller::{Activity, Controller, Input, Output, Setup, StatedGame, Status};
use torres_pi_core::rig::{Light, Report, Rig, Signal};
use torres_pi_core::table::Slot;
use torres_proto::v1;

use crate::config::Config;
use crate::journal::Journal;
pub use crate::journal::{JournalError, Storage};
use crate::trace::Recorder;
use button::Button;
use link::Link;
use orders::Orders;
use tutor::Tutor;

/// What a client is plugged into.
pub struct Plugs {
    /// The board's body.
    pub rig: Rig,
    /// Whether that is a simulation.
    pub is_simulated: bool,
    /// Where the journal is kept.
    pub storage: Box<dyn Storage>,
    /// Where to write a trace of every input, if anywhere.
    pub trace: Option<Box<dyn Write + Send>>,
    /// The source of new ids.
    pub seed: u64,
}

/// A board. Its time begins at zero.
pub struct Client {
    rig: Rig,
    controller: Controller,
    journal: Journal,
    link: Link,
    recorder: Recorder,
    now: Duration,
    scan: Option<Bitboard>,
    orders: Orders,
    tutor: Tutor,
    button: Button,
    /// The game in which the server lets the LEDs show a lifted piece's moves.
    shows_moves_in: Option<String>,
}

impl Client {
    /// Resumes from the journal, or begins one.
    pub fn open(config: &Config, plugs: Plugs) -> Result<Self, JournalError> {
        let mut random = fastrand::Rng::with_seed(plugs.seed);
        let journal = Journal::open(plugs.storage, (0..16).map(|_| random.digit(36)).collect())?;
        let setup = Setup {
            build: config.build.clone(),
            lacks_robot: !plugs.rig.has_mover(),
            timing: config.timing.clone(),
            memory: journal.memory().cloned(),
            game: journal.game(),
            seed: random.u64(..),
        };
        let mut client = Self {
            rig: plugs.rig,
            link: Link::new(wire::hello(config, journal.id(), plugs.is_simulated)),
            recorder: Recorder::begin(plugs.trace, &setup),
            controller: Controller::new(setup),
            journal,
            now: Duration::ZERO,
            scan: None,
            orders: Orders::default(),
            tutor: Tutor::default(),
            button: Button::new(&config.timing),
            shows_moves_in: None,
        };
        client.feed(Input::Online(false));
        Ok(client)
    }

    /// Lets time pass, and looks at the rig. Call it about every 10 ms.
    pub fn tick(&mut self, now: Duration) {
        // A trace has whole milliseconds, and must replay exactly.
        self.now = self.now.max(Duration::from_millis(now.as_millis() as u64));
        self.journal.advance(self.now);
        self.controller.advance(self.now);
        self.carry_out();

        self.rig.advance(self.now);
        match self.rig.scan() {
            Ok(scan) if self.scan.replace(scan) != Some(scan) => self.feed(Input::Scan(scan)),
            Ok(_) => {}
            Err(fault) if self.scan.take().is_some() => {
                self.feed(Input::Robot(Report::Fault(fault)));
            }
            Err(_) => {}
        }
        while let Some(report) = self.orders.poll_report(&mut self.rig) {
            self.feed(Input::Robot(report));
        }
        if self.rig.poll_button() {
            self.handle_button();
        }
        self.show_lights();
    }

    /// A stream to the server has been opened.
    pub fn handle_connected(&mut self) {
        self.link.open();
        self.feed(Input::Online(true));
    }

    /// The stream has ended.
    pub fn handle_disconnected(&mut self) {
        if self.link.close() {
            self.rig.signal(Signal::LinkLost);
        }
        self.feed(Input::Online(false));
    }

    /// Takes a message from the stream.
    pub fn handle_message(&mut self, message: v1::ServerMessage) {
        match message.body {
            Some(v1::server_message::Body::State(state)) => self.handle_state(state),
            Some(v1::server_message::Body::Instruction(instruction)) => match instruction.kind {
                Some(v1::instruction::Kind::ClearTable(_)) => self.let_go(),
                _ => wire::instruction(instruction).into_iter().for_each(|input| self.feed(input)),
            },
            None => {}
        }
    }

    /// The next message for the stream.
    pub fn poll_message(&mut self) -> Option<v1::BoardMessage> {
        let telemetry = || wire::telemetry(self.rig.pose(), self.orders.path(), self.scan);
        let body = self.link.poll(self.now, &self.controller, &self.journal, telemetry);
        body.map(|body| v1::BoardMessage { body: Some(body) })
    }

    /// The board's name on the server.
    pub fn board_id(&self) -> &str {
        self.link.board_id()
    }

    /// What the board is doing, and what it needs from a person.
    pub fn status(&self) -> &Status {
        self.controller.status()
    }

    /// All that people should be told now.
    pub fn notices(&self) -> Vec<Notice> {
        self.link.news(&self.journal).notices(self.status())
    }

    /// Whether the table holds a game in progress that the server has left, or has lost.
    pub fn holds_other_game(&self) -> bool {
        self.journal.is_holding()
    }

    /// The game on the table: as a rule the server's, with the actions that it has yet to judge.
    pub fn game(&self) -> Option<&StatedGame> {
        self.controller.game()
    }

    /// What the board believes about its parking slots.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.controller.slots()
    }

    fn handle_state(&mut self, state: v1::State) {
        if !self.link.admit(&state) {
            return;
        }
        let allowing = state.game.as_ref().filter(|_| state.may_show_moves);
        self.shows_moves_in = allowing.map(|game| game.id.clone());
        let has_asked = self.journal.asks_to_clear();
        if let Some(signal) = self.tutor.hear(state.game.as_ref()) {
            self.rig.signal(signal);
        }
        match state.game.map(wire::game).transpose() {
            Ok(game) => self.journal.state(game, state.acknowledged),
            Err(error) => return tracing::error!("the server's game is ignored: {error}"),
        }
        self.follow_journal();
        if let Some(signal) = state.refusal.and_then(|refusal| self.link.hear_refusal(refusal)) {
            self.rig.signal(signal);
        }
        if self.journal.asks_to_clear() && !has_asked {
            self.rig.signal(Signal::Attention);
        }
        if let (Ok(likely), false) = (state.likely_move.parse(), self.journal.is_holding()) {
            self.feed(Input::LikelyMove(likely));
        }
    }

    fn show_lights(&mut self) {
        let is_allowed = self.game().map(|game| &game.id) == self.shows_moves_in.as_ref();
        let mut lights = self.controller.lights();
        if self.status().activity == Activity::InSync {
            lights.add(Light::From, self.tutor.hint_square().into_iter().collect());
        }
        self.rig.show(if is_allowed { lights } else { lights.without(Light::LegalMove) });
    }

    fn handle_button(&mut self) {
        let (button, status) = (&self.button, self.status());
        if self.journal.asks_to_clear() && button.is_free_for_clearing(self.now, status) {
            return self.let_go();
        }
        if let Some(press) = self.tutor.press()
            && button.is_free_for_lesson(self.now, status)
        {
            return self.link.send_press(press);
        }
        self.button.note_press(self.now);
        self.feed(Input::Button);
    }

    fn let_go(&mut self) {
        self.journal.let_go();
        self.follow_journal();
    }

    /// Tells the controller if the game on the table is to be another.
    fn follow_journal(&mut self) {
        let game = self.journal.game();
        if game.as_ref() != self.controller.game() {
            self.feed(Input::Game(game.map(Box::new)));
        }
    }

    fn feed(&mut self, input: Input) {
        self.recorder.write(self.now, &input);
        self.controller.handle(self.now, input);
        self.carry_out();
    }

    /// Stores what the controller concluded, and lets the robot set off once that is durable.
    fn carry_out(&mut self) {
        let (mut actions, mut memory) = (Vec::new(), None);
        while let Some(output) = self.controller.poll_output() {
            match output {
                Output::Act(action) => actions.push(action),
                Output::Remember(newest) => memory = Some(newest),
                Output::Signal(signal) => self.rig.signal(signal),
                Output::Order(order) => self.orders.give(order, &mut self.rig),
            }
        }
        actions.iter().for_each(|action| tracing::info!("{action}"));
        let may_end_hold = !actions.is_empty() && self.journal.is_holding();
        if !actions.is_empty() {
            self.button.note_action(self.now);
        }
        if !actions.is_empty() || memory.is_some() {
            self.journal.record(actions, memory);
        }
        if may_end_hold {
            self.follow_journal();
        }
        if self.journal.is_durable() {
            self.orders.release(&mut self.rig);
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.recorder.end(self.now);
    }
}
