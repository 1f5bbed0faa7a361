use torres_common::{Color, Position};
use torres_engine::classroom::{Term, rank};

fn scores(position: &Position, terms: &[Term]) -> Vec<(String, i32)> {
    rank(position, terms).iter().map(|it| (position.san(it.mv).to_string(), it.score())).collect()
}

#[test]
fn ranks_the_first_moves() {
    let scores = scores(&Position::start(), &Term::ALL);
    assert_eq!(scores.len(), 20);
    for (san, score) in
        [("e4", 10), ("d4", 8), ("e3", 8), ("Nf3", 7), ("Nc3", 6), ("c4", 5), ("d3", 4), ("h3", -1)]
    {
        assert!(scores.contains(&(san.to_owned(), score)), "{san} in {scores:?}");
    }
}

#[test]
fn a_mate_outranks_a_queen() {
    let position = Position::from_fen("6k1/5ppp/8/8/8/7K/5q2/R6N w - -").unwrap();
    let scores = scores(&position, &[Term::Material, Term::Material]);
    assert_eq!(scores[..2], [("Ra8#".to_owned(), -400), ("Nxf2".to_owned(), 500)]);
}

#[test]
fn black_is_judged_as_white_is() {
    let white =
        Position::from_fen("r1bqk2r/ppp2ppp/2n2n2/1B2p3/1b1p4/3P1N2/PP2PPPP/RN1QKB1R w KQq -")
            .unwrap();
    let black =
        Position::from_fen("rn1qkb1r/pp2pppp/3p1n2/1B1P4/1b2P3/2N2N2/PPP2PPP/R1BQK2R b Qkq -")
            .unwrap();
    for term in Term::ALL {
        assert_eq!(
            term.balance(&white, Color::White),
            term.balance(&black, Color::Black),
            "{term}"
        );
    }
    assert_eq!(Term::Castling.value(&white, Color::White), -2);
}
