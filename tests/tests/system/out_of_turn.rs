//! Hands that do not wait for the engine.

use std::time::Duration;

use torres::model::{Player, Seat, Settings, Takebacks};
use torres_common::{Color, Position, Square, TimeControl};
use torres_engine::Level;
use torres_pi::trace::{ReplayState, replay};
use torres_pi_core::controller::Activity;
use torres_tests::World;

use crate::play::{against_engine, beeps_ms, carry, moves, new_game, reach, reach_ply};

#[test]
fn a_paused_slide_against_an_instant_engine_ends_as_it_was_meant() {
    for pause_ms in (400..=1700).step_by(260) {
        let mut world = new_game();
        carry(&mut world, "e2e3");
        world.run_for(pause_ms).unwrap();
        assert_eq!(world.server_game().unwrap().ply(), 2, "the engine has answered the pause");
        carry(&mut world, "e3e4");
        world.run_for(500).unwrap();
        reach_ply(&mut world, 2);
        assert_eq!(moves(world.server_game().unwrap())[0], "e2e4");
    }
}

#[test]
fn a_takeback_cancels_the_search_and_stops_the_engines_clock() {
    let mut world = World::new(1).unwrap();
    let settings = Settings::new(Seat::at_board(), Seat::engine(Level::default()));
    let time_control =
        Some(TimeControl { initial: Duration::from_secs(60), increment: Duration::ZERO });
    world.start_game(Settings { time_control, ..settings }).unwrap();
    carry(&mut world, "a2a4");
    reach_ply(&mut world, 2);

    world.think_for(30_000);
    carry(&mut world, "h2h3");
    world.run_for(3000).unwrap();
    assert!(world.is_searching());
    carry(&mut world, "h3h2");
    reach_ply(&mut world, 2);
    assert!(!world.is_searching());
    let (hub, now) = world.hub();
    assert_eq!(hub.running().next().unwrap().clocks(now).unwrap().running, Some(Color::White));
}

#[test]
fn moves_are_taken_back_by_hand_to_the_first() {
    let mut world = new_game();
    for (ply, own) in [(2, "a2a3"), (4, "h2h3")] {
        carry(&mut world, own);
        reach_ply(&mut world, ply);
    }
    for uci in moves(world.server_game().unwrap()).iter().rev() {
        carry(&mut world, &format!("{}{}", &uci[2..4], &uci[..2]));
        world.run_for(2500).unwrap();
    }
    reach_ply(&mut world, 0);
}

#[test]
fn a_forbidden_takeback_beeps_once_as_an_illegal_move_does_and_a_request_does_not() {
    let guest = Seat::new("Guest".into(), Player::Browser(Some(World::key())));
    for (takebacks, long_beeps) in [(Takebacks::Never, 1), (Takebacks::Consent, 0)] {
        let mut world = World::new(1).unwrap();
        let mut settings = Settings::new(Seat::at_board(), guest.clone());
        settings.rules.takebacks = takebacks;
        world.start_game(settings).unwrap();
        carry(&mut world, "g1f3");
        reach_ply(&mut world, 1);
        world.run_for(6000).unwrap();
        carry(&mut world, "f3g1");
        let beeps = beeps_ms(&mut world, 15);
        assert_eq!(beeps.iter().filter(|&&ms| ms == 600).count(), long_beeps, "{beeps:?}");
        reach_ply(&mut world, 1);
    }
}

#[test]
fn a_hand_stops_the_robot_until_the_piece_is_back() {
    let mut world = new_game();
    carry(&mut world, "e2e4");
    world.run_until(|world| world.table().pose().magnet).unwrap();
    let rook = world.lift(Square::A1).unwrap();
    world.run_for(200).unwrap();
    let stopped = world.table().pose();
    assert!(!stopped.magnet);
    world.run_for(5000).unwrap();
    assert_eq!(world.table().pose(), stopped);
    assert!(reach(&mut world, Activity::Mismatch).contains("Put a white rook on a1."));
    world.place(rook, Some(Square::A1)).unwrap();
    reach_ply(&mut world, 2);
}

#[test]
fn the_head_waits_under_the_piece_that_the_engine_favours() {
    let mut world = World::new(1).unwrap();
    against_engine(&mut world, "7k/8/8/8/8/8/8/K5R1 w - - 0 1");
    world.think_for(10_000);
    carry(&mut world, "a1a2");
    world.run_for(8000).unwrap();
    let pose = world.table().pose();
    assert!(
        !pose.magnet && (pose.head.x_mm - 350.0).hypot(pose.head.y_mm - 350.0) < 6.0,
        "{pose:?}"
    );
}

#[test]
fn a_recorded_game_against_the_engine_replays_to_the_same_moves() {
    let mut world = World::new(2).unwrap();
    world.record();
    against_engine(&mut world, &Position::start().fen());
    carry(&mut world, "d2d3");
    world.run_for(900).unwrap();
    carry(&mut world, "d3d4");
    world.run_for(500).unwrap();
    for ply in (2..40).step_by(2) {
        reach_ply(&mut world, ply);
        let position = world.server_game().unwrap().position().clone();
        let legal = position.legal_moves();
        let mv = legal.iter().max_by_key(|&&mv| position.is_capture(mv) && !mv.is_en_passant());
        let Some(&mv) = mv.filter(|mv| !mv.is_castling()) else { break };
        carry(&mut world, &position.uci(mv).to_string());
    }
    world.run_for(30_000).unwrap();

    let replayed = replay(str::from_utf8(&world.trace()).unwrap()).unwrap();
    let mut standing = Vec::new();
    for event in &replayed.events {
        match &event.made {
            Some(made) => standing.push(made.clone()),
            None => assert_eq!(standing.pop(), event.undo),
        }
    }
    assert!(standing.len() >= 10 && replayed.events.len() > standing.len());
    assert_eq!(
        (standing, replayed.state),
        (moves(world.server_game().unwrap()), ReplayState::InSync)
    );
}
