//! Short versions of what `.ci/checks/soak` runs at length.

use torres_pi::config::Config;
use torres_tests::{World, exhibition, soak};

#[test]
fn games_survive_every_kind_of_fault() {
    for seed in 0..8 {
        soak(seed, false).unwrap_or_else(|error| panic!("seed {seed}: {error:#}"));
    }
}

#[test]
fn a_seed_plays_the_same_game_again() {
    assert_eq!(soak(8, false).unwrap(), soak(8, false).unwrap());
}

#[test]
fn engines_play_and_reset_without_a_collision() {
    let tight = Config::parse(include_str!("../../../pi-client/boards/tight.toml")).unwrap();
    for config in [Config::default(), tight] {
        let tally = exhibition(World::of(config, 1).unwrap(), 2).unwrap();
        assert_eq!(tally.of("positions checked"), tally.of("plies") + 2);
    }
}
