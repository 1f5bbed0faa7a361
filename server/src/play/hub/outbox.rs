//! A board's actions: each is judged once, and acknowledged only when the result is stored.

use std::time::Duration;

use torres_common::Game;
use torres_proto::v1::{self, action::Kind};

use super::{lines::Line, wire};
use crate::{
    model::{BoardRecord, Delivery, GameId, GameRecord, Seat},
    play::{error::PlayError, session::Session},
    store::{Store, StoreError},
};

/// The result of an outbox so far, which nobody sees until all of it is stored.
pub(super) struct Draft {
    pub(super) board: BoardRecord,
    /// The games that the board had in the course of it. The last is its present one.
    pub(super) sessions: Vec<Session>,
    /// The board's lines that the server's games lack, as games of their own.
    pub(super) kept: Vec<GameRecord>,
    /// Whether one of the server's games has accepted an action.
    pub(super) has_played: bool,
    /// The last action that was refused.
    pub(super) refusal: Option<v1::Refusal>,
    now: Duration,
    /// The date, for a game that the board starts.
    date_ms: u64,
}

impl Draft {
    pub(super) fn new(
        board: BoardRecord,
        session: Option<Session>,
        now: Duration,
        date_ms: u64,
    ) -> Self {
        let sessions = session.into_iter().collect();
        Self { board, sessions, kept: Vec::new(), has_played: false, refusal: None, now, date_ms }
    }

    /// Accepts or refuses each new action. It fails only if the store does, which is no verdict.
    pub(super) fn judge(
        mut self,
        actions: &[v1::Action],
        sends_keep: bool,
        store: &impl Store,
    ) -> Result<Self, StoreError> {
        for (index, action) in actions.iter().enumerate() {
            let sequence = action.sequence;
            if sequence <= self.board.acknowledged {
                continue;
            }
            if let Some(next) = actions.get(index + 1).filter(|next| self.correct(action, next)) {
                self.board.acknowledged = next.sequence;
                continue;
            }
            let verdict = match self.corrects_sent_move(action, actions.get(index + 1)) {
                true => Err(PlayError::MoveSent),
                false => self.apply(action, store),
            };
            match verdict {
                Ok(()) => {}
                Err(PlayError::Store(error)) => return Err(error),
                Err(error) => {
                    let (board, message) = (self.board.id.as_str(), error.to_string());
                    tracing::info!(board, sequence, cause = message, "action refused");
                    let forbidden = matches!(error, PlayError::NoTakebacks);
                    self.refusal = Some(v1::Refusal { sequence, message, forbidden });
                }
            }
            self.board.acknowledged = sequence;
        }
        if self.refusal.is_some() && !sends_keep {
            self.keep_retraced(actions, store)?;
        }
        Ok(self)
    }

    /// Takes two actions as one, if they are the board's correction of its own reading.
    fn correct(&mut self, first: &v1::Action, next: &v1::Action) -> bool {
        let session = self.sessions.last_mut().filter(|it| it.id().as_str() == first.game_id);
        let Some((session, made)) = session.zip(wire::replacement(first, next)) else {
            return false;
        };
        session.handle_board_heard(self.now);
        let is_corrected = session.correct(made, self.now).is_some();
        self.has_played |= is_corrected;
        is_corrected
    }

    /// Such a takeback is only the first half of a correction, and no request to the opponent.
    fn corrects_sent_move(&self, first: &v1::Action, next: Option<&v1::Action>) -> bool {
        let online = self.sessions.last().and_then(|session| session.record().online());
        online.is_some_and(|online| online.unconfirmed != Some(Delivery::Settling))
            && next.and_then(|next| wire::replacement(first, next)).is_some()
    }

    fn apply(&mut self, action: &v1::Action, store: &impl Store) -> Result<(), PlayError> {
        if let Some(Kind::Keep(keep)) = &action.kind {
            return self.keep(Line::read(keep)?, store);
        }
        if action.game_id != self.board.game.as_ref().map_or("", GameId::as_str) {
            return Err(PlayError::OtherGame);
        }
        if let Some(Kind::NewGame(new_game)) = &action.kind {
            return self.start_game(new_game.id.as_str().into(), store);
        }
        let session = self.sessions.last_mut().ok_or(PlayError::NoGameOnBoard)?;
        session.handle_board_heard(self.now);
        // A game from a backup must not get the result of moves that it lacks.
        let (seen, present) = (action.ply as usize, session.record().game.ply());
        if matches!(action.kind, Some(Kind::Resign(_) | Kind::OfferDraw(_))) && seen > present {
            return Err(PlayError::StalePly { seen, present });
        }
        session.handle_board_action(wire::board_action(action)?, self.now)?;
        self.has_played = true;
        Ok(())
    }

