use torres_common::{Position, Role};
use torres_pi_core::controller::{Activity, Input, Setup};

use crate::script::{Board, START};

#[test]
fn the_kings_resign_and_offer_a_draw() {
    for (script, read, activity) in [
        ("-e1 -e8 2500 +e8 4500", "white-resigns", Activity::InSync),
        ("-e8 -e1 2500 +e1 4500", "black-resigns", Activity::InSync),
        ("-e1 -e8 2500 +e8 +e1", "draw", Activity::InSync),
        ("-e1 -e8 1000 +e8 +e1", "", Activity::InSync),
        ("-e1 -e8 2500 -a2 +a2 +e8 +e1", "", Activity::InSync),
        ("-e1 -e8 -d8 +d8 5000 +e8 9000", "", Activity::Mismatch),
        ("-e1 20000", "", Activity::Mismatch),
    ] {
        Board::of_two(START).hands(script).ends_with(read, activity);
    }
}

#[test]
fn kings_that_fall_together_end_no_game() {
    let mut board = Board::of_two(START);
    board.scan &= !Position::start().by_role(Role::King);
    let scan = board.scan;
    board.give(Input::Scan(scan)).hands("2500 +e8 +e1").ends_with("", Activity::InSync);
}

#[test]
fn nobody_resigns_for_the_engine() {
    Board::against_engine(START).hands("-e1 -e8 2500 +e1 4500").ends_with("", Activity::Mismatch);
}

#[test]
fn setting_up_the_pieces_starts_a_game() {
    let mut board = Board::start(Setup::default(), Position::start().occupied());
    board.wait(2000).hands("-e2 +e4").ends_with("new e2e4", Activity::InSync);
    assert_eq!(board.controller.game().unwrap().at_board, [true, false]);
}

#[test]
fn tidying_up_after_mate_keeps_the_result_and_starts_the_next_game() {
    let mut board = Board::of_two(START);
    board.hands("-f2 +f3 900 -e7 +e5 900 -g2 +g4 900 -d8 +h4 900");
    board.hands("-h4 +d8 3000 -g4 +g2 3000 -e5 +e7 3000 -f3 +f2");
    board.ends_with("f2f3 e7e5 g2g4 d8h4 new", Activity::InSync);
    assert_eq!(board.controller.game().unwrap().at_board, [true, true]);
}

#[test]
fn knights_that_come_home_do_not_start_a_game() {
    let mut board = Board::of_two(START);
    board.hands("-g1 +f3 900 -g8 +f6 900 -f3 +g1 900 -f6 +g8 9000");
    board.ends_with("g1f3 g8f6 f3g1 f6g8", Activity::InSync);
}
