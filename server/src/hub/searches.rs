//! Keeps one search going for each game that waits for the engine, and none for any other.

use std::{collections::BTreeMap, time::Duration};

use torres_common::Move;

use super::{Hub, Output, Search, SearchId};
use crate::{
    session::{Reply, Seat, Session},
    store::Store,
};

/// The searches in progress, by game.
#[derive(Default)]
pub(super) struct Searches {
    by_game: BTreeMap<String, Pending>,
    issued: u64,
}

struct Pending {
    id: SearchId,
    /// That of the session whose position is being searched.
    revision: u64,
    likely_move: Option<Move>,
}

impl Searches {
    fn cancel(&mut self, game: &str) -> Option<Output> {
        self.by_game.remove(game).map(|pending| Output::CancelSearch(pending.id))
    }

    pub(super) fn likely_move(&self, game: &str) -> Option<Move> {
        self.by_game.get(game)?.likely_move
    }

    fn find(&mut self, id: SearchId) -> Option<(&String, &mut Pending)> {
        self.by_game.iter_mut().find(|(_, pending)| pending.id == id)
    }

    /// Forgets a search that has ended, and returns its game unless it was cancelled.
    fn finish(&mut self, id: SearchId) -> Option<String> {
        let game = self.find(id)?.0.clone();
        self.by_game.remove(&game);
        Some(game)
    }
}

impl<S: Store> Hub<S> {
    /// Takes the answer to a search. The move is played once the table holds the position.
    pub fn handle_reply(&mut self, search: SearchId, reply: Reply, now: Duration) {
        if let Some(game) = self.searches.finish(search) {
            self.observe(&game, now, |session| session.handle_reply(reply, now));
            self.advance(&game, now);
            if self.sessions.get(&game).is_some_and(|session| session.held_move().is_some()) {
                self.send_likely_move(&game, now);
            }
        }
    }

    /// Takes the news that a search ended without a move. The game is paused.
    pub fn handle_search_failure(&mut self, search: SearchId, now: Duration) {
        if let Some(game) = self.searches.finish(search) {
            self.observe(&game, now, |session| session.handle_search_failure(now));
        }
    }

    /// Takes the move that a search favours so far, so that the head can wait under its piece.
    pub fn handle_likely_move(&mut self, search: SearchId, mv: Move, now: Duration) {
        let Some((game, pending)) = self.searches.find(search) else { return };
        if pending.likely_move.replace(mv) != Some(mv) {
            let game = game.clone();
            self.send_likely_move(&game, now);
        }
    }

    fn send_likely_move(&mut self, game: &str, now: Duration) {
        if let Some(board) = self.sessions.get(game).and_then(|it| it.record().board.clone()) {
            self.send_state(&board, now);
        }
    }

    /// Starts or cancels the search for a game that has changed.
    pub(super) fn direct_engine(&mut self, session: &Session, now: Duration) {
        let wanted = session.poll_search(now);
        let pending = self.searches.by_game.get(session.id());
        if wanted.is_some() && pending.is_some_and(|it| it.revision == session.revision()) {
            return;
        }
        self.outputs.extend(self.searches.cancel(session.id()));
        if let Some((brain, limits)) = wanted {
            self.searches.issued += 1;
            let id = SearchId(self.searches.issued);
            let pending = Pending { id, revision: session.revision(), likely_move: None };
            self.searches.by_game.insert(session.id().to_owned(), pending);
            let (game, seed) = (session.record().game.clone(), self.rng.u64(..));
            let is_awaited = !session.record().seats.iter().all(Seat::is_engine);
            let search = Search { id, game, brain, limits, seed, is_awaited };
            self.outputs.push_back(Output::Search(search));
        }
    }
}
