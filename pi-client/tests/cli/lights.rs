//! Boards with LEDs and without motors: their configuration, their bring-up, and games on them.

use std::time::Duration;

use fastrand::Rng;
use torres_common::{Bitboard, Game, Position, Square};
use torres_pi::config::Config;
use torres_pi_core::controller::{Activity, Controller, Fix, Input, Output, Setup, StatedGame};
use torres_pi_core::rig::{Light, LightOrder, Lights, Rig};
use torres_pi_core::table::Point;
use torres_sim::{Simulator, simulated_rig};

use crate::home::Home;

const STRIP: &str = "circuit = { kind = 'ws2812', data_pin = 2 }";
const MATRIX: &str = "circuit = { kind = 'matrix', data_pin = 2, clock_pin = 3, latch_pin = 4 }";
const ONE_OUTPUT_EACH: &str = "[lights.circuit]\nkind = 'matrix'\nmultiplexed = false\n\
    data_pin = 2\nclock_pin = 3\nlatch_pin = 4\nhigh_pins = [9]\nlow_pins = [5]";
const CALIBRATE: &str = "calibrate --only lights --config pi.toml --sim --built-as real.toml";

fn board(keys: &str, circuit: &str) -> String {
    format!("robot = false # no motors\n[lights]\n{keys}\n{circuit}\n")
}

fn order(names: impl Iterator<Item = String>) -> String {
    format!("order = {:?}", names.collect::<Vec<_>>())
}

#[test]
fn what_cannot_work_is_refused_by_name() {
    let on_nano = |keys| format!("mcu.board = 'nano'\n{}", board(keys, STRIP));
    let nano_pins = "[sensors.circuit]\nkind = 'shift_registers'\nload_pin = 7\nclock_pin = 8\n\
                     data_pin = 9\n[panel]\nbutton_pin = 'none'\nbuzzer_pin = 'none'";
    let squares = || Square::ALL.into_iter().map(|square| square.to_string());
    let with_first = |name: &str| order([name.into()].into_iter().chain(squares().skip(1)));
    for (config, refusal) in [
        (on_nano("count = 385") + nano_pins, "lights.count is 385, but a Nano serves at most 384"),
        (board("count = 4000000000", STRIP), "lights.count is 4000000000, but a Raspberry Pi"),
        (
            board("", STRIP).replace("[lights]", "mcu.board = 'other'\n[lights]") + nano_pins,
            "lights.circuit.kind is \"ws2812\", which the firmware cannot write",
        ),
        (board("count = 0", STRIP), "lights.count is 0, but this lights.layout needs at least 64"),
        (board("count = 128", MATRIX), "lights.count is 128, but a matrix"),
        (board("brightness = 50", STRIP), "lights.brightness is 50, but must be from"),
        (board("", &MATRIX.replace(" }", ", led_ma = 0 }")), "lights.circuit.led_ma is 0, but"),
        (board("", ""), "lights.circuit is missing"),
        (board("", &STRIP.replace("= 2", "= 5")), "lights.circuit.data_pin has pin 5, but a Pi"),
        (board("", &STRIP.replace("= 2", "= 10")), "lights.circuit.data_pin has pin 10, which"),
        (
            board("", STRIP) + "[panel]\nbuzzer_pin = 3",
            "panel.buzzer_pin has pin 3, but the LEDs' SPI bus takes the pins 0 to 3",
        ),
        (board(&with_first("b1"), STRIP), "lights.order has no LED for a1"),
        (board(&with_first("j9"), STRIP), "lights.order has \"j9\", which is not a square"),
        (board(&with_first("A1-B2"), STRIP), "lights.order has \"a1-b2\", where this"),
        (board(&format!("count = 65\n{}", order(squares())), STRIP), "lights.order names 64 LEDs"),
        ("robot = 'no'".into(), "robot is \"no\", but must be true or false"),
    ] {
        let error = Config::parse(&config).unwrap_err().to_string();
        assert!(error.starts_with(refusal), "{error}");
    }
}

#[test]
fn the_leds_keep_within_their_brightness_and_their_current() {
    let Config { build, wiring, .. } = Config::parse(&board("count = 256", STRIP)).unwrap();
    let table = Simulator::new(&build, &wiring, 1);
    let mut rig = simulated_rig(&table, &build, &wiring, true);
    let mut levels = |squares| {
        let mut lights = Lights::default();
        lights.add(Light::To, squares);
        rig.show(lights);
        table.lit_leds().iter().map(|led| led.color).collect::<Vec<_>>()
    };
    assert_eq!(levels(Square::E4.into()), [[0, 63, 0]; 4]);
    // 256 LEDs at 14/255 of 20 mA draw 281 mA.
    assert_eq!(levels(Bitboard::FULL), [[0, 14, 0]; 256]);
    drop(rig);
    assert_eq!((table.lit_leds(), table.bad_led_pulses()), (Vec::new(), 0));
}

