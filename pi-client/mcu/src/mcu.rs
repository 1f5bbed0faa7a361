//! A microcontroller as the host sees it: through sessions that come and go.

use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use torres_pi_core::build::{Build, SettingError};
use torres_pi_core::motion::{Leg, Steps};
use torres_pi_core::rig::{
    Axis, Comparator, EndStops, Frame, LegEnd, Levels, PinLimits, SensorWiring, Stepper, WAKE,
    Wiring,
};
use torres_pi_core::table::Point;

use crate::command::Command;
use crate::feeder::Feeder;
use crate::frame::FrameReader;
use crate::lights;
use crate::report::{Ending, Report, Status, VERSION};
use crate::session::Session;
use crate::setup::{BUTTON, EMERGENCY_STOP, Output, Setup};

/// Opening the port resets an Arduino, and its bootloader then waits for up to two seconds.
const BOOT_TIMEOUT: Duration = Duration::from_secs(5);

/// Twice the time after which the firmware has switched off by itself.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(1);

/// Scans that nobody has taken are kept for about a second.
const KEPT_SCANS: usize = 100;

/// What the sensors read, and where the motors stood just afterwards.
#[derive(Clone, Copy, Debug)]
pub struct Scan {
    /// The channels whose sensors felt a magnet.
    pub channels: u64,
    /// The motors' steps.
    pub position: Steps,
}

/// Why there is no session with the firmware. By then, the firmware has switched everything off.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    /// Nothing came after the port was opened.
    #[error("it does not answer. Upload the Torres firmware to it")]
    Mute,
    /// Bytes came, but no frame.
    #[error("it runs another program. Upload the Torres firmware to it")]
    OtherProgram,
    /// The firmware speaks this version of the protocol.
    #[error(
        "its firmware speaks version {0} of the protocol, and this torres-pi version {VERSION}: \
         upload the firmware that came with it"
    )]
    Version(u8),
    /// The chip cannot serve the configuration.
    #[error(transparent)]
    Unfit(#[from] SettingError),
    /// It has stopped answering.
    #[error("it has fallen silent")]
    Silent,
    /// It has started anew.
    #[error("it has reset, as it does when its supply dips")]
    Reset,
    /// It has given up on the host.
    #[error("it heard nothing from torres-pi for half a second")]
    HostSilent,
    /// It could not carry out a command.
    #[error("its firmware has refused a command")]
    Refused,
}

/// The pins of a board, at the other end of a serial line.
///
/// Call [`receive`](Self::receive) and [`transmit`](Self::transmit) every few milliseconds, also
/// with no bytes. When those calls stop, the firmware switches off.
pub struct Mcu {
    build: Build,
    wiring: Wiring,
    setup: Setup,
    /// For analog sensors.
    comparator: Option<Comparator>,
    reader: FrameReader,
    /// When the port was opened, and then when the last status came.
    heard_at: Duration,
    has_heard_bytes: bool,
    last_session_id: u16,
    session: Option<Session>,
    /// A bit for each output that should be on.
    outputs: u16,
    /// Where the motors stood when the firmware counted no step.
    origin: Steps,
    feeder: Option<Feeder>,
    /// The commands that make the LEDs show what they should, in this session or the next.
    picture: Vec<Command>,
    scans: VecDeque<Scan>,
}

impl Mcu {
    /// One whose port has just been opened, at time zero.
    pub fn new(build: &Build, wiring: &Wiring) -> Self {
        Self {
            build: build.clone(),
            wiring: wiring.clone(),
            setup: Setup::of(wiring),
            comparator: Comparator::of(&wiring.sensors),
            reader: FrameReader::default(),
            heard_at: Duration::ZERO,
            has_heard_bytes: false,
            last_session_id: 0,
            session: None,
            outputs: 0,
            origin: [0; 2],
            feeder: None,
            picture: Vec::new(),
            scans: VecDeque::new(),
        }
    }

    /// One that is told no pin but a servo's, and is ready as soon as the firmware answers.
    pub fn idle(build: &Build, wiring: &Wiring) -> Self {
        Self { setup: Setup::idle(wiring), ..Self::new(build, wiring) }
    }

    /// Ends the session, and listens for the firmware as on a port that has just been opened.
    pub fn reset(&mut self, now: Duration) {
        self.origin = self.position();
        (self.session, self.feeder, self.outputs) = (None, None, 0);
        (self.heard_at, self.has_heard_bytes) = (now, false);
    }

