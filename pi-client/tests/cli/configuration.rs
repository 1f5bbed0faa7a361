//! Reading the configuration, and `init`.

use std::path::Path;

use torres_common::Square;
use torres_pi::config::Config;
use torres_pi_core::build::Kinematics;
use torres_pi_core::rig::{Active, CoilSwitch, CoilWiring, Side, Wiring};

use crate::home::Home;

const TEMPLATE: &str = include_str!("../../src/config/template.toml");

fn refusal(text: &str) -> String {
    format!("{:#}", Config::parse(text).expect_err(text))
}

#[test]
fn init_writes_the_defaults_and_a_heat_budget_once() {
    let home = Home::new();
    let outcome = home.run("init --config new/pi.toml");
    assert!(outcome.said.contains("init --config new/pi.toml --force --board"), "{}", outcome.said);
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
fn the_shipped_boards_for_a_pi_are_wired_as_the_manual_says() {
    for board in
        [include_str!("../../boards/reference.toml"), include_str!("../../boards/tight.toml")]
    {
        assert_eq!(Config::parse(board).unwrap().wiring, Wiring::default());
    }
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
fn the_sample_of_version_2_opens() {
    let Config { wiring, .. } = Config::parse(include_str!("../samples/pi-2.toml")).unwrap();
    let CoilWiring { pin, active, switch, duty, .. } = wiring.coil;
    assert_eq!((pin, active, switch, duty), (9, Active::High, CoilSwitch::Mosfet, 0.4));
    assert_eq!(
        wiring.wires().into_iter().map(|(_, pin)| pin).collect::<Vec<_>>(),
        [9, 5, 17, 22, 27, 23, 24, 25, 12, 16, 20, 21, 11, 13, 19, 26, 4, 10, 18]
    );
}

#[test]
fn what_a_file_of_version_1_leaves_out_keeps_its_meaning() {
    for version in ["", "version = 1"] {
        for (given, pin, active) in [
            ("", 6, Active::Low),
            ("coil.pin = 7", 7, Active::Low),
            ("[coil]\nactive = 'high'", 6, Active::High),
        ] {
            let switch = CoilSwitch::Relay;
            let coil = CoilWiring { pin, active, switch, ..CoilWiring::default() };
            let wiring = Config::parse(&format!("{version}\n{given}")).unwrap().wiring;
            assert_eq!(wiring, Wiring { coil, ..Wiring::default() });
        }
    }
}

#[test]
fn another_description_of_a_board_has_the_version_of_its_configuration() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("real.toml");
    for (configured, described, pin) in
        [("", "", 6), ("version = 2", "", 9), ("version = 2", "version = 1", 6)]
    {
        std::fs::write(&path, described).unwrap();
        let other = Config::parse(configured).unwrap().load_alternative(&path).unwrap();
        assert_eq!(other.wiring.coil.pin, pin);
    }
}

#[test]
fn a_newer_file_is_refused_as_that_and_not_for_its_keys() {
    let newer = "version = 3\n[lights]\npin = 9\n";
    let home = Home::new().with("pi.toml", newer);
    home.run("calibrate --sim --config pi.toml").assert_failure("it has format 3");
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
    assert_eq!(offers.len(), 4);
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
        (
            "[geometry]\nsqare_mm = 50",
            "geometry.sqare_mm is not a key. The keys here are square_mm, ",
        ),
        ("[motor]", "motor is not a key"),
        ("[panel]\nbuton_pin = 3", "panel.buton_pin is not a key"),
        (
            &circuit("select_pins = [12, 16, 20, 21], input_pin = 9"),
            "sensors.circuit.input_pin is not a key",
        ),
        ("version = 0", "version is 0"),
        ("coil.pin = 17", "motors.step_pins has pin 17, which coil.pin has too"),
        ("end_stops.pins = [24, 24]", "end_stops.pins has pin 24 twice"),
        ("coil.pin = 31", "coil.pin has pin 31, but pins run from 0 to 27"),
        ("coil.pin = -1", "coil.pin is -1, but must be a pin number"),
        ("coil.duty = 0", "coil.duty is 0, but must be from 0.05 to 1"),
        ("coil.max_on_s = nan", "coil.max_on_s is NaN"),
        ("coil = 9", "coil is 9, but must be a table"),
        ("timing.settle_ms = 0.5", "timing.settle_ms is 0.5, but must be a whole number"),
        ("geometry.square_mm = '50'", "geometry.square_mm is \"50\", but must be a number"),
        ("geometry.parking = [{ column = -1 }]", "geometry.parking.slots is missing"),
        ("panel.button_pin = 'no'", "a pin number or \"none\""),
        ("motors.release_after_s = inf", "motors.release_after_s is inf"),
        ("motors.step_pins = [17]", "motors.step_pins needs 2 entries, not 1"),
        ("motors.step_pins = [17, 22, 9]", "step_pins"),
        ("motors.reversed = [true, true, true]", "reversed"),
        ("end_stops.at_mm = [-130, -30, 0]", "at_mm"),
        ("end_stops.at_mm = [-120, -30]", "end_stops.at_mm puts the x end stop at -120 mm"),
        ("end_stops.at_mm = [-130, nan]", "end_stops.at_mm puts the y end stop at NaN mm"),
        (
            &circuit("select_pins = [12, 16, 20, 21, 7], input_pins = [2, 3, 8, 9]"),
            "select_pins needs 3 pins for 8 ways, 4 for 16 ways",
        ),
        (
            &circuit("select_pins = [12, 16, 20], input_pins = [2, 3, 8, 9]"),
            "sensors.circuit.input_pins needs eight pins",
        ),
        (&circuit("select_pins = [12, 16, 20, 21]"), "sensors.circuit.input_pins is missing"),
        ("sensors.circuit.load_pin = 12", "sensors.circuit needs a kind"),
        ("sensors.circuit = 'matrix'", "sensors.circuit is \"matrix\", but must be a table"),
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
fn a_wrong_word_is_answered_with_each_choice_once() {
    for (key, choices) in [
        ("coil.active", r#""low" or "high""#),
        ("coil.switch", r#""relay", "mosfet" or "servo""#),
        ("motion.kinematics", r#""corexy" or "cartesian""#),
        (
            "sensors.circuit.kind",
            r#""multiplexers", "matrix", "shifted_matrix" or "shift_registers""#,
        ),
    ] {
        let expected = format!("{key} is \"other\", but must be {choices}");
        assert_eq!(refusal(&format!("{key} = 'other'")), expected);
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