/// The squares of the LEDs that light up, on a simulated board that is told to show `meanings`.
fn lit(config: &str, meanings: &[(Light, Bitboard)]) -> Vec<Bitboard> {
    let Config { build, wiring, .. } = Config::parse(config).unwrap();
    let table = Simulator::new(&build, &wiring, 1);
    let (mut rig, mut lights) = (simulated_rig(&table, &build, &wiring, true), Lights::default());
    meanings.iter().for_each(|&(light, squares)| lights.add(light, squares));
    rig.show(lights);
    table.lit_leds().iter().map(|led| led.squares).collect()
}

#[test]
fn no_more_plain_leds_are_lit_than_their_chips_and_their_supply_allow() {
    let weak = MATRIX.replace(" }", ", led_ma = 8 }");
    for (keys, circuit, count) in [
        // Four of 15 mA for a chip, and in a row of nine the last column has another.
        ("", MATRIX, 8 * 4),
        ("layout = 'corners'", MATRIX, 9 * 5),
        ("", &weak, 64),
        ("", ONE_OUTPUT_EACH, 300 / 15),
        ("max_ma = 2000", ONE_OUTPUT_EACH, 8 * 4),
    ] {
        let lit = lit(&board(keys, circuit), &[(Light::Doubt, Bitboard::FULL)]);
        assert_eq!(lit.len(), count, "{keys} {circuit}");
    }
}

#[test]
fn plain_leds_keep_the_move_to_make_and_show_all_of_a_pieces_moves_or_none() {
    let (config, rank_1) = (board("", MATRIX), Bitboard(0xff));
    let [g1, h1, a2] = [Square::G1, Square::H1, Square::A2].map(Bitboard::from);
    let crowded = lit(&config, &[(Light::Doubt, rank_1), (Light::From, g1), (Light::To, h1)]);
    assert!(crowded.len() == 4 && crowded.ends_with(&[g1, h1]), "{crowded:?}");
    assert_eq!(lit(&config, &[(Light::LegalMove, g1 | h1 | a2)]), [g1, h1, a2]);
    assert_eq!(lit(&config, &[(Light::LegalMove, rank_1 | a2), (Light::Check, h1)]), [h1]);

    let corners = board("layout = 'corners'", MATRIX);
    assert_eq!(lit(&corners, &[(Light::From, Square::A1.into()), (Light::To, g1)]).len(), 8);
}

#[test]
fn calibrate_learns_usual_orders_from_a_few_leds_and_any_other_from_each() {
    let mut rng = Rng::with_seed(1);
    for (keys, circuit, is_usual) in [
        ("", STRIP, true),
        ("count = 96", STRIP, true),
        ("count = 256", STRIP, true),
        ("layout = 'corners'", MATRIX, true),
        ("", ONE_OUTPUT_EACH, true),
        ("", MATRIX, false),
        ("layout = 'corners'", STRIP, false),
    ] {
        let believed = board(keys, circuit);
        let lights = Config::parse(&believed).unwrap().wiring.lights.unwrap();
        let mut real = LightOrder::usual(lights.layout, lights.count()).pop().unwrap();
        if !is_usual {
            real.0.swap(rng.usize(20..30), rng.usize(40..50));
        }
        let built = board(&format!("{keys}\n{}", order(real.names())), circuit);
        let home = Home::new().with("pi.toml", believed).with("real.toml", built);
        let doctor = || home.run(&CALIBRATE.replace("calibrate", "doctor"));
        doctor().assert_failure("not in the order of lights.order");

        let outcome = home.run(CALIBRATE);
        outcome.assert_success();
        let asked = outcome.said.matches("One LED is lit").count();
        assert!(if is_usual { asked <= 3 } else { asked == lights.count() }, "{asked}: {keys}");
        let saved = home.read("pi.toml");
        assert_eq!(Config::parse(&saved).unwrap().wiring.lights.unwrap().order(), real);
        assert!(saved.starts_with("robot = false # no motors"));
        doctor().assert_success();
    }
}

#[test]
fn bring_up_without_a_robot_asks_nothing_of_motors_and_names_dark_leds() {
    let config = "robot = false\n[lights.circuit]\nkind = 'ws2812'\ndata_pin = 2\n";
    let home = Home::new().with("pi.toml", config);
    for command in ["calibrate --sim", "doctor --sim --only switches", "safe"] {
        let outcome = home.run(&format!("{command} --config pi.toml"));
        outcome.assert_success();
        assert!(!["head", "stop", "should be off"].iter().any(|word| outcome.said.contains(word)));
    }
    home.run("calibrate --sim --config pi.toml --only gantry").assert_failure("there is no gantry");
    for command in ["calibrate", "doctor"] {
        let line = format!("{command} --sim --config pi.toml --only lights --plant cut=2");
        home.run(&line).assert_failure("The LEDs stay dark");
    }
    let inverted = MATRIX.replace(" }", ", row_active = 'high' }");
    let home = home.with("pi.toml", board("", MATRIX)).with("real.toml", board("", &inverted));
    home.run(CALIBRATE).assert_failure("row_active");
}

