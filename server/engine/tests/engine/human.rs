use std::collections::HashSet;

use torres_common::{Color, Game, Move, Position, Reason};
use torres_engine::{Engine, HumanLike, Query, Rating, Stop};

use crate::game;
use crate::uci::converse;

fn choose(engine: &mut Engine, game: &Game, human: HumanLike, seed: u64) -> Move {
    let query = Query { human: Some(human), seed, ..Query::default() };
    engine.analyse(game, &query, &Stop::default(), |_| {})[0].moves[0]
}

fn rated(rating: u32) -> HumanLike {
    Rating::new(rating).unwrap().into()
}

fn play_out(mut game: Game, ratings: [u32; 2], seed: u64) -> Game {
    let mut engine = Engine::new(1);
    while game.outcome().is_none() {
        let human = rated(ratings[game.position().turn().index()]);
        game.try_play(choose(&mut engine, &game, human, seed)).unwrap();
    }
    game
}

fn after(moves: &str) -> Game {
    let mut game = Game::default();
    for san in moves.split_whitespace() {
        game.try_play(game.position().parse_san(san).unwrap()).unwrap();
    }
    game
}

/// How often a move comes in 100 tries.
fn percent(game: &Game, human: HumanLike, san: &str) -> usize {
    let (mut engine, mv) = (Engine::new(1), game.position().parse_san(san).unwrap());
    (0..100).filter(|&seed| choose(&mut engine, game, human, seed) == mv).count()
}

#[test]
fn opens_as_people_do_and_without_variety_always_alike() {
    let (start, mut engine) = (Game::default(), Engine::new(1));
    let moves: HashSet<_> =
        (0..50).map(|seed| choose(&mut engine, &start, rated(1500), seed)).collect();
    assert!(moves.len() >= 3, "{moves:?}");
    assert!((40..85).contains(&percent(&start, rated(1500), "e4")));
    assert_eq!(percent(&start, HumanLike { has_variety: false, ..rated(1500) }, "e4"), 100);
}

#[test]
fn a_beginner_may_overlook_a_free_queen_and_an_expert_does_not() {
    let game = after("e4 e5 Nf3 Qg5");
    assert!(percent(&game, rated(400), "Nxg5") < 70);
    assert!(percent(&game, rated(2400), "Nxg5") > 95);
}

#[test]
fn games_depend_on_the_seed_alone_and_the_higher_rating_wins() {
    let play = |seed| play_out(Game::default(), [600, 2200], seed);
    let games: Vec<_> = (0..4).map(play).collect();
    assert!(games.iter().all(|game| game.outcome().unwrap().winner == Some(Color::Black)));
    assert_eq!(games.iter().map(Game::moves).collect::<HashSet<_>>().len(), 4);
    assert_eq!(play(2).moves(), games[2].moves());
}

#[test]
fn even_the_lowest_rating_finishes_a_won_game() {
    for board in ["8/8/8/3k4/8/8/8/KR6", "4k3/4n3/8/8/8/8/8/3QK3", "4k3/4b3/8/8/8/8/8/R2QK3"] {
        let game = play_out(game(&format!("{board} w - - 0 1")), [400, 2400], 1);
        assert_eq!(game.outcome().unwrap().reason, Reason::Checkmate, "{board}");
    }
}

#[test]
fn plays_chess960_and_among_thirty_queens() {
    play_out(Game::new(Position::chess960(301).unwrap()), [1500, 900], 1);
    play_out(game("qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1"), [1500, 900], 1);
}

#[test]
fn plays_through_uci_with_no_limit_and_within_searchmoves() {
    let person = "setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value 1500\n\
                  setoption name Variety value false\n";
    assert!(converse(format!("{person}go\n")).ends_with("bestmove e2e4\n"));
    assert!(converse(format!("{person}go searchmoves h2h4 d2d4\n")).ends_with("bestmove d2d4\n"));
    let mated = "position fen R5k1/8/6K1/8/8/8/8/r7 b - -\ngo\nposition fen R5k1/5ppp/8/8/8/8/8/6K1 b - -\ngo\n";
    let answer = converse(format!("{person}{mated}"));
    assert!(answer.contains("bestmove a1a8") && answer.ends_with("bestmove 0000\n"), "{answer}");
}

#[test]
fn a_rating_is_from_400_to_2400() {
    for text in ["399", "2401", "66000", "-1", "high", ""] {
        let message = text.parse::<Rating>().unwrap_err().to_string();
        assert_eq!(message, "a rating is a whole number from 400 to 2400");
    }
    let answer = converse("setoption name UCI_Elo value 3000\n");
    assert!(answer.contains("UCI_Elo is a number from 400 to 2400, not \"3000\""), "{answer}");
}
