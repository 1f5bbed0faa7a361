//! `torres health`, for a container, which has no other program to ask with.

use anyhow::Result;

use super::{
    address::Address,
    client,
    folder::{Folder, SERVER_FOLDER},
};

pub(super) fn run(folder: &Folder) -> Result<()> {
    let server = Address::load(&folder.enter(SERVER_FOLDER)?)?.local;
    client::request("GET", &server, "/health", None, None).map(drop)
}
