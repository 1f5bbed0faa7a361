//! An independent record of every line that was played on the table.

use anyhow::{Result, ensure};
use torres_common::Game;
use torres_pi_core::controller::StatedGame;

#[derive(Default)]
pub(crate) struct Scoresheets {
    /// The game on the table.
    open: Option<StatedGame>,
    /// Whether that came from a journal which lacked something, and nobody has played on in it.
    is_open_stale: bool,
    closed: Vec<StatedGame>,
    /// While hands tidy up, nothing that the board reads counts.
    tidying: Option<Tidying>,
    /// How often the game was changed by anything but play.
    interruptions: u64,
    plies: usize,
}

struct Tidying {
    played: StatedGame,
    /// How many of its moves the board has had throughout.
    plies_never_undone: usize,
}

impl Scoresheets {
    pub(crate) fn interruptions(&self) -> u64 {
        self.interruptions
    }

    /// How many moves have been made so far, by anyone and in any game.
    pub(crate) fn plies(&self) -> usize {
        self.plies
    }

    /// Takes the board's game after it has looked at the table.
    pub(crate) fn follow_hands(&mut self, game: Option<&StatedGame>) {
        if self.is_open(game) {
            return;
        }
        let (old, new) = (std::mem::replace(&mut self.open, game.cloned()), game);
        let Some(old) = old else { return };
        self.is_open_stale = false;
        match (new.filter(|new| new.id == old.id), &mut self.tidying) {
            (Some(new), Some(tidying)) if new.id == tidying.played.id => {
                let shared = shared_plies(&tidying.played.game, &new.game);
                tidying.plies_never_undone = tidying.plies_never_undone.min(shared);
            }
            (_, Some(_)) => {}
            (Some(new), None) => {
                let shared = shared_plies(&old.game, &new.game);
                self.plies += new.game.ply() - shared;
                // A backup can bring back a game that was closed, and then its moves are undone.
                let has_them = |it: &&mut StatedGame| {
                    it.id == old.id && shared_plies(&it.game, &old.game) > shared
                };
                self.closed.iter_mut().filter(has_them).for_each(|it| it.game.truncate(shared));
            }
            (None, None) => self.closed.push(old),
        }
    }

    /// Takes the board's game after it has given way to the server's.
    pub(crate) fn follow_server(&mut self, game: Option<&StatedGame>) {
        if self.is_open(game) {
            return;
        }
        let old = std::mem::replace(&mut self.open, game.cloned());
        let was_played = !std::mem::take(&mut self.is_open_stale) && self.tidying.is_none();
        let is_answer = |(old, new): (&StatedGame, &StatedGame)| {
            old.id == new.id
                && !old.sits_at_board(old.game.position().turn())
                && new.game.ply() == old.game.ply() + 1
                && new.game.moves().starts_with(old.game.moves())
        };
        if old.as_ref().zip(game).is_some_and(is_answer) {
            self.plies += 1;
        } else {
            self.interruptions += 1;
            self.closed.extend(old.filter(|_| was_played));
        }
    }

    /// The board loses its power while its disk is full, and may come back with an older game.
    pub(crate) fn lose_open(&mut self) {
        (self.open, self.tidying, self.is_open_stale) = (None, None, true);
        self.interruptions += 1;
    }

    /// Play has ended, and the pieces are going home.
    pub(crate) fn begin_tidying(&mut self) {
        let begin = |played: StatedGame| Tidying { plies_never_undone: played.game.ply(), played };
        self.tidying = self.open.clone().map(begin);
    }

    /// A board that does not see the tidying to its end cannot know that a takeback was none.
    /// Returns how many moves are excused for that reason.
    pub(crate) fn end_tidying(&mut self, was_cut_short: bool) -> usize {
        let Some(Tidying { mut played, plies_never_undone }) = self.tidying.take() else {
            return 0;
        };
        let excused = if was_cut_short { played.game.ply() - plies_never_undone } else { 0 };
        if excused > 0 {
            played.game.truncate(plies_never_undone);
        }
        self.closed.push(played);
        excused
    }

    /// Fails unless each line, up to the last move that a person made, begins a game of `history`.
    pub(crate) fn check(&self, history: &[Game]) -> Result<()> {
        for line @ StatedGame { id, game, .. } in self.closed.iter().chain(&self.open) {
            let last = game.history().rposition(|(before, _)| line.sits_at_board(before.turn()));
            let Some(last) = last else { continue };
            let found = history.iter().map(|stored| shared_plies(stored, game)).max();
            let found = found.unwrap_or_default();
            ensure!(found > last, "the history has {found} of the {} plies of {id}", last + 1);
        }
        Ok(())
    }

    /// It is asked twice in each tick, so it looks only at the end.
    fn is_open(&self, game: Option<&StatedGame>) -> bool {
        fn end(StatedGame { id, game, .. }: &StatedGame) -> impl PartialEq {
            (id, game.ply(), game.position().hash(), game.outcome())
        }
        self.open.as_ref().map(end) == game.map(end)
    }
}

fn shared_plies(a: &Game, b: &Game) -> usize {
    let pairs = a.moves().iter().zip(b.moves());
    if a.start() == b.start() { pairs.take_while(|(a, b)| a == b).count() } else { 0 }
}
