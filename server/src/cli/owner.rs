//! Acting as a server's owner from its machine. Whoever may write its data folder owns it.

use std::path::PathBuf;

use anyhow::{Result, bail};
use serde_json::Value;
use torres_proto::pairing::Pin;

use super::{
    address::{Address, by_tls, own_certificate},
    client::Client,
    folder::{Folder, SERVER_FOLDER, demo_advice},
};
use crate::{
    access::logins,
    model::{LoginKind, Role},
    store::{Database, StoreError},
};

const COMMAND_TOKEN_LIFE_MS: u64 = 60_000;

/// The flags of a command that acts as the owner.
#[derive(clap::Args)]
#[group(skip)]
pub(super) struct OwnerArgs {
    #[command(flatten)]
    folder: Folder,
}

impl OwnerArgs {
    /// The data folder and its database, whether or not its server runs.
    pub(super) fn open(&self) -> Result<(PathBuf, Database)> {
        let folder = self.folder.enter(SERVER_FOLDER)?;
        match (Database::open_beside(&folder), demo_advice(&folder)) {
            (Err(error @ StoreError::Unprepared(_)), Some(advice)) => bail!("{error} {advice}"),
            (database, _) => Ok((folder, database?)),
        }
    }

    /// Asks the running server, with a token that lasts as long as the request.
    pub(super) fn request(&self, method: &str, path: &str, body: Option<Value>) -> Result<Value> {
        let (folder, database) = self.open()?;
        // By TLS, since a server that listens on one address alone is not on localhost.
        let server = by_tls(&Address::load(&folder)?.local);
        let pin = Some(Pin::of(&own_certificate(&database)?));
        let mut login = logins::new(LoginKind::Program, Role::Owner, "A command")?;
        login.expires_at_ms = Some(login.created_at_ms + COMMAND_TOKEN_LIFE_MS);
        let token = logins::issue(&database, &login)?;
        let answer = Client { server, token: Some(&token), pin }.request(method, path, body);
        database.end_login(&login.id).ok();
        answer
    }
}
