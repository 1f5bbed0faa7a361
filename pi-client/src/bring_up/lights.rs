//! Has a person watch the LEDs, and show with pieces where each one lies.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use torres_common::Bitboard;
use torres_pi_core::rig::{Light, LightCircuit, LightOrder, LightWiring, Wiring};

use super::Workbench;
use super::person::{Question, Request};
use super::route::Route;
use super::workbench::diagnose;
use crate::stdout::say;

/// The running light stays on a square for this many of the workbench's polls.
pub(super) const POLLS_PER_SQUARE: usize = 20;

/// One LED in this many shows that they work. Plain LEDs cannot all be lit at once.
const SAMPLE_EVERY: usize = 10;

/// How often a person is asked about one LED, if their pieces make no sense.
const TRIES: usize = 3;

/// Comes first, so that nobody is asked about each LED of a chain that is dead.
pub(super) fn ensure_they_light(
    bench: &mut Workbench,
    board: &Wiring,
    wiring: &LightWiring,
) -> Result<()> {
    bench.hardware.show(wiring.frame(|led| led.is_multiple_of(SAMPLE_EVERY).then_some(Light::To)));
    let are_lit = bench.ask(Question::LedsAreLit);
    darken(bench, wiring);
    match &wiring.circuit {
        _ if are_lit? => Ok(()),
        LightCircuit::Ws2812 { data_pin } => diagnose(format!(
            "The LEDs stay dark. Check their 5 V and their ground, and that pin {} leads to DIN of \
             the first, not to DOUT of the last.",
            board.pin_name(*data_pin)
        )),
        LightCircuit::Matrix(_) => diagnose(
            "The LEDs stay dark. Check the three wires to the shift registers, and row_active and \
             column_active in [lights.circuit].",
        ),
    }
}

/// Runs a light over the board, and returns whether it went the way that it should.
pub(super) fn lie_in_order(
    bench: &mut Workbench,
    wiring: &LightWiring,
    LightOrder(order): &LightOrder,
) -> Result<bool> {
    let (route, mut polls) = (Route::ByRanks.squares(), 0_usize);
    let watched = bench.watch(Request::WatchLights, |hardware| {
        if polls.is_multiple_of(POLLS_PER_SQUARE) {
            let square = route[polls / POLLS_PER_SQUARE % route.len()];
            hardware.show(wiring.frame(|led| order[led].contains(square).then_some(Light::To)));
        }
        polls += 1;
    });
    darken(bench, wiring);
    watched?;
    bench.ask(Question::LightKeptToRoute)
}

/// A few LEDs tell the usual orders apart. Only for another is each one asked about.
pub(super) fn learn_order(bench: &mut Workbench, wiring: &LightWiring) -> Result<LightOrder> {
    let mut found = BTreeMap::new();
    let mut candidates = LightOrder::usual(wiring.layout, wiring.count());
    candidates.extend(wiring.order.clone());
    while let Some(led) = most_telling_led(&candidates) {
        let squares = locate(bench, wiring, led)?;
        candidates.retain(|order| order.0[led] == squares);
        found.insert(led, squares);
    }
    if let Some(order) = candidates.pop()
        && lie_in_order(bench, wiring, &order)?
    {
        return Ok(order);
    }
    say("  The LEDs lie in none of the usual orders, so each is lit in turn.");
    let place = |led| found.get(&led).map_or_else(|| locate(bench, wiring, led), |&it| Ok(it));
    let order = LightOrder((0..wiring.count()).map(place).collect::<Result<_>>()?);
    if !lie_in_order(bench, wiring, &order)? {
        return diagnose(
            "Some LED is not where the pieces showed it, or a square has none. Check lights.count \
             and lights.layout, and try again.",
        );
    }
    Ok(order)
}

/// The LED that these orders put in the most places, unless they all agree.
fn most_telling_led(orders: &[LightOrder]) -> Option<usize> {
    let places = |led: usize| orders.iter().map(|it| it.0[led].0).collect::<BTreeSet<_>>().len();
    let led = (0..orders.first()?.0.len()).min_by_key(|&led| Reverse(places(led)))?;
    (places(led) > 1).then_some(led)
}

/// The squares that one LED serves.
fn locate(bench: &mut Workbench, wiring: &LightWiring, led: usize) -> Result<Bitboard> {
    for _ in 0..TRIES {
        bench.hardware.show(wiring.frame(|other| (other == led).then_some(Light::To)));
        let marked = bench.request(Request::MarkLed(wiring.layout));
        darken(bench, wiring);
        let squares = marked.map(|()| bench.scan())?;
        if wiring.layout.has_place(squares) {
            return Ok(squares);
        }
        let names: Vec<_> = squares.into_iter().map(|square| square.to_string()).collect();
        say(format_args!(
            "  No single LED lies where the sensors detect pieces: {}.",
            names.join(" ")
        ));
    }
    diagnose(
        "If more than one LED was lit, check row_active and column_active in [lights.circuit]. \
         Otherwise check lights.layout, and run `torres-pi doctor --only sensors`.",
    )
}

fn darken(bench: &mut Workbench, wiring: &LightWiring) {
    bench.hardware.show(wiring.frame(|_| None));
}
