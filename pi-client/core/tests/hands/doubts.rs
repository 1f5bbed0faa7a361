//! After a mishap, people are asked to check each square that it could have reached.

use torres_common::{Bitboard, Game, Position, Square};
use torres_pi_core::controller::{Activity, Input, Setup, StatedGame};
use torres_pi_core::rig::{Fault, Report};
use torres_pi_core::table::SlotContent;

use crate::script::Board;

/// Black's bishop can take on e4, and passes the pawn on b6 on its way.
const FEN: &str = "4k3/1b5p/1p6/8/P3P3/1P6/8/4K3 w - - 0 1";

/// The robot runs its stroke, and the sensors change as in the script.
fn stroke(board: &mut Board, script: &str) {
    board.wait(2000).hands(script).give(Input::Robot(Report::Done)).wait(200);
}

fn capture(board: &mut Board) {
    board.answer("b7e4");
    stroke(board, "-e4");
    stroke(board, "-b7 +e4");
    assert_eq!(board.status().activity, Activity::InSync);
}

/// A game in which the robot has just dropped a pawn, homed, and fetched it.
fn after_a_drop() -> Board {
    let mut board = Board::against_engine(FEN);
    board.hands("-e1 +e2 600").answer("h7h5");
    for script in ["-h7", "", "+h5"] {
        stroke(&mut board, script);
    }
    board
}

#[test]
fn without_a_mishap_nothing_is_to_be_checked() {
    let mut board = Board::against_engine(FEN);
    capture(board.hands("-e1 +e2 600"));
    assert!(!board.status().asks_for_check() && board.status().notices.is_empty());
}

#[test]
fn a_drop_puts_its_surroundings_in_doubt_until_they_are_checked() {
    let mut board = after_a_drop();
    assert_eq!(
        (board.status().unverified, board.status().may_have_strays),
        (Square::H5.into(), true)
    );
    board.give(Input::Checked);
    assert!(!board.status().asks_for_check() && board.status().notices.is_empty());
    assert_eq!(board.status().stuck, Bitboard::EMPTY);
}

#[test]
fn a_robot_that_has_failed_may_have_pushed_a_dropped_victim_even_after_a_restart() {
    let board = after_a_drop();
    let (memory, game) = (board.memory.clone(), board.controller.game().cloned());
    let mut board = Board::start(Setup { memory, game, ..Setup::default() }, board.scan);
    capture(board.hands("-e2 +e1 600"));
    let status = board.status();
    assert!(status.may_have_strays);
    assert!([Square::E4, Square::B6].iter().all(|&square| status.unverified.contains(square)));
    assert!(!status.unverified.contains(Square::E1));
    assert!(board.controller.slots().any(|slot| slot.content == SlotContent::Unconfirmed));
}

#[test]
fn a_doubt_from_setting_up_outlasts_a_restart() {
    let setup = after_a_drop();
    let (memory, mut game) = (setup.memory.clone(), setup.controller.game().cloned().unwrap());
    game.game = Game::new(game.game.position().clone());
    let restart = |memory| {
        Board::start(Setup { memory, game: Some(game.clone()), ..Setup::default() }, setup.scan)
    };
    let mut board = restart(memory);
    assert!(board.status().unverified.contains(Square::H5));
    let memory = board.give(Input::Checked).memory.clone();
    assert!(!restart(memory).status().asks_for_check());
}

#[test]
fn a_piece_that_the_set_lacks_casts_no_doubt_on_a_sensor() {
    let mut board = Board::of_two("7k/8/8/8/8/8/PPPPPPPP/NN2K3 w - - 0 1");
    let mut stated = board.controller.game().cloned().unwrap();
    stated.game = Game::new(Position::from_fen("7k/8/8/8/8/8/PPPPPPPP/NNN1K3 w - - 0 1").unwrap());
    board.give(Input::Game(Some(stated.into()))).wait(20_000).give(Input::Confirm).hands("button");
    assert_eq!(board.fixes(), "Put a white knight on c1.");
    assert_eq!((board.status().suspect, board.status().stuck), (None, Bitboard::EMPTY));
    board.hands("+c1").ends_with("", Activity::InSync);
}

#[test]
fn a_doubt_that_no_page_could_show_outlasts_the_next_move() {
    for (is_online, remains) in [(true, false), (false, true)] {
        let mut board = after_a_drop();
        board.give(Input::Online(is_online)).give(Input::Online(true)).hands("-e2 +e1 600");
        assert_eq!(board.status().unverified.contains(Square::H5), remains);
    }
}

