//! What a server prints once it is ready.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use super::{
    address::Address,
    folder::data_flag,
    login::{advice_for_owner, new_link},
    output::say,
};
use crate::{model::Role, server::Server};

pub(super) struct Welcome {
    address: Address,
    owners_link: Option<String>,
    login_command: String,
    advice: Vec<String>,
}

impl Welcome {
    /// Also lets the owner's commands find the server.
    pub(super) fn prepare(server: &Server, folder: &Path) -> Self {
        let (app, address) = (server.app(), Address::of(server));
        if let Err(error) = address.save(folder) {
            tracing::warn!(%error, "cannot leave the address for `torres login`");
        }
        let login_command = format!("torres login{}", data_flag(folder));
        if !app.access.asks_login() {
            return Self { address, owners_link: None, login_command, advice: Vec::new() };
        }
        let visitors = app.access.config.visitors;
        tracing::info!(%visitors, "a login is asked: run `{login_command}` for the owner's link");
        if visitors >= Role::Member {
            tracing::warn!("anyone who can reach this server can move its boards");
        }
        // Anything but a terminal may be a log, as it is under systemd and Docker, and gets no secret.
        let owners_link = io::stdout().is_terminal().then(|| {
            let link = new_link(&app.database, address.page_for(Role::Owner), Role::Owner, "");
            link.inspect_err(|error| tracing::warn!(%error, "cannot make a login link")).ok()
        });
        let owners_link = owners_link.flatten();
        let advice = advice_for_owner(&address, &app.database, folder, owners_link.as_deref());
        Self { address, owners_link, login_command, advice }
    }

    /// Scripts wait for the first line.
    pub(super) fn print(self) {
        let Address { local, public, .. } = self.address;
        say(format!("Torres is at {local}"));
        if public != local {
            say(format!("Other devices find it at {public}"));
        }
        match self.owners_link {
            Some(link) => say(format!("Log in as its owner, once and within an hour: {link}")),
            None if self.advice.is_empty() => {}
            None => say(format!(
                "To log in as its owner, run `{}` and open the link.",
                self.login_command
            )),
        }
        self.advice.iter().for_each(say);
    }
}
