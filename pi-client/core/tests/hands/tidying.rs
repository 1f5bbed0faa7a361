//! Putting the pieces home after a handshake leaves the game as it was played.

use std::ops::Range;

use fastrand::Rng;
use torres_common::{Bitboard, Game, Move, Outcome, Piece, Position, Reason, Square};
use torres_pi_core::controller::{Activity, Input};
use torres_pi_core::rig::Report;

use crate::script::{Board, START};

const ITALIAN: &str = "-e2 +e4 4000 -e7 +e5 4000 -g1 +f3 4000 -b8 +c6 4000 -f1 +c4 4000 -f8 +c5";
const ITALIAN_MOVES: &str = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5";

/// Plays the Italian game, shakes hands, and takes these pieces home with this pause between them.
fn tidy_italian(pieces: &str, pause_ms: u64) -> Board {
    let mut board = Board::of_two(START);
    board.hands(ITALIAN).wait(6000);
    for piece in pieces.split(' ') {
        board.hands(&format!("-{} +{} {pause_ms}", &piece[..2], &piece[2..]));
    }
    board.wait(3000);
    board
}

#[test]
fn a_move_home_stands_if_the_game_is_abandoned_after_it() {
    let mut board = Board::of_two(START);
    board.hands(ITALIAN).hands("4000 -c4 +f1 600");
    let mut stated = board.controller.game().cloned().unwrap();
    stated.game.end(Outcome::draw(Reason::Abandoned));
    board.give(Input::Game(Some(stated.into())));
    board.hands("-f3 +g1 300 -e4 +e2 300 -c6 +b8 300 -e5 +e7 300 -c5 +f8 3000");
    board.ends_with(&format!("{ITALIAN_MOVES} c4f1 new"), Activity::InSync);
}

#[test]
fn a_quick_last_capture_stands_though_the_first_piece_to_go_home_seems_to_correct_it() {
    let mut board = Board::of_two(START);
    board.hands("-e2 +e4 4000 -d7 +d5 4000 -d5 -e4 +d5 4000 -d8");
    let scan = board.scan;
    board.give(Input::Scan(scan ^ Square::D5)).wait(150).give(Input::Scan(scan));
    // The captured pawn lands where the queen could have gone.
    board.hands("6000 +d7 700");
    assert_eq!(board.record(), "e2e4 d7d5 e4d5 d8d7");
    board.hands("+e2 700 -d5 +d8 3000");
    assert_eq!(board.record(), "e2e4 d7d5 e4d5 d8d5");
}

#[test]
fn a_move_home_stands_if_the_answer_was_mate() {
    let mut board = Board::against_engine("4k2r/8/8/8/8/8/r3K3/8 w - - 0 1");
    // A hand that reaches in as the robot answers leaves no pause after the move.
    board.hands("-e2 +e1 600").answer("h8h1").hands("-h8 +h1 -e1");
    board.give(Input::Robot(Report::Stopped)).hands("+e1");
    for _ in 0..3 {
        board.wait(2000).give(Input::Robot(Report::Done));
    }
    for square in Position::start().occupied() & !board.scan {
        board.hands(&format!("+{square}"));
    }
    board.ends_with("e2e1 new", Activity::InSync);
}

#[test]
fn the_usual_position_after_chess960_is_a_new_game() {
    let mut board = Board::of_two("bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1");
    board.hands("-e2 +e4 4000 -e7 +e5 6000");
    for rank in [1, 8] {
        for (a, b) in [('a', 'f'), ('b', 'd'), ('c', 'd'), ('e', 'g')] {
            board.hands(&format!("-{a}{rank} 300 -{b}{rank} 300 +{a}{rank} 300 +{b}{rank} 300"));
            if (rank, a) == (1, 'a') {
                board.hands("-e5 300");
            }
        }
    }
    board.hands("+e7 300 -e4 +e2 3000").ends_with("e2e4 e7e5 new", Activity::InSync);
}

