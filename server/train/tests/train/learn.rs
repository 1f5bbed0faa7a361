use std::io::{BufRead, BufReader};

use torres_common::Position;
use torres_engine::net::Net;

use crate::Desk;

#[test]
fn goes_on_from_a_shard_and_a_checkpoint_of_version_1() {
    const TRAIN: &str = "train old.shard --start-from old.net --epochs 2 --out .";
    let (desk, checkpoint) = (Desk::new(), include_bytes!("../samples/checkpoint-1"));
    desk.write("old.shard", include_bytes!("../samples/shard-1.shard"));
    desk.write("old.net", include_bytes!("../../../engine/tests/samples/net-1.net"));
    desk.write("checkpoint", checkpoint);
    let text = desk.run(TRAIN);
    assert!(text.contains("98 positions to learn from") && !text.contains("epoch"), "{text}");
    assert_eq!(Net::load(desk.path("torres.net")).unwrap().checksum(), 0x6e71_45d6);

    let newer = [b"torres checkpoint 2", &checkpoint[19..]].concat();
    desk.write("checkpoint", &newer);
    desk.refuses(TRAIN, "it is of version 2");
    assert_eq!(desk.read("checkpoint"), newer);
}

#[test]
fn a_run_that_is_killed_ends_with_the_same_net_and_it_knows_material() {
    const GROW: &str =
        "--shards 6 --positions 500 --nodes 1 --hidden 32 --epochs 8 --batch 1024 --threads 2";
    let desk = Desk::new();
    desk.run(&format!("grow whole {GROW}"));

    let mut child = desk.command(&format!("grow killed {GROW}")).spawn().unwrap();
    let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("epoch 2/")));
    child.kill().unwrap();
    child.wait().unwrap();
    std::fs::remove_file(desk.path("killed/data-0/imitation-1000-000003.shard")).unwrap();
    let resumed = desk.run(&format!("grow killed {GROW}"));
    assert!(!resumed.split("generation 1").next().unwrap().contains("epoch 1/"), "{resumed}");
    assert_eq!(desk.read("killed/torres.net"), desk.read("whole/torres.net"));

    let net = Net::load(desk.path("killed/torres.net")).unwrap();
    let value = |turn| {
        let fen = format!("r1b2rk1/ppp2ppp/8/8/8/5N2/PPP2PPP/R1BQ1RK1 {turn} - -");
        net.evaluate(&Position::from_fen(&fen).unwrap())
    };
    assert!(value('w') > 200 && value('b') < -200, "{} and {}", value('w'), value('b'));
    assert!(desk.read("killed/net-1/loss.svg").starts_with(b"<svg"));
    desk.refuses("train killed/data-1 --out killed/net-1", "other settings or data");
}
