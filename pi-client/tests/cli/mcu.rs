//! The configuration of a board on a microcontroller. `.ci/checks/firmware` runs such a board.

use torres_pi::KnownBoard;
use torres_pi::config::Config;

use crate::home::Home;

const NANO: &str = include_str!("../../boards/nano.toml");

#[test]
fn init_writes_a_nano_whose_pins_go_by_their_names() {
    let home = Home::new();
    home.run("init --board nano --config nano.toml").assert_success();
    let wiring = Config::load(&home.path("nano.toml")).unwrap().wiring;
    assert_eq!((wiring.motors.enable_pins, wiring.panel.button_pin), (vec![17], Some(19)));
    home.run("doctor --sim --config nano.toml --only gantry").assert_success();
}

#[test]
fn what_a_nano_cannot_do_is_refused_by_name() {
    for (old, new, refusal) in [
        ("\npin = 6", "\npin = 1", "coil.pin has pin 1, but the free digital pins of a Nano run"),
        (
            "\npin = 6",
            "\npin = 'a6'",
            "coil.pin has pin A6, but the free digital pins of a Nano run from 2 to A5",
        ),
        ("\"A5\"", "\"A4\"", "panel.button_pin has pin A4, which panel.emergency_stop_pin has"),
        ("\npin = 6", "\npin = 'A8'", "coil.pin has A8, which a Nano lacks"),
        ("\npin = 6", "\npin = 'D13'", "coil.pin has pin 13, which the bootloader blinks"),
        ("= 20.0", "= 80.0", "motion.steps_per_mm needs 22628 steps a second"),
    ] {
        let error = Config::parse(&NANO.replace(old, new)).unwrap_err().to_string();
        assert!(error.starts_with(refusal), "{error}");
    }
}

#[test]
fn no_pin_is_left_to_the_default_of_a_pi() {
    // A Mega has the pins that the defaults name, and nothing else is on them here.
    let mega = NANO.replace("\"nano\"", "'mega'").replace("[7, 8, 9, 12]", "[30, 31, 32, 33]");
    for (line, refusal) in [
        ("\npin = ", "coil.pin is missing"),
        ("\npins = ", "end_stops.pins is missing"),
        (
            "\nbuzzer_pin = ",
            "panel.buzzer_pin is missing: with [mcu], set it to your pin, or to \"none\"",
        ),
    ] {
        let error = Config::parse(&mega.replace(line, "\n# ")).unwrap_err().to_string();
        assert!(error.starts_with(refusal), "{error}");
    }
}

#[test]
fn a_file_without_a_version_does_not_invert_the_magnet() {
    let text = KnownBoard::named("nano-corexy-reeds").unwrap().text;
    let [with, without] = [text, &text.replace("version = 2", "")].map(Config::parse);
    assert_eq!(with.unwrap(), without.unwrap());
}

#[test]
fn the_settings_in_comments_work_once_the_mark_is_gone() {
    let config =
        Config::parse(&NANO.replace("# port", "port").replace("# parking", "parking")).unwrap();
    assert_eq!(config.wiring.mcu.unwrap().port, Some("/dev/ttyUSB0".into()));
    assert!(config.build.geometry.parking.is_empty());
}

#[test]
fn a_slip_of_syntax_gets_the_rule() {
    for (old, new, rule) in
        [("= \"none\"", "= none", "in straight quotes"), ("50.0", "50mm", "no unit")]
    {
        let error = Config::parse(&NANO.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(new) && error.contains(rule), "{error}");
    }
}

#[test]
fn the_doctor_names_a_pin_as_it_is_printed() {
    let home = Home::new().with("pi.toml", NANO);
    for (pin, fault) in [
        (15, "The wire on pin A1 is loose"),
        (17, "Check the wire from pin A3 to ENABLE"),
        (18, "Pin A4 does not follow the emergency stop"),
    ] {
        home.run(&format!("doctor --sim --config pi.toml --plant cut={pin}")).assert_failure(fault);
    }
}

#[test]
fn no_gantry_on_a_microcontroller_plays_before_the_doctor_has_passed_it() {
    for KnownBoard { name, text } in KnownBoard::ALL {
        let wiring = Config::parse(text).unwrap().wiring;
        if wiring.mcu.is_some() && wiring.has_robot {
            let home = Home::new().with(name, text.replace("[mcu]", "[mcu]\nport = 'absent'"));
            home.run(&format!("run --config {name}")).assert_failure("Run `torres-pi doctor`");
        }
    }
    let said = Home::new()
        .with("pi.toml", NANO)
        .run("calibrate --sim --config pi.toml --only sensors")
        .said;
    assert!(
        said.contains("Run `torres-pi doctor` again") && !said.contains("torres-pi run"),
        "{said}"
    );
}

#[test]
fn the_list_of_builds_names_their_projects() {
    let said = Home::new().run("init --list").said;
    assert!(said.contains("(\"Automated Chessboard\" by Greg06) nano-corexy-servo"), "{said}");
}
