//! `torres-pi pair`, `run` and `doctor` in TLS, against a `torres serve` that trusts nobody.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use rcgen::{
    BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair, date_time_ymd,
};
use tempfile::TempDir;

use crate::processes::{Process, eventually, program};

/// A server and a board, each with its folder.
struct Home {
    server: Option<Process>,
    port: String,
    folder: TempDir,
}

impl Home {
    fn new() -> Self {
        let home = Self { server: None, port: "0".into(), folder: tempfile::tempdir().unwrap() };
        fs::write(home.path("empty.toml"), "").unwrap();
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A command line of either program.
    fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = program(words.next().unwrap());
        command.args(words).current_dir(self.folder.path()).env_remove("RUST_LOG");
        command.envs([("TORRES_CONFIG", "empty.toml"), ("TORRES_PI_CONFIG", "empty.toml")]);
        command.envs([("TORRES_DATA", "server"), ("TORRES_PI_DATA", "board")]);
        command
    }

    /// All that a command prints, on one line, and whether it succeeded.
    fn run(&self, line: &str) -> (String, bool) {
        let output = self.command(line).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (text.split_whitespace().collect::<Vec<_>>().join(" "), output.status.success())
    }

    #[track_caller]
    fn assert_fails(&self, line: &str, cause: &str) {
        let (text, has_succeeded) = self.run(line);
        assert!(!has_succeeded && text.contains(cause), "{text}");
    }

    /// Starts the server, on the same port if it ran before.
    fn serve(&mut self, flags: &str) {
        self.server = None;
        let line = format!("torres serve --listen {} --proxy 127.0.0.1 {flags}", self.port);
        let mut serve = self.command(&line);
        let mut server =
            Process(serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut said = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut said).unwrap();
        self.port = said.trim().rsplit(':').next().unwrap().parse::<u16>().unwrap().to_string();
        self.server = Some(server);
    }

    fn pair(&self, arguments: &str) {
        let mut pair = self.command(&format!("torres-pi pair --sim --server {arguments}"));
        let mut pair = Process(pair.stdout(Stdio::piped()).spawn().unwrap());
        let mut said = BufReader::new(pair.0.stdout.take().unwrap());
        let mut lines = said.by_ref().lines().map(Result::unwrap);
        let advice = lines.find(|line| line.contains("torres boards confirm")).unwrap();
        eventually("the request", || self.run("torres boards").0.find("REQUEST"));
        assert!(self.run(&advice).1);
        assert!(pair.0.wait().unwrap().success());
    }

    fn start_board(&self, flags: &str) -> Process {
        let log = File::create(self.path("board.log")).unwrap();
        let mut run = self.command(&format!("torres-pi run --sim --fast {flags}"));
        Process(run.stderr(log).spawn().unwrap())
    }

    /// Waits until the board has said something so many times.
    fn hear(&self, words: &str, times: usize) {
        let log = || fs::read_to_string(self.path("board.log")).unwrap();
        eventually(words, || (log().matches(words).count() >= times).then_some(()));
    }

    /// Writes the certificate of `localhost` for these years, with its key.
    fn certify(&self, authority: &CertifiedIssuer<KeyPair>, from: i32, until: i32) {
        let mut subject = CertificateParams::new(["localhost".to_owned()]).unwrap();
        subject.not_before = date_time_ymd(from, 1, 1);
        subject.not_after = date_time_ymd(until, 1, 1);
        let key = KeyPair::generate().unwrap();
        fs::write(self.path("cert.pem"), subject.signed_by(&key, authority).unwrap().pem())
            .unwrap();
        fs::write(self.path("key.pem"), key.serialize_pem()).unwrap();
    }
}

const DOCTOR: &str = "torres-pi doctor --sim --only setup";
const OWN_CERTIFICATE: &str = "--tls-cert cert.pem --tls-key key.pem";

fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut subject = CertificateParams::default();
    subject.distinguished_name.push(DnType::CommonName, name);
    subject.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    CertifiedIssuer::self_signed(subject, KeyPair::generate().unwrap()).unwrap()
}

