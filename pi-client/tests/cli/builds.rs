//! The files of `pi-client/boards`, and the parts that only other people's builds have.

use fastrand::Rng;
use toml_edit::{Array, DocumentMut, value};
use torres_common::Square;
use torres_pi::KnownBoard;
use torres_pi::config::Config;
use torres_pi_core::rig::{Active, Axis};

use crate::game::play;
use crate::home::Home;

const CALIBRATE: &str = "calibrate --config pi.toml --sim --built-as real.toml";
const DOCTOR: &str = "doctor --config pi.toml --sim";

fn text_of(name: &str) -> &'static str {
    KnownBoard::named(name).unwrap().text
}

/// The board as somebody really built it.
fn misbuilt(text: &str, rng: &mut Rng) -> String {
    let Config { build, wiring, .. } = Config::parse(text).unwrap();
    let mut file: DocumentMut = text.parse().unwrap();
    let mut squares = Square::ALL.map(|square| square.to_string());
    rng.shuffle(&mut squares);
    file["sensors"]["order"] = value(Array::from_iter(squares));
    if wiring.sensors.analog.is_some() {
        file["sensors"]["active"] =
            value(if wiring.sensors.active == Active::Low { "high" } else { "low" });
    }
    if wiring.has_robot {
        let at_mm =
            Axis::ALL.map(|axis| axis.of(build.geometry.travel().min) - 8.0 - 20.0 * rng.f64());
        file["end_stops"]["at_mm"] = value(Array::from_iter(at_mm));
        file["motors"]["reversed"] = value(Array::from_iter([true, rng.bool()]));
        file["motion"]["steps_per_mm"] =
            value(build.motion.steps_per_mm * (0.5 + 0.45 * rng.f64()));
        file["magnet"]["lag_mm"] = value(1.0 + 5.0 * rng.f64());
    }
    file.to_string()
}

/// `SEEDS=20` tries each on more tables.
#[test]
fn each_build_passes_the_doctor_and_plays_once_it_is_calibrated() {
    let seeds = std::env::var("SEEDS").map_or(1, |count| count.parse().unwrap());
    let others = KnownBoard::ALL.iter().filter(|board| board.text.contains("# Follows "));
    assert_eq!(others.clone().count(), 10);
    let tables = (0..seeds).flat_map(|_| others.clone());
    for (seed, KnownBoard { name, text }) in (0..).zip(tables) {
        print!("{name}, seed {seed}: ");
        let mut rng = Rng::with_seed(seed);
        let home = Home::new().with("real.toml", misbuilt(text, &mut rng));
        home.run(&format!("init --config pi.toml --board {name}")).assert_success();
        home.run(&format!("{DOCTOR} --seed {seed}")).assert_success();

        let load = |name| Config::load(&home.path(name)).unwrap();
        assert!(play(&load("pi.toml"), &load("real.toml"), seed, &mut rng).is_err());
        let outcome = home.run(&format!("{CALIBRATE} --seed {seed}"));
        assert!(outcome.succeeded && !outcome.said.contains("the frame"), "{}", outcome.said);
        assert!(!load("pi.toml").wiring.sensors.lacks_thresholds());
        let worst_mm = play(&load("pi.toml"), &load("real.toml"), seed, &mut rng);
        println!("pieces off by {worst_mm:.2?} mm");
        assert!(worst_mm.is_ok_and(|mm| mm < 4.0), "{}", home.read("pi.toml"));
    }
}

#[test]
fn every_file_is_offered_by_init_and_named_in_the_manual() {
    let listed = Home::new().run("init --list").said;
    let manual = include_str!("../../../docs/builds.md");
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/boards")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap().replace(".toml", "");
        let board = KnownBoard::named(&name).unwrap();
        assert!(listed.contains(&format!("{name} {}", board.summary())), "{listed}");
        let is_guess = |line: &str| {
            line.contains("# assumed") && (line.contains("pin") || line.contains("active"))
        };
        let has_assumed_pins = Config::parse(board.text).unwrap().has_assumed_pins;
        assert!(has_assumed_pins || !board.text.lines().any(is_guess), "{name}");
        let dagger = if has_assumed_pins { " †" } else { "" };
        assert!(
            manual.contains(&format!("`{name}`{dagger}")) || !board.text.contains("# Follows ")
        );
    }
    Home::new().run("init --board nanno").assert_failure("must be one of reference, ");
}

#[test]
fn run_refuses_assumed_pins_and_missing_thresholds_and_a_rehearsal_confirms_nothing() {
    let home = Home::new().with("pi.toml", text_of("pro-micro-analog-matrix"));
    home.run(DOCTOR).assert_success();
    home.run("run --config pi.toml").assert_failure("pins_confirmed = false");
    let home = home.with("pi.toml", text_of("pi-analog-ads1015"));
    home.run("run --config pi.toml").assert_failure("no thresholds yet");
}

