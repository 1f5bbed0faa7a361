//! A puzzle without a screen: by the pieces, the button and the buzzer.

use torres::{
    model::{Exercise, Lesson, PuzzleSeries, Seat, Series},
    play::NewLesson,
};
use torres_tests::World;

use crate::play::{beeps_ms, carry, reach_ply};

fn start_puzzle(world: &mut World, fen: &str, moves: &str) {
    world.run_until(|world| world.status_on_page().is_some()).unwrap();
    let puzzle = Exercise::puzzle("p".into(), fen, moves, 1500, "").unwrap();
    let (hub, now) = world.hub();
    let new = NewLesson {
        lesson: Lesson::new(puzzle, Series::Puzzles(PuzzleSeries::default())),
        board: hub.boards().next().map(|board| board.id().clone()),
        learner: Seat::at_board(),
        after: None,
        may_replace: false,
    };
    hub.start_lesson(new, now).unwrap();
    world.run_for(1000).unwrap();
    reach_ply(world, 1);
    world.run_for(2000).unwrap();
}

fn lesson(world: &World) -> Lesson {
    let [game] = &world.history().unwrap()[..] else { panic!("a line was kept") };
    game.lesson().unwrap().clone()
}

#[test]
fn wrong_hint_right_and_next_need_no_screen() {
    let mut world = World::new(1).unwrap();
    start_puzzle(&mut world, "r5k1/5ppp/8/8/8/8/1R3PPP/1R4K1 b - - 0 1", "h7h6 b2b8 a8b8 b1b8");

    carry(&mut world, "g1h1");
    assert_eq!(beeps_ms(&mut world, 5)[..3], [50, 100, 1000]);
    reach_ply(&mut world, 1);
    world.run_for(2000).unwrap();

    world.table().press_button();
    assert_eq!(beeps_ms(&mut world, 3), [250; 4], "a rook");

    carry(&mut world, "b2b8");
    assert_eq!(beeps_ms(&mut world, 2), [50, 50, 150]);
    reach_ply(&mut world, 3);
    world.run_for(2000).unwrap();
    carry(&mut world, "b1b8");
    assert_eq!(beeps_ms(&mut world, 4), [50, 50, 50, 50, 500]);

    assert!(!lesson(&world).wants_next());
    world.table().press_button();
    world.run_for(500).unwrap();
    assert!(lesson(&world).wants_next());
    assert_eq!((lesson(&world).mistakes(), lesson(&world).hints()), (1, 1));
}

#[test]
fn a_press_on_the_clock_skips_nothing_and_impatient_ones_get_through() {
    let mut world = World::new(1).unwrap();
    start_puzzle(&mut world, "6k1/5ppp/8/8/8/8/8/RR4K1 b - - 0 1", "g8h8 a1a8");
    carry(&mut world, "a1a8");
    let wishes = [(); 4].map(|()| {
        world.run_for(700).unwrap();
        world.table().press_button();
        world.run_for(200).unwrap();
        lesson(&world).wants_next()
    });
    assert_eq!((wishes[0], wishes[3]), (false, true));
}
