//! Nets, policies, books and tables from a user's disk.

use std::fs;

use torres_engine::human::Policy;
use torres_engine::nnue::{INPUTS, Net, OUTPUT_BUCKETS, Weights};

use crate::uci::converse;

const START_KEY: u64 = 0x463b_9618_1691_fc9c;

/// Sets an option to a file, or to its folder, and has the engine move.
fn play_with(option: &str, name: &str, bytes: &[u8]) -> String {
    let folder = tempfile::Builder::new().prefix("my  files").tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, bytes).unwrap();
    let path = if option == "SyzygyPath" { folder.path() } else { &file }.display();
    let use_book = option == "BookFile";
    let answer = converse(format!(
        "setoption name OwnBook value {use_book}\nsetoption name {option} value {path}\ngo depth 1\n"
    ));
    assert!(answer.contains("\nbestmove ") && !answer.contains("bestmove 0000"), "{answer}");
    answer
}

/// A net that says that the side to move is three pawns ahead.
fn optimist() -> Vec<u8> {
    let [inputs, hidden_biases, outputs] =
        [INPUTS, 1, 2 * OUTPUT_BUCKETS].map(|rows| vec![0.0; rows * 32]);
    Net::quantise(&Weights {
        inputs,
        hidden_biases,
        outputs,
        output_biases: [1.0; OUTPUT_BUCKETS],
        patterns: Vec::new(),
    })
    .unwrap()
    .to_bytes()
}

#[test]
fn plays_with_the_net_that_it_is_given() {
    // The search scales the three pawns up, since all the pieces are on the board.
    assert!(play_with("EvalFile", "a.net", &optimist()).contains("score cp -35"));
}

#[test]
fn the_built_in_net_plays_unless_it_is_switched_off() {
    let verdict = |options: &str| {
        let answer = converse(format!("{options}bench 4"));
        answer.split_once(" nodes").unwrap().0.to_owned()
    };
    let built_in = concat!(env!("CARGO_MANIFEST_DIR"), "/torres.net");
    let (off, on) = ("setoption name UseNet value false\n", "setoption name UseNet value true\n");
    assert_eq!(verdict(""), verdict(&format!("setoption name EvalFile value {built_in}\n")));
    assert_eq!(verdict(""), verdict(&format!("{off}{on}")));
    assert_ne!(verdict(""), verdict(off));
}

#[test]
fn reads_a_net_of_version_1() {
    // Its one live neuron is 128, give or take 18 for a queen, and has the weight 120.
    let net = Net::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/net-1.net")).unwrap();
    let (queen, bias) = ((146 * 146 - 110 * 110) * 120 * 300 / (255 * 255 * 64), 5);
    for (turn, expected) in [('w', bias + queen), ('b', bias - queen)] {
        let position = format!("4k3/8/8/8/8/8/8/3QK3 {turn} - - 0 1").parse().unwrap();
        assert_eq!(net.evaluate(&position), expected);
    }
}

#[test]
fn reads_a_net_of_version_2() {
    let net = Net::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/net-2.net")).unwrap();
    let fens = include_str!("../../src/bin/torres-uci/bench.fen").lines();
    let values: Vec<_> = fens.map(|fen| net.evaluate(&fen.parse().unwrap())).collect();
    assert_eq!(values, [-5, -5, -5, -5, -5, -33, -744, 240]);
}

#[test]
fn refuses_a_bad_net() {
    let good = optimist();
    let changed = |at: usize| [&good[..at], &[good[at] ^ 2], &good[at + 1..]].concat();
    for (bytes, cause) in [
        (Vec::new(), "not a Torres net"),
        (changed(0), "not a Torres net"),
        (changed(8), "of version 3"),
        (changed(12), "not 34"),
        (changed(999), "checksum"),
        (good[..10].to_vec(), "cut off"),
        (good[..999].to_vec(), "cut off"),
    ] {
        let answer = play_with("EvalFile", "a.net", &bytes);
        assert!(answer.contains(cause), "{answer}");
    }
}

#[test]
fn refuses_a_bad_policy() {
    let good = Policy::built_in().to_bytes();
    assert!(good == include_bytes!("../../torres.policy") && good.len() < 3_000_000);
    assert!(!play_with("PolicyFile", "a.policy", &good).contains("error"));
    let changed = |at: usize| [&good[..at], &[good[at] ^ 2], &good[at + 1..]].concat();
    for (bytes, cause) in [
        (optimist(), "a.policy: it is not a Torres policy"),
        (changed(8), "of version 3"),
        (changed(999), "damaged"),
        (good[..10].to_vec(), "cut off"),
        ([&good[..], b"\0"].concat(), "damaged"),
    ] {
        let answer = play_with("PolicyFile", "a.policy", &bytes);
        assert!(answer.contains(cause), "{answer}");
    }
}

fn book_entry(key: u64, from: u16, to: u16, weight: u16) -> Vec<u8> {
    [&key.to_be_bytes()[..], &(from << 6 | to).to_be_bytes(), &weight.to_be_bytes(), &[0; 4]]
        .concat()
}

#[test]
fn plays_only_the_legal_and_weighted_moves_of_a_book() {
    let [illegal, unweighted, h4] = [(12, 36, 9999), (12, 28, 0), (15, 31, 1)];
    let book =
        [illegal, unweighted, h4].map(|(from, to, weight)| book_entry(START_KEY, from, to, weight));
    assert!(play_with("BookFile", "a.bin", &book.concat()).ends_with("bestmove h2h4\n"));
    assert!(!play_with("BookFile", "a.bin", &book[..2].concat()).contains("bestmove e2e5"));
}

#[test]
fn refuses_a_bad_book() {
    let unsorted = [book_entry(2, 12, 28, 1), book_entry(1, 12, 28, 1)].concat();
    for (bytes, cause) in [
        (&[][..], "cut off"),
        (&unsorted[..20], "cut off"),
        (&unsorted, "out of order"),
        (&[0; 32], "no move"),
    ] {
        let answer = play_with("BookFile", "a.bin", bytes);
        assert!(answer.contains(cause), "{answer}");
    }
}

#[test]
fn refuses_bad_tables() {
    for (name, bytes, cause) in [
        ("KQvK.rtbw", &b"<html>Not found</html>"[..], "KQvK.rtbw is not a Syzygy table"),
        ("KQvK.rtbw", b"\x71\xe8\x23\x5d\x31", "KQvK.rtbw is cut off"),
        ("KQvK.rtbz", b"", "KQvK.rtbz is cut off"),
        ("KQ.rtbw", b"", "there is no Syzygy table"),
    ] {
        let answer = play_with("SyzygyPath", name, bytes);
        assert!(answer.contains(cause), "{answer}");
    }
}
