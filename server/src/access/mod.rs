//! Who is asking, and what they may do. `docs/security.md` tells the same to people.
//!
//! Every request meets the [`gate`], which finds its [`Caller`] and holds that against the route's
//! row in [`rules`].

mod caller;
mod config;
pub(crate) mod gate;
mod login;
mod role;
mod rules;
mod throttle;

use std::{net::SocketAddr, time::Duration};

pub(crate) use self::{
    caller::{Caller, cookie_name},
    config::{AccessConfig, Network, PublicUrl},
    login::{Kind, Login, TOKEN_PREFIX},
    role::Role,
    throttle::Throttle,
};

/// What a running server knows about admitting people.
pub(crate) struct Access {
    pub(crate) config: AccessConfig,
    asks_login: bool,
    /// Wrong links, tokens and keys.
    pub(crate) guesses: Throttle,
    /// Games begun by those who are not members.
    pub(crate) new_games: Throttle,
}

impl Access {
    pub(crate) fn new(config: AccessConfig, address: SocketAddr, public_names: &[String]) -> Self {
        let is_published = !config.proxies.is_empty() || !public_names.is_empty();
        Self {
            config,
            asks_login: is_published || !address.ip().is_loopback(),
            guesses: Throttle::new(10, Duration::from_secs(6)),
            // A whole class may share an address, and begins all at once.
            new_games: Throttle::new(100, Duration::from_secs(10)),
        }
    }

    /// Whether other machines may reach the server. If not, whoever reaches it is its owner.
    pub(crate) fn asks_login(&self) -> bool {
        self.asks_login
    }
}
