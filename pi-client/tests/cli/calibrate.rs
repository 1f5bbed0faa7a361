//! `calibrate` on simulated boards that differ from their configuration.

use fastrand::Rng;
use torres_common::Square;
use torres_pi::config::Config;
use torres_pi_core::build::Kinematics;
use torres_pi_core::rig::Axis;

use crate::game::play;
use crate::home::{Home, MATRIX, ONE_INPUT, SHIFT_REGISTERS};

const CALIBRATE: &str = "calibrate --config pi.toml --sim --built-as real.toml";

/// What its maker can read off a board, and what the board turns out to be.
fn misbuilt(rng: &mut Rng) -> (String, String) {
    let geometry =
        rng.choice(["", "geometry = { square_mm = 40, piece_base_mm = 24, clearance_mm = 3 }\n"]);
    let circuit = rng.choice(["", MATRIX, ONE_INPUT, SHIFT_REGISTERS]);
    let (geometry, circuit) = (geometry.unwrap(), circuit.unwrap());
    let mut squares = Square::ALL.map(|square| square.to_string());
    rng.shuffle(&mut squares);
    let motors = if rng.bool() { "" } else { ", step_pins = [22, 17], dir_pins = [23, 27]" };
    let travel = Config::parse(geometry).unwrap().build.geometry.travel();
    let [(x_side, x_mm), (y_side, y_mm)] = Axis::ALL.map(|axis| {
        let gap_mm = 3.0 + rng.f64() * 30.0;
        match rng.u8(..4) {
            0 => ("max", axis.of(travel.max) + gap_mm),
            _ => ("min", axis.of(travel.min) - gap_mm),
        }
    });
    let real = format!(
        "{geometry}motion = {{ kinematics = {:?}, steps_per_mm = {} }}\n\
         magnet.lag_mm = {}\n\
         motors = {{ reversed = {:?}{motors} }}\n\
         end_stops = {{ sides = [{x_side:?}, {y_side:?}], at_mm = [{x_mm}, {y_mm}] }}\n\
         [sensors]\norder = {squares:?}\n{circuit}",
        rng.choice(["corexy", "cartesian"]).unwrap(),
        rng.choice([5.0, 10.0, 20.3, 40.0, 80.0]).unwrap(),
        rng.f64() * 10.0,
        rng.choice([[true, false], [false, true], [true, true]]).unwrap(),
    );
    (format!("{geometry}{circuit}"), real)
}

/// Each defect that a calibration meets, and the words that name its cause.
const DEFECTS: [(&str, &str); 17] = [
    ("cut=27", "never switches. The wire on pin 27"),
    ("cut=6", "The magnet does not take the pawn along"),
    ("grounded=24", "Pin 24 does not follow the x end stop"),
    ("weak-magnet", "too weak"),
    ("cut=17", "Only one motor turns. Check the wire from pin 17"),
    ("missing-jumper", "the same microstep jumpers"),
    ("grounded=23", "never switches. The wire on pin 23"),
    ("no-motor-power", "Neither motor turns"),
    ("cut=22", "Only one motor turns. Check the wire from pin 22"),
    ("cut=25", "Pin 25 does not follow the y end stop"),
    ("grounded=25", "Pin 25 does not follow the y end stop"),
    ("cut=23", "never switches. The wire on pin 23"),
    ("welded-relay", "The magnet is on while it should be off"),
    ("cut=5", "The motors are on while they should be off"),
    ("grounded=4", "Pin 4 does not follow the emergency stop"),
    ("dead=d4", "Never detected the piece"),
    ("stuck=e5", "Always reading a piece"),
];

const HIT_THE_FRAME: &str = "driven against the frame";

