//! An evening at the board, with every kind of fault.

use std::time::Duration;

use anyhow::{Result, ensure};
use torres_pi::config::Config;

use crate::faults::Faults;
use crate::person::Person;
use crate::referee::Referee;
use crate::world::TICK;
use crate::{Tally, World, page};

/// Play that stands still for this long, while the page can guide it, is stuck.
const PATIENCE: Duration = Duration::from_secs(900);

/// The engine's moves only have to be legal, and its search would take much of the time.
const SEARCH_NODES: u64 = 200;

/// Pulses take most of a seed's time. So most boards run in full steps, which need a quarter of them
/// and place a piece less exactly.
const FULL_STEPS_PER_MM: f64 = 5.0;
const SEEDS_PER_MICROSTEPPING: u64 = 16;

/// Enough for a board to send all that it has over a sound link.
const DRAIN_MS: u64 = 3000;

/// Plays one game or several. It fails if a move is misread or missing from the history, if the
/// board is content with a wrong table or doubts a right one without cause, or if play gets stuck.
pub fn soak(seed: u64, is_verbose: bool) -> Result<Tally> {
    let mut config = Config::default();
    if !seed.is_multiple_of(SEEDS_PER_MICROSTEPPING) {
        config.build.motion.steps_per_mm = FULL_STEPS_PER_MM;
    }
    let mut world = World::of(config, seed)?;
    world.is_verbose = is_verbose;
    world.server.think_ms = 0..=3000;
    world.server.nodes = Some(SEARCH_NODES);
    world.run_until(|world| world.server.board().is_some())?;
    page::start_game(&mut world)?;
    world.run_until(|world| world.board_game().is_some())?;

    let mut faults = Faults::choose(&mut world);
    world.referee = Referee::new(faults.has_mishaps());
    let mut person = Person::new(&faults, &mut world);
    let (mut plies, mut moved_at) = (0, world.now);
    while !person.is_done() {
        faults.strike(&mut world, person.wants_to_play(plies))?;
        person.notice_interruption(&mut world);
        person.act(&mut world)?;
        world.step()?;
        person.notice_interruption(&mut world);
        world.watch()?;
        if world.scoresheets.plies() > plies {
            (plies, moved_at) = (world.scoresheets.plies(), world.now);
        } else if !world.is_connected() {
            moved_at += TICK;
        }
        ensure!(world.now < moved_at + PATIENCE, "stuck; the board says {:?}", world.status());
    }

    faults.end(&mut world)?;
    world.run_for(DRAIN_MS)?;
    let history = world.server.history()?;
    let games: Vec<_> = history.iter().map(|record| record.game.clone()).collect();
    world.scoresheets.check(&games)?;
    for record in history {
        match record.kept_from {
            Some(_) => world.tally.count("games kept from the board's own record"),
            None => world.tally.count_game(&record.game),
        }
    }
    world.tally.add("minutes of play", world.now.as_secs() / 60);
    Ok(world.tally)
}
