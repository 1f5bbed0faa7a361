use std::collections::HashSet;

use torres_lab::{
    Cell, Game, GameName, Outcome, PositionView, Rng, Side,
    games::{Chess, Hexapawn, Reversi, ReversiSize, TicTacToe},
    players::{Player, Random},
    read_move,
    search::count_lines,
};

use super::{assert_refused, words};

fn size(edge: u64) -> ReversiSize {
    ReversiSize::new(edge).unwrap()
}

/// What players and views rely on, in each position of some random games.
fn conforms<G: Game>(start: G, games: u64) {
    assert_eq!((start.turn(), start.outcome(), start.evaluate()), (Side::First, None, 0));
    for seed in 0..games {
        let (mut game, mut rng) = (start.clone(), Rng::with_seed(seed));
        for ply in 0.. {
            assert!(ply < 2000, "the game does not end");
            let moves: Vec<_> = game.moves().collect();
            assert_eq!(moves.len(), game.moves().len());
            assert_eq!(moves.is_empty(), game.outcome().is_some());
            let names: HashSet<_> = moves.iter().map(|&mv| game.name_of(mv)).collect();
            assert_eq!(names.len(), moves.len());
            assert!(game.evaluate().abs() <= 10_000);
            let mut pieces = Cell::all(game.size()).filter_map(|cell| game.piece_at(cell));
            assert!(pieces.all(|piece| piece.kind < G::KINDS.len()));

            let Some(mv) = Random.choose(&game, &mut rng) else { break };
            let (next, route, mover) = (game.after(mv), game.route(mv), game.turn());
            assert_eq!(next.turn(), !mover);
            if let Some(from) = route.from {
                assert_eq!((game.piece_at(from).unwrap().side, next.piece_at(from)), (mover, None));
            }
            if let Some(to) = route.to {
                assert_eq!(next.piece_at(to).unwrap().side, mover);
            }
            game = next;
        }
        assert!(game.margin() * game.outcome().unwrap().value_for(Side::First) >= 0);
    }
}

#[test]
fn every_game_conforms() {
    conforms(TicTacToe::default(), 200);
    conforms(Hexapawn::default(), 200);
    conforms(Chess::default(), 10);
    for edge in [4, 6, 8] {
        conforms(Reversi::on_bits(size(edge)).unwrap(), 30);
    }
    for edge in (4..=26).step_by(2) {
        conforms(Reversi::on_grid(size(edge)), 1);
    }
}

#[test]
fn lines_number_as_published() {
    assert_eq!(count_lines(&Reversi::on_bits(size(8)).unwrap(), 9), 3_005_288);
    assert_eq!(count_lines(&Reversi::on_grid(size(8)), 6), 8200);
    assert_eq!(count_lines(&Chess::default(), 3), 8902);
}

#[test]
fn the_bitboard_agrees_with_the_grid() {
    let mut rng = Rng::with_seed(1);
    for edge in [4, 6, 8].repeat(100) {
        let mut bits = Reversi::on_bits(size(edge)).unwrap();
        let mut grid = Reversi::on_grid(size(edge));
        while let Some(mv) = Random.choose(&bits, &mut rng) {
            let flips: Vec<_> = bits.moves().map(|mv| (mv, bits.flips(mv))).collect();
            assert_eq!(flips, grid.moves().map(|mv| (mv, grid.flips(mv))).collect::<Vec<_>>());
            (bits, grid) = (bits.after(mv), grid.after(mv));
            assert!(Cell::all(edge as u8).all(|cell| bits.piece_at(cell) == grid.piece_at(cell)));
            assert_eq!((bits.outcome(), bits.evaluate()), (grid.outcome(), grid.evaluate()));
        }
    }
}

#[test]
fn chess_ends_by_mate_by_repetition_and_by_material() {
    let result = |moves: &str| PositionView::after(GameName::Chess, &words(moves)).unwrap().result;
    assert_eq!(result("f3 e5 g4 Qh4#"), Some(-1));
    assert_eq!(result("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), None);
    assert_eq!(result("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), Some(0));

    let (mut game, mut rng) = (Chess::default(), Rng::with_seed(2));
    for _ in 0..Chess::MAX_PLIES {
        game.play(Random.choose(&game, &mut rng).unwrap());
    }
    let value = game.outcome().map(|outcome: Outcome| outcome.value_for(Side::First));
    assert_eq!(value, Some(game.evaluate().signum()));
}

#[test]
fn moves_are_read_as_people_type_them() {
    let after = |moves: &str| PositionView::after(GameName::Chess, &words(moves));
    assert_eq!(after("F3 e5 g4 qh4").unwrap().result, Some(-1));
    assert_refused(after("f3 e5 g4 Qh4# a3"), "The game is over");
    assert_refused(after("e2e4"), "Nf3");
    let moves = words("e4 e5 Nc3 Bb4 d3 a6 Bd2 Bxc3");
    let read = |typed| read_move(GameName::Chess, &moves, typed);
    for (typed, name) in [
        ("Bxc3", "Bxc3"),
        (" bxc3 ", "bxc3"),
        ("NF3", "Nf3"),
        ("g1f3", "Nf3"),
        ("Ng1-f3", "Nf3"),
        ("Bc3", "Bxc3"),
    ] {
        assert_eq!(read(typed).unwrap(), name);
    }
    assert_refused(read("g1g3"), "Nf3");
}

#[test]
fn bad_names_are_refused_with_the_good_ones() {
    assert_eq!("Tic-Tac-Toe".parse::<GameName>().unwrap(), GameName::TicTacToe);
    assert_refused("go".parse::<GameName>(), "tictactoe, hexapawn, chess");
    for name in ["reversi2", "reversi7", "reversi28", "reversi260"] {
        assert_refused(name.parse::<GameName>(), "even, from 4 to 26");
    }
    assert_refused(PositionView::after(GameName::TicTacToe, &words("a1 a1")), "not a legal move");
}
