//! The configuration as its file lays it out.

use std::path::PathBuf;

use serde::Deserialize;
use torres_pi_core::build::{Build, Geometry, Magnet, Motion};
use torres_pi_core::controller::Timing;
use torres_pi_core::rig::{
    CoilWiring, EndStopWiring, MotorWiring, PanelWiring, SensorWiring, Wiring,
};

use super::Config;

/// Lists the tables one by one, since serde cannot refuse unknown keys in a flattened struct.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Tables {
    board_id: Option<String>,
    server: Option<String>,
    data: Option<PathBuf>,
    geometry: Geometry,
    motion: Motion,
    magnet: Magnet,
    motors: MotorWiring,
    end_stops: EndStopWiring,
    coil: CoilWiring,
    sensors: SensorWiring,
    panel: PanelWiring,
    timing: Timing,
}

impl From<Tables> for Config {
    fn from(tables: Tables) -> Self {
        let Tables { geometry, motion, magnet, motors, end_stops, coil, sensors, panel, .. } =
            tables;
        Self {
            path: None,
            board_id: tables.board_id,
            server: tables.server,
            data: tables.data,
            timing: tables.timing,
            build: Build { geometry, motion, magnet },
            wiring: Wiring { motors, end_stops, coil, sensors, panel },
        }
    }
}
