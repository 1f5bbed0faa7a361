//! The way to the server, from the board's settings and its pairing.

use anyhow::{Error, Result, bail};
use tonic::metadata::AsciiMetadataValue;
use tonic::transport::Channel;
use tonic::{Code, Request, Status};

use super::{Address, Browser, Pairing, Trust, dial};

#[derive(Clone)]
pub(crate) struct Route {
    pub(crate) address: Address,
    /// Without one, the link is in plain text, which only loopback allows.
    pub(crate) pairing: Option<Pairing>,
    authorization: Option<AsciiMetadataValue>,
}

impl Route {
    /// An address from the settings says where the paired server is now.
    pub(crate) fn new(named: Option<&Address>, pairing: Option<Pairing>) -> Result<Self> {
        let address = named.or(pairing.as_ref().map(|it| &it.server)).cloned().unwrap_or_default();
        // A server on this machine needs no pairing, and is not the one on another.
        let is_local = address.is_loopback() && !address.is_vouched;
        let pairing = pairing.filter(|it| !is_local || it.server.is_loopback());
        match &pairing {
            None if !is_local => bail!("this board is not paired. Run `torres-pi pair`"),
            // An authority vouches for anybody's name, so the token goes only to the one it is from.
            Some(Pairing { server, trust: Trust::Authorities(_), .. })
                if server.host != address.host =>
            {
                bail!("this board is paired with {server}, not {address}. Run `torres-pi pair`")
            }
            _ => {}
        }
        let authorization = pairing.as_ref().map(Pairing::authorization).transpose()?;
        Ok(Self { address, pairing, authorization })
    }

    pub(crate) async fn dial(&self) -> Result<Channel> {
        match &self.pairing {
            Some(pairing) => Ok(dial::secure(&self.address, &pairing.trust).await?.0),
            None => dial::plain(&self.address).await,
        }
    }

    /// Asks the network for the pinned server, and takes its new address if it proves to be there.
    pub(crate) async fn search(&mut self) -> Option<Channel> {
        let trust = &self.pairing.as_ref().filter(|_| !self.address.is_loopback())?.trust;
        let Trust::Pinned(pin) = trust else { return None };
        let browser = Browser::ask().ok()?;
        while let Some(sighting) = browser.next().await {
            for address in sighting.addresses.into_iter().filter(|_| sighting.pin == *pin) {
                if let Ok((channel, _)) = dial::secure(&address, trust).await {
                    self.address = address;
                    return Some(channel);
                }
            }
        }
        None
    }

    /// A request that carries the board's token.
    pub(crate) fn request<T>(&self, message: T) -> Request<T> {
        let mut request = Request::new(message);
        if let Some(value) = &self.authorization {
            request.metadata_mut().insert("authorization", value.clone());
        }
        request
    }
}

/// The innermost cause, which is the one that means something to a maker.
pub(crate) fn cause(error: &Error) -> String {
    let cause = match error.root_cause().downcast_ref::<Status>() {
        Some(status) if !status.message().is_empty() => status.message().into(),
        _ => error.root_cause().to_string(),
    };
    // These may be a stranger's words, on their way to a terminal.
    cause.replace(char::is_control, " ")
}

/// What to do about a server that turns the board away, if that is what it did.
pub(crate) fn advise(error: &Error) -> Option<&'static str> {
    let code = error.root_cause().downcast_ref::<Status>()?.code();
    matches!(code, Code::Unauthenticated | Code::PermissionDenied)
        .then_some("Run `torres-pi pair`, and have the owner type its code")
}
