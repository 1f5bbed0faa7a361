//! The reader's state, and what may be asked of it without changing it.

use std::time::Duration;

use torres_common::{Move, Position, Role, Square};

use super::belief::Belief;
use super::hypothesis::Hypothesis;
use super::intent::{Intent, is_undone_in_order};
use super::matcher::Matcher;
use super::tidying::{Kind, Log, START};
use super::timer::Timer;
use super::turn::{LastMove, Turn};
use crate::game::StatedGame;
use crate::timers::Timers;
use crate::timing::{Timing, ms};

/// What a robot is doing to the table. While it does anything, no move is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum RobotWork {
    #[default]
    Idle,
    /// It is moving a piece, so the sensors say nothing about what people mean.
    Carrying,
    /// It has stopped with a piece on the way, because the table changed.
    Obstructed,
    /// A fault has stopped it with a piece on the way.
    Halted,
    /// It has asked a person to move a piece.
    Waiting,
}

#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(crate) stated: Option<&'a StatedGame>,
    pub(crate) belief: &'a Belief,
    pub(crate) timers: &'a Timers<Timer>,
    pub(crate) are_kings_lifted: bool,
    /// When the game last changed.
    pub(super) stated_at: Duration,
    pub(super) robot: RobotWork,
    pub(super) timing: &'a Timing,
    pub(super) turn: &'a Turn,
    pub(super) log: &'a Log,
}

impl<'a> View<'a> {
    /// A matcher for the position that the table holds: the game's, or the one before a move that
    /// the robot has yet to make. Until then the player may still correct or take back their own.
    pub(crate) fn matcher(&self) -> Option<Matcher<'a>> {
        let stated = self.stated.filter(|_| self.robot == RobotWork::Idle)?;
        let (game, evidence) = (&stated.game, self.belief.evidence());
        let unanswered =
            game.history().next_back().filter(|(before, _)| !stated.sits_at_board(before.turn()));
        let (ply, position) = [(game.ply(), game.position())]
            .into_iter()
            .chain(unanswered.map(|(before, _)| (game.ply() - 1, before)))
            .find(|(_, position)| self.belief.layout().holds(position))?;

