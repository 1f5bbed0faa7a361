//! `pairing.json`: what a board keeps of its pairing.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use tonic::metadata::AsciiMetadataValue;

use super::{Address, Trust};
use crate::file;
use crate::format::{self, NewerFormat};

const VERSION: u32 = 1;

/// It has no `Debug`, so that the token cannot slip into a log.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Pairing {
    pub(crate) server: Address,
    pub(crate) trust: Trust,
    pub(crate) board_id: String,
    pub(crate) token: String,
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
            read => read.with_context(|| format!("{name} cannot be read"))?,
        };
        Self::parse(&text).map(Some).map_err(|error| match error.is::<NewerFormat>() {
            true => error.context(format!("{name} cannot be used")),
            false => anyhow!("{name} is damaged ({error}). Run `torres-pi pair` again"),
        })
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
            .with_context(|| format!("Cannot write {}", path.display()))
    }

    /// The value of the metadata `authorization`.
    pub(super) fn authorization(&self) -> Result<AsciiMetadataValue> {
        let value = format!("Bearer {}", self.token).parse();
        let mut value: AsciiMetadataValue = value.context("the token is not plain text")?;
        value.set_sensitive(true);
        Ok(value)
    }

    fn parse(text: &str) -> Result<Self> {
        let Stored { server, board_id, token, pin, authorities, .. } =
            format::from_json(text, VERSION)?;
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

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Loads a sample, and checks that saving it loses nothing.
    fn load(sample: &str) -> Pairing {
        let folder = tempfile::tempdir().unwrap();
        fs::write(Pairing::path(folder.path()), sample).unwrap();
        let pairing = Pairing::load(folder.path()).unwrap().unwrap();
        pairing.save(folder.path()).unwrap();
        assert!(Pairing::load(folder.path()).unwrap().as_ref() == Some(&pairing));
        pairing
    }

    #[test]
    fn the_samples_of_version_1_open() {
        let pinned = load(include_str!("../../tests/samples/pairing-1.json"));
        assert_eq!(pinned.server.to_string(), "192.0.2.20:7878");
        assert_eq!((&*pinned.board_id, &*pinned.token), ("kitchen", "not-a-real-token"));
        assert!(matches!(pinned.trust, Trust::Pinned(pin) if pin.0[..2] == [0xba, 0x78]));

        let vouched = load(include_str!("../../tests/samples/pairing-1-authority.json"));
        assert_eq!(vouched.server.to_string(), "https://chess.example.org:443");
        assert!(matches!(vouched.trust, Trust::Authorities(Some(_))));
        vouched.trust.client_config().unwrap();
    }
}
