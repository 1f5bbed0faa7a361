use crate::Desk;

const SMALL: &str = "--positions 200 --nodes 20";

#[test]
fn a_shard_depends_on_its_recipe_alone() {
    let desk = Desk::new();
    for method in ["random", "self-play", "imitation"] {
        desk.run(&format!("generate {method} --out all --shards 3 --threads 2 {SMALL}"));
        desk.run(&format!("generate {method} --out one --first 2 --shards 1 {SMALL}"));
        let shard =
            |folder: &str, index: u32| desk.read(&format!("{folder}/{method}-1-{index:06}.shard"));
        assert_eq!(shard("all", 2), shard("one", 2));
        assert_ne!(shard("all", 2)[500..5000], shard("all", 1)[500..5000]);
    }
    desk.refuses("generate random --out all --positions 300", "other settings");
}

#[test]
fn labels_the_readable_games_of_a_pgn_file() {
    let desk = Desk::new();
    desk.write("club.pgn", "[Event \"?\"]\n\n1. e4 e4 *\n\n[Event \"?\"]\n\n1. g3 g6 2. b3 *\n");
    let text = desk.run("generate pgn club.pgn --out data");
    assert!(text.contains("warning: club.pgn") && text.contains(" 3 positions"), "{text}");
    desk.write("club.pgn", "1. d4 *");
    desk.refuses("generate pgn club.pgn --out data", "other settings or games");
    desk.write("club.pgn", "");
    desk.refuses("generate pgn club.pgn --out data", "no moves");
    desk.refuses("generate pgn lost.pgn --out data", "cannot open lost.pgn");
}

#[test]
fn refuses_a_bad_shard() {
    let desk = Desk::new();
    desk.run(&format!("generate random --out . --shards 1 {SMALL}"));
    let good = desk.read("random-1-000000.shard");
    let flipped = [&good[..999], &[!good[999]], &good[1000..]].concat();
    for (bytes, cause) in
        [(&good[..999], "cut off"), (&flipped, "damaged"), (b"1. e4", "not a Torres shard")]
    {
        desk.write("bad.shard", bytes);
        desk.refuses("train . --out net", cause);
    }
    desk.refuses("train nowhere --out net", "cannot use the shard nowhere");
}
