//! The real `torres-pi`, with the emulated Nano on its serial port.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, mem};

use serde_json::{Value, json};
use tempfile::TempDir;
use torres_common::{Position, Square};
use torres_pi::config::Config;
use torres_pi_core::build::Motion;
use torres_pi_core::rig::{Axis, Wire};
use torres_pi_core::table::Point;

use super::NANO;
use super::cable::Nano;
use super::chip::Chip;
use super::wires::Wires;
use crate::processes::{Process, Server, eventually, program};

pub(super) const BOARD: &str = "/api/boards/nano";

/// A Nano on its cable, and the configuration that names its port.
pub(super) struct Desk {
    pub(super) nano: Arc<Mutex<Nano>>,
    folder: TempDir,
}

impl Desk {
    fn new() -> Self {
        Self::of(NANO)
    }

    pub(super) fn of(config: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let port = folder.path().join("port");
        let mcu = format!("board_id = 'nano'\ndata = 'data'\n[mcu]\nport = {port:?}");
        let config = config.replace("[mcu]", &mcu);
        fs::write(folder.path().join("pi.toml"), &config).unwrap();
        let chip = Chip::new(Wires::new(&Config::parse(&config).unwrap(), 1));
        Self { nano: Nano::start(chip, &port), folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn client(&self, arguments: &[&str]) -> Command {
        let mut client = program("torres-pi");
        client.args(arguments).arg("--config").arg(self.path("pi.toml"));
        client
    }

    /// Whether it succeeded, and what it said.
    fn run(&self, arguments: &[&str]) -> (bool, String) {
        let output = self.client(arguments).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.success(), said.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub(super) fn wires<T>(&self, look: impl FnOnce(&mut Wires) -> T) -> T {
        look(self.nano.lock().unwrap().chip.wires())
    }

    fn press(&self, wire: Wire) {
        for is_down in [true, false] {
            self.wires(|wires| wires.table.hold(wire, is_down));
            self.wait_ms(200);
        }
    }

    fn wait_ms(&self, ms: u64) {
        let until = self.now() + Duration::from_millis(ms);
        eventually("a moment", || (self.now() >= until).then_some(()));
    }

    /// Runs a command that needs a person to its end, and gives what it said.
    fn bring_up(&self, arguments: &[&str]) -> String {
        let mut command = self.client(arguments);
        let mut client =
            Process(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let (mut keyboard, mut step, mut said) =
            (client.0.stdin.take().unwrap(), String::new(), String::new());
        for line in BufReader::new(client.0.stdout.take().unwrap()).lines().map(Result::unwrap) {
            println!("{line}");
            (step, said) = (format!("{step} {}", line.trim()), format!("{said} {}", line.trim()));
            if step.ends_with("Then press Enter.")
                || step.ends_with("[y/n]")
                || step.ends_with("[mm]")
            {
                writeln!(keyboard, "{}", self.obey(&mem::take(&mut step))).unwrap();
            }
        }
        assert!(client.0.wait().unwrap().success());
        said
    }

    /// Does what a step of the bring-up asks, on a board that has no fault, and returns what to type.
    fn obey(&self, step: &str) -> &'static str {
        let table = self.wires(|wires| wires.table.clone());
        if step.contains("Press the x end stop") {
            self.press(Wire::EndStop(Axis::X));
        } else if step.contains("Press the y end stop") {
            self.press(Wire::EndStop(Axis::Y));
        } else if step.contains("Press the emergency stop") {
            self.press(Wire::EmergencyStop);
        } else if step.contains("Take every piece off") {
            table.pieces().iter().for_each(|piece| table.lift(piece.id).unwrap());
        } else if step.contains("rank by rank") {
            for count in 0..64 {
                // Each second rank is taken backwards.
                table.place(0, centre(Square::ALL[count ^ (count / 8 % 2 * 7)])).unwrap();
                self.wait_ms(160);
            }
        } else if step.contains("under the centre of d4") {
            table.pieces().iter().for_each(|piece| table.lift(piece.id).unwrap());
            table.push_head(centre(Square::D4) + Point::new(2.0, -1.0));
            table.place(0, centre(Square::D4)).unwrap();
        }
        match step {
            _ if step.ends_with("Enter.") => "",
            // Neither a yes nor centimetres are taken for a width.
            _ if step.ends_with("[mm]") => "y\n40\n400,5 mm",
            _ if step.contains("should be off") => "n",
            _ if step.contains("h-file?") || step.contains("rank 8?") => "n",
            _ => "y",
        }
    }

    /// The time on the chip's own clock, which a busy machine does not stretch.
    fn now(&self) -> Duration {
        self.nano.lock().unwrap().chip.now()
    }
}

/// Somebody in a browser has White against somebody at the board.
pub(super) struct Game {
    client: Process,
    pub(super) server: Server,
    pub(super) desk: Desk,
    path: String,
    key: String,
    ply: u32,
}

impl Game {
    pub(super) fn start(desk: Desk) -> Self {
        let config = fs::read_to_string(desk.path("pi.toml")).unwrap();
        fs::write(desk.path("pi.toml"), config.replace("pins_confirmed = false", "")).unwrap();
        let server = Server::start(&desk.path("server"), "127.0.0.1:0");
        let client = Self::start_client(&desk, &server);
        server.wait_for(BOARD, |board| board["connected"] == true);
        let seats =
            json!({"board": "nano", "white": {"kind": "browser"}, "black": {"kind": "board"}});
        let created = server.post("/api/games", &seats).unwrap();
        let path = format!("/api/games/{}", created["game"]["id"].as_str().unwrap());
        let key = created["keys"]["white"].as_str().unwrap().into();
        let game = Self { client, server, desk, path, key, ply: 0 };
        game.wait_for_table();
        game
    }

    fn start_client(desk: &Desk, server: &Server) -> Process {
        let mut client = desk.client(&["run", "--server", &server.address]);
        Process(client.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }

    pub(super) fn move_in_browser(&mut self, uci: &str) {
        let url = format!("http://{}{}/actions", self.server.address, self.path);
        let action = json!({"action": "move", "uci": uci, "ply": self.ply});
        ureq::post(url)
            .header("Authorization", format!("Bearer {}", self.key))
            .send_json(action)
            .unwrap();
        self.ply += 1;
    }

    /// Moves to a free square.
    pub(super) fn move_by_hand(&mut self, uci: &str) {
        let [from, to] = [&uci[..2], &uci[2..]].map(|square| centre(square.parse().unwrap()));
        let table = self.desk.wires(|wires| wires.table.clone());
        let pieces = table.pieces();
        let piece = pieces.iter().find(|piece| piece.at.distance(from) < 10.0).unwrap();
        table.place(piece.id, to).unwrap();
        self.ply += 1;
        self.wait_for_table();
    }

    /// Until the board is content, and each piece of the game truly stands on its square.
    pub(super) fn wait_for_table(&self) -> Value {
        let game = self.server.wait_for(&self.path, |game| {
            game["moves"].as_array().unwrap().len() == self.ply as usize
        });
        let position = Position::from_fen(game["fen"].as_str().unwrap()).unwrap();
        eventually(&position.to_string(), || {
            let pieces = self.desk.wires(|wires| wires.table.pieces());
            let on = |square| pieces.iter().find(|piece| piece.at.distance(centre(square)) < 4.0);
            let is_right = |square| on(square).map(|on| on.piece) == position.piece_at(square);
            Square::ALL.into_iter().all(is_right).then_some(())
        });
        self.server.wait_for(BOARD, |board| board["state"] == "in_sync");
        game
    }

    fn believed_head(&self) -> Point {
        let url = format!("http://{}/api/events?board=nano", self.server.address);
        let events = BufReader::new(ureq::get(url).call().unwrap().into_body().into_reader());
        let head = events.lines().find_map(|line| {
            let data: Value = serde_json::from_str(line.unwrap().strip_prefix("data:")?).ok()?;
            Some(Point::new(data["head"]["x"].as_f64()?, data["head"]["y"].as_f64()?))
        });
        head.unwrap()
    }

    fn signal_client(&self, signal: i32) {
        // SAFETY: the process is a child that has not been waited for.
        assert_eq!(unsafe { libc::kill(self.client.0.id() as i32, signal) }, 0);
    }

    /// Does something as a drag begins, and returns how long the magnet and the motors stay on.
    fn time_until_off(&mut self, uci: &str, accident: impl FnOnce(&mut Self)) -> Duration {
        self.move_in_browser(uci);
        eventually("the drag", || self.desk.wires(|wires| wires.table.pose().magnet.then_some(())));
        let since = self.desk.now();
        accident(self);
        assert!(!self.desk.wires(|wires| wires.is_off()));
        eventually("off", || self.desk.wires(|wires| wires.is_off().then_some(())));
        self.desk.now() - since
    }

    /// Puts the piece that the magnet has dropped on the square that it came from.
    fn put_back(&self, uci: &str) {
        let from = centre(uci[..2].parse().unwrap());
        let table = self.desk.wires(|wires| wires.table.clone());
        let head = table.pose().head;
        let distance = |at: Point| at.distance(head) as u32;
        let dropped = table.pieces().into_iter().min_by_key(|piece| distance(piece.at)).unwrap();
        table.place(dropped.id, from).unwrap();
    }

    fn clear_fault(&self) {
        let board = self.server.wait_for(BOARD, |board| board["state"] == "fault");
        assert!(board["message"].as_str().unwrap().contains("microcontroller"), "{board}");
        // The button does nothing until the link is back.
        eventually("the fault to clear", || {
            self.desk.press(Wire::Button);
            (self.server.get(BOARD)?["state"] != "fault").then_some(())
        });
    }
}

pub(super) fn centre(square: Square) -> Point {
    Point::new(square.file().index() as f64, square.rank().index() as f64) * 50.0
}

#[test]
#[ignore = "needs simavr"]
fn the_client_homes_and_plays_a_game_over_a_noisy_line() {
    let desk = Desk::new();
    desk.wires(|wires| {
        (wires.to_chip.damages_one_in, wires.to_host.damages_one_in) = (Some(1000), Some(1000));
    });
    let mut game = Game::start(desk);
    let homed = game.desk.wires(|wires| wires.pulses.clone());
    game.move_in_browser("e2e4");
    game.wait_for_table();
    // From (-124, -24) to (200, 54), one lag ahead of e2, and on by 100 mm along y, at 20 steps a
    // millimetre. Motor A turns by x + y, and B by x - y.
    let moved = game.desk.wires(|wires| wires.pulses.clone());
    let count = [0, 1].map(|motor| moved.count[motor] - homed.count[motor]);
    assert_eq!(count, [(324 + 78 + 100) * 20, (324 - 78 + 100) * 20]);

    for [by_hand, in_browser] in
        [["e7e5", "f1c4"], ["a7a6", "d1h5"], ["b7b6", "g1f3"], ["a6a5", "e1g1"], ["b6b5", "h5f7"]]
    {
        game.move_by_hand(by_hand);
        game.move_in_browser(in_browser);
        game.wait_for_table();
    }
    assert_eq!(game.wait_for_table()["result"], "1-0");

    // Each pulse has moved the table's head, and that is where the client believes it to be.
    let (pulses, table) = game.desk.wires(|wires| (wires.pulses.clone(), wires.table.clone()));
    let net = [0, 1].map(|motor| pulses.net[motor] - homed.net[motor]);
    let motion = Motion::default();
    let [from, to] =
        [Point::new(-124.0, -24.0), game.believed_head()].map(|at| motion.steps_at(at));
    assert_eq!(net, [to[0] - from[0], to[1] - from[1]]);
    assert_eq!(table.steps(), u64::from(pulses.count[0] + pulses.count[1]));
    assert_eq!((table.bad_pulses(), table.collisions()), (0, 0));
    let measures = game.desk.nano.lock().unwrap().chip.measures;
    println!("{pulses:?}, {measures:?}");
    assert!(measures.overrun_bytes == 0 && measures.free_ram_bytes >= 200);
}

#[test]
#[ignore = "needs simavr"]
fn a_killed_host_a_frozen_host_and_a_pulled_cable_switch_off_and_the_game_goes_on() {
    let mut game = Game::start(Desk::new());

    let killed = game.time_until_off("a2a4", |game| game.signal_client(libc::SIGKILL));
    game.put_back("a2a4");
    game.client = Game::start_client(&game.desk, &game.server);
    game.wait_for_table();
    game.move_by_hand("h7h6");

    let frozen = game.time_until_off("b2b4", |game| game.signal_client(libc::SIGSTOP));
    game.put_back("b2b4");
    game.signal_client(libc::SIGCONT);
    game.clear_fault();
    game.wait_for_table();
    game.move_by_hand("g7g6");

    let pulled = game.time_until_off("c2c4", |game| game.desk.nano.lock().unwrap().pull_cable());
    game.put_back("c2c4");
    game.desk.nano.lock().unwrap().plug_in();
    game.clear_fault();
    game.wait_for_table();
    game.move_by_hand("f7f6");

    println!("Off after {killed:?} (killed), {frozen:?} (frozen) and {pulled:?} (pulled)");
    assert!(killed.max(frozen).max(pulled) < Duration::from_secs(1));
}

#[test]
#[ignore = "needs simavr"]
fn doctor_misses_a_pull_resistor_and_safe_and_a_second_client_say_what_they_find() {
    let desk = Desk::new();
    let doctor = || desk.run(&["doctor", "--only", "setup", "--server", "127.0.0.1:1"]).1;
    assert!(doctor().contains("ok No pin of the magnet or the motors lacks"));
    desk.wires(|wires| wires.pulls[6] = None);
    let said = doctor();
    assert!(said.contains("FAULT Nothing holds pin 6") && said.contains("to ground"), "{said}");

    let (is_safe, said) = desk.run(&["safe"]);
    assert!(is_safe && said.contains("are off"), "{said}");

    let game = Game::start(desk);
    let (is_safe, said) = game.desk.run(&["safe"]);
    assert!(!is_safe && said.contains("holds"), "{said}");

    game.desk.nano.lock().unwrap().pull_cable();
    assert!(game.desk.run(&["safe"]).1.contains("plugged in"));
}

#[test]
#[ignore = "needs simavr"]
fn calibrate_measures_the_gantry() {
    let desk = Desk::new();
    let config = fs::read_to_string(desk.path("pi.toml")).unwrap();
    fs::write(desk.path("pi.toml"), config.replace("= 20.0", "= 10.0")).unwrap();
    desk.bring_up(&["calibrate", "--only", "gantry"]);
    println!("That took {:?} on the chip's clock.", desk.now());
    let build = Config::load(&desk.path("pi.toml")).unwrap().build;
    assert!((build.motion.steps_per_mm - 20.0).abs() < 0.2, "{build:?}");
    assert_eq!(desk.wires(|wires| wires.table.bad_pulses()), 0);
}

#[test]
#[ignore = "needs simavr"]
fn calibrate_learns_analog_sensors_and_doctor_confirms_their_pins() {
    let desk = Desk::of(
        "robot = false\npins_confirmed = false\n[mcu]\nboard = 'nano'\n\
         [panel]\nbutton_pin = 'none'\nbuzzer_pin = 'none'\n[sensors.analog]\nadc = 'mcu'\n\
         [sensors.circuit]\nkind = 'multiplexers'\nselect_pins = [2, 3, 4, 5, 6, 7]\ninput_pins = ['A6']",
    );
    assert!(desk.bring_up(&["calibrate"]).contains("sensors.analog.threshold = ["));
    assert!(desk.run(&["run"]).1.contains("pins_confirmed = false"));
    assert!(desk.bring_up(&["doctor"]).contains("All 64 sensors work"));
    assert!(!Config::load(&desk.path("pi.toml")).unwrap().has_assumed_pins);
}
