//! Reading the configuration, and `init`.

use std::path::Path;

use torres_common::Square;
use torres_pi::config::Config;
use torres_pi_core::build::Kinematics;
use torres_pi_core::rig::{Active, Side, Wiring};

use crate::home::Home;

const TEMPLATE: &str = include_str!("../../src/config/template.toml");

fn refusal(text: &str) -> String {
    format!("{:#}", Config::parse(text).expect_err(text))
}

#[test]
fn init_writes_the_defaults_and_a_heat_budget_once() {
    let home = Home::new();
    home.run("init --config new/pi.toml").assert_success();
    let mut config = Config::parse(&home.read("new/pi.toml")).unwrap();
    assert!(config.wiring.coil.max_on_s.take().is_some());
    assert_eq!(config, Config::default());

    let home = home.with("new/pi.toml", "# mine");
    home.run("init --config new/pi.toml").assert_failure("exists already");
    assert_eq!(home.read("new/pi.toml"), "# mine");
    home.run("init --config new/pi.toml --force").assert_success();
    home.run("init --config new --force").assert_failure("it is not a plain file");
}

#[test]
fn the_sample_of_version_1_opens() {
    let home = Home::new().with("pi.toml", include_str!("../samples/pi-1.toml"));
    let Config { board_id, server, data, build, wiring, timing, .. } =
        Config::load(&home.path("pi.toml")).unwrap();
    assert_eq!((board_id.as_deref(), data), (Some("kitchen"), Some(home.path("board"))));
    assert_eq!(server.unwrap().to_string(), "192.0.2.20:7000");
    assert_eq!((build.geometry.square_mm, build.geometry.slots().count()), (45.0, 14));
    assert_eq!((build.motion.kinematics, build.magnet.lag_mm), (Kinematics::Cartesian, 5.5));
    assert_eq!((wiring.coil.active, wiring.coil.max_on_s), (Active::High, Some(25.0)));
    assert_eq!(wiring.end_stops.sides, [Side::Min, Side::Max]);
    assert_eq!(wiring.sensors.order.squares()[1], Square::B8);
    assert_eq!(
        wiring.wires().into_iter().map(|(_, pin)| pin).collect::<Vec<_>>(),
        [14, 7, 22, 17, 23, 27, 2, 15, 25, 24, 21, 20, 16, 12, 9, 11, 13, 19, 26, 8, 3]
    );
    assert_eq!((timing.settle_ms, timing.patience_ms), (600, 12_000));
}

#[test]
fn a_newer_file_is_refused_as_that_and_not_for_its_keys() {
    let newer = "version = 2\n[lights]\npin = 9\n";
    let home = Home::new().with("pi.toml", newer);
    home.run("calibrate --sim --config pi.toml").assert_failure("it has format 2");
    assert_eq!(home.read("pi.toml"), newer);
}

#[test]
fn the_file_that_init_writes_is_found_again() {
    let home = Home::new();
    home.run("init").assert_success();
    assert!(home.run("doctor --sim --only setup").said.contains("torres/pi.toml is valid"));
}

#[test]
fn each_circuit_that_the_template_offers_is_valid() {
    let (rest, circuits) = TEMPLATE.split_once("[sensors.circuit]").unwrap();
    let offers: Vec<_> = circuits.split("# Or ").skip(1).collect();
    assert_eq!(offers.len(), 3);
    for offer in offers {
        let keys =
            offer.split_once('\n').unwrap().1.split("\n\n").next().unwrap().replace("# ", "");
        Config::parse(&format!("{rest}[sensors.circuit]\n{keys}")).unwrap();
    }
}

