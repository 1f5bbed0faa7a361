//! What a person's hands are about to do.

use std::collections::VecDeque;
use std::time::Duration;

use anyhow::Result;
use torres_common::{Piece, Role, Square};
use torres_pi_core::table::Point;

use crate::World;
use crate::page::Page;

/// How far from the centre of a square a person puts a piece.
const SLOPPINESS_MM: f64 = 3.0;

/// A gesture is recent for as long as the board may wait before it accepts a move.
const RECENT: Duration = Duration::from_millis(2500);

/// One movement of a hand. A person has two.
#[derive(Clone, Copy, Debug)]
pub(super) enum Gesture {
    /// Takes what stands on the square into this hand.
    Lift(usize, Square),
    /// Takes a piece of this kind from off the board into this hand.
    Fetch(usize, Piece),
    /// Takes the piece with this id into this hand.
    Pick(usize, u32),
    Put(usize, Square),
    /// Puts the piece beside the board: mostly where the page says, sometimes not.
    PutAway(usize),
    Button,
    Wait,
}

#[derive(Default)]
pub(super) struct Script {
    /// Each with the pause before it.
    gestures: VecDeque<(Duration, Gesture)>,
    hands: [Option<u32>; 2],
    /// Whether these gestures began out of turn, so that the robot may have begun as well.
    pub(super) is_out_of_turn: bool,
    last_at: Duration,
    touched_at: Duration,
}

impl Script {
    pub(super) fn then(&mut self, pause_ms: u64, gesture: Gesture) -> &mut Self {
        self.gestures.push_back((Duration::from_millis(pause_ms), gesture));
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.gestures.is_empty()
    }

    /// A person who is out of turn stops at the signal, and lays down what they hold.
    pub(super) fn heed_mismatch(&mut self) {
        if std::mem::take(&mut self.is_out_of_turn) {
            self.gestures.clear();
            self.then(100, Gesture::PutAway(0)).then(0, Gesture::PutAway(1));
        }
    }

    pub(super) fn is_fresh(&self, world: &World) -> bool {
        world.now < self.touched_at + RECENT
    }

    pub(super) fn rest_until(&mut self, time: Duration) {
        self.last_at = time;
    }

    /// Makes the gestures that are due, and says whether the person is still busy.
    pub(super) fn run(&mut self, world: &mut World) -> Result<bool> {
        while let Some(&(pause, gesture)) = self.gestures.front()
            && world.now >= self.last_at + pause
        {
            self.gestures.pop_front();
            world.log(|| format!("  {gesture:?}"));
            self.make(gesture, world)?;
            (self.last_at, self.touched_at) = (world.now, world.now);
        }
        self.is_out_of_turn &= !self.is_empty();
        // A glance comes only after the sensors have had time to notice.
        Ok(!self.is_empty() || world.now < self.last_at.max(self.touched_at + super::GLANCE))
    }

    fn make(&mut self, gesture: Gesture, world: &mut World) -> Result<()> {
        match gesture {
            Gesture::Lift(hand, square) => {
                self.hands[hand] = world.sight().on(square).map(|piece| piece.id);
                self.hands[hand].map(|id| world.table.lift(id)).transpose()?;
            }
            Gesture::Fetch(hand, piece) => {
                let (mut luck, sight) = (world.rng.fork(), world.sight());
                // Always to take the first could move one piece to and fro for ever.
                let misplaced = || luck.choice(sight.misplaced(piece, world.board_game()?));
                let stand_in = || sight.spare(Piece { role: Role::Pawn, ..piece });
                let found = sight.spare(piece).or_else(misplaced).or_else(stand_in);
                // The robot may have moved it meanwhile. If it stays missing, play gets stuck.
                world.referee.note_hand_in_parking();
                found.map(|found| self.make(Gesture::Pick(hand, found.id), world)).transpose()?;
            }
            Gesture::Pick(hand, id) => {
                let sight = world.sight();
                if sight.piece(id).is_some_and(|piece| !sight.is_on_board(&piece)) {
                    world.referee.note_hand_in_parking();
                }
                self.hands[hand] = Some(id);
                world.table.lift(id)?;
            }
            Gesture::Put(hand, square) => {
                let (angle, mm) = (world.rng.f64() * 7.0, world.rng.f64() * SLOPPINESS_MM);
                let off_centre = Point::new(angle.cos(), angle.sin()) * mm;
                let at = world.config.build.geometry.centre(square) + off_centre;
                self.hands[hand].take().map(|id| put(id, at, world)).transpose()?;
            }
            Gesture::PutAway(hand) => {
                self.hands[hand].take().map(|id| put_away(id, world)).transpose()?;
            }
            Gesture::Button => world.table.press_button(),
            Gesture::Wait => {}
        }
        Ok(())
    }
}

/// Whatever lies in the way is taken off the table first.
fn put(id: u32, at: Point, world: &mut World) -> Result<()> {
    let in_the_way: Vec<u32> = world.sight().in_the_way(at).map(|piece| piece.id).collect();
    for other in in_the_way {
        world.table.place(other, world.sight().aside())?;
    }
    world.referee.note_put_on_square(id);
    Ok(world.table.place(id, at)?)
}

fn put_away(id: u32, world: &mut World) -> Result<()> {
    let (luck, pick) = (world.rng.usize(..10), world.rng.usize(..));
    let sight = world.sight();
    let piece = sight.piece(id).map(|piece| piece.piece);
    let mut free: Vec<_> = Page::of(world).iter().flat_map(Page::slots).collect();
    free.retain(|&(centre, _)| sight.in_the_way(centre).next().is_none());
    let shown = free.iter().find(|&&(_, next)| next == piece);
    let (what, slot) = match (luck, shown) {
        (2.., Some(shown)) => ("pieces put on the slot shown", Some(shown)),
        (1, _) if !free.is_empty() => ("pieces put on any slot", free.get(pick % free.len())),
        _ => ("pieces put off the table", None),
    };
    world.table.place(id, slot.map_or_else(|| sight.aside(), |&(centre, _)| centre))?;
    world.referee.note_hand_in_parking();
    world.tally.count(what);
    Ok(())
}