#[test]
fn a_doubt_outlasts_a_new_game_on_the_page_but_the_distrust_of_the_robot_does_not() {
    let mut board = after_a_drop();
    let mut stated = board.controller.game().cloned().unwrap();
    stated.id = "next".into();
    board.give(Input::Game(Some(stated.into())));
    assert!(board.status().unverified.contains(Square::H5));
    capture(board.give(Input::Checked).hands("-e2 +e1 600"));
    assert!(!board.status().asks_for_check());
}

#[test]
fn pieces_that_nobody_lifted_are_not_taken_for_set_up() {
    let mut board = Board::of_two("rnbkqbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQ - 0 1");
    board.hands("-e4 +e2 3000").ends_with("new", Activity::InSync);
    assert!([Square::D8, Square::E8].iter().all(|&at| board.status().unverified.contains(at)));
}

/// White's queen can go to d2, and the pawn that belongs there has been captured.
const OPEN_D2: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPP1PPPP/RNBQKBNR w KQkq - 0 1";

#[test]
fn a_piece_that_stays_through_the_tidying_is_doubted_whatever_its_square_saw_before() {
    for (script, is_doubted) in [
        ("-d1 +d2 4000 -e7 +e5 6000", true),
        // She is adjusted before the last move, or during it.
        ("-d1 +d2 4000 -d2 +d2 4000 -e7 +e5 6000", true),
        ("-d1 +d2 4000 -e7 -d2 +e5 +d2 6000", true),
        // The tidying begins by exchanging her for the pawn.
        ("-d1 +d2 4000 -e7 +e5 6000 -d2 +d2 1000", false),
    ] {
        let mut board = Board::of_two(OPEN_D2);
        board.hands(script).hands("+d1 -e5 +e7").ends_with("d1d2 e7e5 new", Activity::InSync);
        assert_eq!(board.status().unverified.contains(Square::D2), is_doubted, "{script}");
    }
}

#[test]
fn a_piece_that_only_wobbles_in_the_tidying_is_doubted() {
    let mut board = Board::of_two(&OPEN_D2.replace("PPP1PPPP/RNBQ", "PPPQPPPP/RNB1"));
    let scan = board.scan;
    board.give(Input::Scan(scan ^ Square::D2)).wait(80).give(Input::Scan(scan));
    board.hands("+d1").ends_with("new", Activity::InSync);
    assert!(board.status().unverified.contains(Square::D2));
}

#[test]
fn a_piece_that_the_robot_moved_and_the_tidying_left_is_doubted() {
    let mut board = Board::against_engine(&Position::start().fen().replace("ppppp/8", "1pppp/8"));
    board.hands("-e2 +e4 600").answer("d8d7");
    stroke(&mut board, "-d8 +d7");
    board.hands("6000 +d8 -e4 +e2").ends_with("e2e4 new", Activity::InSync);
    assert!(board.status().unverified.contains(Square::D7));
}

#[test]
fn a_piece_that_stays_is_doubted_in_the_set_up_for_a_game_from_the_page() {
    let mut board = Board::of_two(OPEN_D2);
    board.hands("-d1 +d2 4000 -e7 +e5 4000 -a2 +a4 6000 +d1 -e5 +e7 -a4");
    let stated = board.controller.game().cloned().unwrap();
    let next = StatedGame { id: "next".into(), game: Game::default(), ..stated };
    board.hands("+a2 300").give(Input::Game(Some(next.into())));
    board.ends_with("d1d2 e7e5 a2a4", Activity::InSync);
    assert!(board.status().unverified.contains(Square::D2));
}

#[test]
fn a_piece_that_was_exchanged_before_tidying_was_misread_is_not_doubted() {
    let mut board = Board::of_two(OPEN_D2);
    board.hands("-d1 +d2 4000 -e7 +e5 4000 -g1 +f3 4000 -a7 +a6 6000");
    board.hands("-d2 +d2 700 -f3 +g1 700 +d1 700 -e5 +e7 700 -a6 +a7");
    board.ends_with("d1d2 e7e5 g1f3 a7a6 f3g1 restore new", Activity::InSync);
    assert!(!board.status().asks_for_check());
}

#[test]
fn hands_that_fetch_pieces_for_a_set_up_may_have_moved_the_spares() {
    let whole = "rnbqkbnr/ppp2ppp/3pp3/8/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3";
    for (fen, last_pawn, spares) in [
        (whole.into(), "-e4 +e2", SlotContent::Full),
        (whole.replace("3PP3", "3P4"), "+e2", SlotContent::Unconfirmed),
    ] {
        for has_game_from_page in [false, true] {
            let mut board = Board::of_two(&fen);
            let stated = board.controller.game().cloned().unwrap();
            board.hands("-d4 +d2 -d6 +d7 -e6 +e7").hands(last_pawn).wait(300);
            if has_game_from_page {
                let next = StatedGame { id: "next".into(), game: Game::default(), ..stated };
                board.give(Input::Game(Some(next.into())));
            }
            board.ends_with(if has_game_from_page { "" } else { "new" }, Activity::InSync);
            let contents = board.controller.slots().map(|slot| slot.content);
            let taken: Vec<_> = contents.filter(|&it| it != SlotContent::Empty).collect();
            assert_eq!(taken, [spares; 2], "{fen}, {has_game_from_page}");
        }
    }
}