/// Three boards in five are sound, and the others have one defect each. `SEEDS=200` tries more.
#[test]
fn any_sound_board_is_calibrated_and_any_defect_is_named() {
    let seeds = std::env::var("SEEDS").map_or(15, |count| count.parse().unwrap());
    let mut defects = DEFECTS.into_iter().cycle();
    for seed in 0..seeds {
        let mut rng = Rng::with_seed(seed);
        let (known, real) = misbuilt(&mut rng);
        let home = Home::new().with("pi.toml", &known).with("real.toml", &real);
        let real = Config::parse(&real).unwrap();
        let head_off_mm = rng.u8(..30).min(20);
        let shield = if rng.u8(..4) == 0 { "--plant shielded-magnet" } else { "" };
        let board = format!("--seed {seed} --head-off {head_off_mm} {shield}");
        let defect = (seed % 5 >= 3).then(|| defects.next().unwrap());
        // A driver that makes full steps has no jumper to lose, and a Cartesian gantry can do without.
        let motion = &real.build.motion;
        let needs_jumper = motion.steps_per_mm > 5.0 && motion.kinematics == Kinematics::CoreXY;
        let defect = defect.filter(|&(name, _)| needs_jumper || name != "missing-jumper");
        let plant = defect.map(|(name, _)| format!("--plant {name}")).unwrap_or_default();
        print!("{board} {plant}: ");

        let outcome = home.run(&format!("{CALIBRATE} {board} {plant}"));
        assert!(!outcome.said.contains(HIT_THE_FRAME), "{}", outcome.said);
        if let Some((_, cause)) = defect {
            outcome.assert_failure(cause);
            println!("named");
            continue;
        }
        outcome.assert_success();
        assert!(play(&Config::parse(&known).unwrap(), &real, seed, &mut rng).is_err());
        let config = Config::parse(&home.read("pi.toml")).unwrap();
        let worst_mm = play(&config, &real, seed, &mut rng);
        let lag_error_mm = config.build.magnet.lag_mm - real.build.magnet.lag_mm;
        let asked = outcome.said.matches("is the head within").count();
        println!("{asked} looks, lag off by {lag_error_mm:.2} mm, pieces by {worst_mm:.2?} mm");
        assert!(worst_mm.is_ok_and(|mm| mm < 4.0), "{}", home.read("pi.toml"));
    }
}

#[test]
fn the_doctor_agrees_with_a_calibration() {
    let (known, real) = misbuilt(&mut Rng::with_seed(1));
    let home = Home::new().with("pi.toml", known).with("real.toml", real);
    home.run(CALIBRATE).assert_success();
    home.run("doctor --config pi.toml --sim --built-as real.toml --head-off 17").assert_success();
}

#[test]
fn each_axis_of_a_cartesian_gantry_gets_its_own_scale() {
    for (seed, scales) in (0..).zip([[20.0, 25.0], [40.0, 10.0], [10.0, 40.0]]) {
        let [x, y] = scales;
        let real = format!(
            "motion = {{ kinematics = 'cartesian', steps_per_mm = {x}, y_steps_per_mm = {y} }}"
        );
        let home = Home::new().with("pi.toml", "").with("real.toml", &real);
        let outcome = home.run(&format!("{CALIBRATE} --only gantry --seed {seed}"));
        assert!(outcome.succeeded && !outcome.said.contains(HIT_THE_FRAME), "{}", outcome.said);
        let [config, real] = [home.read("pi.toml"), real].map(|text| Config::parse(&text).unwrap());
        let worst_mm = play(&config, &real, seed, &mut Rng::with_seed(seed));
        assert!(worst_mm.is_ok_and(|mm| mm < 4.0), "{}", home.read("pi.toml"));
    }
}

/// The longest steps that a configuration allows.
const COARSEST: &str = "motion = { kinematics = 'cartesian', steps_per_mm = 2 }\n\
                        motors.reversed = [false, true]";

#[test]
fn the_coarsest_gantry_never_hits_the_frame() {
    for (defect, expected) in [
        ("", "The board is calibrated"),
        ("--plant grounded=23", "never switches"),
        ("--plant cut=6", "The magnet does not take the pawn along"),
    ] {
        let home = Home::new().with("pi.toml", "").with("real.toml", COARSEST);
        let said = home.run(&format!("{CALIBRATE} --only gantry --head-off 20 {defect}")).said;
        assert!(said.contains(expected) && !said.contains(HIT_THE_FRAME), "{said}");
    }
}

#[test]
fn a_wrong_size_of_square_is_refused_before_a_motor_turns() {
    for square_mm in [200, 52, 40] {
        let config = format!("geometry.square_mm = {square_mm}");
        let home = Home::new().with("pi.toml", &config).with("real.toml", COARSEST);
        for command in [CALIBRATE, &CALIBRATE.replace("calibrate", "doctor")] {
            let outcome = home.run(&format!("{command} --only gantry --plant grounded=23"));
            outcome.assert_failure(&format!("geometry.square_mm is {square_mm}, which is not"));
            outcome.assert_failure("If they are 400 mm wide together, set it to 50.");
            let said = outcome.said;
            assert!(!said.contains(HIT_THE_FRAME) && !said.contains("Did a motor"), "{said}");
        }
    }
}

