use torres_common::{Game, Position};
use torres_pi_core::controller::{Activity, Input, Setup, StatedGame};
use torres_pi_core::rig::{Fault, Report, Signal};
use torres_pi_core::table::Layout;

use crate::script::{Board, START};

const CAPTURES: &str = "4k3/8/2n5/3p1p2/4P3/8/8/R3K2R w KQ - 0 1";
const PASSANT: &str = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1";

#[test]
fn guidance_says_what_to_put_where_and_play_resumes() {
    for (fen, mistake, fixes, repair, read) in [
        (START, "-g1 +g4", "Move the white knight from g4 to g1.", "-g4 +g1", ""),
        (
            CAPTURES,
            "-e4 -d5 +d5 900 +e4",
            "Take the white pawn off d5. Put a black pawn on d5.",
            "-d5 +d5",
            "e4d5 undo",
        ),
        (
            CAPTURES,
            "-e4 -d5 +d5 900 -c6 +e4",
            "Move the black knight from e4 to c6.",
            "-e4 +c6",
            "e4d5",
        ),
        (START, "+d4", "Take the piece off d4.", "-d4", ""),
        (START, "-a8", "Put a black rook on a8.", "+a8", ""),
        (START, "-e2 -d2 +e4", "Put a white pawn on d2.", "+d2", "e2e4"),
        (CAPTURES, "-e1 +g1", "Move the white rook from h1 to f1.", "-h1 +f1", "e1g1"),
        (PASSANT, "-e5 +d6", "Take the black pawn off d5.", "-d5", "e5d6"),
        (CAPTURES, "-d5 -e4 +d5 1000 -d5 +e4", "Put a black pawn on d5.", "+d5", "e4d5 undo"),
        (
            CAPTURES,
            "-c6 -a1 +c6",
            "Move the white rook from c6 to a1. Put a black knight on c6.",
            "-c6 +a1 +c6",
            "",
        ),
        (
            CAPTURES,
            "-d5 -e4 8000",
            "Put a white pawn on e4. Put a black pawn on d5.",
            "+e4 +d5",
            "",
        ),
    ] {
        let mut board = Board::of_two(fen);
        board.hands(mistake).wait(2500);
        assert_eq!((board.status().activity, &*board.fixes()), (Activity::Mismatch, fixes));
        assert_eq!(board.signals.last(), Some(&Signal::Mismatch));
        board.hands(repair).ends_with(read, Activity::InSync);
    }
}

#[test]
fn a_piece_that_was_put_back_as_asked_is_not_taken_for_an_illegal_capture() {
    for (script, fixes) in [
        // The rook has taken the knight, and goes home.
        ("-c6 -a1 +c6 2500 -c6 +a1", "Put a black knight on c6."),
        // The table was cleared, and is being filled again.
        ("-a1 -h1 -e4 -c6 -d5 -f5 2500 +h1 +e4 +d5 +f5 +c6", "Put a white rook on a1."),
    ] {
        assert_eq!(Board::of_two(CAPTURES).hands(script).wait(12_000).fixes(), fixes);
    }
}

#[test]
fn a_capture_that_was_made_while_the_board_was_off_is_not_asked_to_be_undone() {
    let (before, setup) = (Position::from_fen(CAPTURES).unwrap(), Setup::default());
    let mut stated = Board::of_two(CAPTURES).controller.game().cloned().unwrap();
    stated.game.try_play(before.parse_uci("e4d5").unwrap()).unwrap();
    let (scan, game) = (stated.game.position().occupied(), Some(stated));
    let memory = Some(Layout::holding(&setup.build.geometry, &before).into());
    let mut board = Board::start(Setup { memory, game, ..setup }, scan);
    assert_eq!(board.wait(2500).fixes(), "Take the black pawn off d5. Put a white pawn on d5.");
    board.hands("-d5 +d5").ends_with("", Activity::InSync);
    assert_eq!(board.strokes, 0);
}

#[test]
fn an_unseen_capture_that_could_be_several_is_asked_about() {
    let mut board = Board::of_two(CAPTURES);
    board.hands("-e4 button").ends_with("", Activity::Ambiguous);
    let choices: Vec<_> = board.status().choices.iter().map(ToString::to_string).collect();
    assert_eq!(choices, ["e4d5", "e4f5"]);
    board.choose("e4e5").ends_with("", Activity::Ambiguous);
    board.choose("e4f5").ends_with("e4f5", Activity::InSync);
}

#[test]
fn an_illegal_move_onto_the_square_that_a_capture_left_is_no_takeback() {
    let mut board = Board::of_two("r3k3/4p3/8/8/8/5B2/8/4K3 b - - 0 1");
    board.hands("-e7 +e6 900 -a8 -f3 +a8 900 -e6 +f3 2500");
    assert_eq!(board.fixes(), "Move the black pawn from f3 to e6.");
}

