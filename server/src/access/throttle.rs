//! How often one address may do a thing.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::Mutex,
    time::{Duration, Instant},
};

use crate::{lock, places::household};

const MAX_ADDRESSES: usize = 10_000;
/// Stands for every address that the table has no room for.
const OVERFLOW: IpAddr = IpAddr::V6(Ipv6Addr::from_bits(u128::MAX));

/// Allows each address a burst, and then one more after each interval.
pub(crate) struct Throttle {
    burst: u32,
    interval: Duration,
    /// When each address will have its whole burst again.
    rested_at: Mutex<HashMap<IpAddr, Instant>>,
}

impl Throttle {
    pub(crate) fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, rested_at: Mutex::default() }
    }

    /// Uses up a turn, and returns whether there was one.
    pub(crate) fn take(&self, address: IpAddr) -> bool {
        self.take_at(address, Instant::now())
    }

    /// Returns a turn that turned out not to count.
    pub(crate) fn give_back(&self, address: IpAddr) {
        if let Some(rested_at) = lock(&self.rested_at).get_mut(&household(address)) {
            *rested_at = rested_at.checked_sub(self.interval).unwrap_or(*rested_at);
        }
    }

    fn take_at(&self, address: IpAddr, now: Instant) -> bool {
        let (mut table, address) = (lock(&self.rested_at), household(address));
        if table.len() >= MAX_ADDRESSES {
            table.retain(|_, rested_at| *rested_at > now);
        }
        let has_place = table.len() < MAX_ADDRESSES || table.contains_key(&address);
        let rested_at = table.entry(if has_place { address } else { OVERFLOW }).or_insert(now);
        let later = now.max(*rested_at) + self.interval;
        let has_turn = later <= now + self.burst * self.interval;
        if has_turn {
            *rested_at = later;
        }
        has_turn
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn an_address_has_its_burst_and_then_one_turn_an_interval() {
        let (throttle, start) = (Throttle::new(2, SECOND), Instant::now());
        let take = |address: &str, seconds| {
            throttle.take_at(address.parse().unwrap(), start + seconds * SECOND)
        };
        assert_eq!([0, 0, 0, 1, 1].map(|s| take("10.0.0.1", s)), [true, true, false, true, false]);
        assert_eq!([9, 9, 9].map(|s| take("10.0.0.1", s)), [true, true, false]);
        let neighbours = ["fd00::1", "fd00::2", "fd00::3", "fd00:0:0:1::1"];
        assert_eq!(neighbours.map(|address| take(address, 9)), [true, true, false, true]);
    }

    #[test]
    fn addresses_past_the_table_share_one_allowance() {
        let (throttle, now) = (Throttle::new(2, SECOND), Instant::now());
        let turns = |now| {
            let addresses = (0..MAX_ADDRESSES as u32 + 10).map(|it| IpAddr::V4(it.into()));
            addresses.filter(|&address| throttle.take_at(address, now)).count()
        };
        assert_eq!(turns(now), MAX_ADDRESSES + 2);
        assert_eq!(lock(&throttle.rested_at).len(), MAX_ADDRESSES + 1);
        assert_eq!(turns(now + 5 * SECOND), MAX_ADDRESSES + 2);
    }
}
