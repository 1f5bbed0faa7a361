//! The options with which `doctor` and `calibrate` work on a simulated board.

use std::path::PathBuf;

use anyhow::{Context, Result};
use torres_common::Square;
use torres_pi_core::rig::Wiring;
use torres_sim::{Defect, Simulator};

use crate::bring_up::{PinHardware, SimulatedPerson, Workbench};
use crate::config::Config;
use crate::stdout::say;

#[derive(clap::Args)]
pub(super) struct Simulation {
    /// Work on a simulated board, with a simulated person at it
    #[arg(long)]
    pub(super) sim: bool,
    /// How the simulated board is really built [default: as the configuration says]
    #[arg(long, value_name = "FILE", requires = "sim")]
    built_as: Option<PathBuf>,
    /// Give the simulated board a defect: cut=PIN, grounded=PIN, stuck=SQUARE, dead=SQUARE,
    /// no-motor-power, welded-relay, weak-magnet, shielded-magnet, missing-jumper or dead-adc
    #[arg(long, value_name = "DEFECT", requires = "sim")]
    plant: Vec<String>,
    /// Decides how the simulated board's sensors and drags differ, and how its person errs
    #[arg(long, value_name = "N", default_value_t = 0, requires = "sim")]
    seed: u64,
    /// How far from the centre of d4 the simulated person puts the head
    #[arg(long, value_name = "MM", default_value_t = 5, requires = "sim")]
    head_off: u8,
    /// The width of the board that the simulated person types [default: the true one]
    #[arg(long, value_name = "MM", requires = "sim")]
    typed_width: Option<u16>,
}

impl Simulation {
    /// The workbench at the simulated board, if one was asked for.
    pub(super) fn workbench(&self, config: &Config) -> Result<Option<Workbench>> {
        if !self.sim {
            return Ok(None);
        }
        let real = match &self.built_as {
            Some(path) => config.load_alternative(path)?,
            None => config.clone(),
        };
        let table = Simulator::new(&real.build, &real.wiring, self.seed);
        for name in &self.plant {
            let defect = parse_defect(name, &real.wiring);
            table.plant(defect.with_context(|| format!("Cannot plant {name:?}"))?);
        }
        say("The board is simulated, and so is the person who does what is asked below.");
        let person = SimulatedPerson::at(&table, real, self.head_off.into(), self.seed)
            .misreading_width(self.typed_width.map(f64::from));
        let Ok(hardware) = PinHardware::claim(&mut table.pins(), &config.wiring);
        let leds = config.wiring.lights.as_ref().map(|lights| table.led_chain(lights));
        Ok(Some(Workbench::new(hardware.with_leds(leds), config, person)))
    }
}

fn parse_defect(name: &str, wiring: &Wiring) -> Result<Defect> {
    let wire_on = |pin: &str| {
        let used = wiring.wires().into_iter().find(|&(_, used)| pin.parse() == Ok(used));
        used.map(|(wire, _)| wire).context("nothing is wired to that pin")
    };
    let sensor = |square: &str, occupied| {
        anyhow::Ok(Defect::StuckSensor { square: square.parse::<Square>()?, occupied })
    };
    match name.split_once('=').unwrap_or((name, "")) {
        ("cut", pin) => wire_on(pin).map(Defect::Cut),
        ("grounded", pin) => wire_on(pin).map(Defect::Grounded),
        ("stuck", square) => sensor(square, true),
        ("dead", square) => sensor(square, false),
        ("no-motor-power", "") => Ok(Defect::NoMotorPower),
        ("welded-relay", "") => Ok(Defect::WeldedRelay),
        ("weak-magnet", "") => Ok(Defect::WeakMagnet),
        ("shielded-magnet", "") => Ok(Defect::ShieldedMagnet),
        ("missing-jumper", "") => Ok(Defect::MissingJumper),
        ("dead-adc", "") => Ok(Defect::DeadAdc),
        _ => anyhow::bail!("there is no such defect; --help lists them"),
    }
}
