//! The pulses of a leg, judged by where they put the head and when.

use std::time::Duration;

use fastrand::Rng;
use torres_pi_core::build::{Kinematics, Motion};
use torres_pi_core::motion::{Leg, Pulse, Steps};
use torres_pi_core::table::Point;

const WINDOW_S: f64 = 0.05;

fn random_motion(rng: &mut Rng) -> Motion {
    Motion {
        kinematics: if rng.bool() { Kinematics::CoreXY } else { Kinematics::Cartesian },
        steps_per_mm: [20.0, 40.0, 80.0][rng.usize(..3)],
        carry_mm_s: 30.0 + 170.0 * rng.f64(),
        accel_mm_s2: 200.0 + 2000.0 * rng.f64(),
        corner_mm_s: 20.0 * rng.f64(),
        ..Motion::default()
    }
}

/// Long and short segments, gentle and sharp corners.
fn random_path(rng: &mut Rng) -> Vec<Point> {
    let (mut point, mut heading) = (Point::default(), 0.0);
    let (reach_mm, turn) = ([2.0, 10.0, 60.0][rng.usize(..3)], [0.3, 1.5, 6.0][rng.usize(..3)]);
    let step = |_| {
        heading += turn * (rng.f64() - 0.4);
        point = point + Point::new(f64::cos(heading), f64::sin(heading)) * reach_mm * rng.f64();
        point
    };
    (0..20).map(step).collect()
}

fn stepped(position: Steps, pulse: Pulse) -> Steps {
    [0, 1].map(|motor| position[motor] + i32::from(pulse.steps[motor]))
}

/// Checks speed and acceleration over windows, from rest to rest, and gives the last position.
fn assert_within_limits(motion: &Motion, pulses: &[Pulse]) -> Steps {
    let (mut position, mut now_s, mut places) = ([0, 0], 0.0, vec![Point::default()]);
    for &pulse in pulses {
        now_s += pulse.delay.as_secs_f64();
        places.resize((now_s / WINDOW_S) as usize + 2, motion.point_at(position));
        position = stepped(position, pulse);
    }
    places.extend([motion.point_at(position); 2]);

    let rounding_mm_s = 2.0 / motion.steps_per_mm / WINDOW_S;
    let velocities: Vec<_> = places.windows(2).map(|pair| (pair[1] - pair[0]) / WINDOW_S).collect();
    for pair in velocities.windows(2) {
        assert!(pair[1].length() <= motion.carry_mm_s + rounding_mm_s, "{motion:?}");
        let allowed_mm_s =
            motion.accel_mm_s2 * WINDOW_S + 1.5 * motion.corner_mm_s + 2.0 * rounding_mm_s;
        assert!(pair[0].distance(pair[1]) <= allowed_mm_s, "{motion:?}");
    }
    position
}

fn seconds(pulses: &[Pulse]) -> f64 {
    pulses.iter().map(|pulse| pulse.delay).sum::<Duration>().as_secs_f64()
}

#[test]
fn a_leg_keeps_the_limits_and_ends_on_the_step() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let (motion, path) = (random_motion(&mut rng), random_path(&mut rng));
        let pulses: Vec<_> = Leg::new(&motion, [0, 0], &path, motion.carry_mm_s).collect();
        assert_eq!(assert_within_limits(&motion, &pulses), motion.steps_at(path[19]));
    }
}

#[test]
fn braking_keeps_the_limits_and_stays_on_the_path() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let (motion, mut path) = (random_motion(&mut rng), random_path(&mut rng));
        let mut leg = Leg::new(&motion, [0, 0], &path, motion.carry_mm_s);
        let before = rng.usize(..leg.clone().count());
        let mut pulses: Vec<_> = leg.by_ref().take(before).collect();
        let rest = leg.brake();
        pulses.extend(leg);

        let stop = motion.point_at(assert_within_limits(&motion, &pulses));
        path.insert(0, Point::default());
        assert!(stop.distance(rest[0]) < 0.1 && path.ends_with(&rest[1..]));
        let passed = (path.len() - rest.len()).min(path.len() - 2);
        assert!(stop.distance(stop.nearest_on(path[passed], path[passed + 1])) < 0.1);
        assert!(seconds(&pulses[before..]) < 2.5 * motion.carry_mm_s / motion.accel_mm_s2);
    }
}

#[test]
fn a_restart_ramps_up_again_and_finishes_the_path() {
    let motion = Motion::default();
    let path = [Point::new(100.0, 0.0), Point::new(100.0, 80.0)];
    let mut leg = Leg::new(&motion, [0, 0], &path, motion.carry_mm_s);
    let stopped_at = leg.by_ref().take(1000).fold([0, 0], stepped);
    let never_given = leg.next().unwrap();

    leg.restart(stopped_at);
    assert!(leg.clone().next().unwrap().delay > 10 * never_given.delay);
    assert_eq!(leg.fold(stopped_at, stepped), motion.steps_at(path[1]));
}

#[test]
fn look_ahead_takes_a_gentle_corner_at_full_speed() {
    let motion = Motion::default();
    let path = [Point::default(), Point::new(100.0, 0.0), Point::new(200.0, 10.0)];
    let pulses: Vec<_> = Leg::new(&motion, [0, 0], &path, 100.0).collect();
    let straight_s = motion.seconds_straight(100.0 + path[1].distance(path[2]), 100.0);
    assert!((seconds(&pulses) - straight_s).abs() < 1e-3);
    assert!((motion.seconds_along(&path, 100.0) - straight_s).abs() < 1e-3);
}

#[test]
fn a_right_angle_is_taken_at_the_corner_speed() {
    let motion = Motion::default();
    let path = [Point::default(), Point::new(100.0, 0.0), Point::new(100.0, 100.0)];
    // Slowing from 100 to 10 mm/s and back loses (100 - 10)² / (800 · 100) seconds.
    let expected_s = motion.seconds_straight(200.0, 100.0) + 90.0 * 90.0 / 80_000.0;
    assert!((motion.seconds_along(&path, 100.0) - expected_s).abs() < 1e-3);
}

#[test]
fn a_path_that_goes_nowhere_has_no_pulses() {
    let motion = Motion::default();
    for path in [&[][..], &[Point::default(); 2], &[Point::new(0.001, 0.0)]] {
        let mut leg = Leg::new(&motion, [0, 0], path, 100.0);
        assert_eq!(leg.next(), None);
        leg.brake();
        leg.restart([0, 0]);
        assert_eq!(leg.next(), None);
    }
}
