//! `torres-pi replay`, and what `run` refuses before it starts.

use std::fs;

use serde_json::Value;

use crate::home::Home;

const TRACE: &str = "fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1
0 ffff00000000ffff
1000 ffff00000000efff
1650 ffff00001000efff
4000 button
9000 end
";

fn replay(trace: impl AsRef<[u8]>) -> crate::home::Outcome {
    Home::new().with("trace", trace).run("replay trace --json")
}

#[test]
fn a_trace_gives_its_moves_and_the_state() {
    let expected =
        r#"{"events":[{"ms":2150,"move":"e2e4"}],"state":"in_sync","missing":[],"extra":[],"#;
    assert!(replay(TRACE).said.starts_with(expected));

    let said =
        Home::new().with("trace", TRACE.replace("1000efff", "0080efff")).run("replay trace").said;
    assert!(said.starts_with("Mismatch: missing [e2], extra [h3]."), "{said}");
}

#[test]
fn nobody_is_asked_to_move_a_piece_while_the_sensors_are_lost() {
    for (fault, asks) in [("emergency_stop", true), ("mcu_lost", false), ("adc_lost", false)] {
        let lost = format!("robot {{\"fault\":\"{fault}\"}}");
        let trace = TRACE.replace("1000efff", "0080efff").replace("button", &lost);
        let scanned_again = trace.replace("9000 end", "5000 ffff00000080efff\n9000 end");
        for (trace, asks) in [(trace, asks), (scanned_again, true)] {
            let answer: Value = serde_json::from_str(&replay(trace).said).unwrap();
            assert_eq!(answer["message"].as_str().unwrap().contains("h3"), asks, "{answer}");
        }
    }
}

#[test]
fn what_hands_do_around_a_game_leaves_its_record_right() {
    let italian = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5";
    for (name, record, state, result) in [
        ("castle-rook-on-king-square", "", "mismatch", "*"),
        ("flicker-read-as-capture", "e4e5", "in_sync", "*"),
        ("kings-in-centre-read-as-move", "", "mismatch", "1-0"),
        ("quick-shuffle", "a7a8 e7e8 a8a7 e8e7", "in_sync", "*"),
        ("setting-up-adds-moves", italian, "in_sync", "*"),
        ("setting-up-erases-game", &format!("{italian} c2c3 g8f6"), "in_sync", "*"),
    ] {
        let path = format!("{}/tests/traces/{name}.trace", env!("CARGO_MANIFEST_DIR"));
        let answer: Value = serde_json::from_str(&replay(fs::read(path).unwrap()).said).unwrap();
        let mut moves = Vec::new();
        for event in answer["events"].as_array().unwrap() {
            match event["move"].as_str() {
                Some(uci) => moves.push(uci),
                None => assert_eq!(moves.pop(), event["undo"].as_str(), "{name}"),
            }
        }
        assert_eq!(moves.join(" "), record, "{name}");
        assert_eq!([&answer["state"], &answer["result"]], [state, result], "{name}");
    }
}

#[test]
fn the_sample_of_version_1_opens() {
    let outcome =
        Home::new().with("trace", include_str!("../samples/trace-1.txt")).run("replay trace");
    assert_eq!(outcome.said, "6.627 s e2e4 8.989 s e7e5 14.100 s g1f3 In sync.");
}

#[test]
fn the_sample_of_version_2_opens() {
    let outcome =
        Home::new().with("trace", include_str!("../samples/trace-2.txt")).run("replay trace");
    assert_eq!(outcome.said, "4.220 s e7e5 In sync.");
}

#[test]
fn a_trace_as_people_save_it_reads_like_a_clean_one() {
    let utf16 = ("\u{feff}".to_owned() + TRACE).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{}", TRACE.replace('\n', "\r\n")),
        TRACE.replace('\n', "\r"),
        format!("# from the club's board\n\n{}\n\n", TRACE.replace('\n', " \n  ")),
        TRACE.replace("0 ffff", "0\t0xFFFF"),
        TRACE.replace("9000 end\n", ""),
    ];
    for variant in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(replay(&variant).said, replay(TRACE).said, "{variant:?}");
    }
}

#[test]
fn a_malformed_trace_is_refused_with_its_line() {
    for (good, bad, cause) in [
        (TRACE, "", "line 1: the trace is empty"),
        ("fen ", "", "line 1: a trace begins with `fen`"),
        ("PPPPPPPP", "PPPPPPP", "line 1:"),
        ("1000 ", "1.0 ", "line 3: `1.0` is not a time"),
        ("1650", "999", "line 4: the time goes back from 1000 to 999 ms"),
        ("1000efff", "1000eff", "line 4: `ffff00001000eff` is neither a scan"),
        ("button", "buton", "line 5: `buton` is neither"),
        ("button", "game {", "line 5: its JSON cannot be used"),
        ("button", "setup {}", "line 5: only the first event may be `setup`"),
        ("0 ffff00000000ffff", r#"0 setup {"timing":{"settle_ms":1}}"#, "line 2: timing.settle_ms"),
        ("button", "end", "line 6: the trace goes on after `end`"),
        ("button", &"f".repeat(2 << 20), "line 5: `ffffffff"),
        ("0 ffff00000000ffff", "0 version 3\nnew kind of line", "line 2: it has format 3"),
        ("0 ffff00000000ffff", "0 version one", "line 2: `one` is not a version"),
    ] {
        replay(TRACE.replacen(good, bad, 1)).assert_failure(cause);
    }
    Home::new().run("replay nothing").assert_failure("Cannot replay nothing: No such file");
}

#[test]
fn run_names_what_it_cannot_use() {
    let home = Home::new().with("file", "");
    home.run("run --sim --data file/data").assert_failure("Cannot use the data folder file/data");
    home.run("run --sim --data d --server ftp://there").assert_failure("http://HOST:PORT");
    home.run("run --sim --data d --board-id a/b").assert_failure("'a/b' for '--board-id");
    home.run("run --sim --data d --record file/trace")
        .assert_failure("Cannot record to file/trace");
}
