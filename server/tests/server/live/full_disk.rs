//! The data folder is a small tmpfs, in a namespace of the test's own, and is really filled.

use std::{fs, io::Write};

use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use super::{remote::block_on, *};
use crate::messages::{Journal, outbox};

struct SmallDisk {
    /// Keeps the namespace until its input is closed.
    holder: Child,
    folder: TempDir,
}

impl SmallDisk {
    fn mount() -> Option<Self> {
        let folder = tempfile::tempdir().unwrap();
        let script = r#"mount -t tmpfs -o size=2m none "$0" && echo mounted && exec cat"#;
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c", script]).arg(folder.path());
        let holder = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
        let mut disk = Self { holder, folder };
        BufReader::new(disk.holder.stdout.take()?).lines().next().map(|_| disk)
    }

    fn serve(&self) -> Command {
        let mut entry = Command::new("nsenter");
        entry.args(["--preserve-credentials", "-U", "-m", "-t", &self.holder.id().to_string()]);
        within(entry, &torres(&["serve"], self.folder.path()))
    }

    fn ballast(&self) -> String {
        format!("/proc/{}/root{}/ballast", self.holder.id(), self.folder.path().display())
    }

    fn fill(&self) {
        let written = fs::File::create(self.ballast()).unwrap().write_all(&vec![1; 4 << 20]);
        assert_eq!(written.unwrap_err().kind(), std::io::ErrorKind::StorageFull);
    }

    fn make_room(&self) {
        fs::remove_file(self.ballast()).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        self.holder.wait().ok();
    }
}

fn await_health(server: &Torres, wanted: ServingStatus) {
    let mut client = HealthClient::new(server.channel());
    let mut changes = block_on(client.watch(HealthCheckRequest::default())).unwrap().into_inner();
    while block_on(changes.message()).unwrap().unwrap().status() != wanted {}
}

#[test]
fn moves_are_refused_clearly_and_none_is_lost() {
    let Some(disk) = SmallDisk::mount() else {
        return eprintln!("skipped: this user may not mount in a namespace");
    };
    let mut server = Torres::spawn(&mut disk.serve());
    let (game, keys) = server.start(seats("browser", "browser"));
    let (mut link, state) = server.board("hall");
    let mut journal = Journal::after(&state);
    link.say(outbox([journal.new_game("one")]));
    link.state(|state| state.acknowledged == 1).unwrap();
    assert_eq!(server.get("/ready").status, 204);

    disk.fill();
    let move_in_browser = || server.act(&game, &keys["white"], a_move("d2d4", 0));
    move_in_browser().assert_refused(507, "storage", "disk is full");
    let action = journal.play("e2e4", 0);
    link.say(outbox([action.clone()]));
    let refused = link.state(|state| state.refusal.is_some()).unwrap();
    assert!(refused.acknowledged == 1 && refused.refusal.unwrap().message.contains("disk is full"));
    server.get("/ready").assert_refused(503, "busy", "disk is full");
    await_health(&server, ServingStatus::NotServing);
    assert_eq!((server.get("/health").status, plies(&server.get(&game).json())), (204, 0));
    assert!(server.get("/metrics").text.contains("\ntorres_ready 0\n"));

    let mut events = server.events("problems=true");
    events.until("problems", |it| it["problems"][0]["kind"] == "disk_full");

    disk.make_room();
    events.until("problems", |it| it["problems"] == json!([]));
    await_health(&server, ServingStatus::Serving);
    assert_eq!((server.get("/ready").status, plies(&move_in_browser().json())), (204, 1));
    link.say(outbox([action]));
    link.state(|state| state.game.iter().any(|game| game.moves.len() == 2)).unwrap();

    // A server that is started on a full disk says so, and harms nothing.
    server.terminate();
    server.process.wait().unwrap();
    disk.fill();
    let complaint = String::from_utf8(disk.serve().output().unwrap().stderr).unwrap();
    assert!(complaint.contains("disk is full"), "{complaint}");
    disk.make_room();
    let server = Torres::spawn(&mut disk.serve());
    assert_eq!([&game, "/api/games/one"].map(|game| plies(&server.get(game).json())), [1, 2]);
}
