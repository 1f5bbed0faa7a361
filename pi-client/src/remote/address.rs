//! A server's address, as people give it.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use tonic::transport::Uri;

const TORRES_PORT: u16 = 7878;
const HTTPS_PORT: u16 = 443;

/// Where a server is: `HOST`, `HOST:PORT`, or the address of the server's page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    /// A name, or an IP address without brackets.
    pub(super) host: String,
    pub(super) port: u16,
    /// Whether it began with `https://`, which says that an authority vouches for the name.
    pub(crate) is_vouched: bool,
}

impl Address {
    pub(super) fn is_loopback(&self) -> bool {
        self.host == "localhost" || self.host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    pub(super) fn authority(&self) -> String {
        match self.host.contains(':') {
            true => format!("[{}]:{}", self.host, self.port),
            false => format!("{}:{}", self.host, self.port),
        }
    }
}

/// Where `torres serve` listens unless it is told otherwise.
impl Default for Address {
    fn default() -> Self {
        SocketAddr::from((Ipv4Addr::LOCALHOST, TORRES_PORT)).into()
    }
}

impl From<SocketAddr> for Address {
    fn from(socket: SocketAddr) -> Self {
        Self { host: socket.ip().to_string(), port: socket.port(), is_vouched: false }
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let read = || {
            let (scheme, rest) = text.split_once("://").unwrap_or(("http", &text));
            let (is_vouched, usual_port) = match scheme {
                "http" => (false, TORRES_PORT),
                "https" => (true, HTTPS_PORT),
                _ => return None,
            };
            let uri: Uri = format!("http://{rest}").parse().ok()?;
            let host = uri.host().filter(|host| !host.is_empty())?;
            let port = match uri.authority()?.as_str().strip_prefix(host)? {
                "" => usual_port,
                port => port.strip_prefix(':')?.parse().ok()?,
            };
            Some(Self { host: host.trim_matches(['[', ']']).into(), port, is_vouched })
        };
        read().ok_or("must look like HOST, HOST:PORT, http://HOST:PORT or https://NAME")
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let scheme = if self.is_vouched { "https://" } else { "" };
        write!(formatter, "{scheme}{}", self.authority())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_it_is_typed_or_copied_from_a_browser() {
        let cases = [
            ("Attic.local", "attic.local:7878"),
            (" 10.0.0.2:80 ", "10.0.0.2:80"),
            ("http://10.0.0.2:7878/#/board/demo", "10.0.0.2:7878"),
            ("[fd00::1]", "[fd00::1]:7878"),
            ("https://chess.example.org/", "https://chess.example.org:443"),
        ];
        for (typed, meant) in cases {
            let address: Address = typed.parse().unwrap();
            assert_eq!(address.to_string(), meant);
            assert_eq!(meant.parse(), Ok(address));
        }
        for typed in ["", "ftp://there", "there:78780", "there:port", "me@there", "a b", ":7878"] {
            assert!(typed.parse::<Address>().is_err(), "{typed}");
        }
    }
}
