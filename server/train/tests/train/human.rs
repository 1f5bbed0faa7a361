use std::io::{BufRead, BufReader};

use torres_common::Game;
use torres_engine::{Engine, HumanLike, Query, Rating, Stop, human::Policy};

use crate::WorkDir;

/// Beginners open with one move, and experts with another.
fn games() -> String {
    let game =
        |rating, moves| format!("[WhiteElo \"{rating}\"]\n[BlackElo \"1500\"]\n\n{moves} *\n\n");
    [game(800, "1. h4"), game(2200, "1. Nc3")].concat().repeat(100)
}

#[test]
fn learns_what_each_rating_plays_and_goes_on_after_a_kill() {
    const TRAIN: &str =
        "human games.pgn --epochs 60 --searched-games 8 --learning-rate 0.01 --threads 2";
    let dir = WorkDir::new();
    dir.write("games.pgn", games());
    let text = dir.run(&format!("{TRAIN} --out whole"));
    assert!(text.contains("196 games to learn from, 4 held out"), "{text}");

    let mut child = dir.command(&format!("{TRAIN} --out killed")).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("chunk 2/")));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!dir.run(&format!("{TRAIN} --out killed")).contains("chunk 1/"));
    assert!(dir.read("killed/torres.policy") == dir.read("whole/torres.policy"));

    let mut engine = Engine::new(1);
    engine.set_policy(Some(Policy::load(dir.path("whole/torres.policy")).unwrap().into()));
    for (rating, expected) in [(800, "h4"), (2200, "Nc3")] {
        let human = HumanLike { rating: Rating::new(rating).unwrap(), has_variety: false };
        let (game, query) = (Game::default(), Query { human: Some(human), ..Query::default() });
        let mv = engine.analyse(&game, &query, &Stop::default(), |_| {})[0].moves[0];
        assert_eq!(game.position().san(mv).to_string(), expected);
    }
    dir.refuses("human games.pgn --out whole", "other settings or games");
}

#[test]
fn refuses_games_without_ratings_and_a_foreign_policy() {
    let dir = WorkDir::new();
    dir.write("club.pgn", games().replace("1500", "?"));
    dir.refuses("human club.pgn --out policy", "the tags WhiteElo and BlackElo");
    dir.write("games.pgn", games());
    dir.refuses("human games.pgn --out policy --start-from club.pgn", "not a Torres policy");
}

#[test]
fn opens_a_policy_and_a_checkpoint_of_version_1() {
    let (dir, policy) = (WorkDir::new(), include_bytes!("../samples/policy-1.policy"));
    dir.write("games.pgn", games());
    dir.write("old.policy", policy);
    assert!(Policy::load(dir.path("old.policy")).unwrap().to_bytes() == policy);

    dir.write("checkpoint", include_bytes!("../samples/policy-checkpoint-1"));
    let text = dir.run("human games.pgn --start-from old.policy --searched-games 8 --out .");
    assert!(!text.contains("chunk"), "{text}");
    assert_eq!(crc32fast::hash(&dir.read("torres.policy")), 0x3a19_d90e);
}
