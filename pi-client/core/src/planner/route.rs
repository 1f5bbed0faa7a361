//! The shortest way for one piece between the others: A* over the tangents of their circles.

use std::cell::OnceCell;

use pathfinding::directed::astar::astar;

use super::Stroke;
use super::clearance::Clearance;
use super::orbit::{Orbit, Tangent};
use crate::table::Point;

/// What it costs to round one more piece, where the head slows a little, as a distance.
const BEND_MM: f64 = 2.0;

/// The radii of the hooks that turn a piece onto a diagonal, in the room that it has to swerve.
const HOOK_SWERVES: [f64; 2] = [1.0, 2.5];

/// The straight end of a hook.
const HOOK_TIP_MM: f64 = 0.3;

/// The orbits of the two ends. Two for each other piece follow, and then the hooks.
const START: usize = 0;
const GOAL: usize = 1;

/// The stroke that takes a piece the shortest way from one point to another.
pub(super) fn shortest(
    clearance: &Clearance,
    from: Point,
    to: Point,
    others: &[Point],
) -> Option<Stroke> {
    let map = Map::new(clearance, from, to, others);
    let hops = if map.clear_tangent(START, GOAL).is_some() {
        vec![Hop { from: START, to: GOAL }]
    } else {
        map.search()?
    };
    map.stroke(&hops)
}

/// A node of the search: the piece has come along the tangent from one orbit to another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Hop {
    from: usize,
    to: usize,
}

struct Map<'a> {
    clearance: &'a Clearance,
    others: &'a [Point],
    orbits: Vec<Orbit>,
    /// For each orbit, worked out when the search first gets there.
    junctions: Vec<OnceCell<Junction>>,
}

struct Junction {
    /// The clear tangents that leave the orbit, each with the orbit that it joins.
    exits: Vec<(usize, Tangent)>,
    /// The pieces that may be in the way of an arc.
    neighbours: Vec<Point>,
}

impl<'a> Map<'a> {
    fn new(clearance: &'a Clearance, from: Point, to: Point, others: &'a [Point]) -> Self {
        let ends = [from, to].map(|centre| Orbit { centre, radius_mm: 0.0 });
        let both_ways = |&centre| {
            [clearance.piece_mm, -clearance.piece_mm].map(|radius_mm| Orbit { centre, radius_mm })
        };
        let mut orbits: Vec<_> =
            ends.into_iter().chain(others.iter().flat_map(both_ways)).collect();
        orbits.extend(clearance.swerve_mm.into_iter().flat_map(|swerve_mm| hooks(to, swerve_mm)));
        let junctions = orbits.iter().map(|_| OnceCell::new()).collect();
        Self { clearance, others, orbits, junctions }
    }

    fn search(&self) -> Option<Vec<Hop>> {
        let goal = self.orbits[GOAL].centre;
        let rest_um =
            |&hop: &Hop| self.tangent(hop).map_or(0, |last| microns(last.end.distance(goal)));
        let start = Hop { from: START, to: START };
        let (hops, _) = astar(&start, |&hop| self.onward(hop), rest_um, |hop| hop.to == GOAL)?;
        Some(hops[1..].to_vec())
    }

    /// The hops that can follow one, each with its length and that of the arc that leads to it.
    fn onward(&self, hop: Hop) -> impl Iterator<Item = (Hop, u32)> + use<'_> {
        let (orbit, arrival) = (self.orbits[hop.to], self.tangent(hop));
        let Junction { exits, neighbours } = self.junction(hop.to);
        exits.iter().filter_map(move |&(to, exit)| {
            let mut length_mm = exit.length_mm;
            if let Some(arrival) = arrival {
                let arc = orbit.arc(arrival.heading, exit.heading)?;
                let is_clear = arc.headings().all(|heading| {
                    let piece = orbit.at(heading);
                    self.clearance.allows(piece, piece, heading, neighbours)
                });
                length_mm += is_clear.then_some((arc.radians * orbit.radius_mm).abs() + BEND_MM)?;
            }
            Some((Hop { from: hop.to, to }, microns(length_mm)))
        })
    }

    fn junction(&self, orbit: usize) -> &Junction {
        self.junctions[orbit].get_or_init(|| {
            let (centre, reach_mm) = (self.orbits[orbit].centre, self.clearance.reach_mm());
            let is_neighbour =
                |other: &Point| *other != centre && other.distance(centre) < reach_mm;
            Junction {
                exits: (GOAL..self.orbits.len())
                    .filter_map(|to| Some((to, self.clear_tangent(orbit, to)?)))
                    .collect(),
                neighbours: self.others.iter().copied().filter(is_neighbour).collect(),
            }
        })
    }

    fn tangent(&self, hop: Hop) -> Option<Tangent> {
        self.orbits[hop.from].tangent_to(&self.orbits[hop.to])
    }

    fn clear_tangent(&self, from: usize, to: usize) -> Option<Tangent> {
        self.tangent(Hop { from, to })
            .filter(|line| self.clearance.allows(line.start, line.end, line.heading, self.others))
    }

    /// A dragged piece always moves toward the head. So it follows a smooth curve exactly if the
    /// head stays one lag ahead of it, on the curve's tangent.
    fn stroke(&self, hops: &[Hop]) -> Option<Stroke> {
        let Clearance { lag_mm, lead_mm, .. } = *self.clearance;
        let first = self.tangent(*hops.first()?)?;
        let mut path = vec![first.start + first.heading * lead_mm];
        let mut heading = first.heading;
        for &hop in hops {
            let (orbit, line) = (self.orbits[hop.from], self.tangent(hop)?);
            let arc = orbit.arc(heading, line.heading)?;
            path.extend(arc.headings().map(|heading| orbit.at(heading) + heading * lag_mm));
            path.push(line.end + line.heading * lag_mm);
            heading = line.heading;
        }
        Some(Stroke { path })
    }
}

/// Small orbits that lead to the goal along a diagonal, where the head has the most room.
fn hooks(goal: Point, swerve_mm: f64) -> impl Iterator<Item = Orbit> {
    let diagonals = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
    diagonals.map(|(x, y)| Point::new(x, y).unit()).into_iter().flat_map(move |heading| {
        HOOK_SWERVES.into_iter().flat_map(|size| [size, -size]).map(move |size| {
            let radius_mm = size * swerve_mm;
            Orbit { centre: goal - heading * HOOK_TIP_MM + heading.left() * radius_mm, radius_mm }
        })
    })
}

/// The search needs costs that it can compare exactly.
fn microns(length_mm: f64) -> u32 {
    (length_mm * 1000.0) as u32
}
