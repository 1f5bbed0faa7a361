//! The course of play at the table, and how long the player may still change what they last did.

use std::time::Duration;

use torres_common::{Bitboard, Game, Move, Position};

use super::intent::{could_begin_castling, could_slide_on};
use super::timer::Timer;
use crate::table::Layout;
use crate::timers::Timers;
use crate::timing::{Timing, ms};

#[derive(Debug, Default)]
pub(super) struct Turn {
    /// When the side to move could first see the position.
    pub(super) began_at: Duration,
    /// When a move that was made for the other side was read, with hands still at work.
    pub(super) relayed_at: Option<Duration>,
    /// When a hand last changed the table.
    pub(super) touched_at: Duration,
    /// When the button was last pressed to no effect.
    pub(super) asked_at: Option<Duration>,
    /// When the kings came to the centre, once that has been acted on.
    pub(super) result_shown_at: Option<Duration>,
    /// Whether the last thing that hands did to the game was a takeback.
    pub(super) has_taken_back: bool,
    /// Whether the last move may have gone to Lichess.
    pub(super) is_committed: bool,
    /// Where pieces may have changed places since the game ended. Whoever does that is setting up,
    /// so it is a doubt only if another game comes before they are done.
    pub(super) shuffled: Bitboard,
    last_move: Option<LastMove>,
}

/// What is needed to make the player's last move again, differently.
#[derive(Clone, Debug)]
pub(super) struct LastMove {
    pub(super) mv: Move,
    pub(super) ply: usize,
    pub(super) before: Position,
    pub(super) layout_before: Layout,
    pub(super) turn_began_at: Duration,
    pub(super) landed_at: Duration,
    pub(super) accepted_at: Duration,
    /// Where hands put pieces down for it, or since the move before.
    pub(super) put_down: Bitboard,
    /// Whether a promoted pawn was exchanged for a real piece.
    pub(super) swapped: bool,
    /// Whether it is a capture so quick that the victim may only have wobbled.
    pub(super) is_doubtful_capture: bool,
}

impl Turn {
    /// A game begins, so nothing that hands did before can be changed.
    pub(super) fn reset(&mut self, timers: &mut Timers<Timer>) {
        *self = Self::default();
        timers.stop(Timer::Correction);
        timers.stop(Timer::HalfTakeBack);
    }

    /// Notes a move, and gives the player time to finish it differently.
    pub(super) fn add_move(&mut self, made: LastMove, timing: &Timing, timers: &mut Timers<Timer>) {
        let wait_ms = match made.mv.promotion() {
            Some(_) => timing.promotion_ms,
            None if could_slide_on(&made.before, made.mv) => timing.slide_ms,
            None => 0,
        };
        let may_change = made.is_doubtful_capture || could_begin_castling(&made.before, made.mv);
        let commit_ms = wait_ms.max(if may_change { timing.slide_ms } else { 0 });
        timers.start(Timer::Correction, ms(wait_ms));
        timers.start(Timer::Commit, ms(commit_ms));
        timers.stop(Timer::HalfTakeBack);
        (self.has_taken_back, self.is_committed) = (false, false);
        self.began_at = made.landed_at;
        self.last_move = Some(made);
    }

    /// Notes that the promoted pawn was swapped, and gives the player time to say for what.
    pub(super) fn add_swap(&mut self, made: LastMove, timing: &Timing, timers: &mut Timers<Timer>) {
        timers.start(Timer::Commit, ms(timing.promotion_ms));
        self.last_move = Some(made);
    }

    /// Notes a takeback that was done `at` a time, and gives the player `wait` to undo more.
    pub(super) fn add_takeback(
        &mut self,
        at: Duration,
        wait: Duration,
        timers: &mut Timers<Timer>,
    ) {
        timers.start(Timer::Correction, wait);
        timers.start(Timer::HalfTakeBack, wait);
        (self.began_at, self.last_move, self.has_taken_back) = (at, None, true);
    }

    /// The player's last move, if it is what led to this ply of the game.
    pub(super) fn last_move_in(&self, game: &Game, ply: usize) -> Option<&LastMove> {
        self.last_move.as_ref().filter(|last| {
            last.ply + 1 == ply && game.history().nth(last.ply) == Some((&last.before, last.mv))
        })
    }
}

impl LastMove {
    /// The four promotions, queen first, if this is one of them.
    pub(super) fn promotions(&self) -> Vec<Move> {
        let is_sibling = |mv: &Move| (mv.from(), mv.to()) == (self.mv.from(), self.mv.to());
        let mut moves = self.before.legal_moves().to_vec();
        moves.retain(|mv| is_sibling(mv) && mv.promotion().is_some());
        moves.sort_by_key(|mv| std::cmp::Reverse(mv.promotion().map(|role| role.index())));
        moves
    }

    /// The same move with its pawn swapped, if it promoted and a piece has `landed` there since.
    pub(super) fn swapped_by(&self, landed: Bitboard) -> Option<Self> {
        let is_swap = self.mv.promotion().is_some() && landed.contains(self.mv.to());
        is_swap.then(|| Self { swapped: true, ..self.clone() })
    }

    pub(super) fn think_ms(&self) -> u32 {
        let thought = self.landed_at.saturating_sub(self.turn_began_at);
        thought.as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub(super) fn layout_after(&self) -> Layout {
        let mut layout = self.layout_before.clone();
        let swapped = if self.swapped { self.mv.to().into() } else { Bitboard::EMPTY };
        layout.follow_hands(&self.before.after(self.mv), swapped);
        layout
    }
}
