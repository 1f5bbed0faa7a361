//! What goes wrong in a soak, and how often.

use anyhow::Result;
use torres_sim::Mishap;

use crate::World;
use crate::world::TICK;

/// The chance that a message is lost, that it is doubled, and that it is late.
const MESSAGE_HARM: f64 = 0.05;

type Fault = fn(&mut World) -> Result<()>;

/// Each fault, with the mean seconds between two of them. A ply takes about five.
const FAULTS: [(&str, f64, Fault); 9] = [
    ("sensor flickers", 1.0, |world| cause(world, Mishap::Flicker)),
    ("pieces dropped", 150.0, |world| cause(world, Mishap::DropPiece)),
    ("pieces not caught", 200.0, |world| cause(world, Mishap::MissGrab)),
    ("times that steps were lost", 400.0, |world| {
        let belt_mm = 2.0 + 58.0 * world.rng.f64();
        cause(world, Mishap::LoseSteps { belt_mm })
    }),
    ("outages", 150.0, |world| {
        let ms = world.rng.u64(..40_000);
        world.cut_link(ms);
        Ok(())
    }),
    ("restarts of the server", 200.0, |world| {
        let ms = world.rng.u64(..10_000);
        world.cut_link(ms);
        world.server.restart(world.now, &mut world.rng)
    }),
    ("power cuts", 250.0, |world| {
        let ms = world.rng.u64(..8000);
        world.cut_power(ms);
        Ok(())
    }),
    ("power cuts in the next write", 400.0, |world| {
        world.disk.tear_next_write(world.rng.f64());
        Ok(())
    }),
    ("times that the server's disk filled", 400.0, |world| {
        world.server.store.set_full(true);
        Ok(())
    }),
];

/// The mean seconds until the server's disk has room again.
const FULL_DISK_S: f64 = 5.0;

/// Gives each fault its chance for one tick.
pub(crate) fn strike(world: &mut World) -> Result<()> {
    let is_due = |world: &mut World, mean_s: f64| world.rng.f64() * mean_s < TICK.as_secs_f64();
    world.harm = MESSAGE_HARM;
    if is_due(world, FULL_DISK_S) {
        world.server.store.set_full(false);
    }
    for (name, mean_s, fault) in FAULTS {
        if is_due(world, mean_s) {
            world.tally.count(name);
            if mean_s > 1.0 {
                world.log(|| format!("fault: {name}"));
            }
            fault(world)?;
        }
    }
    Ok(())
}

fn cause(world: &mut World, mishap: Mishap) -> Result<()> {
    world.table.cause(mishap);
    Ok(())
}