    /// Makes a line a game of its own, unless the game that it came from has it.
    fn keep(&mut self, line: Line, store: &impl Store) -> Result<(), PlayError> {
        let origin = self.own_game(&line.origin, store)?;
        if origin
            .as_ref()
            .is_some_and(|origin| origin.lesson().is_some() || origin.online().is_some())
        {
            return Ok(());
        }
        let earlier = self.own_game(&line.id, store)?;
        let record = match earlier.filter(|it| it.kept_from.as_ref() == Some(&line.origin)) {
            Some(earlier) if line.is_revised => line.revise(earlier),
            Some(earlier) => earlier,
            None if line.is_in(origin.as_ref().map(|origin| &origin.game)) => return Ok(()),
            None if self.is_taken(&line.id, store)? => return Err(PlayError::GameIdTaken(line.id)),
            None => {
                let (board, game) = (self.board.id.as_str(), line.id.as_str());
                tracing::info!(board, game, "the board's moves are kept as a game of their own");
                line.into_record(&self.board.id, origin.as_ref(), self.date_ms)
            }
        };
        self.kept.retain(|kept| kept.id != record.id);
        self.kept.push(record);
        Ok(())
    }

    /// Keeps the lines that the actions themselves describe, for a board that sends no others.
    fn keep_retraced(
        &mut self,
        actions: &[v1::Action],
        store: &impl Store,
    ) -> Result<(), StoreError> {
        // A game that the board started has the seats of the one before.
        let mut seats = [Seat::at_board(), Seat::at_board()];
        for actions in actions.chunk_by(|a, b| a.game_id == b.game_id) {
            let mut known = Game::default();
            if let Some(origin) = self.own_game(&actions[0].game_id.as_str().into(), store)? {
                (known, seats) = (origin.game, origin.seats);
            }
            for line in Line::retrace(actions, &known, &seats) {
                if let Err(PlayError::Store(error)) = self.keep(line, store) {
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    /// One of this board's games, as the outbox has left it so far. A damaged one is of no use.
    fn own_game(&self, id: &GameId, store: &impl Store) -> Result<Option<GameRecord>, StoreError> {
        let record = match self.records().find(|record| record.id == *id) {
            Some(record) => Some(record.clone()),
            None => match store.game(id) {
                Err(StoreError::Damaged { .. }) => None,
                stored => stored?,
            },
        };
        Ok(record.filter(|record| record.board.as_ref() == Some(&self.board.id)))
    }

    fn is_taken(&self, id: &GameId, store: &impl Store) -> Result<bool, StoreError> {
        Ok(self.records().any(|record| record.id == *id) || store.has_game(id)?)
    }

    fn records(&self) -> impl Iterator<Item = &GameRecord> {
        self.sessions.iter().map(Session::record).chain(&self.kept)
    }

    fn start_game(&mut self, id: GameId, store: &impl Store) -> Result<(), PlayError> {
        if !id.is_valid() {
            return Err(PlayError::BadGameId);
        }
        if self.is_taken(&id, store)? {
            return Err(PlayError::GameIdTaken(id));
        }
        let last = self.sessions.last().map(Session::record);
        if last.is_some_and(|last| last.online().is_some() && !last.is_over()) {
            return Err(PlayError::BoardOnline);
        }
        let mut settings = GameRecord::next_settings(&self.board.id, last);
        store.refresh_seats(&mut settings.seats)?;
        if let Some(replaced) = self.sessions.last_mut() {
            replaced.make_way_for(&id, &settings, self.now);
        }
        self.board.game = Some(id.clone());
        self.sessions.push(Session::new(GameRecord::new(id, settings, self.date_ms), self.now));
        Ok(())
    }
}