#[test]
fn the_faults_of_analog_sensors_are_named_and_nothing_is_saved() {
    for (name, defect, cause) in [
        ("pi-analog-ads1015", "dead-adc", "The ADS1015 does not answer"),
        ("pi-analog-ads1015", "dead=c7", "Never detected the piece: c7"),
        ("pi-analog-ads1015", "cut=20", "S1 of the multiplexers never switches"),
        ("pro-micro-analog-matrix", "cut=19", "None of the 8 sensors on column 2"),
        ("pro-micro-analog-matrix", "cut=16", "the rows' shift register"),
    ] {
        let home = Home::new().with("pi.toml", text_of(name)).with("real.toml", text_of(name));
        home.run(&format!("{CALIBRATE} --plant {defect}")).assert_failure(cause);
        assert_eq!(home.read("pi.toml"), text_of(name));
    }
}

#[test]
fn the_doctor_judges_analog_sensors_by_their_saved_thresholds() {
    let text = text_of("pro-micro-analog-matrix");
    let home = Home::new().with("pi.toml", text).with("real.toml", text);
    home.run(CALIBRATE).assert_success();
    home.run(DOCTOR).assert_success();
    home.run(&format!("{DOCTOR} --plant stuck=e5")).assert_failure("If its level has drifted");
}

#[test]
fn a_servo_that_works_the_wrong_way_round_is_named() {
    let home = Home::new().with("pi.toml", text_of("nano-corexy-servo"));
    home.run(&format!("{DOCTOR} --plant welded-relay"))
        .assert_failure("Swap the two values of coil.servo_us");
}

#[test]
fn what_a_build_cannot_do_is_refused_by_name() {
    let (servo, ads, bin) = ("nano-corexy-servo", "pi-analog-ads1015", "mks-gen-l-corexy-bin");
    let lists = |count, threshold| {
        let [empty, threshold, hysteresis] = [500, threshold, 20].map(|level| vec![level; count]);
        format!("empty = {empty:?}\nthreshold = {threshold:?}\nhysteresis = {hysteresis:?}")
    };
    let analog = "[sensors.analog]\nadc = 'mcu'\n[sensors.circuit]";
    for (name, old, new, refusal) in [
        (
            servo,
            "[sensors.circuit]",
            analog,
            "sensors.circuit.column_pins has pin 7, which cannot measure a voltage",
        ),
        (
            servo,
            "\"A5\"]",
            "\"A6\"]",
            "sensors.circuit.column_pins has pin A6, but the free digital",
        ),
        (servo, "[1000, 2000]", "[90, 180]", "coil.servo_us is 90, but must be from 400"),
        (servo, "[1000, 2000]", "[1500, 1500]", "coil.servo_us has the same width"),
        (servo, "switch_ms = 300", "switch_ms = 50", "magnet.switch_ms is 50, but a servo needs"),
        (
            servo,
            "button_pin = 11",
            "button_pin = 11\nbutton_active = 'high'",
            "panel.button_pin shares pin 11",
        ),
        (
            servo,
            "buzzer_pin = \"none\"",
            "buzzer_pin = 11",
            "panel.buzzer_pin has pin 11, which end_stops.pins",
        ),
        (
            servo,
            "enable_pin = \"none\"",
            "enable_pin = 'no'",
            "motors.enable_pin is \"no\", but must be a pin",
        ),
        (
            bin,
            "[38, 56]",
            "[38, 56, 'A0']",
            "motors.enable_pin has more pins than there are drivers",
        ),
        (
            servo,
            "step_pins = [3, 5]",
            "step_pins = [13, 5]",
            "motors.step_pins has pin 13, which the bootloader",
        ),
        (
            bin,
            "[motors]",
            "[motors]\nlow_pins = [22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33]",
            "motors.low_pins has too many",
        ),
        (ads, "debounce_ms = 100", "", "timing.debounce_ms is 50, but must outlast a scan"),
        (bin, "[38, 56]", "[38, 38]", "motors.enable_pin has pin 38 twice"),
        (bin, "[\"left\"]", "['left', 'Left']", "geometry.bins has a side twice"),
        (bin, "[\"left\"]", "['a']", "geometry.bins is \"a\", but must be \"left\" or \"right\""),
        (
            "reference",
            "[magnet]",
            "[coil]\nswitch = 'servo'\n[magnet]",
            "coil.switch is \"servo\", which needs an [mcu]",
        ),
        (ads, "\"ads1015\"", "'mcu'", "sensors.analog.adc is \"mcu\", but there is no [mcu]"),
        (ads, "[0, 1, 2, 3]", "[1, 2, 3, 4]", "sensors.circuit.input_pins has 4, but the inputs"),
        (
            ads,
            "[0, 1, 2, 3]",
            "[0, 1, 1, 3]",
            "sensors.circuit.input_pins has input 1 of the ADS1015 twice",
        ),
        (ads, "[21, 20,", "[2, 20,", "sensors.circuit.select_pins has pin 2, which the I²C bus"),
        (ads, "[21, 20,", "[20,", "sensors.circuit.input_pins needs eight pins"),
        (ads, "either_pole = true", "i2c_address = 48", "sensors.analog.i2c_address is 0x30, but"),
        (ads, "either_pole = true", &lists(63, 100), "sensors.analog.empty has 63 entries"),
        (ads, "either_pole = true", &lists(64, 20), "sensors.analog.hysteresis must be less"),
    ] {
        let error = Config::parse(&text_of(name).replacen(old, new, 1)).expect_err(new).to_string();
        assert!(error.starts_with(refusal), "{error}");
    }
}
