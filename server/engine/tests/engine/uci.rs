use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

/// All that `torres-uci` answers to `input`, after which it must exit cleanly.
pub(crate) fn converse(input: impl AsRef<[u8]>) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_torres-uci"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// An engine whose input stays open, since its end would stop a search, and the lines that it says.
fn start(input: &str) -> (Child, impl Iterator<Item = String> + use<>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_torres-uci"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    (child, lines)
}

#[test]
fn introduces_itself() {
    let answer = converse("\u{feff}uci\r\nisready\r\n");
    for option in ["Threads", "Hash", "OwnBook", "Move Overhead", "MultiPV", "UCI_Chess960"] {
        assert!(answer.contains(&format!("option name {option} type")), "{answer}");
    }
    assert!(answer.ends_with("uciok\nreadyok\n"));
}

#[test]
fn passes_over_unknown_words_and_any_white_space() {
    let option = "\t setoption\tname  Move \t Overhead\tvalue\t9999 \n";
    assert!(converse(option).contains("Move Overhead is a number from 0 to 5000, not \"9999\""));
    assert_eq!(converse("now then isready please\n"), "readyok\n");
}

#[test]
fn counts_moves() {
    assert!(
        converse("position startpos moves e2e4\ngo perft 3\n").ends_with("Nodes searched: 13160\n")
    );
}

/// A clean-up keeps this count. A change to the search or the net states the new one.
#[test]
fn the_bench_count_is_pinned() {
    assert_eq!(converse("bench\n").split(' ').next(), Some("523720"));
}

#[test]
fn an_infinite_search_holds_its_move_until_stopped() {
    let answer = converse("position fen 6k1/8/6K1/8/8/8/8/R7 w - -\ngo infinite\nisready\nstop\n");
    assert!(answer.contains("readyok") && answer.ends_with("bestmove a1a8\n"), "{answer}");
}

#[test]
fn moves_with_no_time_left() {
    assert!(converse("go wtime -5 btime 0 searchmoves a2a3\n").ends_with("bestmove a2a3\n"));
}

#[test]
fn moves_though_its_own_clock_is_missing() {
    for go in ["go btime 1000", "go winc 10 binc 10"] {
        let (mut child, mut lines) = start(&format!("{go}\n"));
        assert!(lines.any(|line| line.starts_with("bestmove ")), "{go}");
        drop(child.stdin.take());
        child.wait().unwrap();
    }
}

#[test]
fn ponders_past_its_clock_and_moves_after_the_ponder_hit() {
    let (mut child, mut lines) =
        start("setoption name Ponder value true\ngo ponder wtime 1 btime 1\n");
    let is_final = |line: &String| line.starts_with("bestmove ");
    let deep = lines.find(|line| line.starts_with("info depth 10 ") || is_final(line)).unwrap();
    assert!(!is_final(&deep));
    child.stdin.as_mut().unwrap().write_all(b"ponderhit\n").unwrap();
    assert!(lines.any(|line| is_final(&line)));
    drop(child.stdin.take());
    child.wait().unwrap();
}

#[test]
fn names_the_answer_to_ponder_on() {
    assert!(converse("setoption name Ponder value true\ngo depth 6\n").contains(" ponder "));
}

#[test]
fn pondering_holds_even_a_mate_until_it_is_ended() {
    for end in ["ponderhit", "stop", "quit"] {
        let mate = "position fen 6k1/8/6K1/8/8/8/8/R7 w - -\ngo ponder depth 1";
        let answer = converse(format!("{mate}\nisready\n{end}\n"));
        assert!(answer.contains("readyok") && answer.ends_with("bestmove a1a8\n"), "{answer}");
    }
}

#[test]
fn shows_wins_draws_and_losses_when_asked() {
    let mate = "position fen 6k1/8/6K1/8/8/8/8/R7 w - -\ngo depth 2\n";
    assert!(!converse(mate).contains("wdl"));
    let answer = converse(format!("setoption name UCI_ShowWDL value true\n{mate}"));
    assert!(answer.contains("score mate 1 wdl 1000 0 0 nodes"), "{answer}");
}

#[test]
fn drops_stale_rights_and_plays_on_after_a_null_move() {
    for (position, moves) in [
        ("fen 4k3/8/8/8/8/8/8/4K2R w KQkq -", 15),
        // In Chess960 this king could castle.
        ("fen 4k3/8/8/8/8/8/8/5K1R w K -", 13),
        ("fen 4k3/8/8/8/8/8/8/5K1R w H -", 14),
        ("fen 4k3/8/8/4P3/8/8/8/4K3 w - d6", 6),
        ("startpos moves e2e3 d7d5 0000", 28),
        ("startpos moves 0000 e7e5 0000", 30),
    ] {
        let answer = converse(format!("position {position}\ngo perft 1\n"));
        assert!(answer.ends_with(&format!("Nodes searched: {moves}\n")), "{position}: {answer}");
    }
    assert!(converse("position startpos moves e2e4 f7f5 d1h5 0000\n").contains("in check"));
}

#[test]
fn writes_castling_as_the_variant_does() {
    let castle = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves e1h1\n";
    assert!(converse(castle).ends_with("bestmove e1g1\n"));
    let in_chess960 = format!("setoption name UCI_Chess960 value true\n{castle}");
    assert!(converse(in_chess960).ends_with("bestmove e1h1\n"));
}

#[test]
fn names_the_cause_of_bad_input_and_stays_up() {
    let too_long = "x".repeat(1 << 21);
    for (line, cause) in [
        (&b"fly"[..], "\"fly\" is not a command"),
        (b"\xff\0", "is not a command"),
        (too_long.as_bytes(), "bytes at most"),
        (b"position", "needs startpos or fen"),
        (b"position fen 8/8/8/8/8/8/8/8 w - - 0 1", "exactly one king"),
        (b"position startpos moves e2e5", "e2e5 is illegal"),
        (b"go depth deep", "depth cannot be \"deep\""),
        (b"go perft 99", "at most"),
        (b"setoption name Hash value 0", "from 1 to 65536"),
        (b"setoption name Colour value red", "no option \"Colour\""),
    ] {
        let answer =
            converse([line, b"\nposition startpos\ngo depth 1 searchmoves e2e4\n"].concat());
        assert!(answer.contains(cause) && answer.ends_with("bestmove e2e4\n"), "{answer}");
    }
}

#[test]
fn plays_no_move_for_a_position_that_it_refused() {
    assert!(
        converse("position startpos moves e2e4 e2e4\ngo depth 1\n").contains("bestmove 0000\n")
    );
}
