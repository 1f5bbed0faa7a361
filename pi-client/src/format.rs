//! The version that each stored format carries.

use anyhow::Result;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// A file that a later release wrote. It has been left untouched.
#[derive(Debug, thiserror::Error)]
#[error("it has format {found}, and this torres-pi reads format {known}: upgrade torres-pi")]
pub struct NewerFormat {
    found: u32,
    known: u32,
}

/// What all versions of a format have in common. It is read first, since the rest may differ.
#[derive(Deserialize)]
pub(crate) struct Versioned {
    pub(crate) version: u32,
}

impl Versioned {
    pub(crate) fn check(self, known: u32) -> Result<(), NewerFormat> {
        if self.version > known { Err(NewerFormat { found: self.version, known }) } else { Ok(()) }
    }
}

/// Reads a JSON object whose `version` is at most `known`.
pub(crate) fn from_json<T: DeserializeOwned>(text: &str, known: u32) -> Result<T> {
    serde_json::from_str::<Versioned>(text)?.check(known)?;
    Ok(serde_json::from_str(text)?)
}
