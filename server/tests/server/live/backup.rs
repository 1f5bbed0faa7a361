use std::{fs, process::Output};

use super::*;
use crate::messages::{Journal, outbox};

fn run(command: &str, file: &Path, data: &Path) -> Output {
    torres(&[command], data).arg(file).output().unwrap()
}

#[track_caller]
fn said(output: Output) -> String {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_fails(output: Output, cause: &str) {
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && complaint.contains(cause), "{output:?}");
}

fn names_in(folder: &Path) -> Vec<String> {
    let name = |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string();
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().flat_map(name).collect();
    names.sort();
    names
}

#[test]
fn a_backup_of_a_running_server_brings_back_its_games_boards_and_lab() {
    let [data, elsewhere, shelf] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let server = Torres::run(&["serve"], data.path());
    let (mut link, state) = server.board("hall");
    let mut journal = Journal::after(&state);
    link.say(outbox([journal.new_game("one"), journal.play("e2e4", 0)]));
    let played = link.state(|state| state.game.iter().any(|game| game.moves.len() == 2)).unwrap();
    server.import("[White \"Ana\"]\n1. f3 e5 2. g4 Qh4# 0-1").json();
    fs::create_dir_all(data.path().join("lab/deep")).unwrap();
    fs::write(data.path().join("lab/deep/chess.net"), b"\0learnt").unwrap();
    fs::write(data.path().join("lab/.tmpdraft"), b"half").unwrap();

    let report = said(run("backup", shelf.path(), data.path()));
    assert!(report.contains("2 games, 1 board and 1 file of the lab"), "{report}");
    let [name] = &names_in(shelf.path())[..] else { panic!("not one file") };
    let backup = shelf.path().join(name);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&backup.metadata().unwrap()) & 0o777, 0o600);
    assert_fails(run("backup", &backup, data.path()), "exists");
    assert_fails(run("restore", &backup, data.path()), "Another server is using");

    let moved = elsewhere.path().join("new");
    said(run("restore", &backup, &moved));
    assert_eq!(names_in(&moved), ["lab", "torres.db", "torres.lock"]);
    assert_eq!(fs::read(moved.join("lab/deep/chess.net")).unwrap(), b"\0learnt");
    let restored = Torres::run(&["serve"], &moved);
    let (_link, state) = restored.board("hall");
    assert_eq!((state.acknowledged, state.game), (2, played.game));
    assert_eq!(restored.get("/api/games?q=ana").json()["games"][0]["white"], "Ana");
}

#[test]
fn a_restored_server_knows_its_boards_and_has_the_certificate_that_they_pinned() {
    let [data, moved, shelf] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let serve = |data| Torres::run(&["serve", "--public-url", "https://chess.example.org"], data);
    let certificate = |data: &Path| -> Vec<u8> {
        let database = rusqlite::Connection::open(data.join("torres.db")).unwrap();
        database.query_row("SELECT certificate FROM identity", [], |row| row.get(0)).unwrap()
    };
    let (server, backup) = (serve(data.path()), shelf.path().join("backup"));
    let token = server.pair(data.path(), "hall");
    said(run("backup", &backup, data.path()));
    said(run("restore", &backup, moved.path()));

    let restored = serve(moved.path());
    restored.paired_board(&token, "hall").unwrap();
    assert_eq!(certificate(moved.path()), certificate(data.path()));
}

#[test]
fn a_restore_keeps_what_it_replaces_even_after_a_crash() {
    let [data, shelf] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (server, backup) = (Torres::run(&["serve"], data.path()), shelf.path().join("backup"));
    let (earlier, _) = server.start(seats("browser", "browser"));
    let piped = run("backup", Path::new("-"), data.path());
    fs::write(&backup, piped.stdout).unwrap();
    let (later, _) = server.start(seats("browser", "browser"));
    drop(server);

    let input = fs::File::open(backup).unwrap();
    let report = said(torres(&["restore", "-"], data.path()).stdin(input).output().unwrap());
    let aside = Path::new(report.split_once("is kept in ").unwrap().1.trim());
    let statuses = |folder| {
        let server = Torres::run(&["serve"], folder);
        [&earlier, &later].map(|game| server.get(game).status)
    };
    assert_eq!((statuses(data.path()), statuses(aside)), ([200, 404], [200, 200]));
}

#[test]
fn a_bad_backup_changes_nothing() {
    let [data, shelf] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let file = shelf.path().join("backup");
    assert_fails(run("backup", &file, data.path()), "There is no database");
    assert_eq!(names_in(shelf.path()), [""; 0]);
    Torres::run(&["serve"], data.path()).start(seats("browser", "browser"));
    said(run("backup", &file, data.path()));

    let (good, before) = (fs::read(&file).unwrap(), names_in(data.path()));
    let edited = |change: &str| {
        fs::write(&file, &good).unwrap();
        rusqlite::Connection::open(&file).unwrap().execute_batch(change).unwrap();
        fs::read(&file).unwrap()
    };
    let holding = |name| edited(&format!("INSERT INTO sqlar VALUES ('{name}', 0, 0, 1, x'00')"));
    for (bytes, cause) in [
        (Vec::new(), "not a file that `torres backup` made"),
        (b"[Event \"?\"]\n1. e4 *".repeat(99), "not a file that `torres backup` made"),
        (good[..good.len() / 2].to_vec(), "cut off or damaged"),
        (good[..good.len() - 1].to_vec(), "cut off or damaged"),
        ([&good[..4096], &[0xff; 4096], &good[8192..]].concat(), "cut off or damaged"),
        (edited("PRAGMA user_version = 99"), "newer Torres"),
        (holding("lab/../../torres.db"), "no file of the lab"),
        (holding("torres.db-wal"), "no file of the lab"),
    ] {
        fs::write(&file, bytes).unwrap();
        assert_fails(run("restore", &file, data.path()), cause);
        assert_eq!(names_in(data.path()), before);
    }
}

#[test]
fn a_journal_from_a_crash_neither_stops_the_server_nor_damages_a_restore() {
    let [data, shelf] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let backup = shelf.path().join("backup");
    let (game, _) = Torres::run(&["serve"], data.path()).start(seats("browser", "browser"));
    said(run("backup", &backup, data.path()));

    // What a first start leaves if the power fails in its first transaction.
    let writer = rusqlite::Connection::open(shelf.path().join("torres.db")).unwrap();
    writer.execute_batch("BEGIN; CREATE TABLE half AS SELECT zeroblob(20000)").unwrap();
    writer.cache_flush().unwrap();
    let crashed = || {
        let folder = tempfile::tempdir().unwrap();
        for name in ["torres.db", "torres.db-journal"] {
            fs::copy(shelf.path().join(name), folder.path().join(name)).unwrap();
        }
        folder
    };
    let [restarted, restored] = [crashed(), crashed()];
    assert_eq!(Torres::run(&["serve"], restarted.path()).get(&game).status, 404);
    said(run("restore", &backup, restored.path()));
    assert_eq!(Torres::run(&["serve"], restored.path()).get(&game).status, 200);
}
