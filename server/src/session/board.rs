//! What a game learns from its board.

use std::time::Duration;

use torres_common::{Color, Outcome, Position, Reason};

use super::{Session, conflict, illegal, side};
use crate::{Code, Refusal};

impl Session {
    /// The board has said something, so its link works.
    pub(crate) fn handle_board_heard(&mut self, now: Duration) {
        if self.silence_at().is_some_and(|silence_at| silence_at <= now) {
            self.handle_board_lost();
        }
        self.board_heard_at = Some(now);
        self.update_clock(now);
    }

    /// The link is down, and may have been since the board last spoke: the clock stops as of then.
    pub(crate) fn handle_board_lost(&mut self) {
        if let Some(heard_at) = self.board_heard_at.take() {
            self.update_clock(heard_at);
        }
    }

    /// Whether this names the present position.
    pub(crate) fn is_at(&self, ply: usize, fen: &str) -> bool {
        let game = &self.record.game;
        ply == game.ply() && require_same(game.position(), fen).is_ok()
    }

    /// The table holds the present position.
    pub(crate) fn handle_shown(&mut self, now: Duration) {
        self.shown_since.get_or_insert(now);
        self.update_clock(now);
    }

    /// A person moved at the board, thinking for `thought`, and the table now holds `fen`.
    pub(crate) fn handle_board_move(
        &mut self,
        ply: usize,
        uci: &str,
        fen: &str,
        thought: Duration,
        now: Duration,
    ) -> Result<(), Refusal> {
        let was_in_time = self.allowance().is_none_or(|allowance| thought < allowance);
        let lifts_flag = was_in_time && self.record.reason() == Some(Reason::Time);
        if !lifts_flag {
            self.require_running()?;
        }
        self.require_ply(ply)?;
        self.require_at_board(self.record.mover())?;
        let mut position = self.record.game.position().clone();
        let mv = position.parse_uci(uci).map_err(illegal)?;
        position.play(mv);
        require_same(&position, fen)?;

        // The board's measure counts pauses and outages too, and must not cost the game by them.
        let is_fair = was_in_time && !self.record.turn.was_paused;
        let spent = if is_fair { thought } else { thought.min(self.spent(now)) };
        if lifts_flag {
            self.record.game.truncate(ply);
        }
        self.play(mv, spent, now)?;
        self.handle_shown(now);
        Ok(())
    }

    /// A person put the pieces back to how they stood at `ply`, which is `fen`.
    pub(crate) fn handle_board_takeback(
        &mut self,
        ply: usize,
        fen: &str,
        now: Duration,
    ) -> Result<(), Refusal> {
        self.require_reopenable()?;
        require_same(self.record.position_at(ply)?, fen)?;
        let game = &self.record.game;
        if game.history().skip(ply).any(|(at, _)| self.record.seat(at.turn()).is_in_browser()) {
            let advice = "Your opponent has already replied. Ask for the takeback on the page.";
            return Err(Code::Forbidden.because(advice));
        }
        if ply < game.ply() {
            self.take_back_to(ply, now);
        }
        Ok(())
    }

    /// A person at the board gave up.
    pub(crate) fn handle_board_resignation(
        &mut self,
        color: Color,
        now: Duration,
    ) -> Result<(), Refusal> {
        self.require_at_board(color)?;
        self.resign(color, now)
    }

    /// A person at the board offered a draw, or accepted one.
    pub(crate) fn handle_board_draw(&mut self, now: Duration) -> Result<(), Refusal> {
        self.require_running()?;
        match Color::ALL.map(|color| self.record.seat(color).is_at_board()) {
            [true, true] => self.end(Outcome::draw(Reason::Agreement), now),
            [true, false] => self.offer_draw(Color::White, now)?,
            [false, true] => self.offer_draw(Color::Black, now)?,
            [false, false] => return Err(conflict("Nobody plays at the board in this game.")),
        }
        Ok(())
    }

    fn require_at_board(&self, color: Color) -> Result<(), Refusal> {
        if self.record.seat(color).is_at_board() {
            return Ok(());
        }
        Err(Code::Forbidden.because(format!("{} does not play at the board.", side(color))))
    }
}

fn require_same(position: &Position, fen: &str) -> Result<(), Refusal> {
    let theirs = Position::from_fen_as(fen, position.variant())
        .map_err(|error| Code::Invalid.because(format!("The board sent a bad FEN: {error}.")))?;
    // The hash leaves out the move counters, which a board need not keep.
    if theirs.hash() == position.hash() {
        return Ok(());
    }
    Err(conflict(format!("The board arrived at {theirs}, but the game would be at {position}.")))
}
