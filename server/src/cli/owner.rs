//! Acting as a server's owner from its machine. Whoever may write its data folder owns it.

use std::{
    fs,
    net::{IpAddr, SocketAddr},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    client,
    folder::{Folder, SERVER_FOLDER},
};
use crate::{
    access::{Kind, Login, Role},
    server::Server,
    store::Database,
};

const ADDRESS_FILE: &str = "address.json";
const COMMAND_TOKEN_LIFE_MS: u64 = 60_000;

/// Where the server that last ran in a data folder can be found.
#[derive(Serialize, Deserialize)]
pub(super) struct Address {
    /// From its own machine.
    pub(super) local: String,
    /// From the others.
    pub(super) public: String,
}

impl Address {
    pub(super) fn of(server: &Server) -> Self {
        let local = server.url();
        let configured = server.app().access.config.public_url.as_ref().map(ToString::to_string);
        let public = configured.or_else(|| on_network(server.address()));
        Self { public: public.unwrap_or_else(|| local.clone()), local }
    }

    pub(super) fn save(&self, folder: &Path) -> Result<()> {
        Ok(fs::write(folder.join(ADDRESS_FILE), serde_json::to_string(self)?)?)
    }

    pub(super) fn load(folder: &Path) -> Result<Self> {
        let text = fs::read(folder.join(ADDRESS_FILE)).ok();
        text.and_then(|text| serde_json::from_slice(&text).ok()).with_context(|| {
            format!("No server has left its address in {}. Start it first.", folder.display())
        })
    }
}

/// Of a server on every interface, the address that a phone in the same home most likely reaches.
fn on_network(listen: SocketAddr) -> Option<String> {
    let interfaces = if_addrs::get_if_addrs().ok().filter(|_| listen.ip().is_unspecified())?;
    let addresses = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
        _ => None,
    });
    // Docker's own networks are in 172.16/12.
    let address = addresses.min_by_key(|it| (!it.is_private(), it.octets()[0] == 172))?;
    Some(format!("http://{address}:{}", listen.port()))
}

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
        let database = Database::open_beside(&folder)?;
        Ok((folder, database))
    }

    /// Asks the running server, with a token that lasts as long as the request.
    pub(super) fn request(&self, method: &str, path: &str, body: Option<Value>) -> Result<Value> {
        let (folder, database) = self.open()?;
        let server = Address::load(&folder)?.local;
        let mut login = Login::new(Kind::Program, Role::Owner, "A command")?;
        login.expires_at_ms = Some(login.created_at_ms + COMMAND_TOKEN_LIFE_MS);
        let token = login.issue(&database)?;
        let answer = client::request(method, &server, path, Some(&token), body);
        database.end_login(&login.id).ok();
        answer
    }
}