        let last_move = self.turn.last_move_in(game, ply);
        let went_on_within = |last: &LastMove, wait_ms| {
            evidence.first_touch(self.belief.trusted()) <= Some(last.accepted_at + ms(wait_ms))
        };
        // After the end, a piece that goes back is being tidied away.
        let has_ended = game.outcome().is_some() && ply == game.ply();
        Some(Matcher {
            game,
            ply,
            position,
            evidence,
            trusted: self.belief.trusted(),
            unfinished: last_move.filter(|last| went_on_within(last, self.timing.slide_ms)),
            doubtful_capture: last_move.filter(|last| {
                last.is_doubtful_capture && went_on_within(last, self.timing.patience_ms)
            }),
            both_sides_play: stated.at_board == [true; 2],
            may_take_back: stated.at_board.contains(&true) && !has_ended,
        })
    }

    /// The hypothesis that the sensors saw in full, unless it moves the opponent's pieces or
    /// takes tidying for a takeback.
    pub(crate) fn seen(&self) -> Option<Hypothesis> {
        self.matcher()?.seen().filter(|seen| self.permits(seen))
    }

    /// A move that was seen in full, after which the next player has lifted a piece.
    pub(super) fn seen_before_reply(&self) -> Option<Hypothesis> {
        self.matcher().filter(|_| self.awaits_move())?.seen_before_reply()
    }

    /// The moves that the person may have made unseen.
    pub(crate) fn guesses(&self) -> Vec<Hypothesis> {
        let guesses = self.matcher().map(|matcher| matcher.guesses()).unwrap_or_default();
        guesses.into_iter().filter(|guess| self.permits(guess)).collect()
    }

    /// The moves that the person may have made past a stuck sensor, once they have waited long.
    pub(super) fn guesses_if_stuck(&self) -> Vec<(Square, Hypothesis)> {
        let matcher = self.matcher().filter(|_| !self.timers.is_running(self.patience()));
        let guesses = matcher.map(|matcher| matcher.guesses_if_stuck()).unwrap_or_default();
        guesses.into_iter().filter(|(_, guess)| self.permits(guess)).collect()
    }

    /// Whether the table holds the game, and a person here is to move.
    pub(crate) fn awaits_move(&self) -> bool {
        self.stated.is_some_and(|stated| {
            stated.awaits_board() && self.belief.layout().holds(stated.game.position())
        })
    }

    /// The position on the table, if its game is running and a person here plays in it.
    pub(super) fn position_in_play(&self) -> Option<&'a Position> {
        self.stated.filter(|it| it.game.outcome().is_none() && it.at_board.contains(&true))?;
        Some(self.matcher()?.position)
    }

    /// Whether the table shows the player's last move.
    pub(crate) fn shows_last_move(&self) -> bool {
        self.last_move().is_some()
    }

    /// Whether the player's last move in an online game may yet turn out to be another: its time is
    /// not up, or the hand has gone back to the piece or to the king.
    pub(crate) fn is_settling(&self) -> bool {
        let is_online = self.stated.is_some_and(StatedGame::is_online);
        let Some(last) = self.last_move().filter(|_| is_online && !self.turn.is_committed) else {
            return false;
        };
        let in_hand = |square| self.belief.difference().contains(square);
        let goes_on = in_hand(last.mv.to()) || in_hand(last.before.king(last.before.turn()));
        self.timers.is_running(Timer::Commit) || goes_on && self.timers.is_running(self.patience())
    }

    /// What the pawn that has just arrived may still become, queen first.
    pub(super) fn promotions(&self) -> Vec<Move> {
        let is_open = self.is_settling() || !self.stated.is_some_and(StatedGame::is_online);
        self.last_move().filter(|_| is_open).map(LastMove::promotions).unwrap_or_default()
    }

    /// Whether the game's last move was made for the other side, and the player went straight on.
    pub(crate) fn was_relayed(&self) -> bool {
        self.turn.relayed_at >= Some(self.stated_at)
    }

    /// Whether the button was pressed to ask about the table as it is now.
    pub(crate) fn was_asked(&self) -> bool {
        self.turn.asked_at >= Some(self.belief.still_since())
    }

    /// The player's last move, while the table still shows it.
    pub(super) fn last_move(&self) -> Option<&'a LastMove> {
        let matcher = self.matcher()?;
        self.turn.last_move_in(matcher.game, matcher.ply)
    }

    /// The kind of reading that an intent would be.
    pub(super) fn kind_of(&self, intent: Intent) -> Kind {
        let (Intent::TakeBack { ply }, Some(at)) = (intent, self.matcher()) else {
            return Kind::Move;
        };
        match is_undone_in_order(at.game, at.ply, ply, at.evidence) {
            true => Kind::TakeBackInOrder,
            false => Kind::TakeBackInAnyOrder,
        }
    }

    /// The timer after which a missing piece is asked for, and its sensor suspected.
    pub(crate) fn patience(&self) -> Timer {
        let (Some(matcher), lifted) = (self.matcher(), self.belief.difference()) else {
            return Timer::Patience;
        };
        let promotions = matcher.position.legal_moves();
        let about_to = promotions.iter().filter(|mv| mv.promotion() == Some(Role::Queen));
        let just_made = self.last_move().filter(|last| last.mv.promotion().is_some());
        let mut squares = about_to.map(|mv| mv.from()).chain(just_made.map(|last| last.mv.to()));
        match squares.any(|square| lifted.contains(square)) {
            true => Timer::PromotionPatience,
            false => Timer::Patience,
        }
    }

    fn permits(&self, hypothesis: &Hypothesis) -> bool {
        match (hypothesis.first(), self.stated) {
            (Intent::Move(_), _) => self.awaits_move(),
            (intent @ Intent::TakeBack { ply }, Some(StatedGame { game, .. })) => {
                let is_home = game.position_at(ply).is_some_and(|it| it.occupied() == START);
                !(is_home && self.log.is_tidying(Some(self.kind_of(intent)), game.ply()))
            }
            _ => true,
        }
    }
}
