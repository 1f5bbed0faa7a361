//! What people ask of the hub through the page.

use std::{sync::Arc, time::Duration};

use torres_common::Position;
use torres_engine::Level;
use torres_proto::v1::{self, instruction::Kind, server_message::Body};

use super::{Board, Hub, Output};
use crate::{
    Code, Refusal,
    session::{Action, GameRecord, KeyHash, Player, Seat, Session, Settings},
    store::Store,
};

/// Each board adds its one game to these.
const MAX_GAMES_WITHOUT_BOARD: usize = 1000;

impl<S: Store> Hub<S> {
    /// Starts a game. On a board it takes the place of the one before, which is abandoned.
    pub fn start_game(
        &mut self,
        settings: Settings,
        now: Duration,
    ) -> Result<Arc<Session>, Refusal> {
        settings.validate()?;
        let mut replaced = match &settings.board {
            Some(board) => self.game_on(board)?.cloned(),
            None => self.require_room().map(|()| None)?,
        };
        if let Some(replaced) = &mut replaced {
            replaced.abandon(now);
        }
        let id = self.unused_id()?;
        Ok(self.begin(id, settings, replaced, now)?)
    }

    /// The game that setting up the pieces on a board would start.
    pub(crate) fn next_settings(&self, board: &str) -> Result<Settings, Refusal> {
        Ok(settings_after(board, self.game_on(board)?.map(Session::record)))
    }

    /// Carries out an action for the holder of `key`, and returns the game as it leaves it.
    pub fn act(
        &mut self,
        id: &str,
        action: Action,
        key: Option<KeyHash>,
        now: Duration,
    ) -> Result<Arc<Session>, Refusal> {
        self.advance(id, now);
        let mut session = match self.sessions.get(id) {
            Some(session) => Session::clone(session),
            None => self.recall(id, now)?,
        };
        session.handle_action(action, key, now)?;
        let changed = Arc::new(session.clone());
        self.commit(vec![session], None, now)?;
        Ok(changed)
    }

    /// Passes a person's answer on to a board that has asked for it.
    pub fn instruct(&mut self, id: &str, kind: Kind) -> Result<(), Refusal> {
        let board = self.known_board(id)?;
        let Some(link) = &board.link else {
            return Err(Code::Conflict.because(format!("The board {id:?} is not connected.")));
        };
        let objection = match &kind {
            Kind::ChooseMove(uci) if !link.status.iter().any(|it| it.choices.contains(uci)) => {
                "That is not one of the moves that the board is asking about."
            }
            Kind::Confirm(_) if !link.status.iter().any(|status| status.can_confirm) => {
                "The board has no doubt about its sensors just now."
            }
            _ => {
                let body = Some(Body::Instruction(v1::Instruction { kind: Some(kind) }));
                self.outputs.push_back(Output::Send(link.id, v1::ServerMessage { body }));
                return Ok(());
            }
        };
        Err(Code::Conflict.because(objection))
    }

    /// A finished game, which a takeback may yet reopen.
    fn recall(&self, id: &str, now: Duration) -> Result<Session, Refusal> {
        let record = self.store.game(id)?.ok_or_else(|| Refusal::no_such_game(id))?;
        if record.board.is_some() {
            return Err(Code::Conflict.because("The game is over, and its board has another."));
        }
        Ok(Session::new(record, now))
    }

    fn known_board(&self, id: &str) -> Result<&Board, Refusal> {
        self.boards.get(id).ok_or_else(|| Refusal::no_such_board(id))
    }

    fn game_on(&self, board: &str) -> Result<Option<&Session>, Refusal> {
        let id = self.known_board(board)?.game_id();
        Ok(id.and_then(|id| self.sessions.get(id)).map(Arc::as_ref))
    }

    fn require_room(&self) -> Result<(), Refusal> {
        let without_board = self.sessions.values().filter(|it| it.record().board.is_none());
        if without_board.count() < MAX_GAMES_WITHOUT_BOARD {
            return Ok(());
        }
        Err(Code::Busy.because(format!(
            "{MAX_GAMES_WITHOUT_BOARD} games are running already. Finish or abandon one first."
        )))
    }
}

/// A standard game for the people who sat at the board last, or else for one against the engine.
pub(super) fn settings_after(board: &str, last: Option<&GameRecord>) -> Settings {
    let mut settings = match last.filter(|last| last.seats.iter().any(Seat::is_at_board)) {
        Some(last) => last.settings(),
        None => Settings::new(Seat::at_board(), Seat::engine(Level::default())),
    };
    // A key holds a seat in one game only.
    for seat in settings.seats.iter_mut().filter(|seat| seat.is_in_browser()) {
        seat.player = Player::Browser(None);
    }
    Settings { board: Some(board.to_owned()), start: Position::start(), ..settings }
}
