//! Listens for servers that announce themselves by mDNS.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result};
use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent};
use tokio::time::{Instant, timeout_at};
use torres_proto::pairing::{PIN_KEY, Pin, SERVICE_TYPE};

use super::Address;

/// Long enough for the question to be asked a second and a third time.
const LISTENING_TIME: Duration = Duration::from_millis(3500);

/// What a server says of itself. Anyone on the network can say it.
pub(crate) struct Sighting {
    pub(crate) name: String,
    pub(crate) pin: Pin,
    /// Never empty. IPv4 comes first.
    pub(crate) addresses: Vec<Address>,
}

pub(crate) struct Browser {
    daemon: ServiceDaemon,
    events: Receiver<ServiceEvent>,
    deadline: Instant,
}

impl Browser {
    pub(crate) fn ask() -> Result<Self> {
        let daemon = ServiceDaemon::new().context("Cannot use mDNS")?;
        daemon.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6])?;
        let events = daemon.browse(SERVICE_TYPE)?;
        Ok(Self { daemon, events, deadline: Instant::now() + LISTENING_TIME })
    }

    /// The next answer, until the time is up. A server may answer more than once.
    pub(crate) async fn next(&self) -> Option<Sighting> {
        while Instant::now() < self.deadline {
            let event = timeout_at(self.deadline, self.events.recv_async()).await.ok()?.ok()?;
            if let ServiceEvent::ServiceResolved(service) = event
                && let Some(sighting) = Sighting::of(&service)
            {
                return Some(sighting);
            }
        }
        None
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.daemon.shutdown().ok();
    }
}

impl Sighting {
    fn of(service: &ResolvedService) -> Option<Self> {
        let pin = service.get_property_val_str(PIN_KEY)?.parse().ok()?;
        let name = mdns_sd::instance_name_unescaped(&service.fullname);
        let is_routable = |ip: &IpAddr| match ip {
            IpAddr::V4(ip) => !ip.is_loopback(),
            IpAddr::V6(ip) => !ip.is_loopback() && !ip.is_unicast_link_local(),
        };
        let ips = service.addresses.iter().map(|ip| ip.to_ip_addr());
        let mut ips: Vec<_> = ips.filter(is_routable).collect();
        ips.sort();
        let addresses = ips.iter().map(|&ip| SocketAddr::new(ip, service.port).into()).collect();
        (!ips.is_empty()).then(|| Self { name: name.replace(char::is_control, ""), pin, addresses })
    }
}
