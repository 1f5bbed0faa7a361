use std::collections::HashSet;

use torres_common::{Game, Position};
use torres_engine::{Engine, Limits, Line, Query, Score, Stop};

use crate::game;

fn to_depth(depth: u32) -> Query {
    Limits { depth: Some(depth), ..Limits::default() }.into()
}

fn analyse(game: &Game, query: &Query) -> Vec<Line> {
    Engine::new(1).analyse(game, query, &Stop::default(), |_| {})
}

fn best(game: &Game, depth: u32) -> (String, Score) {
    let line = &analyse(game, &to_depth(depth))[0];
    (game.position().san(line.moves[0]).to_string(), line.score)
}

#[test]
fn finds_a_smothered_mate() {
    let game = game("r6k/6pp/8/6N1/2Q5/8/6PP/6K1 w - - 0 1");
    assert_eq!(best(&game, 14), ("Nf7+".into(), Score::Mate(4)));
}

#[test]
fn promotes_to_a_knight_to_fork() {
    assert_eq!(best(&game("8/2q1P1k1/8/8/8/8/PP4PP/6K1 w - - 0 1"), 6).0, "e8=N+");
}

#[test]
fn saves_a_lost_game_by_perpetual_check() {
    let game = game("6k1/6p1/8/7Q/8/8/qr6/r4N1K w - - 0 1");
    assert_eq!(best(&game, 10), ("Qe8+".into(), Score::Centipawns(0)));
}

#[test]
fn mate_on_the_hundredth_ply_is_no_draw() {
    assert_eq!(best(&game("6k1/8/6K1/8/8/8/8/R7 w - - 99 80"), 4), ("Ra8#".into(), Score::Mate(1)));
    assert_eq!(best(&game("6k1/8/8/6K1/8/8/8/R7 w - - 99 80"), 4).1, Score::Centipawns(0));
}

#[test]
fn has_no_line_without_a_move() {
    assert_eq!(analyse(&game("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"), &to_depth(3)), []);
}

#[test]
fn several_lines_start_with_different_moves() {
    let lines = analyse(&Game::default(), &Query { lines: 99, ..to_depth(4) });
    assert_eq!(lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>().len(), 20);
}

#[test]
fn stopping_ends_an_endless_search_with_a_move() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    engine.set_threads(3);
    let lines = engine.analyse(&Game::default(), &Query::default(), &stop, |lines| {
        if lines[0].depth == 6 {
            stop.stop();
        }
    });
    assert!(lines[0].depth >= 6);
}

#[test]
fn keeps_to_its_nodes_even_among_thirty_queens() {
    let query = Limits { nodes: Some(30_000), ..Limits::default() }.into();
    for game in [Game::default(), game("qqqqkqqq/qqqqqqqq/8/8/8/8/QQQQQQQQ/QQQQKQQQ w - - 0 1")] {
        assert_eq!(analyse(&game, &query)[0].nodes, 30_000);
    }
}

#[test]
fn every_line_is_legal_through_games_of_chess960_on_a_crowded_table() {
    let mut engine = Engine::new(0);
    let query = Query { lines: 2, ..Limits { nodes: Some(1_500), ..Limits::default() }.into() };
    for number in [0, 301, 959] {
        let mut game = Game::new(Position::chess960(number).unwrap());
        while game.outcome().is_none() {
            let lines = engine.analyse(&game, &query, &Stop::default(), |_| {});
            for line in &lines {
                Game::from_moves(game.position().clone(), line.moves.iter().copied()).unwrap();
            }
            game.try_play(lines[0].moves[0]).unwrap();
        }
    }
}
