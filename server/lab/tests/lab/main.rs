//! The lab, through its public interface.

#![allow(clippy::unwrap_used)]

mod games;
mod learners;
mod matchboxes;
mod samples;
mod search;
mod tournament;

use std::path::Path;

use torres_lab::{
    Error,
    players::Setup,
    tournament::{Report, Settings, run},
};

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

fn setup(game: &str, folder: &Path) -> Setup {
    Setup::new(game.parse().unwrap(), 1, folder)
}

fn hold(settings: &str, folder: &Path) -> Result<Report, Error> {
    let settings = Settings::parse(settings.as_bytes())?;
    run(&settings, &Setup::new(settings.game, 1, folder), &|| ())
}

#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, cause: &str) {
    let said = result.err().expect("a refusal").to_string();
    assert!(said.contains(cause), "{said}");
}
