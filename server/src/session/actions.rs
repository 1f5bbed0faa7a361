//! What people ask of a game through the page.

use std::time::Duration;

use torres_common::{Color, Outcome, Reason};

use super::{KeyHash, Player, Session, conflict, illegal, side};
use crate::{Code, Refusal};

/// A request to change a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves for a seat in a browser.
    Move {
        /// The move.
        uci: String,
        /// The ply that the person saw, so that a stale page cannot move in another position.
        ply: usize,
    },
    /// Gives up.
    Resign(Color),
    /// Offers a draw, or accepts the other side's offer.
    Draw(Color),
    /// Returns to before this side's last move, asks to, or grants the other side's request.
    TakeBack(Color),
    /// Declines or withdraws any offer.
    Decline(Color),
    /// Stops the clocks and the engine.
    Pause,
    /// Starts them again.
    Resume,
    /// Ends the game without a result, and stops an exhibition.
    Abandon,
    /// Gives a seat in a browser to the holder of a new key.
    Invite(Color, KeyHash),
}

impl Session {
    /// Carries out an action for the holder of `key`.
    pub(crate) fn handle_action(
        &mut self,
        action: Action,
        key: Option<KeyHash>,
        now: Duration,
    ) -> Result<(), Refusal> {
        if let Action::Resign(color)
        | Action::Draw(color)
        | Action::TakeBack(color)
        | Action::Decline(color) = action
        {
            self.require_voice(color, key)?;
        }
        match action {
            Action::Move { uci, ply } => self.move_in_browser(&uci, ply, key, now)?,
            Action::Resign(color) => self.resign(color, now)?,
            Action::Draw(color) => self.offer_draw(color, now)?,
            Action::TakeBack(color) => self.ask_takeback(color, now)?,
            Action::Decline(_) => {
                self.record.draw_offer = None;
                self.record.turn.takeback_offer = None;
            }
            Action::Pause | Action::Resume => {
                self.require_running()?;
                self.set_paused(action == Action::Pause, now);
            }
            Action::Abandon if self.record.is_live() => self.abandon(now),
            Action::Abandon => self.require_running()?,
            Action::Invite(color, key) => self.invite(color, key)?,
        }
        Ok(())
    }

    /// The seat that a key holds.
    pub(crate) fn seat_of(&self, key: KeyHash) -> Option<Color> {
        let holds = |color: &Color| self.record.seat(*color).player == Player::Browser(Some(key));
        Color::ALL.into_iter().find(holds)
    }

    fn require_voice(&self, color: Color, key: Option<KeyHash>) -> Result<(), Refusal> {
        let side = side(color);
        let objection = match self.record.seat(color).player {
            Player::Board => return Ok(()),
            Player::Browser(holder) if holder.is_some() && holder == key => return Ok(()),
            Player::Browser(_) => format!("Only the player who holds {side}'s seat can do that."),
            Player::Engine(_) => format!("The engine plays {side}, and decides for itself."),
            Player::Imported => return Err(conflict("An imported game cannot be changed.")),
        };
        Err(Code::Forbidden.because(objection))
    }

    fn move_in_browser(
        &mut self,
        uci: &str,
        ply: usize,
        key: Option<KeyHash>,
        now: Duration,
    ) -> Result<(), Refusal> {
        self.require_running()?;
        self.require_ply(ply)?;
        let mover = self.record.mover();
        if key.and_then(|key| self.seat_of(key)) == Some(!mover) {
            return Err(conflict(format!("It is {}'s turn.", side(mover))));
        }
        if self.record.seat(mover).is_at_board() {
            let advice = format!("{} moves the pieces on the board.", side(mover));
            return Err(Code::Forbidden.because(advice));
        }
        self.require_voice(mover, key)?;
        let mv = self.record.game.position().parse_uci(uci).map_err(illegal)?;
        self.play(mv, self.spent(now), now)
    }

    pub(super) fn resign(&mut self, color: Color, now: Duration) -> Result<(), Refusal> {
        self.require_running()?;
        self.end(Outcome::win(!color, Reason::Resignation), now);
        Ok(())
    }

    pub(super) fn offer_draw(&mut self, color: Color, now: Duration) -> Result<(), Refusal> {
        self.require_running()?;
        if self.record.draw_offer.replace(color) == Some(!color) {
            self.end(Outcome::draw(Reason::Agreement), now);
        }
        Ok(())
    }

    fn ask_takeback(&mut self, color: Color, now: Duration) -> Result<(), Refusal> {
        self.require_reopenable()?;
        let is_granting = self.record.turn.takeback_offer == Some(!color);
        let asker = if is_granting { !color } else { color };
        let ply = self.record.game.history().rposition(|(position, _)| position.turn() == asker);
        let ply = ply.ok_or_else(|| conflict(format!("{} has not moved yet.", side(asker))))?;

        let [own, other] = [color, !color].map(|color| self.record.seat(color));
        let is_apart = !other.is_engine() && (own.is_in_browser() || other.is_in_browser());
        if is_apart && !is_granting {
            self.record.turn.takeback_offer = Some(color);
        } else {
            self.take_back_to(ply, now);
        }
        Ok(())
    }

    pub(super) fn set_paused(&mut self, is_paused: bool, now: Duration) {
        self.record.turn.is_paused = is_paused;
        self.record.turn.was_paused |= is_paused;
        self.update_clock(now);
    }

    fn invite(&mut self, color: Color, key: KeyHash) -> Result<(), Refusal> {
        self.require_running()?;
        let Player::Browser(holder) = &mut self.record.seats[color.index()].player else {
            return Err(conflict(format!("{} does not play in a browser.", side(color))));
        };
        *holder = Some(key);
        Ok(())
    }
}
