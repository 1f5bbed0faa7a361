//! The server's side of `BoardService.Connect`.

use std::time::Duration;

use torres_proto::{
    MAX_OUTBOX_ACTIONS, is_valid_board_id,
    v1::{self, board_message::Body},
};

use super::{Board, BoardRecord, Closing, Hub, LinkId, Output, board::Link};
use crate::{session::Session, store::Store};

const MAX_BOARDS: usize = 4096;
const MAX_JOURNAL_ID_CHARS: usize = 64;

impl<S: Store> Hub<S> {
    /// Takes a message from a board's stream.
    pub fn handle_message(&mut self, link: LinkId, message: v1::BoardMessage, now: Duration) {
        let handled = match (self.links.get(&link).cloned(), message.body) {
            (Some(board), body) => self.hear(&board, body, now),
            (None, Some(Body::Hello(hello))) => self.greet(link, hello, now),
            (None, _) => Err(Closing::Invalid("the first message must be a Hello")),
        };
        if let Err(closing) = handled {
            self.close(link, closing, now);
        }
    }

    /// Forgets a stream that has ended.
    pub fn handle_disconnect(&mut self, link: LinkId, now: Duration) {
        let Some(board) = self.links.remove(&link).and_then(|id| self.boards.get_mut(&id)) else {
            return;
        };
        tracing::info!(board = board.id(), "board disconnected");
        board.link = None;
        self.outputs.push_back(Output::BoardChanged(board.id().to_owned()));
        if let Some(game) = board.record.game.clone() {
            self.observe(&game, now, Session::handle_board_lost);
        }
    }

    /// The id of the board at the other end of a stream, once it has said hello.
    pub(crate) fn board_at(&self, link: LinkId) -> Option<&str> {
        self.links.get(&link).map(String::as_str)
    }

    fn close(&mut self, link: LinkId, closing: Closing, now: Duration) {
        tracing::warn!(board = self.board_at(link), cause = %closing, "closing a board's stream");
        self.handle_disconnect(link, now);
        self.outputs.push_back(Output::Close(link, closing));
    }

    fn greet(&mut self, link: LinkId, hello: v1::Hello, now: Duration) -> Result<(), Closing> {
        let id = hello.board_id.clone();
        if !is_valid_board_id(&id) {
            return Err(Closing::BAD_BOARD_ID);
        }
        if hello.journal_id.chars().count() > MAX_JOURNAL_ID_CHARS {
            return Err(Closing::Invalid("a journal id has at most 64 characters"));
        }
        match self.boards.get(&id).map(|board| board.link.as_ref().map(|link| link.id)) {
            None if self.boards.len() >= MAX_BOARDS => return Err(Closing::NoRoom),
            Some(Some(other)) if other > link => return Err(Closing::Replaced),
            Some(Some(other)) => self.close(other, Closing::Replaced, now),
            _ => {}
        }
        tracing::info!(board = id, simulated = hello.simulated, "board connected");

        let known = self.boards.get(&id).map(|board| &board.record);
        let same_journal = known.filter(|known| known.journal_id == hello.journal_id);
        let record = BoardRecord {
            id: id.clone(),
            simulated: hello.simulated,
            journal_id: hello.journal_id.clone(),
            acknowledged: same_journal.map_or(0, |known| known.acknowledged),
            game: known.and_then(|known| known.game.clone()),
        };
        // The board may play on without this: every later commit writes its whole record.
        if known != Some(&record)
            && let Err(error) = self.store.commit(&[], Some(&record))
        {
            tracing::error!(board = id, %error, "a board could not be stored");
        }
        let stream = Link { id: link, serial: 0, refusal: None, status: None };
        self.boards.insert(id.clone(), Board { record, hello: Some(hello), link: Some(stream) });
        self.links.insert(link, id.clone());
        self.outputs.push_back(Output::BoardChanged(id.clone()));
        self.send_state(&id, now);
        Ok(())
    }

    fn hear(&mut self, board: &str, body: Option<Body>, now: Duration) -> Result<(), Closing> {
        match body {
            Some(Body::Hello(hello)) if self.boards[board].hello() == Some(&hello) => {
                self.send_state(board, now);
            }
            Some(Body::Hello(_)) => return Err(Closing::Invalid("a stream has only one Hello")),
            Some(Body::Outbox(outbox)) if outbox.actions.len() > MAX_OUTBOX_ACTIONS => {
                return Err(Closing::Invalid("an outbox holds at most 4,096 actions"));
            }
            Some(Body::Outbox(outbox)) => self.take_outbox(board, outbox.actions, now),
            Some(Body::Status(status)) => self.take_status(board, status, now),
            Some(Body::Telemetry(_)) | None => {}
        }
        Ok(())
    }

    fn take_status(&mut self, id: &str, status: v1::Status, now: Duration) {
        let Some(board) = self.boards.get_mut(id) else { return };
        let session = board.game_id().and_then(|game| self.sessions.get(game));
        let is_shown = session.zip(status.shown.as_ref()).is_some_and(|(session, shown)| {
            shown.game_id == session.id() && session.is_at(shown.ply as usize, &shown.fen)
        });
        if let Some(link) = board.link.as_mut().filter(|link| link.status.as_ref() != Some(&status))
        {
            link.status = Some(status);
            self.outputs.push_back(Output::BoardChanged(id.to_owned()));
        }

        let Some(game) = board.record.game.clone() else { return };
        self.observe(&game, now, |session| {
            session.handle_board_heard(now);
            if is_shown {
                session.handle_shown(now);
            }
        });
        if !is_shown {
            self.send_state(id, now);
        }
        self.advance(&game, now);
    }
}