#[test]
fn a_width_that_is_wrong_in_the_file_and_in_the_answer_does_not_drive_the_head_into_the_frame() {
    let full_steps_on_small_squares = "geometry = { square_mm = 20, piece_base_mm = 14 }\n\
                                       motion = { kinematics = 'cartesian', steps_per_mm = 5 }";
    for real in [COARSEST, full_steps_on_small_squares] {
        for defect in ["", "--plant grounded=23", "--plant cut=6"] {
            let home =
                Home::new().with("pi.toml", "geometry.square_mm = 200").with("real.toml", real);
            let said =
                home.run(&format!("{CALIBRATE} --only gantry --typed-width 1600 {defect}")).said;
            assert!(said.contains("Did a motor") && !said.contains(HIT_THE_FRAME), "{said}");
        }
    }
}

#[test]
fn a_head_that_hits_the_frame_is_heard() {
    // The bounds are for a head under d4, and this one is put three squares from there.
    let home = Home::new().with("pi.toml", "").with("real.toml", COARSEST);
    let is_heard = |seed| {
        let board = format!("--seed {seed} --head-off 150 --plant grounded=23");
        home.run(&format!("{CALIBRATE} --only gantry {board}")).said.contains(HIT_THE_FRAME)
    };
    assert!((0..8).any(is_heard));
}

#[test]
fn pairing_is_asked_for_only_where_it_is_needed() {
    let paired = Some(include_str!("../samples/pairing-1.json"));
    for (server, pairing, last_words) in [
        ("server = 'localhost'", None, "Set up the pieces. Run `torres-pi run` to play."),
        ("", paired, "Set up the pieces. Run `torres-pi run` to play."),
        ("server = '192.0.2.20'", None, "to join the server, and then `torres-pi run` to play."),
        ("", None, "If the server is on another computer, first run `torres-pi pair`."),
    ] {
        let home = Home::new().with("pi.toml", format!("{server}\nrobot = false"));
        let home = pairing.into_iter().fold(home, |home, text| home.with("pairing.json", text));
        let said = home.run("calibrate --config pi.toml --sim --data .").said;
        assert!(said.ends_with(last_words), "{said}");
    }
}

#[test]
fn saving_keeps_comments_and_line_ends() {
    let before = "# My board\n\n[motors] # from an old printer\n# Is this right?\n\
                  reversed = [ # A, B\n  false, # the left one\n  false ] # no idea\n\n# The end\n";
    for line_end in ["\n", "\r\n"] {
        let before = before.replace('\n', line_end);
        let home = Home::new()
            .with("pi.toml", &before)
            .with("real.toml", "motors.reversed = [true, false]");
        home.run(CALIBRATE).assert_success();
        let after = home.read("pi.toml");
        let mut lines = after.split_inclusive('\n');
        for line in before.replace("false, #", "true, #").split_inclusive('\n') {
            assert!(lines.any(|kept| kept == line), "{line:?} is gone from:\n{after}");
        }
        assert!(after.split_inclusive('\n').all(|line| line.ends_with(line_end)));
    }
}

#[test]
fn a_longer_lag_than_the_grab_raises_the_grab() {
    let home =
        Home::new().with("pi.toml", "").with("real.toml", "magnet = { lag_mm = 12, grab_mm = 18 }");
    home.run(CALIBRATE).assert_success();
    let magnet = Config::load(&home.path("pi.toml")).unwrap().build.magnet;
    assert!((magnet.lag_mm - 12.0).abs() < 1.0 && magnet.grab_mm > 12.0, "{magnet:?}");
}

#[test]
fn what_fails_is_not_saved() {
    let home = Home::new().with("pi.toml", "# mine\n").with("real.toml", "");
    home.run(&format!("{CALIBRATE} --plant dead=c7")).assert_failure("Never detected the piece");
    home.run(&format!("{CALIBRATE} --plant cut=22")).assert_failure("STEP of motor B");

    // The end stop of a frame without parking lies where the configuration has slots.
    let home = home.with("real.toml", "geometry.parking = []");
    home.run(CALIBRATE).assert_failure("end_stops.at_mm puts the x end stop at");
    assert_eq!(home.read("pi.toml"), "# mine\n");
}

#[test]
fn a_rehearsal_leaves_the_usual_configuration_alone() {
    let home = Home::new();
    home.run("init").assert_success();
    home.run("calibrate --sim").assert_failure("Name a copy with --config");
}
