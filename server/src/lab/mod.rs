//! The lab's share of a server: its folder, and two threads at most.

pub(crate) mod chess_net;
mod lane;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use torres_lab::{Error, players::Setup};

use self::lane::Lane;
use crate::{Code, Refusal};

/// Where in the data folder the learners keep their files.
pub(crate) const LAB_FOLDER: &str = "lab";

pub(crate) struct Lab {
    pub(crate) folder: PathBuf,
    /// For moves and trees.
    pub(crate) quick: Lane,
    /// For tournaments and training, which are also all that writes a file.
    pub(crate) slow: Lane,
}

impl Lab {
    pub(crate) fn new(data: &Path) -> Self {
        let (quick, slow) = (Lane::new(Duration::from_secs(5)), Lane::new(Duration::from_secs(20)));
        Self { folder: data.join(LAB_FOLDER), quick, slow }
    }

    /// Refuses with the cause unless there is a net that can take an engine's seat.
    pub(crate) async fn check_chess_net(&self) -> Result<(), Refusal> {
        let folder = self.folder.clone();
        self.quick.run(move |_| chess_net::open(&folder).map(drop)).await
    }

    pub(crate) fn setup(&self, game: &str, seed: u64) -> Result<Setup, Refusal> {
        Ok(Setup::new(game.parse()?, seed, &self.folder))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let code = match error {
            Error::IllegalMove { .. } => Code::IllegalMove,
            Error::TooBigToSolve(_) | Error::TooBigToDraw(_) | Error::OutOfTime => Code::TooLarge,
            Error::BadFile { .. } | Error::Write { .. } => Code::Storage,
            // `torres lab` may use another data folder than this server's, as it does beside a demo.
            Error::Untrained(game) => {
                let advice = "Train it on this server's page, under Lab, AlphaZero";
                return Code::Conflict
                    .because(format!("AlphaZero has not learnt {game} yet. {advice}."));
            }
            _ => Code::Invalid,
        };
        code.because(error.to_string())
    }
}
