//! Finds the centre of the start's sensor, from wherever under that square the head was put.
//!
//! It searches in spirals that grow by a fixed ratio, and so are alike at any scale.

use std::iter;

use anyhow::Result;
use torres_common::Bitboard;
use torres_pi_core::motion::Steps;

use super::jog::{Jog, pulse_of};
use super::limit::START;
use crate::bring_up::workbench::diagnose;

/// The first turn of a spiral, which is under 2 mm even in full steps.
const FIRST_TURN_STEPS: f64 = 8.0;

/// Each turn is this many times as wide as the last. The magnet catches a pawn from far away, and
/// a sensor may reach only 5 mm.
const GROWTH_FOR_THE_PAWN: f64 = 1.6;
const GROWTH_FOR_THE_SENSOR: f64 = 1.3;

/// Leaves the head under the sensor with the pawn in tow, and the limit around it.
pub(super) fn centre_on_start(jog: &mut Jog) -> Result<()> {
    // The sensor goes off only once the pawn has been taken away.
    if !search(jog, GROWTH_FOR_THE_PAWN, false, |_, _| Ok(true))? {
        return diagnose(format!(
            "The magnet does not take the pawn along. Check its supply and the wire from pin {} to \
             its switch. If it pushes the pawn away, swap its two leads. If it pulls, it is too \
             weak or too far below the board, or a belt slips.",
            jog.config.wiring.pin_name(jog.config.wiring.coil.pin)
        ));
    }
    if !search(jog, GROWTH_FOR_THE_SENSOR, true, centre)? {
        return diagnose(format!(
            "The pawn left {START}, and did not come back. The magnet is too weak or too far below \
             the board, or a belt slips."
        ));
    }
    Ok(())
}

/// Spirals out to the limit, until the sensor reads `is_felt` and `attempt` then succeeds. That is
/// told which motor ran last.
fn search(
    jog: &mut Jog,
    growth: f64,
    is_felt: bool,
    attempt: fn(&mut Jog, usize) -> Result<bool>,
) -> Result<bool> {
    jog.run_to([0; 2])?;
    for (motor, corner) in spiral(growth) {
        let steps = corner[motor] - jog.position()[motor];
        let is_there = |_, felt: Bitboard| felt.contains(START) == is_felt;
        if jog.run_until(pulse_of(motor, steps), steps.unsigned_abs(), is_there)? {
            if attempt(jog, motor)? {
                return Ok(true);
            }
            jog.run_to(corner)?;
        }
        if jog.position() != corner {
            break;
        }
    }
    Ok(false)
}

/// The corners of a square spiral, each with the motor that leads to it.
fn spiral(growth: f64) -> impl Iterator<Item = (usize, Steps)> {
    let sizes =
        iter::successors(Some(FIRST_TURN_STEPS), move |size| Some(size * growth.powf(0.25)));
    let sides = [(0, 1.0), (1, 1.0), (0, -1.0), (1, -1.0)].into_iter().cycle();
    sides.zip(sizes).scan([0; 2], |corner, ((motor, sign), size)| {
        corner[motor] = (sign * size) as i32;
        Some((motor, *corner))
    })
}

/// Bisects three chords of the sensor. False if the pawn had only grazed it.
fn centre(jog: &mut Jog, first_motor: usize) -> Result<bool> {
    let mut reach_steps = [0; 2];
    for motor in [first_motor, 1 - first_motor, first_motor] {
        // The pawn trails to one side after the last chord, and this run-up brings it into line.
        jog.run(pulse_of(motor, 1), reach_steps[0].max(reach_steps[1]))?;
        let Some(half_chord) = bisect(jog, motor)? else { return Ok(false) };
        reach_steps[motor] = half_chord;
    }
    // The motor with the longer steps sets the bound.
    jog.limit = jog.limit.around_sensor(jog.position(), reach_steps[0].min(reach_steps[1]));
    Ok(true)
}

/// From on the sensor or beyond it, goes to the middle of a chord, and gives half of its length.
fn bisect(jog: &mut Jog, motor: usize) -> Result<Option<u32>> {
    if !jog.run_until(pulse_of(motor, 1), u32::MAX, |_, felt| !felt.contains(START))? {
        return Ok(None);
    }
    let Some(low) = jog.cross(START, pulse_of(motor, -1), u32::MAX, 0)? else { return Ok(None) };
    let Some(high) = jog.cross(START, pulse_of(motor, 1), u32::MAX, 0)? else { return Ok(None) };
    let half_chord = high[motor].abs_diff(low[motor]) / 2;
    jog.run_to([0, 1].map(|motor| low[motor].midpoint(high[motor])))?;
    Ok(Some(half_chord))
}
