//! Files that an earlier Torres wrote. A new format gets a new sample, and these stay as they are.

use std::{fs, path::Path};

use torres_lab::{
    Side, ask,
    players::Setup,
    q_learning::{Lesson, QLearning, Rates},
    zero::{Round, Trainer},
};

use super::{assert_refused, setup, words};

fn with_samples(game: &str) -> Setup {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    let (table, checkpoint) =
        (folder.join("table-1.table"), folder.join("checkpoint-1.checkpoint"));
    Setup { table, checkpoint, ..setup(game, &folder) }
}

#[test]
fn a_table_of_format_1_still_beats_a_perfect_black() {
    let setup = with_samples("reversi4");
    let mut learner = QLearning::open(&setup).unwrap();
    assert_eq!((learner.entries(), learner.curve().len()), (113, 20));
    let test =
        Lesson { opponent: "Perfect", side: Side::Second, games: 0, rates: Rates::default() };
    let point = learner.train(&setup, &test).unwrap();
    assert_eq!((point.games, point.score), (500, 1.0));
}

/// Its net is 16 units wide, to keep the file small.
#[test]
fn a_checkpoint_of_format_1_still_knows_its_game_and_trains_on() {
    let setup = with_samples("hexapawn");
    // One simulation is the net's own choice. Each of these is the only move that wins.
    for (moves, reply) in [("a1a2", "b3a2"), ("c1c2", "b3c2")] {
        assert_eq!(ask(&setup, "AlphaZero:1", &words(moves)).unwrap().unwrap(), reply);
    }
    let mut trainer = Trainer::open(&setup).unwrap();
    let loss = trainer.train(Round { games: 10, test_games: 2, threads: 1 }).unwrap();
    assert!(loss < 1.0, "a new net starts at 1.5, and this one is at {loss}");
    assert!(trainer.curve().iter().map(|point| point.games).eq([100, 200, 210]));
}

#[test]
fn a_newer_format_is_refused_whatever_follows_its_title() {
    let folder = tempfile::tempdir().unwrap();
    let setup = setup("reversi4", folder.path());
    fs::write(&setup.table, "torres lab table 2 reversi4\nanything").unwrap();
    fs::write(&setup.checkpoint, "torres lab checkpoint 2 reversi4\nanything").unwrap();
    assert_refused(QLearning::open(&setup), "it has format 2, and this Torres reads format 1");
    assert_refused(Trainer::open(&setup), "upgrade Torres. The file was left as it is.");
}
