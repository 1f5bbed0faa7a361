//! Opening books.

use std::collections::HashMap;
use std::sync::LazyLock;

use torres_common::{Move, Position};

/// Known opening moves, so that games vary.
#[derive(Clone, Debug)]
pub struct Book;

/// By a position's hash, the next move of every line that passes through it.
static BUILT_IN: LazyLock<HashMap<u64, Vec<Move>>> = LazyLock::new(|| {
    let mut book = HashMap::<_, Vec<_>>::new();
    for line in include_str!("openings.txt").lines() {
        let mut position = Position::start();
        for san in line.split_whitespace() {
            let Ok(mv) = position.parse_san(san) else { break };
            book.entry(position.hash()).or_default().push(mv);
            position.play_unchecked(mv);
        }
    }
    book
});

impl Book {
    /// The main lines of the common openings, a few moves deep.
    pub fn built_in() -> Self {
        Self
    }

    pub(crate) fn pick(&self, position: &Position, seed: u64) -> Option<Move> {
        fastrand::Rng::with_seed(seed ^ position.hash())
            .choice(BUILT_IN.get(&position.hash())?)
            .copied()
    }
}
