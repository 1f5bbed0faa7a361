//! The game as the board knows it, and the actions by which hands change it.

use std::time::Duration;

use torres_common::{Color, Move, Position};

use super::evidence::Snapshot;
use super::tidying::{Kind, Log, Reading};
use super::turn::LastMove;
use crate::game::{Action, ActionKind, StatedGame};

/// How a newly stated game relates to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Restatement {
    /// It is the same game, and keeps all its moves.
    Continued,
    /// The player's own move is back, so their takeback waits for the opponent's consent.
    TakeBackUndone,
    /// It is the same game, but has lost or changed moves.
    Rewritten,
    /// It is another game, or none.
    Replaced,
}

/// Each change gives the [`Action`] for the server, and is made at once, as if that had accepted
/// it. The log keeps what was read, so that tidying can be struck out again.
#[derive(Debug)]
pub(super) struct Scoresheet {
    stated: Option<StatedGame>,
    changed_at: Duration,
    log: Log,
    ids: fastrand::Rng,
}

impl Scoresheet {
    /// `seed` names new games.
    pub(super) fn new(stated: Option<StatedGame>, seed: u64) -> Self {
        let ids = fastrand::Rng::with_seed(seed);
        Self { stated, changed_at: Duration::ZERO, log: Log::default(), ids }
    }

    pub(super) fn stated(&self) -> Option<&StatedGame> {
        self.stated.as_ref()
    }

    /// When the game last changed.
    pub(super) fn changed_at(&self) -> Duration {
        self.changed_at
    }

    pub(super) fn log(&self) -> &Log {
        &self.log
    }

    pub(super) fn add_snapshot(&mut self, snapshot: Snapshot) {
        self.log.add_snapshot(snapshot);
    }

    /// Takes the game from elsewhere. `has_taken_back` says that hands last made a takeback.
    pub(super) fn restate(
        &mut self,
        now: Duration,
        stated: Option<StatedGame>,
        has_taken_back: bool,
    ) -> Restatement {
        let (old, new) = (self.stated.as_ref(), stated.as_ref());
        let restatement = match old.zip(new) {
            Some((old, new)) if old.id != new.id => Restatement::Replaced,
            Some((old, new)) if new.game.moves().starts_with(old.game.moves()) => {
                let has_move_again = old.awaits_board() && new.game.ply() > old.game.ply();
                match has_move_again && (has_taken_back || !new.is_online()) {
                    true => Restatement::TakeBackUndone,
                    false => Restatement::Continued,
                }
            }
            Some(_) => Restatement::Rewritten,
            None => Restatement::Replaced,
        };
        // Whoever ended the game on the page has seen its moves, so they were no tidying.
        let is_abandoned = old.is_some_and(|old| old.game.outcome().is_none())
            && new.is_some_and(StatedGame::is_abandoned);
        // Nor is a move that the opponent has answered with mate.
        let is_mated = old.zip(new).is_some_and(|(old, new)| {
            new.game.ply() > old.game.ply() && new.game.position().is_checkmate()
        });
        if restatement != Restatement::Continued || is_abandoned || is_mated {
            self.log.settle();
        }
        (self.stated, self.changed_at) = (stated, now);
        restatement
    }

    pub(super) fn play(&mut self, now: Duration, made: &LastMove) -> Action {
        self.log.add_reading(self.reading_of(made));
        self.enter(now, made)
    }

    /// Strikes out the last move, which was misread, and puts `made` in its place.
    pub(super) fn correct(&mut self, now: Duration, made: &LastMove) -> [Action; 2] {
        self.log.correct_reading(self.reading_of(made));
        let retraction = self.act(now, made.ply, ActionKind::TakeBack { fen: made.before.fen() });
        [retraction, self.enter(now, made)]
    }

    /// Goes back to `ply`, whose position the reading ends in.
    pub(super) fn take_back(&mut self, now: Duration, ply: usize, reading: Reading) -> Action {
        let fen = reading.after.fen();
        self.log.add_reading(reading);
        self.act(now, ply, ActionKind::TakeBack { fen })
    }

    /// Puts the game back to what the log says was `played`, if that differs. Gives its position.
    pub(super) fn restore(
        &mut self,
        now: Duration,
        played: fn(&Log) -> Option<&[Move]>,
    ) -> Option<(Action, Position)> {
        let (ply, kind) = ActionKind::restore(&self.stated()?.game, played(&self.log)?)?;
        let action = self.act(now, ply, kind);
        Some((action, self.stated()?.game.position().clone()))
    }

    /// Offers a draw, or resigns if the loser sits here. Nobody can claim a win.
    pub(super) fn declare(&mut self, now: Duration, winner: Option<Color>) -> Option<Action> {
        let stated = self.stated.as_ref()?;
        self.log.settle();
        let kind = match winner {
            Some(winner) => stated.sits_at_board(!winner).then_some(ActionKind::Resign(!winner))?,
            None => ActionKind::OfferDraw,
        };
        Some(self.act(now, stated.game.ply(), kind))
    }

    pub(super) fn start_game(&mut self, now: Duration) -> Action {
        let id = (0..12).map(|_| self.ids.digit(36)).collect();
        self.log.settle();
        self.act(now, 0, ActionKind::NewGame { id })
    }

    fn reading_of(&self, made: &LastMove) -> Reading {
        Reading {
            moves_before: self.stated.iter().flat_map(|it| it.game.moves()).copied().collect(),
            kind: Kind::Move,
            before: made.before.clone(),
            after: made.before.after(made.mv),
            begun_at: made.landed_at,
            landed_at: made.landed_at,
            put_down: made.put_down,
        }
    }

    fn enter(&mut self, now: Duration, made: &LastMove) -> Action {
        let (uci, fen) = (made.before.uci(made.mv).to_string(), made.before.after(made.mv).fen());
        self.act(now, made.ply, ActionKind::Move { uci, fen, think_ms: made.think_ms() })
    }

    fn act(&mut self, now: Duration, ply: usize, kind: ActionKind) -> Action {
        let game_id = self.stated().map(|stated| stated.id.clone()).unwrap_or_default();
        let action = Action { game_id, ply, kind };
        action.apply(&mut self.stated);
        self.changed_at = now;
        action
    }
}