#[test]
fn a_table_of_chess960_starts_no_game_by_itself() {
    let mut board = Board::of_two("nbnrbqkr/pppppppp/8/8/8/8/PPPPPPPP/NBNRBQKR w - - 0 1");
    board.give(Input::Game(None)).wait(10_000).ends_with("", Activity::InSync);
    assert_eq!(board.message(), "Set up the pieces to start a game.");
}

#[test]
fn a_hand_for_the_robot_starts_no_new_game() {
    let mut board = Board::of_two("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPP1/RNBQKBNR w KQkq - 0 1");
    let mut stated = board.controller.game().cloned().unwrap();
    stated.game = Game::new(Position::start());
    stated.game.agree_draw();
    board.give(Input::Game(Some(stated.into())));
    // The pawn is not in its slot, however often the robot tries.
    for _ in 0..12 {
        stroke(&mut board, "");
    }
    assert_eq!(board.fixes(), "Put a white pawn on h2.");
    board.hands("+h2 5000").ends_with("", Activity::InSync);
}

#[test]
fn a_capture_that_another_game_overtakes_leaves_a_doubt() {
    let mut board = Board::of_two(FEN);
    let mut stated = board.controller.game().cloned().unwrap();
    stated.id = "next".into();
    board.hands("-b7 -e4").give(Input::Game(Some(stated.into()))).hands("+e4 3000 +b7 3000");
    assert!(board.status().unverified.contains(Square::E4));
}

#[test]
fn an_unseen_capture_that_a_move_from_elsewhere_overtakes_leaves_a_doubt() {
    // The pawn on a4 can take on b5, and the king can take nothing.
    for (square, is_doubted) in [("a4", true), ("e1", false)] {
        let mut board = Board::of_two("4k3/8/8/1p6/P7/8/7P/4K3 w - - 0 1");
        board.hands(&format!("-{square} 3000")).answer("h2h3");
        board.hands(&format!("+{square} -h2 +h3 6000"));
        assert_eq!(board.status().activity, Activity::InSync);
        assert_eq!(board.status().unverified.contains(Square::B5), is_doubted);
    }
}

#[test]
fn two_pieces_that_went_astray_together_may_be_put_back_in_each_others_place() {
    let fen = "2kr4/8/8/8/8/8/8/4K3 b - - 0 1";
    for (script, is_doubted) in [("-c8 -d8 +e8 +a8", true), ("-c8 -d8 +e8", false)] {
        let mut board = Board::of_two(fen);
        assert_eq!(board.hands(script).wait(2500).status().activity, Activity::Mismatch);
        board.hands(if is_doubted { "-a8 +c8" } else { "+c8" }).ends_with("d8e8", Activity::InSync);
        assert_eq!(board.status().unverified.contains(Square::C8), is_doubted, "{script}");
    }
}

#[test]
fn many_pieces_that_were_up_together_may_have_changed_places() {
    let mut board = Board::of_two(&Position::start().fen());
    board.hands("-a1 300 +a1 300 -b1 300 +b1 300 -c1 300 +c1 300 -d1 300 +d1 1000");
    assert!(!board.status().asks_for_check());
    board.hands("-a1 300 -b1 300 +a1 -c1 300 +b1 -d1 300 +c1 +d1 1000");
    assert_eq!(board.status().unverified, Bitboard(0x0f));
}