#[test]
fn pieces_that_go_home_are_neither_moves_nor_takebacks() {
    for pause_ms in [100, 700, 1500, 3000] {
        for pieces in [
            "c4f1 c6b8 f3g1 c5f8 e4e2 e5e7",
            "e4e2 f3g1 c4f1 e5e7 c6b8 c5f8",
            "c5f8 c4f1 e4e2 e5e7 f3g1 c6b8",
            "c4f1 c5f8 c6b8 f3g1 e5e7 e4e2",
            "c5f8 c4f1 c6b8 f3g1 e4e2 e5e7",
            "c5f8 c6b8 e5e7 f3g1 c4f1 e4e2",
        ] {
            let board = tidy_italian(pieces, pause_ms);
            assert_eq!(board.record(), ITALIAN_MOVES, "{pieces}, {pause_ms}: {}", board.read());
            assert!(board.read().ends_with("new"), "{pieces}, {pause_ms}: {}", board.read());
            assert_eq!(board.status().activity, Activity::InSync);
        }
    }
}

#[test]
fn uneven_tidying_that_begins_like_a_takeback_is_judged_by_its_whole_pace() {
    let mut board = Board::of_two(START);
    board.hands(ITALIAN).wait(6000);
    board.hands("-c5 +f8 2700 -c4 +f1 1100 -c6 +b8 2300 -e5 +e7 1200 -e4 +e2 1100 -f3 +g1 3000");
    assert_eq!(board.record(), ITALIAN_MOVES, "{}", board.read());
}

#[test]
fn a_game_that_is_undone_in_reverse_order_is_taken_back() {
    for pause_ms in [100, 700, 1500, 3000] {
        let board = tidy_italian("c5f8 c4f1 c6b8 f3g1 e5e7 e4e2", pause_ms);
        assert_eq!(board.record(), "", "{pause_ms}: {}", board.read());
        assert!(board.read().ends_with("undo"), "{pause_ms}: {}", board.read());
    }
}

#[test]
fn a_last_move_home_or_a_takeback_stands_if_a_pause_follows_it() {
    for (last, rest, played) in [
        ("-f3 +g1", "-c5 +f8", format!("{ITALIAN_MOVES} f3g1")),
        ("-c5 +f8", "-f3 +g1", "e2e4 e7e5 g1f3 b8c6 f1c4".into()),
        // The opponent adjusts a piece at once, and then thinks.
        ("-f3 +g1 600 -a7 +a7", "-c5 +f8", format!("{ITALIAN_MOVES} f3g1")),
    ] {
        let mut board = Board::of_two(START);
        board.hands(ITALIAN).wait(4000).hands(last).wait(3000);
        board.hands("-e4 +e2 500 -c6 +b8 500 -c4 +f1 500 -e5 +e7 500").hands(rest).wait(3000);
        assert_eq!(board.record(), played);
        assert!(board.read().ends_with("new"));
    }
}

#[test]
fn pawns_and_then_knights_that_go_home_start_a_game() {
    let mut board = Board::of_two(START);
    board.hands("-g1 +f3 4000 -g8 +f6 4000 -e2 +e4 4000 -e7 +e5 5000");
    board.hands("-e5 +e7 1200 -e4 +e2 1200 -f3 +g1 1200 -f6 +g8 3000");
    assert_eq!(board.record(), "g1f3 g8f6 e2e4 e7e5");
    assert!(board.read().ends_with("restore new"));
}

#[test]
fn tidying_goes_on_when_the_robot_has_begun_to_answer_it() {
    let mut board =
        Board::against_engine("rnbqkbnr/ppp2ppp/8/3pp3/2B1P3/8/PPPP1PPP/RNBQK1NR w - - 0 3");
    board.hands("-c4 +f1 600").answer("g8f6");
    assert_eq!(board.strokes, 1);
    board.hands("-e4 100").give(Input::Robot(Report::Stopped));
    board.hands("+e2 500 -e5 +e7 500 -d5 +d7").ends_with("c4f1 restore new", Activity::InSync);
}

#[test]
fn seeded_games_are_tidied_in_random_order_without_changing_their_record() {
    let (mut changed, mut misread) = (Vec::new(), 0);
    for seed in 0..500 {
        let mut table = Players::new(seed);
        let plies = table.rng.usize(6..=80);
        table.play(plies);
        let played = table.board.record();
        let read_before = table.board.actions.len();

        let handshake_ms = table.rng.u64(3000..15_000);
        let pace_ms = [200..800, 300..1500, 500..2500][seed as usize % 3].clone();
        table.board.wait(handshake_ms);
        table.tidy(pace_ms);
        assert!(table.board.wait(3000).read().ends_with("new"), "seed {seed}");
        assert!(!table.board.status().asks_for_check(), "seed {seed}");
        misread += usize::from(table.board.actions.len() > read_before + 1);
        if table.board.record() != played {
            changed.push(seed);
        }
    }
    println!("{misread} of 500 were misread at first, and {} stay changed", changed.len());
    assert!(misread > 30, "only {misread} needed correcting, which proves little");
    assert!(changed.len() <= 2, "the records of seeds {changed:?} changed");
}

