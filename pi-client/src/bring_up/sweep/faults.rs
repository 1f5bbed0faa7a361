//! From the pattern of a bad sweep to the wire that is most likely at fault.

use torres_common::Bitboard;
use torres_pi_core::rig::{Circuit, SensorOrder, SensorWiring, Wire, Wiring};

use super::Sweep;
use crate::bring_up::workbench::opposite;

impl Sweep {
    /// Why there is no [`order`](Self::order): the wire or the sensors that are most likely at fault.
    pub(crate) fn faults(&self, wiring: &Wiring) -> Vec<String> {
        let SensorWiring { active, order, circuit, analog, .. } = &wiring.sensors;
        if self.stuck == u64::MAX {
            return vec![format!(
                "Every sensor reads a piece on the empty board. Set sensors.active = {}, or look \
                 for a short on the input.",
                opposite(*active)
            )];
        }
        if self.touches.is_empty() && matches!(circuit, Circuit::ShiftedMatrix { .. }) {
            return vec![
                "No sensor detected the piece. Check the sensors' supply, the wires to the rows' shift \
                 register, and sensors.circuit.row_active."
                    .into(),
            ];
        }
        if self.touches.is_empty() {
            return vec![
                "No sensor detected the piece. Check the sensors' supply and their wires, and \
                 turn the piece's magnet over: a hall switch answers to one pole only."
                    .into(),
            ];
        }
        if let Some(fault) = self.crosstalk(wiring) {
            return vec![fault];
        }

        let mut faults = Vec::new();
        let (mut stuck, mut dead) = (self.stuck, !(self.seen() | self.stuck));
        for (wire, pin, channels) in groups(wiring) {
            let count = channels.count_ones();
            if stuck & channels == channels {
                faults.push(format!(
                    "All {count} sensors on {wire} always read a piece. The wire on pin {pin} is shorted."
                ));
                stuck &= !channels;
            } else if dead & channels == channels {
                faults.push(format!(
                    "None of the {count} sensors on {wire} detected the piece. The wire on pin {pin} \
                     makes no contact."
                ));
                dead &= !channels;
            }
        }
        let list = |channels| list_sensors(channels, order);
        faults.extend((stuck != 0).then(|| {
            let or_drift =
                analog.as_ref().map_or("", |_| " If its level has drifted, calibrate again.");
            format!(
                "Always reading a piece: {}. Look for a short, or a magnet nearby.{or_drift}",
                list(stuck)
            )
        }));
        faults.extend((dead != 0).then(|| {
            format!(
                "Never detected the piece: {}. Look for a loose leg, or a sensor that is upside down.",
                list(dead)
            )
        }));
        faults
    }

    /// Explains why one piece showed on several channels at once, if it did.
    fn crosstalk(&self, wiring: &Wiring) -> Option<String> {
        let crowds = || self.touches.iter().copied().filter(|touch| touch.count_ones() > 1);
        let first = crowds().next()?;
        // A line that never switches makes the channels that it should tell apart answer together.
        let differ_in = |bits: usize| {
            crowds().all(|crowd| {
                let mut channels = Bitboard(crowd).into_iter().map(|bit| bit.index());
                channels.all(|channel| (channel ^ crowd.ilog2() as usize) & !bits == 0)
            })
        };
        let is_to_blame = |wire: Wire, channels: u64| match wire {
            Wire::Select(bit) => differ_in(1 << bit),
            Wire::Bank(_) => differ_in(0b11_0000) && self.alone & channels == 0,
            Wire::Row(_) => differ_in(0b11_1000) && self.alone & channels == 0,
            Wire::Clock => first == u64::MAX,
            _ => false,
        };
        let culprit = (wiring.wires().into_iter())
            .filter(|_| crowds().count() > 1 || first == u64::MAX)
            .find(|&(wire, _)| is_to_blame(wire, channels_behind(wire, &wiring.sensors.circuit)));
        Some(match culprit {
            Some((wire, pin)) => format!(
                "One piece shows on several squares at once, because {wire} never switches. The \
                 wire on pin {} is loose or shorted.",
                wiring.pin_name(pin)
            ),
            None => format!(
                "One piece shows on several sensors at once: {}. Look for a bridge between their \
                 wires, or raise sensors.settle_us.",
                list_sensors(first, &wiring.sensors.order)
            ),
        })
    }
}

/// The wires that each serve a group of sensors, with their pins and channels.
fn groups(wiring: &Wiring) -> impl Iterator<Item = (Wire, String, u64)> {
    let wires = wiring.wires().into_iter();
    let groups = wires.map(|(wire, pin)| {
        (wire, wiring.pin_name(pin), channels_behind(wire, &wiring.sensors.circuit))
    });
    groups.filter(|&(_, _, channels)| channels != 0)
}

fn channels_behind(wire: Wire, circuit: &Circuit) -> u64 {
    match (wire, circuit) {
        (Wire::Common(_), Circuit::Multiplexers { input_pins, .. }) if input_pins.len() == 1 => 0,
        (Wire::Common(bank) | Wire::Bank(bank), _) => {
            let ways = circuit.group_size();
            u64::MAX >> (64 - ways) << (ways * bank)
        }
        (Wire::Row(row), _) => 0xff << (8 * row),
        (Wire::Column(column), _) => 0x0101_0101_0101_0101 << column,
        _ => 0,
    }
}

fn list_sensors(channels: u64, order: &SensorOrder) -> String {
    let name = |channel: usize| format!("{} (channel {channel})", order.squares()[channel]);
    Bitboard(channels).into_iter().map(|bit| name(bit.index())).collect::<Vec<_>>().join(", ")
}
