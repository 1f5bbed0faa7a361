use std::collections::HashSet;

use torres_common::{Color, Game, Move, Reason};
use torres_engine::{Engine, Level, Limits, Stop};

use crate::game;

fn choose(engine: &mut Engine, game: &Game, level: u8, seed: u64) -> Move {
    let level = Level::new(level).unwrap();
    engine.choose(game, level, Limits::default(), seed, &Stop::default(), |_| {}).unwrap().moves[0]
}

fn play_out(mut game: Game, [white, black]: [u8; 2], seed: u64) -> Game {
    let mut engine = Engine::new(1);
    while game.outcome().is_none() {
        let level = if game.position().turn() == Color::White { white } else { black };
        game.try_play(choose(&mut engine, &game, level, seed)).unwrap();
    }
    game
}

#[test]
fn games_end_and_depend_on_the_seed_alone() {
    let play = |seed| play_out(Game::default(), [4, 4], seed).moves().to_vec();
    assert_eq!((0..4).map(play).collect::<HashSet<_>>().len(), 4);
    assert_eq!(play(2), play(2));
}

#[test]
fn even_the_first_level_mates_a_bare_king_against_good_defence() {
    for fen in ["8/8/8/3k4/8/8/8/KQ6 w - - 0 1", "8/8/8/3k4/8/8/8/KR6 w - - 0 1"] {
        let game = play_out(game(fen), [1, 8], 1);
        assert_eq!(game.outcome().unwrap().reason, Reason::Checkmate, "{fen}");
    }
}

#[test]
fn the_first_level_never_leaves_its_queen_to_a_pawn() {
    let game = game("rnb1kbnr/pppp1ppp/8/4p3/4P2q/6P1/PPPP1P1P/RNBQKBNR b KQkq - 0 12");
    let mut engine = Engine::new(1);
    for seed in 0..100 {
        let mv = choose(&mut engine, &game, 1, seed);
        assert_eq!(mv.from().to_string(), "h4", "seed {seed}");
    }
}

#[test]
fn a_level_is_from_one_to_twelve() {
    assert_eq!("12".parse(), Ok(Level::MAX));
    for text in ["0", "13", "-1", "256", "four", ""] {
        let message = text.parse::<Level>().unwrap_err().to_string();
        assert_eq!(message, "a level is a whole number from 1 to 12");
    }
}
