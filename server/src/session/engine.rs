//! The engine's turn.

use std::time::Duration;

use torres_common::{Move, Outcome, Reason};
use torres_engine::{Limits, Score, TimeLeft};

use super::{Brain, Player, Seat, Session};

/// The longest that the engine thinks without a clock. Lower levels answer much sooner.
const MOVE_TIME: Duration = Duration::from_secs(2);
/// The longest that it thinks with one. Nobody wants to wait minutes for a machine.
const MOVE_TIME_ON_CLOCK: Duration = Duration::from_secs(10);
/// How long each position stays on show when no person or robot slows two engines down.
const PACE: Duration = Duration::from_millis(600);

/// The move that the engine chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The move.
    pub mv: Move,
    /// How the engine thinks it stands, which decides whether it accepts a draw.
    pub score: Score,
}

impl Session {
    /// How the engine should search, if a move is wanted from it. It may begin while the robot is
    /// still arranging the position.
    pub(crate) fn poll_search(&self, now: Duration) -> Option<(Brain, Limits)> {
        let mover = self.record.mover();
        let Player::Engine(brain) = self.record.seat(mover).player else { return None };
        if self.record.is_over() || self.record.turn.is_paused || self.reply.is_some() {
            return None;
        }
        let clock = self.clocks(now).zip(self.record.time_control).map(|(clocks, control)| {
            TimeLeft::new(clocks.remaining[mover.index()], control.increment)
        });
        let move_time = if clock.is_some() { MOVE_TIME_ON_CLOCK } else { MOVE_TIME };
        Some((brain, Limits { move_time: Some(move_time), clock, ..Limits::default() }))
    }

    /// Tells positions apart, even at one ply.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// The engine's move, if it is waiting to be played.
    pub(crate) fn held_move(&self) -> Option<Move> {
        self.reply.map(|reply| reply.mv)
    }

    /// Stops the engine's clock and holds its move until the position has been shown.
    pub(crate) fn handle_reply(&mut self, reply: Reply, now: Duration) {
        if self.record.game.position().is_legal(reply.mv) {
            self.reply = Some(reply);
            self.update_clock(now);
        } else {
            self.handle_search_failure(now);
        }
    }

    /// Pauses the game, where searching again at once would fail for ever.
    pub(crate) fn handle_search_failure(&mut self, now: Duration) {
        tracing::error!(game = self.id(), "the engine gave no legal move, so the game is paused");
        self.set_paused(true, now);
    }

    pub(super) fn reply_at(&self) -> Option<Duration> {
        self.reply.filter(|_| !self.record.turn.is_paused)?;
        let is_unchecked =
            self.record.board.is_none() && self.record.seats.iter().all(Seat::is_engine);
        Some(self.shown_since? + if is_unchecked { PACE } else { Duration::ZERO })
    }

    pub(super) fn play_reply(&mut self, now: Duration) {
        let Some(Reply { mv, score }) = self.reply else { return };
        let (Score::Centipawns(advantage) | Score::Mate(advantage)) = score;
        if self.record.draw_offer.is_some() && advantage <= 0 {
            self.end(Outcome::draw(Reason::Agreement), now);
        } else if self.play(mv, self.spent(now), now).is_err() {
            // The move is known to be legal, so it came too late.
            self.flag(now);
        }
    }
}