#[test]
fn a_bad_setting_is_refused_by_name() {
    let circuit = |keys| format!("sensors.circuit = {{ kind = 'multiplexers', {keys} }}");
    let twice = format!("sensors.order = {:?}", [["a1"; 32], ["b1"; 32]].concat());
    for (text, cause) in [
        ("[geometry]\nsqare_mm = 50", "unknown key `sqare_mm`"),
        ("[motor]", "unknown key `motor`"),
        ("[panel]\nbuton_pin = 3", "unknown key `buton_pin`"),
        (&circuit("select_pins = [12, 16, 20, 21], input_pin = 9"), "unknown key `input_pin`"),
        ("version = 0", "expected a whole number, 1 or more"),
        ("coil.pin = 17", "motors.step_pins has pin 17, which coil.pin has too"),
        ("end_stops.pins = [24, 24]", "end_stops.pins has pin 24 twice"),
        ("coil.pin = 31", "coil.pin has pin 31, but pins run from 0 to 27"),
        ("coil.pin = -1", "expected a pin number"),
        ("coil.duty = 0", "coil.duty is 0, but must be from 0.05 to 1"),
        ("coil.max_on_s = nan", "coil.max_on_s is NaN"),
        ("coil.active = true", "coil.active"),
        ("panel.button_pin = 'no'", "a pin number or \"none\""),
        ("motors.release_after_s = inf", "motors.release_after_s is inf"),
        ("motors.step_pins = [17]", "step_pins"),
        ("motors.step_pins = [17, 22, 9]", "step_pins"),
        ("motors.reversed = [true, true, true]", "reversed"),
        ("end_stops.at_mm = [-130, -30, 0]", "at_mm"),
        ("end_stops.at_mm = [-120, -30]", "end_stops.at_mm puts the x end stop at -120 mm"),
        ("end_stops.at_mm = [-130, nan]", "end_stops.at_mm puts the y end stop at NaN mm"),
        (&circuit("select_pins = [12, 16, 20, 21, 7], input_pins = [2, 3, 8, 9]"), "length 5"),
        (&circuit("select_pins = [12, 16, 20, 21], input_pins = [9]"), "enable_pins needs four"),
        (&circuit("select_pins = [12, 16, 20, 21], input_pins = []"), "input_pins needs four"),
        ("sensors.order = ['a1']", "sensors.order has 1 squares, but needs all 64"),
        ("sensors.order = ['i9']", "sensors.order has \"i9\", which is not a square"),
        (&twice, "sensors.order lacks c1"),
        ("geometry.piece_base_mm = 48", "geometry.piece_base_mm plus geometry.clearance_mm"),
        ("board_id = 'my board'", "board_id is \"my board\""),
        ("server = 'somewhere:78780'", "must look like HOST"),
        ("server = 'ftp://somewhere'", "server is \"ftp://somewhere\""),
    ] {
        assert!(refusal(text).contains(cause), "no {cause:?} in: {}", refusal(text));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "# Größe\nboard_id = 'den'\n[geometry]\nsquare_mm = 45\n";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf_16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [windows.as_bytes(), &utf_16, text.trim_end().as_bytes()] {
        let home = Home::new().with("pi.toml", saved);
        let config = Config::load(&home.path("pi.toml")).unwrap();
        assert_eq!(Config { path: None, ..config }, Config::parse(text).unwrap());
    }
}

#[test]
fn words_may_be_spelt_as_makers_know_them() {
    let text = "motion.kinematics = 'CoreXY'\ncoil = { active = 'HIGH', switch = 'MOSFET' }";
    assert_eq!(Config::parse(text).unwrap(), Config::parse(&text.to_lowercase()).unwrap());
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let home = Home::new().with("big.toml", vec![b'#'; 2 << 20]);
    home.run("safe --config gone.toml").assert_failure("Cannot read the configuration gone.toml");
    home.run("safe --config big.toml").assert_failure("larger than 1 MiB");
}

#[test]
fn the_data_folder_starts_at_the_file() {
    let home = Home::new().with("pi.toml", "data = 'journal'");
    assert_eq!(Config::load(&home.path("pi.toml")).unwrap().data, Some(home.path("journal")));
}

#[test]
fn a_machine_without_pins_is_pointed_to_the_simulator() {
    // On a Raspberry Pi, this would drive whatever is plugged in.
    if !Path::new("/proc/device-tree/model").exists() {
        let home = Home::new().with("pi.toml", "");
        for command in ["run", "safe", "doctor", "calibrate"] {
            home.run(&format!("{command} --config pi.toml")).assert_failure("--sim");
        }
    }
}

#[test]
fn the_manual_gives_the_default_pins() {
    let manual = include_str!("../../../docs/hardware.md");
    let rows = manual.lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>());
    let listed: Vec<_> = rows
        .filter_map(|cells| Some((cells.get(1)?.parse::<u8>().ok()?, cells.get(3)?.to_lowercase())))
        .collect();
    let wires = Wiring::default().wires().into_iter();
    let wired: Vec<_> = wires.map(|(wire, pin)| (pin, wire.to_string().to_lowercase())).collect();
    assert_eq!(listed, wired);
}

#[test]
fn the_manual_gives_every_key() {
    let manual = include_str!("../../../docs/configuration.md");
    let keys = TEMPLATE.lines().filter_map(|line| line.trim_start_matches("# ").split_once(" = "));
    for (key, _) in keys.filter(|(key, _)| !key.contains(' ')) {
        assert!(manual.contains(&format!("`{key}`")), "{key} is not in the manual");
    }
}
