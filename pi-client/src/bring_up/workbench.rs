//! The drivers of a board, a person beside it, and time to wait for either.

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use torres_common::Bitboard;
use torres_pi_core::rig::{
    Active, Beeper, CoilSwitch, Indicator, RobotMemory, SensorOrder, Signal, Wire, Wiring,
};

use super::hardware::{Hardware, Look, Run};
use super::person::{Person, Question, Request, WIDTH_QUESTION};
use super::screen::say_beside;
use crate::config::Config;

const POLL: Duration = Duration::from_millis(10);

pub(crate) struct Workbench {
    pub(super) hardware: Box<dyn Hardware>,
    pub(super) order: SensorOrder,
    /// The magnet's heat when the workbench was opened. None if unknown, which counts as hot.
    pub(super) first_heat: Option<f64>,
    person: Box<dyn Person>,
    beeper: Beeper,
    waited: Duration,
    opened: Instant,
}

/// A fault of the board, worded for its maker. Any other error means that the work cannot go on.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Diagnosis(pub(super) String);

impl Workbench {
    pub(crate) fn new(
        hardware: impl Hardware + 'static,
        config: &Config,
        person: impl Person + 'static,
    ) -> Self {
        Self {
            hardware: Box::new(hardware),
            order: config.wiring.sensors.order.clone(),
            first_heat: Some(0.0),
            person: Box::new(person),
            beeper: Beeper::default(),
            waited: Duration::ZERO,
            opened: Instant::now(),
        }
    }

    /// Goes on from where the last command left the robot.
    ///
    /// A latched fault stops nothing here, where its cause is looked for and every stop is tested
    /// before the head moves. It is not cleared either.
    pub(crate) fn resume(&mut self, RobotMemory { fault, heat }: RobotMemory) {
        self.first_heat = heat;
        if let Some(fault) = fault {
            say_beside("  note ", format_args!("`torres-pi run` will start with a fault. {fault}"));
        }
    }

    /// The time at the board. Waits at a simulated one take none, and scans of a real one do.
    pub(super) fn now(&self) -> Duration {
        self.waited.max(self.opened.elapsed())
    }

    pub(super) fn wait(&mut self, length: Duration) {
        self.waited += length;
        self.hardware.wait(length);
    }

    /// Gives the pulses that were made. `look` is shown those so far, and the sensors' squares.
    pub(super) fn run(
        &mut self,
        run: &Run,
        look: Option<impl FnMut(u32, Bitboard) -> bool>,
    ) -> u32 {
        let order = &self.order;
        let mut look =
            look.map(|mut look| move |done, channels| look(done, order.squares_of(channels)));
        let done = self.hardware.run(run, look.as_mut().map(|look| look as Look<'_>));
        self.waited += run.period * done;
        done
    }

    pub(super) fn scan(&mut self) -> Bitboard {
        self.order.squares_of(self.hardware.scan_channels())
    }

    /// Has the person listen to a signal.
    pub(super) fn sound(&mut self, signal: Signal) -> Result<()> {
        self.beeper.signal(signal);
        let outcome = self.request(Request::Listen);
        self.beeper = Beeper::default();
        self.hardware.switch(Wire::Buzzer, false);
        outcome
    }

    /// Asks for something, and returns when it is done.
    pub(super) fn request(&mut self, request: Request) -> Result<()> {
        self.watch(request, |_| {})
    }

    /// Asks for something, and looks at the board every 10 ms until it is done.
    pub(super) fn watch(
        &mut self,
        request: Request,
        mut look: impl FnMut(&mut dyn Hardware),
    ) -> Result<()> {
        self.person.begin(request);
        say_beside(">", format_args!("{request} Then press Enter."));
        while !self.person.is_done()? {
            look(&mut *self.hardware);
            self.beeper.advance(self.now());
            self.hardware.switch(Wire::Buzzer, self.beeper.is_on());
            self.wait(POLL);
        }
        self.hardware.check()
    }

    pub(super) fn ask(&mut self, question: Question) -> Result<bool> {
        self.wait(POLL);
        say_beside(">", format_args!("{question} [y/n]"));
        let answer = self.person.answer(question)?;
        self.hardware.check().map(|()| answer)
    }

    pub(super) fn ask_width_mm(&mut self) -> Result<f64> {
        say_beside(">", WIDTH_QUESTION);
        let width_mm = self.person.measure_width_mm()?;
        self.hardware.check().map(|()| width_mm)
    }

    /// Comes before all else: a magnet that is switched the wrong way round heats up meanwhile.
    pub(super) fn ensure_all_is_off(&mut self, config: &Config) -> Result<()> {
        let coil = &config.wiring.coil;
        let pin = config.wiring.pin_name(coil.pin);
        let has_servo = coil.switch == CoilSwitch::Servo;
        if has_servo {
            self.wait(Duration::from_millis(config.build.magnet.switch_ms));
        }
        ensure!(
            !(has_servo && self.ask(Question::MagnetIsRaised)?),
            Diagnosis(format!(
                "The magnet is up while it should be down. Swap the two values of coil.servo_us. If \
                 the servo does not move, check its supply and the wire on pin {pin}."
            ))
        );
        ensure!(
            has_servo || !self.ask(Question::MagnetPulls)?,
            Diagnosis(format!(
                "The magnet is on while it should be off. Cut its supply now, before it overheats. \
                 Then set coil.active = {}. If that does not help, the wire on pin {pin} is shorted, \
                 or the relay is welded, wired to its NC contact, or needs 5 V to switch off.",
                opposite(coil.active)
            ))
        );
        let Some(enable) = enable_wires(&config.wiring) else { return Ok(()) };
        ensure!(
            !self.ask(Question::MotorsHold)?,
            Diagnosis(format!(
                "The motors are on while they should be off. Check {enable}: a driver takes a \
                 loose one for on, as it does one that is shorted to ground."
            ))
        );
        Ok(())
    }
}

/// Names the wires to the drivers' ENABLE, if there are any.
pub(super) fn enable_wires(wiring: &Wiring) -> Option<String> {
    let pins: Vec<_> = wiring.motors.enable_pins.iter().map(|&pin| wiring.pin_name(pin)).collect();
    match &pins[..] {
        [] => None,
        [pin] => Some(format!("the wire from pin {pin} to ENABLE")),
        [a, b, ..] => Some(format!("the wires from pins {a} and {b} to ENABLE")),
    }
}

/// The other polarity, as the configuration writes it.
pub(super) fn opposite(active: Active) -> &'static str {
    match active {
        Active::Low => "\"high\"",
        Active::High => "\"low\"",
    }
}

/// Ends a step with a fault of the board.
pub(super) fn diagnose<T>(text: impl Into<String>) -> Result<T> {
    bail!(Diagnosis(text.into()))
}