    /// Takes what was read from the port. After an error, it is [reset](Self::reset).
    pub fn receive(&mut self, bytes: &[u8], now: Duration) -> Result<(), LinkError> {
        self.has_heard_bytes |= !bytes.is_empty();
        let outcome = bytes.iter().try_for_each(|&byte| {
            let report = self.reader.take(byte).as_ref().and_then(Report::parse);
            report.map_or(Ok(()), |report| self.take_report(report, now))
        });
        outcome.and_then(|()| self.check_silence(now)).inspect_err(|_| self.reset(now))
    }

    /// The bytes to write to the port.
    pub fn transmit(&mut self, now: Duration) -> Vec<u8> {
        let Some(session) = &mut self.session else { return Vec::new() };
        let rest = Duration::from_millis(self.build.magnet.switch_ms).max(WAKE);
        let has_settled = session.switch(self.outputs, rest, now);
        if let Some(feeder) = self.feeder.as_mut().filter(|_| has_settled) {
            feeder.feed(&mut session.link, session.limits.shortest_step);
        }
        // While the chip writes a strip, it gives no step and sees no stop.
        if self.feeder.is_none() && self.outputs & Output::Magnet.bit() == 0 {
            session.show(&self.picture);
        }
        session.link.transmit(now)
    }

    /// Whether the firmware knows the pins, and has read the sensors.
    pub fn is_ready(&self) -> bool {
        self.session.as_ref().is_some_and(|session| {
            let has_levels = self.comparator.is_none() || session.has_all_levels();
            if self.setup.scans() { session.has_scanned && has_levels } else { session.is_set_up() }
        })
    }

    /// The channels whose sensors feel a magnet. Bit 0 is channel 0.
    pub fn channels(&self) -> u64 {
        let switches = || self.setup.channels_of(self.status().readings);
        self.comparator.as_ref().map_or_else(switches, Comparator::channels)
    }

    /// The levels of analog sensors.
    pub fn levels(&self) -> Levels {
        self.session.as_ref().map_or([0; 64], |session| self.setup.levels_of(&session.readings))
    }

    /// Takes other thresholds for them.
    pub fn set_thresholds(&mut self, sensors: &SensorWiring) {
        self.comparator = Comparator::of(sensors);
    }

    /// A count of the scans, which wraps round.
    pub fn scans(&self) -> u8 {
        self.status().scans
    }

    /// The scans since the last call, oldest first.
    pub fn take_scans(&mut self) -> VecDeque<Scan> {
        mem::take(&mut self.scans)
    }

    /// Whether the motors have stopped after a [`halt`](Stepper::halt), so that their count is final.
    pub fn has_halted(&self) -> bool {
        self.session.as_ref().is_some_and(|it| it.halt.is_none_or(|halt| it.link.has_run(halt)))
    }

    /// Whether the button is down, not debounced.
    pub fn is_button_down(&self) -> bool {
        self.is_pressed(BUTTON)
    }

    /// Switches an output.
    pub fn set(&mut self, output: Output, on: bool) {
        self.outputs = if on { self.outputs | output.bit() } else { self.outputs & !output.bit() };
    }

    /// Has the LEDs show a frame, once the motors rest and the magnet is off.
    pub fn show(&mut self, frame: &Frame) {
        self.picture = self.wiring.lights.iter().flat_map(|it| lights::show(it, frame)).collect();
    }

