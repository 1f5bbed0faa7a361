//! Finds out where the head is, by touching each end stop twice.

use super::Robot;
use super::run::Watch;
use super::task::Stage;
use crate::rig::{Axis, Fault, Gpio};

/// How far the head backs off a switch. It covers the overtravel and the switch's hysteresis.
const BACK_OFF_MM: f64 = 6.0;

/// The speed of the second touch.
const TOUCH_MM_S: f64 = 10.0;

/// The search gives up after this many times the length of the axis, which is its time-out.
const SEARCH_LENGTHS: f64 = 1.15;

impl<G: Gpio> Robot<G> {
    pub(super) fn begin_homing_move(&mut self, axis: Axis, stage: Stage) -> Result<(), Fault> {
        self.is_homed = false;
        let (geometry, stops) = (&self.build.geometry, &self.end_stops);
        let trip_mm = stops.trip_mm(axis, geometry);
        let gap_mm = (trip_mm - stops.edge_mm(axis, geometry)).abs();
        let quick_mm_s = stops.homing_mm_s.min(self.build.motion.travel_mm_s);

        let (toward_mm, speed_mm_s, watch) = match stage {
            Stage::Seek => {
                let travel = geometry.travel();
                let length_mm = axis.of(travel.max - travel.min) + gap_mm;
                (SEARCH_LENGTHS * length_mm, quick_mm_s, Watch::Find(axis))
            }
            Stage::BackOff => (-BACK_OFF_MM, quick_mm_s, Watch::Ignore),
            Stage::Touch if self.gantry.is_at_end_stop(axis) => {
                return Err(Fault::EndStopStuck(axis));
            }
            Stage::Touch => (2.0 * BACK_OFF_MM, TOUCH_MM_S.min(quick_mm_s), Watch::Find(axis)),
            Stage::Leave => {
                let believed = self.pose().head;
                let head = believed + axis.unit() * (trip_mm - axis.of(believed));
                self.position = self.build.motion.steps_at(head);
                // Far enough for the switch to open, however close to the travel it sits.
                (-gap_mm.max(BACK_OFF_MM), quick_mm_s, Watch::Ignore)
            }
        };
        let to = self.pose().head + axis.unit() * (self.end_stops.sign(axis) * toward_mm);
        self.begin_run(&[to], speed_mm_s, watch);
        Ok(())
    }
}
