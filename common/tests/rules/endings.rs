use std::time::Duration;

use torres_common::{
    Clock, Color, FlagFell, Game, MoveError, Outcome, Position, Reason, TimeControl,
};

use crate::position;

fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    for san in moves.split_whitespace() {
        game.try_play(game.position().parse_san(san).unwrap()).unwrap();
    }
    game
}

#[test]
fn the_rules_end_a_game_on_its_last_move() {
    let mate = Outcome::win(Color::White, Reason::Checkmate);
    let cases = [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8", mate),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "Ra8", mate),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 98 80", "Ra7 Kh8", Outcome::draw(Reason::FiftyMoves)),
        ("7k/8/8/6Q1/8/8/8/4K3 w - - 0 1", "Qg6", Outcome::draw(Reason::Stalemate)),
        ("7k/8/8/8/8/8/3r4/2B1K3 w - - 0 1", "Kxd2", Outcome::draw(Reason::InsufficientMaterial)),
        (
            "7k/8/8/8/8/8/8/R3K3 w - - 0 1",
            "Ra2 Kg8 Ra1 Kh8 Ra3 Kg7 Ra1 Kh8",
            Outcome::draw(Reason::Repetition),
        ),
    ];
    for (fen, moves, outcome) in cases {
        let mut game = played(position(fen), moves);
        assert_eq!(game.outcome(), Some(outcome), "{fen}");
        assert_eq!(game.try_play(game.moves()[0]), Err(MoveError::GameOver));
        game.resign(Color::White);
        assert_eq!(game.outcome(), Some(outcome));
        game.truncate(game.ply() - 1);
        assert_eq!(game.outcome(), None, "{fen}");
    }
}

#[test]
fn positions_repeat_only_with_the_same_rights() {
    let shuffle = "Kd1 Kd8 Ke1 Ke8 Kd1 Kd8 Ke1 Ke8";
    let repetitions = |fen| played(position(fen), shuffle).repetitions();
    assert_eq!(repetitions("4k3/8/8/8/8/8/8/4K2R w - - 0 1"), 3);
    assert_eq!(repetitions("4k3/8/8/8/8/8/8/4K2R w K - 0 1"), 2);
    assert_eq!(repetitions("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"), 2);
    assert_eq!(repetitions("4k3/8/8/3p4/8/8/4P3/4K3 w - d6 0 1"), 3);
}

#[test]
fn material_that_cannot_mate() {
    let cases = [
        ("4k3/8/8/8/8/8/8/4K3", true),
        ("4k3/8/8/8/8/8/8/4KN2", true),
        ("4k3/8/8/8/8/8/8/4KB2", true),
        ("2b1k3/8/8/8/8/8/8/4KB2", true),
        ("4kb2/8/8/8/8/8/8/4KB2", false),
        ("4kn2/8/8/8/8/8/8/4KN2", false),
        ("4k3/8/8/8/8/8/8/4KNN1", false),
        ("4k3/8/8/8/8/8/P7/4K3", false),
    ];
    for (board, is_dead) in cases {
        assert_eq!(
            position(&format!("{board} w - -")).is_insufficient_material(),
            is_dead,
            "{board}"
        );
    }
}

#[test]
fn players_end_a_game() {
    let ended = |fen, end: fn(&mut Game)| {
        let mut game = Game::new(position(fen));
        end(&mut game);
        game.outcome().map(|outcome| (outcome.result(), outcome.reason)).unwrap()
    };
    let fen = "4k3/8/8/8/8/8/8/4K2R w - - 0 1";
    assert_eq!(ended(fen, |game| game.resign(Color::White)), ("0-1", Reason::Resignation));
    assert_eq!(ended(fen, Game::agree_draw), ("1/2-1/2", Reason::Agreement));
    assert_eq!(ended(fen, |game| game.flag(Color::Black)), ("1-0", Reason::Time));
    assert_eq!(ended(fen, |game| game.flag(Color::White)), ("1/2-1/2", Reason::Time));
    assert_eq!(ended(fen, |game| game.end(Outcome::draw(Reason::Abandoned))).0, "*");
}

#[test]
fn an_illegal_move_leaves_the_game_as_it_was() {
    let mut game = played(Position::start(), "e4");
    let before = game.clone();
    let error = game.try_play(game.moves()[0]).unwrap_err();
    assert_eq!(error.to_string(), "e2e4 is illegal here: there is no piece on e2");
    assert_eq!(game, before);
}

#[test]
fn the_increment_does_not_save_a_fallen_flag() {
    let seconds = Duration::from_secs;
    let mut clock = Clock::new(TimeControl { initial: seconds(5), increment: seconds(30) });
    assert_eq!(clock.charge(Color::White, seconds(6)), Err(FlagFell(Color::White)));
    assert_eq!(Color::ALL.map(|color| clock.remaining(color)), [Duration::ZERO, seconds(5)]);
}