/// A controller on a simulated table, and a person who sees its LEDs.
struct Desk {
    config: Config,
    table: Simulator,
    rig: Rig,
    controller: Controller,
    now: Duration,
    actions: usize,
}

impl Desk {
    fn new(config: &str, seed: u64) -> Self {
        let config = Config::parse(config).unwrap();
        let table = Simulator::new(&config.build, &config.wiring, seed);
        let rig = simulated_rig(&table, &config.build, &config.wiring, true);
        let controller = Controller::new(Setup { lacks_robot: true, ..Setup::default() });
        let mut desk = Self { config, table, rig, controller, now: Duration::ZERO, actions: 0 };
        desk.wait(3000);
        Self { actions: 0, ..desk }
    }

    fn wait(&mut self, ms: u64) {
        self.controller.handle(self.now, Input::Scan(self.rig.scan().unwrap()));
        self.now += Duration::from_millis(ms);
        self.controller.advance(self.now);
        while let Some(output) = self.controller.poll_output() {
            assert!(!matches!(output, Output::Order(_)));
            self.actions += usize::from(matches!(output, Output::Act(_)));
        }
        self.rig.show(self.controller.lights());
    }

    fn centre(&self, square: Square) -> Point {
        self.config.build.geometry.centre(square)
    }

    fn on(&self, square: Square) -> Option<torres_sim::TablePiece> {
        let mut pieces = self.table.pieces().into_iter();
        pieces.find(|piece| !piece.lifted && piece.at.distance(self.centre(square)) < 1.0)
    }

    fn is_lit(&self, square: Square) -> bool {
        self.table.lit_leds().iter().any(|led| led.squares.contains(square))
    }

    /// Pieces that are off the board stay in the hand. A pawn stands in for one that is lacking.
    fn obey(&mut self, Fix { piece, from, to }: Fix) {
        assert!(from.into_iter().chain(to).all(|square| self.is_lit(square)));
        let mut spare = self.table.pieces();
        spare.retain(|it| Square::ALL.iter().all(|&at| self.on(at) != Some(*it)));
        spare.sort_by_key(|it| Some(it.piece) != piece);
        let id = from.map_or_else(|| spare[0].id, |from| self.on(from).unwrap().id);
        self.table.lift(id).unwrap();
        self.wait(300);
        assert!(to.is_none_or(|to| self.is_lit(to)));
        to.into_iter().for_each(|to| self.table.place(id, self.centre(to)).unwrap());
        self.wait(300);
    }

    /// States a game, and does what the board asks until it is content.
    fn arrange(&mut self, id: &str, game: &Game) {
        let known = self.controller.game().cloned().unwrap();
        let stated =
            StatedGame { id: id.into(), game: game.clone(), at_board: [false; 2], ..known };
        self.controller.handle(self.now, Input::Game(Some(stated.into())));
        self.wait(100);
        for _ in 0..64 {
            let Some(&fix) = self.controller.status().guidance.fixes.first() else { break };
            self.obey(fix);
        }
        self.wait(1000);
        let (status, position) = (self.controller.status(), game.position());
        let shown = status.shown.as_ref().map(|shown| shown.fen.clone());
        assert_eq!((status.activity, shown), (Activity::InSync, Some(position.fen())));
        for square in Square::ALL {
            let standing = self.on(square).map(|it| it.piece);
            assert_eq!(standing, position.piece_at(square), "{square} in {}", position.fen());
        }
    }
}

#[test]
fn a_person_who_follows_the_lights_makes_every_move_takeback_and_set_up() {
    let seeds = std::env::var("SEEDS").map_or(3, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        let (keys, circuit) = [("", STRIP), ("layout = 'corners'", MATRIX)][seed as usize % 2];
        let (mut desk, mut rng) = (Desk::new(&board(keys, circuit), seed), Rng::with_seed(seed));
        let mut game = Game::new(Position::start());
        for _ in 0..80 {
            let mut moves = game.position().legal_moves().to_vec();
            // The set has no piece for each promotion.
            moves.retain(|mv| mv.promotion().is_none());
            if rng.u8(..10) == 0 || moves.is_empty() || game.outcome().is_some() {
                let kept = game.moves()[..game.ply().saturating_sub(rng.usize(1..5))].to_vec();
                game = Game::from_moves(Position::start(), kept).unwrap();
            } else {
                game.try_play(rng.choice(moves).unwrap()).unwrap();
            }
            desk.arrange("first", &game);
        }
        let middle = game.position_at(game.ply() / 2).unwrap().clone();
        for (id, position) in [("usual", Position::start()), ("middle", middle)] {
            desk.arrange(id, &Game::new(position));
        }
        assert_eq!((desk.actions, desk.table.bad_led_pulses()), (0, 0), "seed {seed}");
    }
}