#[test]
fn an_illegal_capture_never_passes_for_a_legal_one() {
    for then in ["button", "-e8 +d8"] {
        let mut board = Board::of_two("4k3/5p2/8/4p3/8/5N2/8/4K3 w - - 0 1");
        board.hands("-f7 -f3 +f7").hands(then).ends_with("", Activity::Mismatch);
    }
}

#[test]
fn the_button_does_not_play_a_piece_that_is_only_in_the_air() {
    Board::of_two(START).hands("-e2 button").ends_with("", Activity::Mismatch);
}

#[test]
fn people_make_the_moves_while_the_robot_has_a_fault() {
    let mut board = Board::against_engine(START);
    board.give(Input::Robot(Report::Fault(Fault::EmergencyStop)));
    board.hands("-e2 +e4 600").answer("e7e5").wait(1000);
    assert_eq!(board.fixes(), "Move the black pawn from e7 to e5.");
    board.hands("-e7 +e5 600 -g1 +f3").ends_with("e2e4 g1f3", Activity::Fault);
    assert_eq!(board.strokes, 0);
    board.hands("button").give(Input::Robot(Report::Done)).ends_with("e2e4 g1f3", Activity::InSync);
}

#[test]
fn a_board_that_lost_its_memory_finds_the_game_on_the_table() {
    let position = Position::from_fen(CAPTURES).unwrap();
    let mut board = Board::start(Setup::default(), position.occupied());
    let game = StatedGame {
        id: "a".into(),
        game: Game::new(position),
        at_board: [true; 2],
        is_lesson: false,
    };
    board.give(Input::Game(Some(game.into()))).hands("-e4 +e5").ends_with("e4e5", Activity::InSync);
    assert_eq!(board.strokes, 0);
}

#[test]
fn signals_follow_the_game() {
    use Signal::{Check, GameOver, MoveAccepted, YourTurn};
    let mut board = Board::of_two("7k/8/6K1/8/8/8/8/R7 w - - 0 1");
    board.hands("-a1 +h1 900 -h8 +g8 900 -h1 +h2 900 -g8 +f8 900");
    assert_eq!(board.signals[..4], [YourTurn, MoveAccepted, Check, MoveAccepted]);
    let mut board = Board::of_two("7k/8/6K1/8/8/8/8/R7 w - - 0 1");
    assert_eq!(board.hands("-a1 +a8 900").signals, [YourTurn, MoveAccepted, GameOver]);
}

#[test]
fn castling_with_the_rook_on_the_kings_square_is_no_rook_move() {
    for (script, from, to, read) in [
        ("-e1 +g1 400 -h1 +e1", "e1", "f1", "e1g1"),
        ("-e1 +g1 -h1 +e1", "e1", "f1", "e1g1"),
        ("-e1 +c1 3000 -a1 +e1", "e1", "d1", "e1c1"),
        ("-e1 -h1 +g1 +e1", "e1", "f1", "e1g1"),
        ("-h1 -e1 +e1 +g1", "e1", "f1", "e1g1"),
    ] {
        let mut board = Board::of_two(CAPTURES);
        board.hands(script).ends_with("", Activity::Mismatch);
        assert_eq!(board.fixes(), format!("Move the white rook from {from} to {to}."), "{script}");
        board.hands(&format!("-{from} +{to}")).ends_with(read, Activity::InSync);
    }
    Board::of_two(CAPTURES).hands("-h1 -e1 +g1 +e1").ends_with("h1g1", Activity::InSync);
}

#[test]
fn two_pieces_that_change_places_are_not_read_as_one_move() {
    let mut board = Board::of_two(START);
    board.hands("-f2 +f3 -g1 +f2").ends_with("", Activity::Mismatch);
    let fixes = "Move the white knight from f2 to g1. Move the white pawn from f3 to f2.";
    assert_eq!(board.fixes(), fixes);
    board.hands("-f2 +g1").ends_with("f2f3", Activity::InSync);
}

#[test]
fn whoever_is_asked_to_take_a_piece_off_has_time_before_its_sensor_is_suspected() {
    let fen = "4k3/8/8/3p4/4P3/8/8/4K3 b - - 0 1";
    let (position, mut setup) = (Position::from_fen(fen).unwrap(), Setup::default());
    setup.build.geometry.parking.clear();
    let memory = Some(Layout::holding(&setup.build.geometry, &position).into());
    let game = Board::against_engine(fen).controller.game().cloned();
    let mut board = Board::start(Setup { memory, game, ..setup }, position.occupied());

    board.wait(60_000).answer("d5e4").wait(9000);
    assert_eq!(board.message(), "The robot needs a hand. Take the white pawn off e4.");
    assert_eq!(board.wait(2000).status().suspect, "e4".parse().ok());
}