    /// Whether the firmware has switched the magnet and the motors as they were set.
    pub fn has_switched(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.has_switched(self.outputs))
    }

    /// Has the firmware look for pull resistors, for which it pulses the magnet and the motors.
    pub fn probe(&mut self) {
        if let Some(session) = &mut self.session {
            session.probe = Some(session.link.send(Command::Probe));
        }
    }

    /// The pins of the magnet and the motors that no resistor holds off while the chip does not.
    /// None until the probe is done.
    pub fn pins_without_pull(&self) -> Option<Vec<u8>> {
        let session = self.session.as_ref()?;
        let is_done = session.link.has_run(session.probe?);
        is_done.then(|| self.setup.pins_without_pull(session.status.pulled_outputs))
    }

    /// How many frames have reached the firmware damaged in this session.
    pub fn damaged_frames(&self) -> u32 {
        self.session.as_ref().map_or(0, |session| session.damaged_frames)
    }

    fn status(&self) -> Status {
        self.session.as_ref().map_or_else(Status::default, |session| session.status)
    }

    fn is_pressed(&self, switch: u8) -> bool {
        self.status().switches >> switch & 1 == 1
    }

    fn take_report(&mut self, report: Report, now: Duration) -> Result<(), LinkError> {
        match (report, &mut self.session) {
            (Report::Foreign { version }, _) => return Err(LinkError::Version(version)),
            (Report::Identity { limits, .. }, None) => self.begin_session(limits, now)?,
            (Report::Identity { ending, .. }, Some(session)) => match ending {
                _ if !session.is_accepted() => session.link.go_back(),
                Ending::Reset => return Err(LinkError::Reset),
                Ending::Silence => return Err(LinkError::HostSilent),
                Ending::Refusal => return Err(LinkError::Refused),
            },
            (Report::Status(status), Some(session)) if session.expects(&status) => {
                let has_scanned = status.scans != session.status.scans;
                session.take_status(status, now);
                self.heard_at = now;
                if has_scanned {
                    self.keep_scan();
                }
            }
            (Report::Levels { quarter, levels }, Some(session)) if session.is_accepted() => {
                session.take_levels(quarter, &levels);
                if let Some(comparator) =
                    self.comparator.as_mut().filter(|_| session.has_all_levels())
                {
                    comparator.update(&self.setup.levels_of(&session.readings));
                }
            }
            // That of an earlier host, on which the firmware will soon give up.
            (Report::Status(_) | Report::Levels { .. }, _) => {}
        }
        Ok(())
    }

    fn keep_scan(&mut self) {
        if self.scans.len() == KEPT_SCANS {
            self.scans.pop_front();
        }
        self.scans.push_back(Scan { channels: self.channels(), position: self.position() });
    }

    fn begin_session(&mut self, limits: PinLimits, now: Duration) -> Result<(), SettingError> {
        self.wiring.check_limits(&self.build, &limits)?;
        self.last_session_id = self.last_session_id.wrapping_add(1).max(1);
        self.session = Some(Session::begin(self.last_session_id, &self.setup, limits));
        self.heard_at = now;
        Ok(())
    }

    fn check_silence(&self, now: Duration) -> Result<(), LinkError> {
        let (timeout, error) = match (&self.session, self.has_heard_bytes) {
            (Some(_), _) => (SILENCE_TIMEOUT, LinkError::Silent),
            (None, true) => (BOOT_TIMEOUT, LinkError::OtherProgram),
            (None, false) => (BOOT_TIMEOUT, LinkError::Mute),
        };
        if now < self.heard_at + timeout { Ok(()) } else { Err(error) }
    }
}

impl Stepper for Mcu {
    fn set_magnet(&mut self, on: bool) {
        self.set(Output::Magnet, on);
    }

    fn set_enabled(&mut self, enabled: bool) {
        self.set(Output::Motors, enabled);
    }

    fn is_at_end_stop(&mut self, axis: Axis) -> bool {
        self.is_pressed(axis.index() as u8)
    }

    fn is_emergency_stopped(&mut self) -> bool {
        self.is_pressed(EMERGENCY_STOP)
    }

    fn position(&self) -> Steps {
        let counted = self.status().position;
        [0, 1].map(|motor| self.origin[motor].wrapping_add(counted[motor]))
    }

    fn set_position(&mut self, position: Steps) {
        let counted = self.status().position;
        self.origin = [0, 1].map(|motor| position[motor].wrapping_sub(counted[motor]));
    }

    fn begin(&mut self, leg: Leg, watched: EndStops, _: Duration) {
        self.feeder = Feeder::new(leg, watched);
    }

    /// News of the leg can come at any time.
    fn next_due(&self) -> Option<Duration> {
        self.feeder.as_ref().map(|_| Duration::ZERO)
    }

    fn advance(&mut self, _: Duration) -> Option<LegEnd> {
        let (position, session) = (self.position(), self.session.as_ref()?);
        let end = self.feeder.as_mut()?.follow(&session.link, &session.status, position)?;
        self.feeder = None;
        Some(end)
    }

    fn brake(&mut self) -> Vec<Point> {
        self.feeder.as_mut().map_or_else(Vec::new, Feeder::brake)
    }

    fn halt(&mut self) {
        if let (Some(_), Some(session)) = (self.feeder.take(), &mut self.session) {
            session.halt = Some(session.link.send(Command::Halt));
        }
    }
}