#[test]
fn pieces_that_change_places_after_a_game_are_doubted_only_if_another_game_comes() {
    for (script, is_doubted) in [
        ("-a1 300 -b1 300 +a1 -c1 300 +b1 -d1 300 +c1 +d1 1000", true),
        ("-a1 300 -e1 300 +a1 300 +e1 1000", true),
        // One piece is adjusted, or the kings are put back after a resignation.
        ("-a1 300 +a1 1000", false),
        ("-e1 300 -e8 300 +e1 +e8 1000", false),
    ] {
        let mut board = Board::of_two("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
        let mut stated = board.controller.game().cloned().unwrap();
        let next = StatedGame { id: "next".into(), ..stated.clone() };
        stated.game.agree_draw();
        board.give(Input::Game(Some(stated.into())));
        assert!(!board.hands(script).status().asks_for_check());
        board.give(Input::Game(Some(next.into())));
        assert_eq!(board.status().unverified.contains(Square::A1), is_doubted, "{script}");
    }
}

#[test]
fn one_piece_that_was_moved_after_the_end_casts_no_doubt_on_the_next_game() {
    for (before_end, after_end, after_next, is_doubted) in [
        ("", "-e4 +e5", "-e5 +e2", false),
        ("", "-e4 +e5 -e5 +h5", "-h5 +e2", false),
        // It may have captured, changed places with another, or been half of a move.
        ("", "-e4", "+e2", true),
        ("", "-e4 -d2 +e5 +d2", "-e5 +e2", true),
        ("-e4", "+e5", "-e5 +e2", true),
    ] {
        let mut board = Board::of_two(&Position::start().fen());
        board.hands("-e2 +e4 6000").hands(before_end).wait(200);
        let mut stated = board.controller.game().cloned().unwrap();
        let next = StatedGame { id: "next".into(), game: Game::default(), ..stated.clone() };
        stated.game.agree_draw();
        board.give(Input::Game(Some(stated.into()))).hands(after_end).wait(3000);
        board.give(Input::Game(Some(next.into()))).hands(after_next);
        board.ends_with("e2e4", Activity::InSync);
        assert_eq!(board.status().asks_for_check(), is_doubted, "{before_end}, {after_end}");
    }
}

#[test]
fn a_pawn_that_reached_its_last_rank_after_the_end_may_be_a_queen() {
    for (after_end, after_next, is_doubted) in
        [("-b7 +d8", "-d8 +b7", true), ("-a1 +d8", "-d8 +a1", false)]
    {
        let mut board = Board::of_two("8/1P6/4k3/8/8/8/8/R3K3 b - - 0 1");
        let mut stated = board.hands("-e6 +e5 6000").controller.game().cloned().unwrap();
        let game = Game::new(stated.game.position().clone());
        let next = StatedGame { id: "next".into(), game, ..stated.clone() };
        stated.game.agree_draw();
        board.give(Input::Game(Some(stated.into()))).wait(200).hands(after_end).wait(3000);
        board.give(Input::Game(Some(next.into()))).hands(after_next);
        board.ends_with("e6e5", Activity::InSync);
        assert_eq!(board.status().asks_for_check(), is_doubted, "{after_end}");
    }
}

#[test]
fn a_touch_that_starts_a_game_settles_no_doubt() {
    let mut board = Board::of_two(&Position::start().fen());
    let mut stated = board.controller.game().cloned().unwrap();
    stated.id = "next".into();
    stated.game.agree_draw();
    board.hands("-a2 300").give(Input::Game(Some(stated.into()))).hands("300 +a2 3000");
    board.ends_with("new", Activity::InSync);
    assert!(board.status().unverified.contains(Square::A2));
}

#[test]
fn a_piece_that_is_not_on_its_slot_may_be_on_any_square() {
    let mut board = Board::against_engine(FEN);
    capture(board.hands("-e1 +e2 600"));
    let mut stated = board.controller.game().cloned().unwrap();
    stated.game.truncate(1);
    stated.at_board = [true; 2];
    board.give(Input::Game(Some(stated.into())));
    // The bishop goes back, the first fetch brings nothing, and the head homes.
    for script in ["-e4 +b7", "", "", "+e4"] {
        stroke(&mut board, script);
    }
    assert_eq!(board.status().activity, Activity::InSync);
    assert!(board.status().unverified.contains(Square::E8));
}

#[test]
fn a_game_that_comes_just_as_the_pieces_are_set_up_asks_for_no_check() {
    let mut board = Board::of_two("rnbqkbnr/ppp2ppp/3pp3/8/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3");
    let mut stated = board.controller.game().cloned().unwrap();
    (stated.id, stated.game) = ("next".into(), Game::default());
    board.hands("-d4 +d2 -d6 +d7 -e4 +e2 -e6 +e7 300").give(Input::Game(Some(stated.into())));
    board.wait(3000).ends_with("", Activity::InSync);
    assert!(!board.status().asks_for_check());
}

#[test]
fn the_press_that_clears_a_fault_blames_no_sensor() {
    let mut board = Board::against_engine(FEN);
    board.hands("-h7 20000").give(Input::Robot(Report::Fault(Fault::EmergencyStop)));
    assert_eq!(board.status().suspect, Some(Square::H7));
    assert_eq!(board.hands("button").status().stuck, Bitboard::EMPTY);
    assert_eq!(board.hands("button").status().stuck, Square::H7.into());
}

#[test]
fn a_new_board_does_not_take_its_pieces_for_a_position_of_chess960() {
    let mut stated = Board::of_two(FEN).controller.game().cloned().unwrap();
    stated.game = Game::new(Position::chess960(0).unwrap());
    let setup = Setup { game: Some(stated), ..Setup::default() };
    let mut board = Board::start(setup, Position::start().occupied());
    assert_eq!(board.wait(3000).status().activity, Activity::Moving);
}
