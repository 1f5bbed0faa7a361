//! The two ways in which a game changes: stored first, or only observed.

use std::{sync::Arc, time::Duration};

use super::{Board, BoardRecord, Hub, Output};
use crate::{
    session::{GameRecord, Session},
    store::{Store, StoreError},
};

impl<S: Store> Hub<S> {
    /// Stores changed games and their board in one transaction, and only then lets anyone see them.
    pub(super) fn commit(
        &mut self,
        sessions: Vec<Session>,
        board: Option<BoardRecord>,
        now: Duration,
    ) -> Result<(), StoreError> {
        let games: Vec<_> = sessions.iter().map(Session::record).collect();
        if let Err(error) = self.store.commit(&games, board.as_ref()) {
            tracing::error!(%error, "a change could not be stored");
            for session in &sessions {
                self.observe(session.id(), now, |session| session.handle_storage_failure(now));
            }
            return Err(error);
        }
        if let Some(record) = board {
            self.install_board(record);
        }
        for session in sessions {
            log_change(self.sessions.get(session.id()).map(|old| old.record()), session.record());
            self.install(session, now);
        }
        Ok(())
    }

    fn install_board(&mut self, record: BoardRecord) {
        let Some(board) = self.boards.get_mut(&record.id) else { return };
        let before = std::mem::replace(&mut board.record, record);
        if before.game != board.record.game {
            self.outputs.push_back(Output::BoardChanged(before.id));
        }
    }

    /// Makes a session the present one, and tells all whom it concerns.
    pub(super) fn install(&mut self, session: Session, now: Duration) {
        let session = Arc::new(session);
        let id = session.id().to_owned();
        let board = self.board_showing(session.record()).map(|board| board.id().to_owned());
        if board.is_some() || session.record().is_live() {
            self.timers.set(&id, session.poll_timeout());
            self.sessions.insert(id, Arc::clone(&session));
        } else {
            self.timers.set(&id, None);
            self.sessions.remove(&id);
        }
        self.direct_engine(&session, now);
        self.outputs.push_back(Output::GameChanged(session));
        if let Some(board) = board {
            self.send_state(&board, now);
        }
    }

    /// Makes a change that need not be stored, and publishes it if anyone could see a difference.
    pub(super) fn observe(&mut self, id: &str, now: Duration, change: impl FnOnce(&mut Session)) {
        let Some(shared) = self.sessions.get_mut(id) else { return };
        let look = |session: &Session| {
            (session.clocks(now), session.is_waiting_for_board(), session.record().turn.is_paused)
        };
        let before = look(shared);
        let session = Arc::make_mut(shared);
        change(session);
        self.timers.set(id, session.poll_timeout());
        if look(session) != before {
            let session = session.clone();
            self.install(session, now);
        }
    }

    /// The board whose present game this is.
    fn board_showing(&self, game: &GameRecord) -> Option<&Board> {
        let board = self.boards.get(game.board.as_ref()?)?;
        (board.game_id() == Some(&game.id)).then_some(board)
    }
}

fn log_change(before: Option<&GameRecord>, after: &GameRecord) {
    let (game, board, ply) = (&after.id, after.board.as_deref(), after.game.ply());
    match after.reason() {
        Some(reason) if before.is_some_and(|before| !before.is_over()) => {
            tracing::info!(game, board, result = after.result(), %reason, "game over");
        }
        None if before.is_none() => {
            let [white, black] = after.seats.each_ref().map(|seat| &seat.name);
            tracing::info!(game, board, white, black, "game started");
        }
        _ => tracing::debug!(game, board, ply, fen = %after.game.position(), "game stored"),
    }
}
