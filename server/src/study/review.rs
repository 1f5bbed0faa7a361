//! A review searches every position of a game, one at a time and behind all other work.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use serde::{Deserialize, Serialize};
use torres_common::{Game, Move};
use torres_engine::Limits;

use super::{Advantage, Judgement, rewind};
use crate::{Code, Refusal, app::App, lock, pool::Priority, session::GameRecord};

const NODES_PER_POSITION: u64 = 100_000;
const MAX_PLIES: usize = 2_000;
const MAX_RUNNING: usize = 32;

/// The engine's verdicts on a game, so far.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) id: String,
    pub(crate) game: Arc<Game>,
    /// By ply.
    pub(crate) verdicts: Vec<Verdict>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Verdict {
    pub(crate) advantage: Advantage,
    pub(crate) best: Option<Move>,
}

/// A position of a stored review, with its moves in UCI. This is a stored format.
#[derive(Serialize, Deserialize)]
struct StoredVerdict {
    advantage: Advantage,
    best: Option<String>,
    played: Option<String>,
}

/// The reviews in progress, by game.
#[derive(Default)]
pub(crate) struct Reviewer(Mutex<HashMap<String, Arc<Review>>>);

impl Review {
    /// The number of positions.
    pub(crate) fn total(&self) -> usize {
        self.game.ply() + 1
    }

    pub(crate) fn is_done(&self) -> bool {
        self.verdicts.len() == self.total()
    }

    /// What was wrong with the move made at `ply`, once the position after it has been searched.
    pub(crate) fn judgement(&self, ply: usize) -> Option<Judgement> {
        let (before, after) = (self.verdicts.get(ply)?, self.verdicts.get(ply + 1)?);
        let mover = self.game.position_at(ply)?.turn();
        let was_best = before.best == self.game.moves().get(ply).copied();
        Judgement::of(mover, before.advantage, after.advantage).filter(|_| !was_best)
    }

    fn is_of(&self, game: &Game) -> bool {
        self.game.moves() == game.moves()
    }

    fn to_json(&self) -> String {
        let stored = self.verdicts.iter().enumerate().map(|(ply, verdict)| StoredVerdict {
            advantage: verdict.advantage,
            best: uci(&self.game, ply, verdict.best),
            played: played(&self.game, ply),
        });
        serde_json::to_string(&stored.collect::<Vec<_>>()).expect("verdicts are plain data")
    }

    /// A stored review, unless the game has changed since.
    fn from_json(json: &str, record: &GameRecord) -> Option<Self> {
        let (stored, game): (Vec<StoredVerdict>, _) =
            (serde_json::from_str(json).ok()?, &record.game);
        let verdicts = (0..=game.ply()).map(|ply| {
            let stored = stored.get(ply).filter(|stored| stored.played == played(game, ply))?;
            let position = game.position_at(ply)?;
            let best = stored.best.as_ref().and_then(|best| position.parse_uci(best).ok());
            Some(Verdict { advantage: stored.advantage, best })
        });
        let verdicts = verdicts.collect::<Option<_>>()?;
        Some(Self { id: record.id.clone(), game: Arc::new(game.clone()), verdicts })
    }
}

impl App {
    /// The review of a game as it stands, running or done.
    pub(crate) async fn review(&self, record: &GameRecord) -> Result<Option<Arc<Review>>, Refusal> {
        let running = lock(&self.reviewer.0).get(&record.id).cloned();
        if let Some(review) = running.filter(|review| review.is_of(&record.game)) {
            return Ok(Some(review));
        }
        let id = record.id.clone();
        let stored = self.with_database(move |database| database.review(&id)).await?;
        Ok(stored.and_then(|json| Review::from_json(&json, record)).map(Arc::new))
    }

    /// Starts a review, unless it is running or done.
    pub(crate) async fn start_review(
        self: &Arc<Self>,
        record: &GameRecord,
    ) -> Result<Arc<Review>, Refusal> {
        if record.game.ply() > MAX_PLIES {
            return Err(
                Code::TooLarge.because(format!("A review covers {MAX_PLIES} plies at most."))
            );
        }
        if let Some(review) = self.review(record).await? {
            return Ok(review);
        }
        let mut running = lock(&self.reviewer.0);
        if running.len() >= MAX_RUNNING {
            return Err(Code::Busy.because("Many games are being reviewed. Try again in a minute."));
        }
        let (id, game) = (record.id.clone(), Arc::new(record.game.clone()));
        let review = Arc::new(Review { id, game, verdicts: Vec::new() });
        running.insert(record.id.clone(), Arc::clone(&review));
        tokio::spawn(Arc::clone(self).complete_review(Review::clone(&review)));
        Ok(review)
    }

    async fn complete_review(self: Arc<Self>, mut review: Review) {
        if let Some(Err(error)) = self.stopping.run_until_cancelled(self.fill(&mut review)).await {
            tracing::error!(game = review.id, %error, "a review failed");
        }
        lock(&self.reviewer.0).retain(|_, other| !Arc::ptr_eq(&other.game, &review.game));
    }

    async fn fill(&self, review: &mut Review) -> Result<(), Refusal> {
        for ply in 0..review.total() {
            review.verdicts.push(self.verdict(&review.game, ply).await?);
            if review.is_done() {
                let (id, json) = (review.id.clone(), review.to_json());
                let stored = self.with_database(move |database| database.put_review(&id, &json));
                // Its watchers still get to see it.
                stored
                    .await
                    .unwrap_or_else(|error| tracing::error!(%error, "a review was not kept"));
            }
            let mut running = lock(&self.reviewer.0);
            let entry = running.get_mut(&review.id);
            // A review of the same game with other moves may have taken its place.
            let Some(entry) = entry.filter(|entry| Arc::ptr_eq(&entry.game, &review.game)) else {
                return Ok(());
            };
            *entry = Arc::new(review.clone());
            self.feeds.reviews.publish(&review.id, || Arc::clone(entry));
        }
        Ok(())
    }

    async fn verdict(&self, game: &Game, ply: usize) -> Result<Verdict, Refusal> {
        let game = match rewind(game, ply) {
            Ok(game) => game,
            Err(advantage) => return Ok(Verdict { advantage, best: None }),
        };
        let mover = game.position().turn();
        let query = Limits { nodes: Some(NODES_PER_POSITION), ..Limits::default() }.into();
        let search = self.pool.run(Priority::Background, move |engine, stop| {
            engine.analyse(&game, &query, stop, |_| {})
        });
        let line = search.await?.into_iter().next().ok_or_else(Refusal::internal)?;
        Ok(Verdict {
            advantage: Advantage::of(line.score, mover),
            best: line.moves.first().copied(),
        })
    }
}

fn uci(game: &Game, ply: usize, mv: Option<Move>) -> Option<String> {
    Some(game.position_at(ply)?.uci(mv?).to_string())
}

fn played(game: &Game, ply: usize) -> Option<String> {
    uci(game, ply, game.moves().get(ply).copied())
}
