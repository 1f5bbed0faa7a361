//! Finds out where the head is, by touching each end stop twice.

use std::mem;

use super::Robot;
use super::run::Watch;
use super::task::Stage;
use crate::rig::{Axis, Fault, Gpio};
use crate::table::Point;

/// How far the head backs off a switch. It covers the overtravel and the switch's hysteresis.
const BACK_OFF_MM: f64 = 6.0;

/// The speed of the second touch.
const TOUCH_MM_S: f64 = 10.0;

/// The search gives up after this many times the length of the axis, which is its time-out.
const SEARCH_LENGTHS: f64 = 1.15;

impl<G: Gpio> Robot<G> {
    /// A head that was homed before hurries to within a square of the corner with the end stops.
    /// So it meets none at that speed, unless it is more than a square from where it believes.
    pub(super) fn begin_approach(&mut self) {
        if !mem::take(&mut self.is_homed) {
            return;
        }
        let (geometry, stops, head) = (&self.build.geometry, &self.end_stops, self.pose().head);
        let [x_mm, y_mm] = Axis::ALL.map(|axis| {
            let to_edge_mm = (stops.edge_mm(axis, geometry) - axis.of(head)) * stops.sign(axis);
            (to_edge_mm - geometry.square_mm).max(0.0) * stops.sign(axis)
        });
        let to = head + Point::new(x_mm, y_mm);
        self.begin_run(&[to], self.build.motion.travel_mm_s, Watch::Approach);
    }

    pub(super) fn begin_homing_move(&mut self, axis: Axis, stage: Stage) -> Result<(), Fault> {
        let (geometry, stops) = (&self.build.geometry, &self.end_stops);
        let trip_mm = stops.trip_mm(axis, geometry);
        let gap_mm = (trip_mm - stops.edge_mm(axis, geometry)).abs();
        let quick_mm_s = stops.homing_mm_s.min(self.build.motion.travel_mm_s);
        let find = Watch::Find { axis, is_other_clear: !self.gantry.is_at_end_stop(axis.other()) };

        let (toward_mm, speed_mm_s, watch) = match stage {
            Stage::Seek => {
                let travel = geometry.travel();
                let length_mm = axis.of(travel.max - travel.min) + gap_mm;
                (SEARCH_LENGTHS * length_mm, quick_mm_s, find)
            }
            Stage::BackOff => (-BACK_OFF_MM, quick_mm_s, Watch::Ignore),
            Stage::Touch if self.gantry.is_at_end_stop(axis) => {
                return Err(Fault::EndStopStuck(axis));
            }
            Stage::Touch => (2.0 * BACK_OFF_MM, TOUCH_MM_S.min(quick_mm_s), find),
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