#[test]
fn a_running_board_is_paired_revoked_and_paired_again() {
    let mut home = Home::new();
    home.serve("");
    let address = format!("127.0.0.1:{}", home.port);
    let _board = home.start_board(&format!("--server {address}"));
    home.hear("Run `torres-pi pair`", 1);

    home.pair(&format!("{address} --board-id kitchen"));
    home.hear("as kitchen", 1);
    let (report, is_sound) = home.run(DOCTOR);
    assert!(is_sound && report.contains("with the pinned certificate"), "{report}");
    #[cfg(unix)]
    for secret in ["board/pairing.json", "server/torres.db", "server/torres.db-wal"] {
        use std::os::unix::fs::MetadataExt;
        assert_eq!(home.path(secret).metadata().unwrap().mode() & 0o777, 0o600, "{secret}");
    }

    fs::write(home.path("renamed.toml"), "board_id = 'attic'").unwrap();
    home.assert_fails(&format!("{DOCTOR} --config renamed.toml"), "is paired as kitchen, but");

    assert!(home.run("torres boards revoke kitchen").1);
    home.hear("token has been revoked. Run `torres-pi pair`", 1);
    home.assert_fails(DOCTOR, "refuses this board: the board's token is unknown here");
    home.pair(&address);
    home.hear("as kitchen", 2);
}

#[test]
fn a_pin_outlasts_restarts_and_new_certificates_but_not_a_new_server() {
    let mut home = Home::new();
    home.serve("");
    home.pair(&format!("localhost:{}", home.port));
    let _board = home.start_board("");
    home.hear("connected to", 1);

    home.certify(&authority("Club"), 2020, 4000);
    home.serve(OWN_CERTIFICATE);
    home.hear("connected to", 2);

    home.serve("--data afresh");
    home.hear("not the one that this board was paired with", 1);
    home.assert_fails(DOCTOR, "not the one that this board was paired with");
}

#[test]
fn an_authority_vouches_through_renewals_and_for_a_board_that_is_behind_the_times() {
    let (mut home, club) = (Home::new(), authority("Club"));
    fs::write(home.path("ca.pem"), format!("\u{feff}{}", club.pem().replace('\n', "\r\n")))
        .unwrap();
    fs::write(home.path("other.pem"), authority("Other").pem()).unwrap();
    home.certify(&club, 2020, 4000);
    home.serve(OWN_CERTIFICATE);
    let pair = |host, ca| format!("torres-pi pair --server https://{host}:{} --ca {ca}", home.port);
    home.assert_fails(&pair("localhost", "other.pem"), "no authority that this board knows");
    home.assert_fails(&pair("localhost", "key.pem"), "holds no whole certificate");
    home.assert_fails(&pair("127.0.0.1", "ca.pem"), "is for another name");
    home.pair(&format!("https://localhost:{} --ca ca.pem", home.port));

    fs::write(home.path("moved.toml"), "server = 'https://127.0.0.1:1'").unwrap();
    home.assert_fails(&format!("{DOCTOR} --config moved.toml"), "is paired with https://localhost");

    home.certify(&club, 2020, 2021);
    home.assert_fails(DOCTOR, "its certificate has expired");
    // To a board that has booted into the past, a renewed certificate is from the future.
    home.certify(&club, 3000, 4000);
    assert!(home.run(DOCTOR).1);
    fs::write(home.path("key.pem"), KeyPair::generate().unwrap().serialize_pem()).unwrap();
    assert!(home.run(DOCTOR).1, "half a renewal must leave the old certificate in use");
    let serve = format!("torres serve --listen 0 --data second {OWN_CERTIFICATE}");
    home.assert_fails(&serve, "key.pem is not the key of the first certificate in cert.pem");
}

#[test]
fn a_pairing_that_cannot_be_used_is_named_and_left_alone() {
    let home = Home::new();
    fs::create_dir(home.path("board")).unwrap();
    let unpinned = r#"{"version": 1, "server": "localhost:1", "board_id": "a", "token": "t"}"#;
    let cases = [("{\"version\": 2}", "upgrade torres-pi"), ("{", "damaged"), (unpinned, "no pin")];
    for (content, cause) in cases {
        fs::write(home.path("board/pairing.json"), content).unwrap();
        home.assert_fails(DOCTOR, cause);
        assert_eq!(fs::read_to_string(home.path("board/pairing.json")).unwrap(), content);
    }
    // Port 0 is never listened on.
    home.assert_fails("torres-pi pair --server 127.0.0.1:0", "Start `torres serve` there");
    fs::write(home.path("board/pairing.json"), cases[0].0).unwrap();
    home.assert_fails("torres-pi pair --server 127.0.0.1:0", "pairing.json cannot be used: it has");
}
