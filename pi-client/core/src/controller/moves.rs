//! Turns what was read into actions, and holds the robot back while the player may go on.

use std::time::Duration;

use torres_common::{Bitboard, Game, Move, Position};

use super::timing::ms;
use super::{Action, ActionKind, Controller, Output};
use crate::reader::{Deed, Story, could_slide_on};
use crate::rig::Signal;
use crate::table::Layout;

/// The course of play at the table.
#[derive(Debug, Default)]
pub(super) struct Turn {
    /// When the side to move could first see the position.
    pub(super) began_at: Duration,
    /// When the server last changed the game.
    pub(super) stated_at: Duration,
    /// When a hand last changed the table.
    pub(super) touched_at: Duration,
    /// When the button was last pressed to no effect.
    pub(super) asked_at: Option<Duration>,
    pub(super) robot_waits_until: Duration,
    /// Until then the server is not told that the table is ready, so its engine does not move.
    pub(super) server_waits_until: Duration,
    /// The position's hash and whether the game had ended, when that was last signalled.
    pub(super) announced: Option<(u64, bool)>,
    pub(super) last_move: Option<LastMove>,
}

/// What is needed to make the player's last move again, differently.
#[derive(Clone, Debug)]
pub(super) struct LastMove {
    pub(super) mv: Move,
    pub(super) accepted_at: Duration,
    /// How often the button was pressed for it, which picks the piece in a promotion.
    pub(super) presses: usize,
    ply: usize,
    before: Position,
    layout_before: Layout,
    turn_began_at: Duration,
    landed_at: Duration,
    /// Whether a promoted pawn was exchanged for a real piece.
    swapped: bool,
}

impl Turn {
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

    pub(super) fn before(&self) -> &Position {
        &self.before
    }

    fn layout_after(&self) -> Layout {
        let mut layout = self.layout_before.clone();
        let swapped = if self.swapped { self.mv.to().into() } else { Bitboard::EMPTY };
        layout.follow_hands(&self.before.after(self.mv), swapped);
        layout
    }
}

impl Controller {
    /// Acts on the first deed of a story.
    pub(super) fn accept(&mut self, story: &Story) {
        let Some(reader) = self.reader() else { return };
        let (now, landed_at) = (self.agenda.now, story.first_done_at());
        let layout = match (story.first(), self.last_move()) {
            (Deed::TakeBack { ply }, _) => self.take_back(ply),
            (Deed::Amend(mv), Some(last)) => {
                self.amend(LastMove { mv, landed_at, accepted_at: now, ..last.clone() })
            }
            (Deed::Play(mv) | Deed::Amend(mv), _) => self.play(LastMove {
                mv,
                accepted_at: now,
                presses: 0,
                ply: reader.ply,
                before: reader.position.clone(),
                layout_before: self.belief.layout().clone(),
                turn_began_at: self.turn.began_at,
                landed_at,
                swapped: false,
            }),
        };
        self.belief.follow(story, layout);
    }

    /// The player's last move, while the table still shows it.
    pub(super) fn last_move(&self) -> Option<&LastMove> {
        let reader = self.reader()?;
        self.turn.last_move_in(reader.game, reader.ply)
    }

    /// Makes the last move this promotion, and gives the player time to swap the pawn.
    pub(super) fn promote(&mut self, mv: Move) {
        let Some(last) = self.last_move() else { return };
        if last.mv == mv {
            self.turn.robot_waits_until = self.agenda.now + ms(self.timing.promotion_ms);
            return self.agenda.signal(Signal::MoveAccepted);
        }
        let promoted = self.amend(LastMove { mv, ..last.clone() });
        self.belief.relabel(promoted);
    }

    /// A pawn that is lifted and put down again just after promoting has been swapped.
    pub(super) fn notice_swapped_pawn(&mut self, touched: Bitboard) {
        let is_swap =
            |last: &&LastMove| last.mv.promotion().is_some() && touched.contains(last.mv.to());
        if let Some(last) = self.last_move().filter(is_swap) {
            let last = LastMove { swapped: true, ..last.clone() };
            self.belief.relabel(last.layout_after());
            self.turn.last_move = Some(last);
            self.arranger.forget_plan();
        }
    }

    /// Sends an action, and behaves as if the server had accepted it.
    pub(super) fn act(&mut self, ply: usize, kind: ActionKind) {
        let game_id = self.stated.as_ref().map(|stated| stated.id.clone()).unwrap_or_default();
        let action = Action { game_id, ply, kind };
        action.apply(&mut self.stated);
        self.agenda.outputs.push_back(Output::Act(action));
        self.turn.stated_at = self.agenda.now;
    }

    fn play(&mut self, made: LastMove) -> Layout {
        let thought = made.landed_at.saturating_sub(made.turn_began_at);
        let kind = ActionKind::Move {
            uci: made.before.uci(made.mv).to_string(),
            fen: made.before.after(made.mv).fen(),
            think_ms: thought.as_millis().try_into().unwrap_or(u32::MAX),
        };
        self.act(made.ply, kind);
        self.agenda.signal(Signal::MoveAccepted);
        self.arranger.stand_down();

        let wait_ms = match made.mv.promotion() {
            Some(_) => self.timing.promotion_ms,
            None if could_slide_on(&made.before, made.mv) => self.timing.slide_ms,
            None => 0,
        };
        self.turn.robot_waits_until = self.agenda.now + ms(wait_ms);
        self.turn.server_waits_until = Duration::ZERO;
        self.turn.began_at = made.landed_at;
        self.turn.last_move.insert(made).layout_after()
    }

    fn amend(&mut self, made: LastMove) -> Layout {
        self.act(made.ply, ActionKind::TakeBack { fen: made.before.fen() });
        self.play(made)
    }

    fn take_back(&mut self, ply: usize) -> Layout {
        let mut layout = self.belief.layout().clone();
        let Some(position) = self.stated.as_ref().and_then(|s| s.game.position_at(ply)).cloned()
        else {
            return layout;
        };
        self.act(ply, ActionKind::TakeBack { fen: position.fen() });
        self.agenda.signal(Signal::MoveAccepted);
        self.arranger.stand_down();

        // With the opponent's move undone, the player is about to undo their own.
        let is_half_done = self.stated.as_ref().is_some_and(|stated| !stated.awaits_board());
        let wait_ms = if is_half_done { self.timing.takeback_ms } else { 0 };
        self.turn.robot_waits_until = self.agenda.now + ms(wait_ms);
        self.turn.server_waits_until = self.turn.robot_waits_until;
        self.turn.began_at = self.belief.still_since();
        self.turn.last_move = None;
        layout.follow_hands(&position, Bitboard::EMPTY);
        layout
    }
}