#[test]
fn seeded_takebacks_are_read_and_outlast_the_tidying() {
    for seed in 500..600 {
        let mut table = Players::new(seed);
        let plies = table.rng.usize(6..=30);
        table.play(plies);
        for _ in 0..table.rng.usize(1..=4) {
            table.undo();
        }
        let played = table.board.wait(6000).record();
        assert_eq!(played.split(' ').count(), table.game.ply(), "seed {seed}");
        table.tidy(300..1500);
        if table.game.ply() > 3 {
            assert_eq!(table.board.wait(3000).record(), played, "seed {seed}");
        }
    }
}

/// Two people at a board, who know where each piece truly stands.
struct Players {
    board: Board,
    game: Game,
    rng: Rng,
}

impl Players {
    fn new(seed: u64) -> Self {
        let game = Game::new(Position::start());
        Self { board: Board::of_two(START), game, rng: Rng::with_seed(seed) }
    }

    /// Random moves, none of which ends the game or promotes.
    fn play(&mut self, plies: usize) {
        while self.game.ply() < plies {
            let before = self.game.position().clone();
            let goes_on = |&mv: &Move| {
                let mut game = self.game.clone();
                mv.promotion().is_none() && game.try_play(mv).is_ok() && game.outcome().is_none()
            };
            let mut moves = before.legal_moves().to_vec();
            self.rng.shuffle(&mut moves);
            let Some(mv) = moves.into_iter().find(goes_on) else { break };
            self.game.try_play(mv).unwrap();
            self.pause(2200..8000);
            self.rearrange(&before);
        }
        assert_eq!(self.board.wait(2100).controller.game().unwrap().game, self.game);
    }

    fn undo(&mut self) {
        let before = self.game.position().clone();
        self.game.truncate(self.game.ply() - 1);
        self.pause(1200..2500);
        self.rearrange(&before);
    }

    /// Lifts all that differs from the game, and then puts down all that is missing.
    fn rearrange(&mut self, before: &Position) {
        let after = self.game.position().clone();
        let differs = |&square: &Square| before.piece_at(square) != after.piece_at(square);
        let changed: Bitboard = Square::ALL.into_iter().filter(differs).collect();
        for (sign, squares) in [('-', before.occupied()), ('+', after.occupied())] {
            (changed & squares).into_iter().for_each(|square| self.touch(sign, square));
        }
    }

    /// Takes the pieces home in random order. One whose home is taken waits beside the board.
    fn tidy(&mut self, pace_ms: Range<u64>) {
        let start = Position::start();
        let mut table = Square::ALL.map(|square| self.game.position().piece_at(square));
        loop {
            let is_wrong = |square: &Square| table[square.index()] != start.piece_at(*square);
            let count = |piece| table.iter().filter(|&&other| other == Some(piece)).count();
            let is_beside = |piece: Piece| {
                count(piece) < start.pieces(piece.color, piece.role).count() as usize
            };
            let wrong: Vec<Square> = Square::ALL.into_iter().filter(is_wrong).collect();
            let Some(&square) = self.rng.choice(&wrong) else { return };
            let home = match (table[square.index()], start.piece_at(square)) {
                (Some(piece), _) => {
                    self.touch('-', square);
                    table[square.index()] = None;
                    let homes = start.pieces(piece.color, piece.role) & !self.board.scan;
                    homes
                        .into_iter()
                        .min_by_key(|home| home.file().index().abs_diff(square.file().index()))
                }
                (None, Some(piece)) if is_beside(piece) => Some(square),
                (None, _) => continue,
            };
            if let Some(home) = home {
                self.touch('+', home);
                table[home.index()] = start.piece_at(home);
            }
            self.pause(pace_ms.clone());
        }
    }

    fn touch(&mut self, sign: char, square: Square) {
        if sign == '+' {
            self.pause(50..600);
        }
        self.board.hands(&format!("{sign}{square}"));
    }

    fn pause(&mut self, ms: Range<u64>) {
        self.board.wait(self.rng.u64(ms));
    }
}
