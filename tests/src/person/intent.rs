//! What a person meant to do, to be held against what the board has read.

use anyhow::{Result, ensure};
use torres_common::{Game, Move, Position, Uci};
use torres_pi_core::controller::StatedGame;

use crate::World;

#[derive(Default)]
pub(super) struct Intents {
    /// The moves that are settled: seen on the table and, if their own, as they meant them.
    settled: Vec<Move>,
    meant: Option<Meant>,
    /// Unless the board restarts more often than this, the game must come to rest at `settled`.
    stands_still: Option<u64>,
    /// The id of the game, once it is over. Any touch of the starting position then begins another.
    ended: Option<String>,
}

/// A move that the person has made, and has not seen the board confirm yet.
struct Meant {
    mv: Move,
    uci: Uci,
    game_id: String,
    was_acknowledged: bool,
    /// How often the board had restarted. One that was off may have missed a part of the move.
    restarts: u64,
    /// Whether a dropped piece lay on the sensor of the square that the move leaves.
    was_beside_stray: bool,
}

impl Intents {
    pub(super) fn play(&mut self, position: &Position, mv: Move, world: &World) {
        let uci = position.uci(mv);
        world.log(|| format!("the person plays {uci}"));
        let stated = world.client().and_then(|client| client.game());
        self.meant = Some(Meant {
            mv,
            uci,
            game_id: stated.map(|stated| stated.id.clone()).unwrap_or_default(),
            was_acknowledged: false,
            restarts: world.restarts(),
            was_beside_stray: world.sight().is_crowded(mv.from()),
        });
    }

    /// Out of turn, the robot may be first, and then the takeback may come to nothing.
    pub(super) fn take_back(&mut self, ply: usize, is_in_turn: bool, world: &World) {
        self.settled.truncate(ply);
        self.stands_still = is_in_turn.then(|| world.restarts());
    }

    pub(super) fn change_nothing(&mut self, world: &World) {
        self.stands_still = Some(world.restarts());
    }

    /// Whether a takeback or an illegal move has yet to be put right.
    pub(super) fn awaits_rest(&self) -> bool {
        self.stands_still.is_some()
    }

    /// Another game begins. Says whether a move was under way.
    pub(super) fn forget(&mut self) -> bool {
        std::mem::take(self).meant.is_some()
    }

    pub(super) fn meant(&self) -> Option<(Move, Uci)> {
        self.meant.as_ref().map(|meant| (meant.mv, meant.uci))
    }

    /// The move that was meant, unless the board has it.
    pub(super) fn unread(&self, world: &World) -> Option<(Move, Uci)> {
        let read = world.board_game().and_then(|game| game.moves().get(self.settled.len()));
        self.meant().filter(|(mv, _)| read != Some(mv))
    }

    /// Whether the board has read nothing since the moves that are settled.
    pub(super) fn is_at_turn(&self, game: &Game) -> bool {
        game.ply() == self.settled.len()
    }

    /// Call it in each tick.
    pub(super) fn watch(&mut self, world: &World) {
        if let Some(stated) = world.client().and_then(|client| client.game()) {
            if self.ended.as_ref().is_some_and(|id| *id != stated.id) {
                self.forget();
            } else if self.ended.is_some() != stated.game.outcome().is_some() {
                self.ended = stated.game.outcome().map(|_| stated.id.clone());
            }
        }
        if let Some(meant) = self.meant.as_mut().filter(|meant| !meant.was_acknowledged) {
            let record = world.server.record().filter(|it| it.id.as_str() == meant.game_id);
            let stored = record.map_or(&[][..], |record| record.game.moves());
            meant.was_acknowledged = stored.get(self.settled.len()) == Some(&meant.mv)
                && world.board_game().is_some_and(|game| game.moves() == stored);
        }
    }

    /// Fails unless the game, which is at rest, is as it was meant.
    pub(super) fn check_record(&mut self, stated: &StatedGame, world: &mut World) -> Result<()> {
        let game = &stated.game;
        ensure!(game.moves().starts_with(&self.settled), "a settled move is lost");
        if self.stands_still.take() == Some(world.restarts()) {
            ensure!(game.moves() == self.settled, "a takeback or an illegal move was misread");
        }
        if let Some(meant) = self.meant.take() {
            let read = game.moves().get(self.settled.len());
            if read != Some(&meant.mv) {
                ensure!(!meant.was_acknowledged, "the acknowledged move {} is lost", meant.uci);
                let was_off = world.restarts() > meant.restarts;
                // A part of it may stand: a slide up to its pause, or the rook's half of castling.
                let is_part =
                    |read: &Move| meant.mv.is_castling() || read.from() == meant.mv.from();
                let is_excused =
                    read.map_or(was_off || meant.was_beside_stray, |read| was_off && is_part(read));
                ensure!(is_excused, "{} was read as {read:?}", meant.uci);
                world.tally.count(match was_off {
                    true => "moves cut short by a power cut",
                    false => "moves put back because a stray piece covered a sensor",
                });
            }
        }
        self.settled = game.moves().to_vec();
        Ok(())
    }
}
