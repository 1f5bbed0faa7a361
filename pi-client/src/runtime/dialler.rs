//! Finds the way to the server afresh for each attempt, so that pairing needs no restart.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use tonic::transport::Channel;

use crate::config::Config;
use crate::remote::{Address, Pairing, Route, advise, cause};

/// A server that is switched off for the night should not keep the network busy.
const SEARCH_INTERVAL: Duration = Duration::from_secs(15);
const PAIRING_CHECK_INTERVAL: Duration = Duration::from_secs(2);

pub(super) struct Dialler {
    data: PathBuf,
    named_server: Option<Address>,
    named_board: Option<String>,
    made_up_board: String,
    /// As it was last read, and the route that follows from it.
    pairing: Option<Pairing>,
    route: Option<Route>,
    searched_at: Option<Instant>,
}

impl Dialler {
    pub(super) fn new(config: &Config, data: PathBuf, made_up_board: &str) -> Self {
        Self {
            data,
            named_server: config.server.clone(),
            named_board: config.board_id.clone(),
            made_up_board: made_up_board.into(),
            pairing: None,
            route: None,
            searched_at: None,
        }
    }

    pub(super) async fn dial(&mut self) -> Result<(Route, Channel)> {
        self.route = None;
        self.pairing = Pairing::load(&self.data)?;
        let route = Route::new(self.named_server.as_ref(), self.pairing.clone())?;
        let route = self.route.insert(route);
        let channel = match route.dial().await {
            Ok(channel) => channel,
            Err(error) if self.searched_at.is_some_and(|at| at.elapsed() < SEARCH_INTERVAL) => {
                return Err(error);
            }
            Err(error) => {
                let found = route.search().await;
                self.searched_at = found.is_none().then(Instant::now);
                found.ok_or(error)?
            }
        };
        Ok((route.clone(), channel))
    }

    pub(super) fn board_id(&self, route: &Route) -> String {
        let paired = route.pairing.as_ref().map(|pairing| &pairing.board_id);
        self.named_board.as_ref().or(paired).unwrap_or(&self.made_up_board).clone()
    }

    /// Waits until the pairing on the disk is not the one that was dialled with.
    pub(super) async fn paired_anew(&self) {
        while Pairing::load(&self.data).ok().is_none_or(|pairing| pairing == self.pairing) {
            tokio::time::sleep(PAIRING_CHECK_INTERVAL).await;
        }
    }

    /// Why the last link failed, and what to do about it.
    pub(super) fn complain(&self, error: &Error) -> String {
        let Some(Route { address, .. }) = &self.route else {
            return format!("no link: {error:#}.");
        };
        let cause = cause(error);
        let is_lost = self.pairing.is_none() && self.named_server.is_none();
        let advice = is_lost.then_some(
            "Start `torres serve`. For a server on another machine, run `torres-pi pair`",
        );
        match advise(error).or(advice) {
            Some(advice) => format!("no link to {address}: {cause}. {advice}."),
            None => format!("no link to {address}: {cause}."),
        }
    }
}
