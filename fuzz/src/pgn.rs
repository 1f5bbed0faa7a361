//! The input is a PGN file.

use std::io::{self, Read};

use torres_common::pgn::{Reader, Record};

/// Every file gets an answer, the same however its bytes arrive, and its games can be exported.
pub fn check(bytes: &[u8]) {
    let games = read(bytes);
    assert!(!games.is_empty(), "neither a game nor an error");
    assert_eq!(read(Trickle(bytes)), games);
    games.iter().flatten().for_each(check_export);
}

fn read(file: impl Read) -> Vec<Result<Record, String>> {
    Reader::new(file).map(|game| game.map_err(|error| error.to_string())).collect()
}

fn check_export(record: &Record) {
    assert!(record.history().all(|(position, mv)| position.is_legal(mv)));
    let written = record.to_string();
    let games = read(written.as_bytes());
    let [Ok(again)] = &games[..] else { panic!("{written}\nreads as {games:?}") };
    assert_eq!((again.to_game(), again.result()), (record.to_game(), record.result()), "{written}");
    let tag_count = |record: &Record| record.to_string().lines().position(str::is_empty);
    assert_eq!(tag_count(again), tag_count(record), "{written}");
    for (again, ply) in again.plies().iter().zip(record.plies()) {
        assert!(ply.clock.is_none() || again.clock == ply.clock, "{written}");
    }
}

/// Hands out three bytes at a time, as a slow network might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(3).read(buffer)
    }
}
