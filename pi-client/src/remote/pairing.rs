//! `pairing.json`: what a board keeps of its pairing.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use tonic::metadata::AsciiMetadataValue;

use super::{Address, Trust};
use crate::file;

const VERSION: u32 = 1;

/// It has no `Debug`, so that the token cannot slip into a log.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub(crate) server: Address,
    pub(crate) trust: Trust,
    pub(crate) board_id: String,
    pub(crate) token: String,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    server: String,
    board_id: String,
    token: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pin: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    authorities: Option<String>,
}

impl Pairing {
    pub(crate) fn path(folder: &Path) -> PathBuf {
        folder.join("pairing.json")
    }

    /// The pairing in a data folder, if it has one.
    pub(crate) fn load(folder: &Path) -> Result<Option<Self>> {
        let path = Self::path(folder);
        let name = path.display();
        let text = match file::read_text(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.map_err(|error| anyhow!("{name} cannot be read: {error}"))?,
        };
        if let Ok(Header { version }) = serde_json::from_str(&text)
            && version > VERSION
        {
            bail!("{name} has format {version}, and this reads {VERSION}: upgrade torres-pi");
        }
        let damaged = |error| anyhow!("{name} is damaged ({error}). Run `torres-pi pair` again");
        Self::parse(&text).map(Some).map_err(damaged)
    }

    pub(crate) fn save(&self, folder: &Path) -> Result<()> {
        let Self { server, trust, board_id, token } = self.clone();
        let (pin, authorities) = match trust {
            Trust::FirstSight => bail!("a pairing must say which server to believe"),
            Trust::Pinned(pin) => (Some(pin.to_string()), None),
            Trust::Authorities(pem) => (None, pem),
        };
        let server = server.to_string();
        let stored = Stored { version: VERSION, server, board_id, token, pin, authorities };
        let (path, text) = (Self::path(folder), serde_json::to_string_pretty(&stored)? + "\n");
        file::replace_secret(&path, text.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))
    }

    /// The value of the metadata `authorization`.
    pub(super) fn authorization(&self) -> Result<AsciiMetadataValue> {
        let value = format!("Bearer {}", self.token).parse();
        let mut value: AsciiMetadataValue = value.context("the token is not plain text")?;
        value.set_sensitive(true);
        Ok(value)
    }

    fn parse(text: &str) -> Result<Self> {
        let Stored { server, board_id, token, pin, authorities, .. } = serde_json::from_str(text)?;
        let server: Address = server.parse().map_err(|rule| anyhow!("the server {rule}"))?;
        let trust = match pin {
            Some(pin) => Trust::Pinned(pin.parse().map_err(Error::msg)?),
            None if server.is_vouched => Trust::Authorities(authorities),
            None => bail!("it has no pin"),
        };
        ensure!(torres_proto::is_valid_board_id(&board_id), "its board_id is not valid");
        let pairing = Self { server, trust, board_id, token };
        pairing.authorization().map(|_| pairing)
    }
}
