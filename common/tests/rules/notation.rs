use torres_common::{Position, Variant};

use crate::position;

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    let cases = [
        ("", "6 fields"),
        ("4k3/8/8/8/8/8/4K3 w - - 0 1", "8 ranks separated by '/', not 7"),
        ("4k3/8/8/8/8/8/9/4K3 w - - 0 1", "rank 2 does not have 8 squares"),
        ("4k3/8/8/8/8/8/8/4K2X w - - 0 1", "'X' is neither a piece"),
        ("4k3/8/8/8/8/8/8/4K3 white - - 0 1", "must be w or b"),
        ("4k3/8/8/8/8/8/8/4K3 w K - 0 1", "the castling right K needs"),
        ("4k3/8/8/8/8/8/8/4K3 w ! - 0 1", "'!' is not a castling right"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9 0 1", "must be a square or -"),
        ("4k3/8/8/8/8/8/8/4K3 w - e6 0 1", "no pawn can just have passed"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "a move counter"),
        ("4k3/8/8/8/8/8/8/3KK3 w - - 0 1", "white needs exactly one king, and has 2"),
        ("4k3/8/8/8/8/8/8/P3K3 w - - 0 1", "a pawn cannot stand on a1"),
        ("4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "black is in check"),
        ("4k3/8/8/8/8/PPPPPPPP/PPPPPPPP/4K3 w - - 0 1", "white has 17 pieces"),
    ];
    for (fen, cause) in cases {
        let message = Position::from_fen(fen).unwrap_err().to_string();
        assert!(message.contains(cause), "{fen}: {message}");
    }
}

#[test]
fn a_fen_is_written_in_one_way() {
    let cases = [
        (" 4k3/8/8/8/8/8/8/R3K2R  w\tQK - ", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"),
        ("4k3/8/8/8/8/8/8/R3K2R w HA - 3 0", "4k3/8/8/8/8/8/8/R3K2R w KQ - 3 1"),
        ("4k3/8/8/8/8/8/8/RR2K3 w B - 0 1", "4k3/8/8/8/8/8/8/RR2K3 w B - 0 1"),
        ("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1"),
        ("8/8/8/8/k2pP2R/8/8/4K3 b - e3 0 1", "8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1"),
    ];
    for (read, written) in cases {
        assert_eq!(position(read).fen(), written);
    }
}

#[test]
fn castling_is_written_by_variant() {
    let fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
    for (variant, uci) in [(Variant::Standard, "e1g1"), (Variant::Chess960, "e1h1")] {
        let position = Position::from_fen_as(fen, variant).unwrap();
        assert_eq!(position.uci(position.parse_uci("e1h1").unwrap()).to_string(), uci);
    }
    let unorthodox = "4k3/8/8/8/8/8/8/6KR w K - 0 1";
    assert_eq!(position(unorthodox).variant(), Variant::Chess960);
    assert!(Position::from_fen_as(unorthodox, Variant::Standard).is_err());
    assert_eq!(Position::chess960(518).unwrap().fen(), Position::start().fen());
    assert_eq!(Position::chess960(960), None);
}

const BUSY: &str = "r5k1/1P6/8/3pP3/1b6/Q1N5/8/Q1Q1K1NR w - d6 0 2";

#[test]
fn san_is_read_as_people_write_it() {
    let cases = [
        (BUSY, "Nf3 nf3 Ng1f3 Ng1-f3 g1f3 g1-f3 ♘f3 Nf3!? Nf3+", "Nf3"),
        (BUSY, "bxa8Q bxa8=q ba8(Q) b7xa8/Q b7a8q", "bxa8=Q+"),
        (BUSY, "ed6 exd6e.p. e:d6ep", "exd6"),
        (BUSY, "Qa1b2", "Qa1b2"),
        (BUSY, "Q3b2 Qa3-b2", "Q3b2"),
        (BUSY, "Qcb2", "Qcb2"),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ -", "0-0 o-o OO O–O e1g1", "O-O"),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ -", "0-0-0 O-O-O+", "O-O-O"),
    ];
    for (fen, spellings, standard) in cases {
        let position = position(fen);
        for text in spellings.split(' ') {
            assert_eq!(position.san(position.parse_san(text).unwrap()).to_string(), standard);
        }
    }
}

#[test]
fn a_bad_move_is_refused_with_its_cause() {
    let position = position(BUSY);
    let san_cases = [
        ("hello", "\"hello\" is not a move such as e4, Nf3 or O-O"),
        ("Qb2", "Qb2 is ambiguous: say whether it starts on a1 or c1"),
        ("Nd5", "Nd5 is illegal here: the king would be in check"),
        ("Nh5", "Nh5 is illegal here: no white knight can go to h5"),
        ("e7", "e7 is illegal here: the pawn on e5 cannot go to e7"),
        ("b8", "b8 is illegal here: say what the pawn becomes"),
        ("e6=Q", "e6=Q is illegal here: only a pawn that reaches the last rank is promoted"),
        ("O-O", "O-O is illegal here: white cannot castle on that side"),
    ];
    for (text, message) in san_cases {
        assert_eq!(position.parse_san(text).unwrap_err().to_string(), message);
    }
    let uci_cases = [
        ("b7b8k", "\"b7b8k\" is not a move such as e2e4 or e7e8q"),
        ("e2é4", "\"e2é4\" is not a move such as e2e4 or e7e8q"),
        ("e2e4", "e2e4 is illegal here: there is no piece on e2"),
        ("d5d4", "d5d4 is illegal here: it is white's turn"),
    ];
    for (text, message) in uci_cases {
        assert_eq!(position.parse_uci(text).unwrap_err().to_string(), message);
    }
}
