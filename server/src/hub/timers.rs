//! When each game next needs the hub, so that no message has to look at every game.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

#[derive(Default)]
pub(super) struct Timers {
    by_game: HashMap<String, Duration>,
    by_time: BTreeSet<(Duration, String)>,
}

impl Timers {
    /// Replaces the game's timer.
    pub(super) fn set(&mut self, game: &str, due: Option<Duration>) {
        if let Some((game, was_due)) = self.by_game.remove_entry(game) {
            self.by_time.remove(&(was_due, game));
        }
        if let Some(due) = due {
            self.by_game.insert(game.to_owned(), due);
            self.by_time.insert((due, game.to_owned()));
        }
    }

    pub(super) fn earliest(&self) -> Option<Duration> {
        self.by_time.first().map(|&(due, _)| due)
    }

    pub(super) fn games_due(&self, now: Duration) -> Vec<String> {
        let due = self.by_time.iter().take_while(|&&(due, _)| due <= now);
        due.map(|(_, game)| game.clone()).collect()
    }
}
