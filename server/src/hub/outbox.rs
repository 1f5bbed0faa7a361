//! A board's actions: each is judged once, and acknowledged only when the result is stored.

use std::time::Duration;

use torres_common::Color;
use torres_proto::v1::{self, action::Kind};

use super::{BoardRecord, Hub, commands::settings_after};
use crate::{Code, Refusal, session::Session, store::Store};

const MAX_GAME_ID_CHARS: usize = 32;

/// The result of an outbox so far, which nobody sees until all of it is stored.
struct Draft {
    board: BoardRecord,
    /// The games that the board had in the course of it. The last is its present one.
    sessions: Vec<Session>,
    refusal: Option<v1::Refusal>,
}

impl<S: Store> Hub<S> {
    pub(super) fn take_outbox(&mut self, id: &str, actions: Vec<v1::Action>, now: Duration) {
        let board = self.boards[id].record.clone();
        let acknowledged = board.acknowledged;
        let Some(first_new) = actions.iter().position(|action| action.sequence > acknowledged)
        else {
            return self.send_state(id, now);
        };
        let session = board.game.as_ref().and_then(|game| self.sessions.get(game));
        let sessions = session.map(|session| Session::clone(session)).into_iter().collect();
        let mut draft = Draft { board, sessions, refusal: None };

        let stored = actions[first_new..]
            .iter()
            .try_for_each(|action| self.judge(&mut draft, action, now))
            .and_then(|()| {
                // The state that acknowledges an action must also say if it was refused.
                self.note_refusal(id, draft.refusal);
                Ok(self.commit(draft.sessions, Some(draft.board), now)?)
            });
        let has_sent_state = stored.is_ok() && self.boards[id].game_id().is_some();
        if let Err(Refusal { message, .. }) = stored {
            let sequence = actions[first_new].sequence;
            self.note_refusal(id, Some(v1::Refusal { sequence, message }));
        }
        if !has_sent_state {
            self.send_state(id, now);
        }
    }

    /// Accepts or refuses one action. It fails only if the store does, which is no verdict.
    fn judge(&self, draft: &mut Draft, action: &v1::Action, now: Duration) -> Result<(), Refusal> {
        let sequence = action.sequence;
        if sequence <= draft.board.acknowledged {
            return Ok(());
        }
        match self.apply(draft, action, now) {
            Ok(()) => {}
            Err(refusal) if refusal.code == Code::Storage => return Err(refusal),
            Err(Refusal { message, .. }) => {
                tracing::info!(board = draft.board.id, sequence, cause = message, "action refused");
                draft.refusal = Some(v1::Refusal { sequence, message });
            }
        }
        draft.board.acknowledged = sequence;
        Ok(())
    }

    fn apply(&self, draft: &mut Draft, action: &v1::Action, now: Duration) -> Result<(), Refusal> {
        if action.game_id != draft.board.game.as_deref().unwrap_or_default() {
            return Err(Code::Conflict.because("The board has been given another game since."));
        }
        if let Some(Kind::NewGame(new_game)) = &action.kind {
            return self.start_from_board(draft, &new_game.id, now);
        }
        let no_game =
            || Code::Conflict.because("There is no game. Set up the pieces to start one.");
        let session = draft.sessions.last_mut().ok_or_else(no_game)?;
        let ply = action.ply as usize;
        session.handle_board_heard(now);
        match &action.kind {
            Some(Kind::Move(v1::Move { uci, fen, think_ms })) => {
                let thought = Duration::from_millis((*think_ms).into());
                session.handle_board_move(ply, uci, fen, thought, now)
            }
            Some(Kind::TakeBack(takeback)) => {
                session.handle_board_takeback(ply, &takeback.fen, now)
            }
            Some(Kind::Resign(resign)) => match resign.color() {
                v1::Color::White => session.handle_board_resignation(Color::White, now),
                v1::Color::Black => session.handle_board_resignation(Color::Black, now),
                v1::Color::Unspecified => Err(Code::Invalid.because("Say which side resigns.")),
            },
            Some(Kind::OfferDraw(_)) => session.handle_board_draw(now),
            _ => Err(Code::Invalid.because("The server does not know this action. Upgrade it.")),
        }
    }

    fn start_from_board(&self, draft: &mut Draft, id: &str, now: Duration) -> Result<(), Refusal> {
        let is_valid = (1..=MAX_GAME_ID_CHARS).contains(&id.len())
            && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !is_valid {
            return Err(Code::Invalid.because("A game id is 1 to 32 letters and digits."));
        }
        if draft.sessions.iter().any(|session| session.id() == id) || self.store.game(id)?.is_some()
        {
            return Err(Code::Conflict.because(format!("There already is a game {id:?}.")));
        }
        let settings = settings_after(&draft.board.id, draft.sessions.last().map(Session::record));
        if let Some(replaced) = draft.sessions.last_mut() {
            replaced.abandon(now);
        }
        draft.sessions.push(self.new_session(id.to_owned(), settings, now));
        draft.board.game = Some(id.to_owned());
        Ok(())
    }

    /// Keeps the latest refusal for the stream's states. One that only said that an action could
    /// not be stored gives way to the verdict on that action.
    fn note_refusal(&mut self, id: &str, refusal: Option<v1::Refusal>) {
        let Some(board) = self.boards.get_mut(id) else { return };
        let Some(link) = &mut board.link else { return };
        let verdict = link.refusal.take().filter(|old| old.sequence <= board.record.acknowledged);
        link.refusal = refusal.or(verdict);
    }
}
